// A server that is down, and the worker that stands in for it.

import assert from "node:assert/strict";
import { soon } from "./harness.js";

export const workerInControl = (page) =>
  soon(async () => assert.ok(await page.evaluate(() => !!navigator.serviceWorker.controller)));

export async function whileDown(server, act) {
  await server.kill();
  try {
    await act();
  } finally {
    await server.start();
  }
}
