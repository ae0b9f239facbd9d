// Starts a browser with nothing stored, talks WebDriver to it, and leaves no process or file behind.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, PATIENCE_MS, soon } from "../harness.js";
import { startDeadEnd } from "./sites.js";

// The browsers are in process groups of their own, which no signal to ours reaches. Exiting ends them.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(1));

/** One WebKit in a few hundred dies as it starts, before any page, and its driver then waits for it for ever. */
const STARTS = 3;

class Silence extends Error {}

async function call(method, url, body) {
  const headers = { "Content-Type": "application/json" };
  const signal = AbortSignal.timeout(PATIENCE_MS + 5000);
  const reply = await fetch(url, { method, headers, body: JSON.stringify(body), signal }).catch((error) => {
    throw signal.aborted ? new Silence(`the driver never answered ${method} ${url}`) : error;
  });
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

function endGroup(child, signal) {
  try {
    process.kill(-child.pid, signal);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

/** Runs programs with a home folder of their own, and with nothing of the desktop's. */
function createSandbox() {
  const home = mkdtempSync(join(tmpdir(), "ninefold-browser-"));
  const base = { PATH: process.env.PATH, HOME: home, TMPDIR: home, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const children = [];
  function abandon() {
    for (const child of children) endGroup(child, "SIGTERM");
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
  process.on("exit", abandon);
  return {
    home,
    async run(program, args, env) {
      const stdio = ["ignore", "pipe", "ignore"];
      const child = spawn(program, args, { detached: true, stdio, env: { ...base, ...env } });
      await once(child, "spawn").catch(() => assert.fail(`${program} is not on the PATH: run scripts/test browsers`));
      children.unshift(child);
      child.stdout.resume();
      return child;
    },
    async stop() {
      for (const child of children.splice(0)) {
        const running = child.exitCode === null && child.signalCode === null;
        endGroup(child, "SIGTERM");
        if (running) await once(child, "exit");
        endGroup(child, "SIGKILL");
      }
      process.off("exit", abandon);
      abandon();
    },
  };
}

/** Gives `send(method, path, body)` for the session's commands, the folder of its `downloads`, and `stop`. */
export async function startBrowser(engine) {
  for (let starts = 1; ; starts++) {
    try {
      return await startOnce(engine);
    } catch (error) {
      if (!(error instanceof Silence) || starts === STARTS) throw error;
    }
  }
}

async function startOnce(engine) {
  const sandbox = createSandbox();
  const downloads = join(sandbox.home, "Downloads");
  mkdirSync(downloads);
  // Whatever a browser asks of any other address ends here.
  const deadEnd = await startDeadEnd();
  const { host } = new URL(deadEnd.url);
  const proxy = { proxyType: "manual", httpProxy: host, sslProxy: host, noProxy: ["127.0.0.1"] };
  const stop = () => sandbox.stop().finally(deadEnd.stop);
  try {
    const port = await freePort();
    const driver = `http://127.0.0.1:${port}`;
    const capabilities = await engine.start(sandbox.home, sandbox.run, port);
    await soon(() => call("GET", `${driver}/status`));
    const alwaysMatch = { ...capabilities, proxy, timeouts: { pageLoad: PATIENCE_MS, script: PATIENCE_MS } };
    const { sessionId } = await call("POST", `${driver}/session`, { capabilities: { alwaysMatch } });
    return {
      send: (method, path, body) => call(method, `${driver}/session/${sessionId}${path}`, body),
      downloads,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
