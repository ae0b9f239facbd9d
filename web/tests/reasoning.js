// Finds steps that are told in parts, and reads what a page shows of one.

import assert from "node:assert/strict";
import { soon } from "./harness.js";
import { button, sees } from "./suite.js";

/** From `ninefold generate`. It soon needs a chain. */
export const CHAINED = "000010090201004000090003017504002900100000006008900301910200060000600709080050000";

export const isLongChain = (step) => step.text.split(" ").length > 40 && step.links.length > 3;

/** Plays hints through the API until the next is a long chain, which is then counted, and gives that. */
export async function upToAChain(seat) {
  for (;;) {
    const { hint } = await seat.apply({ type: "hint" });
    if (isLongChain(hint)) return hint;
    await seat.apply({ type: "take_hint" });
  }
}

/** Waits until the words, the pager and the drawing are all at that part of the step. */
export async function showsPart(page, step, index) {
  const { parts } = step;
  await sees(page.locator(".reasoning-pager"), `${index + 1} of ${parts.length}`);
  assert.equal(await page.locator(".reasoning-words").innerText(), parts[index].text);
  const count = (selector) => page.locator(`.overlay ${selector}`).count();
  const start =
    index === parts.length - 1
      ? 0
      : Math.max(
          0,
          parts.slice(0, index + 1).findLastIndex(({ anew }) => anew),
        );
  assert.equal(await count(".overlay-link"), new Set(parts.slice(start, index + 1).flatMap(({ links }) => links)).size);
  assert.equal(await count(".overlay-newest .overlay-link"), parts[index].links.length);
  const conclusion = index === parts.length - 1 ? step.place.length + step.eliminate.length : 0;
  assert.equal(await count(":is(.eliminate, .overlay-place)"), conclusion);
}

/** Turns through all the parts, and checks that no control moves meanwhile. */
export async function readToTheEnd(page, step) {
  const boxes = () =>
    page.locator("main :is(a, button:not(.hint-more), summary, .card, .board):visible").evaluateAll((all) =>
      all.map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return [x, y, width, height];
      }),
    );
  await showsPart(page, step, 0);
  await button(page, "Next part").click({ trial: true });
  const first = await boxes();
  for (let index = 1; index < step.parts.length; index++) {
    await button(page, "Next part").click();
    await showsPart(page, step, index);
    assert.deepEqual(await boxes(), first);
  }
}

/** Waits until exactly the cells of these names, such as r4c7, are ringed. */
export const lights = (page, names) =>
  soon(async () => {
    const nameOf = (rings) =>
      rings.map(({ x, y }) => `r${Math.ceil(y.baseVal.value / 100)}c${Math.ceil(x.baseVal.value / 100)}`);
    assert.deepEqual(await page.locator(".overlay-named").evaluateAll(nameOf), names);
  });

/** Opens the step's lesson by its name, and comes back. */
export async function visitLesson(page, step) {
  await page.getByRole("link", { name: step.name, exact: true }).click();
  await page.waitForURL(`**/learn/${step.lesson}`);
  await page.locator("main:not([inert]) h1").waitFor();
  await page.goBack();
}
