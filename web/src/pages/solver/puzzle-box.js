// The solver page's text and its grid. Whatever takes the place of a typed puzzle sets that aside, a tap away.

import { createExhibit } from "../../board/exhibit.js";
import { Problem } from "../../net/api.js";
import { loadForTab, saveForTab } from "../../state/tab.js";
import { VERBATIM } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { text } from "../../words/solver.js";
import { createAbout } from "../import/about.js";
import { pictureOf } from "../import/model/draft.js";
import { suspectsOf } from "../import/no-solution.js";
import { createPicker } from "../import/picker.js";
import { heading } from "../site/frame.js";
import { REST_MS, read, warningsOf } from "../site/read.js";
import { givensSoFar } from "./typed-rows.js";

/** @import {Solved} from "../../net/schema.js" */
/** @import {Read as Reading} from "../site/read.js" */
/** A text, and which of its puzzles is meant. @typedef {{text: string, chosen: number}} Typed */

const EXAMPLE = [
  "800017060",
  "407065000",
  "905080310",
  "300200001",
  "070000040",
  "500004008",
  "086070504",
  "000540206",
  "050620009",
].join("\n");

/** A puzzle on one line, or a link. The wide rows of a drawn grid are better left unbroken. */
const LONG_LINE = /[\w.]{30}|^[^|\n]{81}/m;

/** @param {Typed} entry */
const isOwn = (entry) => !!entry.text.trim() && entry.text !== EXAMPLE;

/** @param {() => void} onEdit Called when another puzzle is on show, and no solution. */
export function createPuzzleBox(onEdit) {
  /** The box holds `entry`, or its solution. @type {{entry: Typed, aside?: Typed}} */
  let { entry, aside } = loadForTab("solver.v1") ?? { entry: { text: "", chosen: 0 } };
  /** @type {Reading | undefined} */
  let reading;
  let solutionShown = false;
  let timer = 0;

  const placeholder = `${text.placeholder.rows}\n${text.placeholder.blanks}`;
  const attributes = { class: "input mono", rows: 13, "aria-label": text.box, placeholder };
  const box = h("textarea", { ...attributes, ...VERBATIM, oninput });
  const board = createExhibit();
  const about = createAbout();
  const message = h("div", { class: "stack solver-message", role: "status" });
  const choices = h("div");
  const back = h("button", { class: "quiet solver-back", onclick: bringBack });
  const startOver = h("button", { class: "quiet", onclick: clear }, text.startOver);

  function update() {
    saveForTab("solver.v1", { entry, aside });
    box.classList.toggle("wrapped", LONG_LINE.test(box.value));
    columns.classList.toggle("solved", solutionShown);
    startOver.hidden = !box.value;
    back.hidden = !aside || aside.text === box.value;
    fill(back, icon(ICONS.undo), isOwn(entry) && !solutionShown ? text.earlier : text.backToMine);
  }

  /** Says something of the puzzle, with what the reader doubted. @param {HTMLElement} [words] */
  function say(words) {
    const leftOut = reading?.puzzles[entry.chosen].position && h("p", { class: "fine" }, text.onlyGivens);
    return fill(message, words, reading && warningsOf(reading), leftOut);
  }

  /** Shows `next` as a puzzle to solve. @param {Typed} next */
  function enter(next) {
    clearTimeout(timer);
    if (next.text !== entry.text) reading = undefined;
    [entry, solutionShown] = [next, false];
    if (box.value !== entry.text) box.value = entry.text;
    if (!reading) fill(choices);
    const { givens = givensSoFar(entry.text), rules } = reading?.puzzles[entry.chosen] ?? {};
    board.draw(pictureOf({ givens, rules }));
    about.show(rules);
    say();
    update();
    onEdit();
  }

  /** The puzzle that is meant, or nothing if the text has changed meanwhile. It fails as a request does. */
  async function puzzle() {
    clearTimeout(timer);
    const asked = entry.text;
    if (!reading && asked.trim()) {
      const found = await read(asked);
      if (entry.text !== asked) return;
      if (!reading) showReading(found);
    }
    return reading?.puzzles[entry.chosen];
  }

  /** @param {Reading} found */
  function showReading(found) {
    reading = found;
    const { puzzles } = found;
    entry.chosen = Math.min(entry.chosen, puzzles.length - 1);
    fill(choices, puzzles.length > 1 && createPicker(puzzles, entry.chosen, (chosen) => enter({ ...entry, chosen })));
    enter(entry);
  }

  /** A text may be unfinished, so only asking for its solution brings a refusal. */
  const glance = () => puzzle().catch((error) => error instanceof Problem || Promise.reject(error));

  /** @param {InputEvent} event */
  function oninput({ inputType }) {
    enter({ text: box.value, chosen: 0 });
    timer = setTimeout(glance, inputType === "insertFromPaste" ? 0 : REST_MS);
  }

  /** @param {Typed} next */
  function replace(next) {
    if (isOwn(entry) && entry.text !== next.text) aside = entry;
    enter(next);
    glance();
  }

  function bringBack() {
    const focused = document.activeElement === back;
    if (aside) replace(aside);
    if (focused && back.hidden) startOver.focus();
  }

  function clear() {
    replace({ text: "", chosen: 0 });
    box.focus();
  }

  const columns = h(
    "div",
    { class: "solver-columns" },
    board.element,
    message,
    choices,
    box,
    about.credit,
    about.element,
  );
  const tools = h("div", { class: "row" }, back, startOver);
  return {
    element: h("div", { class: "stack solver-puzzle" }, heading(text.title, null, tools), columns),
    puzzle,
    say,
    start: () => replace(entry),
    stop: () => clearTimeout(timer),
    /** A test of whether the puzzle on show now still is. */
    mark() {
      const { text: marked, chosen } = entry;
      return () => entry.text === marked && entry.chosen === chosen;
    },
    showExample: () => replace({ text: EXAMPLE, chosen: 0 }),
    /** Draws the solution, or else where the givens may be wrong. @param {Solved} solved */
    show(solved) {
      const { givens, rules, solution, grid } = solved;
      board.draw(solution ? { givens, rules, values: solution } : pictureOf(solved, suspectsOf(solved, solved)));
      if (!grid) return;
      if (isOwn(entry)) aside = entry;
      solutionShown = true;
      box.value = grid.trimEnd();
      update();
    },
  };
}
