// A puzzle is downloaded under the name that other programs know it by.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { soon } from "../harness.js";
import { play } from "./game.js";
import { testInBoth } from "./suite.js";

/** The page's policy forbids fetching a blob, so its type is noted as it gets its address. It runs in the page. */
function noteBlobTypes() {
  const { createObjectURL } = window.URL;
  window.blobTypes = {};
  window.URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    window.blobTypes[url] = blob.type;
    return url;
  };
}

/** It runs in the page. */
async function typeOfDownload() {
  const { href } = document.querySelector("a[download$='.sdk']");
  return window.blobTypes[href] ?? (await fetch(href)).headers.get("Content-Type");
}

testInBoth("a downloaded .sdk keeps its name", async (context) => {
  const { phone, engine } = context;
  await play(context);
  await phone.run(noteBlobTypes);
  await phone.press("Menu", "Share or print");
  await phone.choose(/^As text/, "sdk");
  assert.doesNotMatch(await soon(() => phone.run(typeOfDownload)), /^text\/plain/, "Safari would add .txt");
  await phone.keepPicture("share");
  if (!engine.savesDownloads) return;
  await phone.tap("link", "Download");
  await soon(() => assert.deepEqual(readdirSync(phone.downloads), ["sudoku.sdk"]));
});
