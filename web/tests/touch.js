// Touches that Playwright has no word for.

import { setTimeout as sleep } from "node:timers/promises";

const BETWEEN_TAPS_MS = 180;

/** Two taps on one spot of `target`, as far apart as a thumb makes them. */
export async function doubleTap(target, { across = 0.5 } = {}) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await (await finger(target.page())).tapTwice({ x: x + width * across, y: y + height / 2 });
}

/** A finger whose press and lift are steps of their own. */
export async function finger(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, at, timestamp) =>
    cdp.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints: at ? [{ x: at.x, y: at.y }] : [] });
  return {
    down: (at) => send("touchStart", at),
    move: (to) => send("touchMove", to),
    up: () => send("touchEnd"),
    // The events of these two carry their own times, so they are as quick on any machine.
    async tapTwice(at) {
      const start = Date.now() / 1000;
      const tap = (time) => Promise.all([send("touchStart", at, time), send("touchEnd", null, time)]);
      await Promise.all([tap(start), sleep(BETWEEN_TAPS_MS)]);
      await tap(start + BETWEEN_TAPS_MS / 1000);
    },
    async flick({ x, y }, across) {
      const start = Date.now() / 1000;
      await send("touchStart", { x, y }, start);
      for (let step = 1; step <= 6; step++)
        await send("touchMove", { x: x + (across * step) / 6, y }, start + step / 100);
      await send("touchEnd", null, start + 0.065);
    },
  };
}
