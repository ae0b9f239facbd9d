// Every screen at 320 px. The made-up language has long words and no plain letters, so it shows what would overflow, and any
// text that is in no table. `NINEFOLD_TEST_LANGUAGES=fr,es` walks through others, and `NINEFOLD_TEST_PICTURES` names a folder
// for a picture of each screen.

import assert from "node:assert/strict";
import { browserTests } from "./suite.js";
import { tourIn } from "./tour.js";

const test = browserTests();
const PSEUDO = "en-XA";
const { NINEFOLD_TEST_LANGUAGES = `${PSEUDO},de,ja`, NINEFOLD_TEST_PICTURES } = process.env;

/** The words that stick out of the screen or of their control, or are cut off. It runs in the page. */
function overflowing() {
  const faults = [];
  if (document.documentElement.scrollWidth > screen.width) faults.push("the page scrolls sideways");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!/\p{L}/u.test(node.data) || element.closest(".unseen, svg, .board, option")) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    let within = { left: 0, right: screen.width, top: -Infinity, bottom: Infinity };
    for (let box = element; box && within.top === -Infinity; box = box.parentElement) {
      const { overflowX, textOverflow, display, webkitLineClamp } = getComputedStyle(box);
      // These are meant to give way.
      if (textOverflow === "ellipsis" || webkitLineClamp !== "none" || box.offsetWidth <= 1) within = text;
      else if (overflowX === "auto" && !box.matches("dialog, dialog > *")) within = text;
      else if (
        display !== "inline" &&
        (overflowX !== "visible" || box.matches("button, a, label, th, td, .card, .chip"))
      ) {
        const { left, right, top, bottom } = box.getBoundingClientRect();
        const isControl = box.matches("button, a, label");
        within = { left, right, top: isControl ? top - 3 : -1e6, bottom: isControl ? bottom + 3 : 1e6 };
      }
    }
    const beyond = [
      within.left - text.left,
      text.right - within.right,
      within.top - text.top,
      text.bottom - within.bottom,
    ];
    if (Math.max(...beyond) > 1) faults.push(`${node.data.slice(0, 40)} (${element.closest("[class]").className})`);
  }
  return faults;
}

/** The words of controls and headings that are broken over two lines. It runs in the page. */
function broken() {
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!element.closest("button, a, label, th, h1, h2, .chip")) continue;
    const around = [element, element.parentElement, element.parentElement.parentElement];
    if (around.some((box) => box.offsetWidth <= 1)) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{Script=Latin}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1)
        faults.push(`${word} is broken`);
    }
  }
  return faults;
}

/** All that can be read or heard, but for code, addresses, keys and what is marked as of another language. It runs in the page. */
function allWords() {
  const copy = document.body.cloneNode(true);
  for (const other of copy.querySelectorAll("code, kbd, textarea, noscript, .mono, [lang], .race-code")) other.remove();
  const attributes = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "abbr"];
  const words = [document.title];
  for (const element of copy.querySelectorAll("*")) {
    words.push(...attributes.map((name) => element.getAttribute(name)));
    words.push(...[...element.childNodes].map((node) => node.data));
  }
  return words.filter(Boolean);
}

/** What the platform words, which has no made-up language, and names. */
const FROM_ELSEWHERE = new RegExp(
  [
    "(Mon|Tues?|Wed(nes)?|Thu(rs)?|Fri|Sat(ur)?|Sun)(day)?",
    "(Jan|Febr?)(uary)?|Mar(ch)?|Apr(il)?|May|June?|July?|Aug(ust)?|(Sep(tem)?|Octo?|Nov(em)?|Dec(em)?)(ber)?|[AP]M",
    "and|or|minutes? ago|English \\(Pseudo-Accents\\)|Ninefold|Chrome|Linux|Script|[A-Z0-9]+|http\\S+|127\\S+|join$",
  ]
    .map((words) => `\\b(${words})(?![a-z])`)
    .join("|"),
  "g",
);

for (const language of NINEFOLD_TEST_LANGUAGES.split(",")) {
  test(`every screen fits in ${language}${language === PSEUDO ? ", and has all its words from a table" : ""}`, async (context) => {
    const faults = new Map();
    const tour = await tourIn(language, context, async (page, name) => {
      await page.waitForFunction(
        () => document.querySelector("dialog[open]") || !document.querySelector("[aria-busy=true]"),
      );
      if (NINEFOLD_TEST_PICTURES) {
        await page.waitForTimeout(400);
        await page.screenshot({ path: `${NINEFOLD_TEST_PICTURES}/${language}-${name}.png`, fullPage: true });
      }
      const plain = (await page.evaluate(allWords)).filter((words) => /[a-z]/.test(words.replace(FROM_ELSEWHERE, "")));
      const found = [
        ...(await page.evaluate(overflowing)),
        ...(language === PSEUDO ? plain : await page.evaluate(broken)),
      ];
      for (const fault of found) faults.set(fault, faults.get(fault) ?? name);
    });
    for (const walk of Object.values(tour)) await walk();
    assert.equal(faults.size, 0, [...faults].map(([fault, name]) => `${name}: ${fault}`).join("\n"));
  });
}
