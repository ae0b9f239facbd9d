// Back, while a dialog is open.

import assert from "node:assert/strict";
import { classroom } from "./classroom.js";
import { browserTests, button, named } from "./suite.js";

const test = browserTests();

/** Playwright's own would wait for another page. */
const travel = (page, steps) => page.evaluate((steps) => history.go(steps), steps);

/** A host's lobby, reached from Home. */
async function lobby({ server, open }) {
  const { teacher, path } = await classroom(server, ["Ana"]);
  const page = await open({ player: teacher });
  await page.goto("/");
  await named(page, "link", /^Your race/).click();
  await named(page, "heading", "Race lobby").waitFor();
  return { page, path };
}

test("Back closes one dialog at a time, and then leaves the page, also after a reload", async (context) => {
  const { page, path } = await lobby(context);
  await page.reload();
  await button(page, "Rename or remove").click();
  await button(page, "Rename Ana").click();
  for (const open of [2, 1]) {
    assert.equal(await page.locator("dialog[open]").count(), open);
    await travel(page, -1);
    await page
      .locator("dialog")
      .nth(open - 1)
      .waitFor({ state: "detached" });
    assert.equal(new URL(page.url()).pathname, path);
  }
  await travel(page, -1);
  await button(page, "New game").waitFor();
});

test("Back is no consent, and Forward is not held up", async (context) => {
  const { page } = await lobby(context);
  await button(page, "Cancel the race").click();
  await page.getByRole("dialog").waitFor();
  await travel(page, -1);
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.goBack();
  await button(page, /^Enter a code/).click();
  await page.goForward();
  await button(page, "Start the race").waitFor();
  assert.equal(await page.locator("dialog").count(), 0);
});
