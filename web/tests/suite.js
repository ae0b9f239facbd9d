// What a file of browser tests needs: one server and one browser, and a check that no page went wrong.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { launchBrowser, openPage, soon, startServer } from "./harness.js";

/**
 * Call it once in a file. The `test` that it gives hands each body `{server, browser, open}`, where `open(options)` is
 * `openPage`. A test fails if any of its pages throws or breaks the Content-Security-Policy.
 */
export function browserTests(env) {
  let server;
  let browser;
  before(async () => {
    browser = await launchBrowser();
    server = await startServer(env);
  });
  after(() => Promise.all([browser?.close(), server?.stop()]));

  return (name, body) =>
    test(name, async () => {
      const faults = [];
      try {
        await body({ server, browser, open: (options) => openPage(browser, server, { ...options, faults }) });
      } finally {
        await Promise.all(browser.contexts().map((context) => context.close()));
        assert.deepEqual(faults, []);
      }
    });
}

/** Runs axe-core on the page as it stands, in the light theme and in the dark. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const { dataset } = document.documentElement;
    const chosen = dataset.theme;
    const found = [];
    const all = { resultTypes: ["violations"], preload: false, rules: { "target-size": { enabled: true } } };
    // Only colours differ between the themes.
    const colours = { ...all, rules: {}, runOnly: ["color-contrast", "link-in-text-block"] };
    for (const [theme, options] of Object.entries({ light: all, dark: colours })) {
      dataset.theme = theme;
      const ending = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < Infinity);
      for (const animation of ending) animation.finish();
      for (const { id, nodes } of (await globalThis.axe.run(options)).violations) {
        found.push(...nodes.map((node) => `${theme}: ${id}: ${node.html.slice(0, 160)}: ${node.failureSummary}`));
      }
    }
    dataset.theme = chosen;
    return found;
  });
  assert.deepEqual(violations, []);
}

/** Finds by role and exact name, as someone with a screen reader would. */
export const named = (scope, role, name) => scope.getByRole(role, { name, exact: typeof name === "string" });
export const button = (scope, name) => named(scope, "button", name);

/** Opens a game's menu and chooses from it. */
export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), name).click();
}

/** Waits until the text is on show. Screen-reader announcements, which repeat some of it, do not count. */
export const sees = (scope, text) =>
  scope.getByText(text).and(scope.locator(":not(.unseen *)")).filter({ visible: true }).first().waitFor();

/** The digits on the board in `scope`, read from its cells' names. */
export const boardDigits = (scope) =>
  scope
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.match(/column \d, (\d)/)?.[1] ?? "0").join(""));

/** Waits for the page to arrive at a game, and gives that game as the server has it. */
export async function openedGame(page) {
  const path = await soon(() => {
    assert.match(page.url(), /\/games\/\w+$/);
    return new URL(page.url()).pathname;
  });
  return (await page.request.get(`/api/v1${path}`)).json();
}

/** The player whom a page's cookie names. */
export const playerOn = async (page) => (await page.request.get("/api/v1/players/me")).json();
