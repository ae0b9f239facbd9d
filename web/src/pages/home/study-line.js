// One line under New game: practice that is due, or else the rules, for someone who has solved nothing yet.

import { fill, h } from "../../ui/dom.js";
import { text } from "../../words/home.js";
import { followCoach } from "../site/coach.js";
import { lessonPath, practicePath } from "../site/study-paths.js";

/** @param {() => boolean} noneSolved Of the games that they have kept. */
export function studyLine(noneSolved) {
  const words = h("span");
  const link = h("a");
  const element = h("p", { class: "fine home-study" }, words, " ", link);
  const coach = followCoach(element, draw);

  function draw() {
    const { techniques, advice, failed } = coach.known();
    // Practice needs the server, so with none nothing is due.
    const due = failed ? [] : techniques.filter((skill) => skill.due);
    const first = due.find(({ technique }) => technique === advice?.technique);
    element.hidden = !first && (!noneSolved() || techniques.some(({ alone }) => alone));
    fill(words, first ? text.due : text.newcomer);
    fill(link, first ? text.dueNames({ first: first.name, others: due.length - 1 }) : text.howToPlay);
    // Left to the coach, Next exercise goes on through the others.
    const practice = first && (due.length > 1 ? "/practice" : practicePath(first.technique));
    link.setAttribute("href", practice ?? lessonPath("how_to_play"));
  }

  draw();
  return { element, draw, refresh: coach.refresh };
}
