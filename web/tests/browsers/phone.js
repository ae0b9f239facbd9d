// A browser held as a phone: it finds things by role and name, and taps them with the driver's own pointer.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { soon } from "../harness.js";
import { finishAnimations, locate, watch } from "./in-page.js";

const SCREEN = { width: 390, height: 664 };
const PRESS = [
  { type: "pointerDown", button: 0 },
  { type: "pointerUp", button: 0 },
];
const ESCAPE = ["keyDown", "keyUp"].map((type) => ({ type, value: "\ue00c" }));
/** The gap between the taps of a double tap, and the longest that still counts as one. */
const DOUBLE_TAP_MS = { meant: 180, longest: 400 };

const exactly = (name) => name.source ?? `^${`${name}`.replace(/[^\w ]/g, "\\$&")}$`;

/** Takes a browser from `startBrowser`. */
export async function holdAsPhone(engine, { send, downloads }) {
  const faults = [];

  /** Runs a function in the page, and gives what it returns or resolves to. */
  const run = (script, ...args) => send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });

  const find = (role, name, toTap = false) =>
    soon(async () => {
      const box = await run(locate, role, exactly(name), toTap);
      if (box.fault) throw new Error(box.fault);
      return box;
    });

  async function touch(role, name, presses, across = 0.5) {
    const { x, y, width, height } = await find(role, name, true);
    const move = { type: "pointerMove", duration: 0, x: Math.round(x + width * across), y: Math.round(y + height / 2) };
    const finger = { type: "pointer", id: "finger", parameters: { pointerType: engine.pointer } };
    await send("POST", "/actions", { actions: [{ ...finger, actions: [move, ...presses] }] });
  }

  async function gatherFaults() {
    faults.push(...(await run(() => window.watched?.faults.splice(0) ?? [])));
    return faults;
  }

  async function go(url) {
    await gatherFaults();
    await send("POST", "/url", { url });
    await run(watch);
  }

  /** Firefox's driver has only a hard reload, which goes past the service worker. */
  async function reload() {
    await gatherFaults();
    await run(() => {
      setTimeout(() => location.reload());
    });
    await soon(async () => assert.ok(await run(() => !window.watched), "the page has not reloaded"));
    await run(watch);
  }

  async function screenshot() {
    await run(finishAnimations);
    return Buffer.from(await send("GET", "/screenshot"), "base64");
  }

  await send("POST", "/window/rect", SCREEN);
  await soon(async () => {
    const [width, height] = await run(() => [innerWidth, innerHeight]);
    if (width === SCREEN.width && height === SCREEN.height) return;
    const outer = await send("GET", "/window/rect");
    await send("POST", "/window/rect", { ...SCREEN, height: outer.height + SCREEN.height - height });
    assert.deepEqual({ width, height }, SCREEN);
  });

  return {
    downloads,
    run,
    find,
    screenshot,
    gatherFaults,
    go,
    reload,
    forgetCookies: () => send("DELETE", "/cookie"),
    path: () => run(() => location.pathname),
    tap: (role, name) => touch(role, name, PRESS),
    escape: () => send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions: ESCAPE }] }),
    async press(...names) {
      for (const name of names) await touch("button", name, PRESS);
    },
    /** Taps `across` from 0, the left edge, to 1. False means that a busy machine put the taps too far apart. */
    async doubleTap(role, name, across) {
      await touch(role, name, [...PRESS, { type: "pause", duration: DOUBLE_TAP_MS.meant }, ...PRESS], across);
      const [first, second] = await run(() => window.watched.presses.slice(-2));
      return second - first < DOUBLE_TAP_MS.longest;
    },
    /** Picks from a <select>, whose list is the system's and out of a pointer's reach. */
    async choose(name, value) {
      await find("combobox", name, true);
      const query = { using: "css selector", value: `option[value=${value}]` };
      const [option] = Object.values(await send("POST", "/element", query));
      await send("POST", `/element/${option}/click`, {});
    },
    /** Saves the screen in both themes, if SCREENSHOTS names a folder. */
    async keepPicture(name) {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      mkdirSync(folder, { recursive: true });
      for (const theme of ["dark", "light"]) {
        await run((chosen) => document.documentElement.setAttribute("data-theme", chosen), theme);
        writeFileSync(join(folder, `${engine.name.toLowerCase()}-${name}-${theme}.png`), await screenshot());
      }
    },
  };
}
