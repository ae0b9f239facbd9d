// Runs the real binary and a real Chromium for the tests, benchmarks and screenshots.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

export const BINARY = resolve(
  process.env.NINEFOLD ?? fileURLToPath(new URL("../../target/debug/ninefold", import.meta.url)),
);

/** How long anything may take. Only a failing test waits this long, so it is generous, for a busy machine. */
export const PATIENCE_MS = 45_000;

/** Retries until `check` stops throwing, and gives what it returned. */
export async function soon(check, ms = PATIENCE_MS) {
  for (const deadline = Date.now() + ms; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts a server with an empty database. After `kill`, `start` brings it back on the same port and data. */
export async function startServer(firstEnv = {}, binary = BINARY) {
  assert.ok(existsSync(binary), `there is no ${binary}: run \`cargo build\`, or name the binary in NINEFOLD`);
  const address = `127.0.0.1:${await freePort()}`;
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  let child;
  const abandon = () => child.kill("SIGKILL");
  process.on("exit", abandon);

  const server = {
    url: `http://${address}`,
    folder,
    database: join(folder, "games.db"),
    async start(env = firstEnv) {
      const flags = ["serve", "--listen", address, "--database", server.database];
      child = spawn(binary, flags, {
        stdio: "ignore",
        env: { ...process.env, NINEFOLD_NO_RATE_LIMIT: "true", ...env },
      });
      await soon(async () => assert.ok((await fetch(`${server.url}/healthz`)).ok));
    },
    async kill(signal = "SIGKILL") {
      if (child.kill(signal)) await once(child, "exit");
    },
    async restart(env) {
      await server.kill();
      await server.start(env);
    },
    async stop() {
      await server.kill();
      process.off("exit", abandon);
      rmSync(folder, { recursive: true, force: true });
    },
    /** Whoever holds a token. Their `api(method, path, body)` gives the reply's JSON, and throws on a refusal. */
    playerOf: (token) => ({ token, api: (method, path, body) => call(server.url, token, method, path, body) }),
    /** Runs `ninefold players` beside it, and gives what that printed. */
    async players(...words) {
      const env = { ...process.env, NINEFOLD_DATABASE: server.database, NINEFOLD_PUBLIC_URL: server.url };
      return (await promisify(execFile)(binary, ["players", ...words], { env })).stdout.trim();
    },
    /** On a server that was started closed, the host invites them. */
    async newPlayer(name, settings) {
      const invite = firstEnv.NINEFOLD_INVITE_ONLY && (await server.players("invite")).split("/").at(-1);
      const { player, token } = await call(server.url, null, "POST", "/players", { name, invite });
      if (settings) await call(server.url, token, "PATCH", "/players/me", { settings });
      return { ...player, ...server.playerOf(token) };
    },
  };
  await server.start();
  return server;
}

async function call(url, token, method, path, body) {
  const headers = { Connection: "close", ...(token && { Authorization: `Bearer ${token}` }) };
  const reply = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  const text = await reply.text();
  if (!reply.ok) throw Object.assign(new Error(`${method} ${path}: ${reply.status} ${text}`), { status: reply.status });
  return reply.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
}

export function launchBrowser() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Chromium is not on the PATH: install it, or name it in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update"] });
}

export const phone = (width = 390, height = 664) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Takes away what a browser withholds over plain http. It runs in the page. */
function asOnPlainHttp() {
  delete Navigator.prototype.serviceWorker;
  delete Navigator.prototype.clipboard;
  delete Navigator.prototype.share;
  delete Crypto.prototype.randomUUID;
}

/**
 * Opens a blank page in a browser context of its own, signed in as `player` if one is given. The page is treated as on
 * plain http unless `secure` is set. Other options go to Playwright. Page errors and CSP violations land in `faults`.
 */
export async function openPage(browser, server, { player, secure, faults = [], ...options } = {}) {
  const context = await browser.newContext({ baseURL: server.url, ...DESKTOP, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
  if (!secure) await context.addInitScript(asOnPlainHttp);
  if (player) {
    // With the `Origin` that a page sends, the browser becomes a device of its own.
    const headers = { Origin: server.url };
    const reply = await context.request.post("/api/v1/sign-in", { headers, data: { token: player.token } });
    assert.ok(reply.ok(), await reply.text());
  }
  return context.newPage();
}
