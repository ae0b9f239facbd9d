// The one thing that the coach advises, with why, as a link to its practice or else to its lesson.

import { h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/advice.js";
import { studyPath } from "./study-paths.js";

useStyles("pages/site/advice.css");

/** @param {import("../../net/schema.js").Advice} advice */
export const adviceLink = (advice) =>
  h(
    "a",
    { class: "button advice", href: studyPath(advice) },
    h(
      "span",
      {},
      text.title[advice.has_exercises ? "practise" : "learn"]({ name: advice.name }),
      " ",
      h("small", {}, text.reasons[advice.reason]),
    ),
    icon(ICONS.forward),
  );
