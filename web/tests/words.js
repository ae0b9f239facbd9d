// The client's words for tests, as the real server makes them from the Fluent files.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { register } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "./harness.js";
import { SOURCE } from "./source.js";

/** A client with no code has nothing that its words could be packed with. */
async function fetchWords(language) {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-words-"));
  writeFileSync(join(folder, "index.html"), '"%FILES%"');
  const server = await startServer({ NINEFOLD_CLIENT_DIR: folder });
  const get = async (path) => (await fetch(server.url + path, { headers: { Connection: "close" } })).text();
  const modules = {};
  for (const path of JSON.parse(await get(`/index.html?lang=${language}`)))
    modules[new URL(path.match(/words.*/), SOURCE)] = await get(path);
  await server.stop();
  rmSync(folder, { recursive: true });
  return modules;
}

let registered;

/** Lets Node.js import a module that has words, in English. @param {string} path From the client's root. */
export async function importWithWords(path) {
  registered ??= fetchWords("en").then((data) => register("./words-loader.js", import.meta.url, { data }));
  await registered;
  return import(new URL(path, SOURCE));
}

/** A language's messages by their files, as `words.game.undo`. Only those with no variables can be read. */
export async function wordsIn(language) {
  const words = {};
  for (const [address, source] of Object.entries(await fetchWords(language))) {
    const alone = source.replace(/^import .*/, "const $text = (raw, ...values) => String.raw({ raw }, ...values);");
    words[address.match(/([^/]+)\.js$/)[1]] = (await import(`data:text/javascript,${encodeURIComponent(alone)}`)).text;
  }
  return words;
}
