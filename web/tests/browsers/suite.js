// Runs a test once in WebKit and once in Firefox, each time with a server and a browser of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../harness.js";
import { ENGINES } from "./engines.js";
import { holdAsPhone } from "./phone.js";
import { startBrowser } from "./webdriver.js";

/** The body is handed `{server, phone, engine, t}`. A test also fails if a page throws once it has loaded. */
export function testInBoth(name, body) {
  for (const engine of ENGINES) {
    test(`${engine.name}: ${name}`, async (t) => {
      const server = await startServer();
      t.after(server.stop);
      const browser = await startBrowser(engine);
      t.after(browser.stop);
      const phone = await holdAsPhone(engine, browser);
      try {
        await body({ server, phone, engine, t });
      } catch (error) {
        await phone.keepPicture(`failed-${name.replace(/\W+/g, "-")}`).catch(() => {});
        for (const fault of await phone.gatherFaults().catch(() => [])) t.diagnostic(fault);
        throw error;
      }
      assert.deepEqual(await phone.gatherFaults(), []);
    });
  }
}
