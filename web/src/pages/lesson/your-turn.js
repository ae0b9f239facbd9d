// The ways to try what a lesson teaches: exercises, and whole puzzles.

import { action } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { text } from "../../words/learn.js";
import { startGame } from "../site/new-game.js";
import { practicePath } from "../site/study-paths.js";

/** @import {Lesson} from "../../net/schema.js" */
/** @import {Wanted} from "../../play/start.js" */

/** @param {string} label @param {Wanted} wish */
const play = (label, wish) => action({}, label, () => startGame(wish));

/** @param {Lesson} lesson */
function mainWays({ id, variant, techniques: [first] }) {
  if (id === "notes") return [play(text.playMedium, { difficulty: "medium" })];
  const easy = /** @type {const} */ ({ variant: variant ?? "classic", difficulty: "easy" });
  if (variant) return [play(text.playSmall, { ...easy, size: 6 }), play(text.playEasy, { ...easy, size: 9 })];
  if (!first) return [play(text.playTiny, { ...easy, size: 4 }), play(text.playEasy, { level: 1 })];
  const { technique, has_exercises, has_puzzles } = first;
  return [
    has_exercises && h("a", { class: "button", href: practicePath(technique) }, text.practise),
    has_puzzles && play(text.playNeeding, { technique }),
  ].filter((way) => !!way);
}

/** @param {Lesson["techniques"][number]} covered */
const relatedRow = ({ technique, name, has_exercises, has_puzzles }) =>
  h(
    "li",
    {},
    h("span", { class: "grow" }, name),
    has_exercises &&
      h(
        "a",
        { class: "button quiet", href: practicePath(technique), "aria-label": text.practiseNamed({ name }) },
        text.practise,
      ),
    has_puzzles &&
      action({ class: "quiet", "aria-label": text.playNamed({ name }) }, text.play, () => startGame({ technique })),
  );

/** A lesson of rules needs no reading to its end, so its games are offered at its top too. @param {Lesson} lesson */
export const playAtOnce = (lesson) =>
  (!!lesson.variant || lesson.id === "how_to_play") && h("div", { class: "row lesson-at-once" }, mainWays(lesson));

/** @param {Lesson} lesson */
export function yourTurn(lesson) {
  const ways = mainWays(lesson);
  const related = lesson.techniques.slice(1).filter(({ has_exercises, has_puzzles }) => has_exercises || has_puzzles);
  ways[0]?.classList.add("primary");
  return (
    ways.length + related.length > 0 &&
    h(
      "section",
      { class: "card stack lesson-turn" },
      h("h2", {}, text.yourTurn),
      ways.length > 0 && h("div", { class: "row" }, ways),
      related.length > 0 &&
        h("div", {}, h("h3", { class: "fine" }, text.related), h("ul", { class: "list" }, related.map(relatedRow))),
    )
  );
}
