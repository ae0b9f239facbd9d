// One line under New game: practice that is due, or else the rules, for someone who has solved nothing yet.

import { home as text } from "../../messages/home.js";
import { request } from "../../net/api.js";
import { player } from "../../state/player.js";
import { fill, h } from "../../ui/dom.js";
import { lessonPath, studyPath } from "../site/study-paths.js";

/** @import {Skill} from "../../net/schema.js" */

/** @param {() => boolean} isNewcomer */
export function studyLine(isNewcomer) {
  const words = h("span");
  const link = h("a");
  const element = h("p", { class: "fine home-study" }, words, " ", link);
  /** The longest overdue first. @type {Skill[]} */
  let due = [];
  let turns = 0;

  function draw() {
    const [first] = due;
    element.hidden = !first && !isNewcomer();
    fill(words, first ? text.due : text.newcomer);
    fill(link, first ? text.dueNames(first.name, due.length - 1) : text.howToPlay);
    link.setAttribute("href", first ? studyPath(first) : lessonPath("how_to_play"));
  }

  /** Practice needs the server, so with none nothing is due. */
  async function refresh() {
    const turn = ++turns;
    /** @type {{techniques?: Skill[]}} */
    const { techniques = [] } = player.id ? await request("GET", "/players/me/coach").catch(() => ({})) : {};
    if (turn !== turns) return;
    due = techniques.filter((skill) => skill.due && skill.practisable);
    due.sort((a, b) => Date.parse(a.due_at ?? "") - Date.parse(b.due_at ?? ""));
    draw();
  }

  draw();
  return { element, draw, refresh };
}
