// The dialog that lists every tool, each with a tiny example.

import { picture } from "../../../board/picture.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { toolName } from "../../../wording/toolbox.js";
import { text } from "../../../words/toolbox.js";
import { exampleOf } from "../../dialogs/examples.js";
import { topicOf } from "../../dialogs/topics.js";
import { TOOLS } from "../model/tools.js";

/** @import {Rule} from "../../../net/schema.js" */

/** The shapes under each heading. */
const GROUPS = {
  lines: ["arrow", "line"],
  between: ["dot", "corner"],
  cells: ["spot", "pencilled"],
  outside: ["outside"],
  groups: ["cage", "region", "patch", "twins"],
};

/** @param {string} id @param {number} size @param {() => void} onclick */
function entry(id, size, onclick) {
  const { type, value, bulb = 1 } = TOOLS[id];
  const pill = [0, 1, 2].slice(0, bulb);
  /** @type {object} */
  const numbers = { sum: 7, gap: Math.ceil(size / 2) };
  const sample = /** @type {Rule} */ ({ type, value, ...numbers });
  const topic = topicOf({ size, rules: [sample] }, type ?? "regions");
  const arrow = { type: /** @type {const} */ ("arrow"), bulb: pill, lines: [[bulb - 1, bulb]] };
  const example =
    bulb > 1 ? { rules: { size: 9, regions: [], rules: [arrow] }, crop: [1, bulb + 1] } : exampleOf(topic);
  const place = h("span", { class: "toolbox-example" });
  // Its name does without it.
  if (example) picture(example).then((drawn) => place.append(drawn), console.warn);
  return h("button", { title: topic.sentence, onclick }, place, toolName(id));
}

/** @param {number} size @param {(tool: string) => void} choose */
export function openAllTools(size, choose) {
  /** @param {string} id */
  function take(id) {
    dialog.close();
    choose(id);
  }

  const sections = Object.entries(GROUPS).map(([group, shapes]) => {
    const ids = shapes.flatMap((shape) => Object.keys(TOOLS).filter((id) => TOOLS[id].shape === shape));
    const heading = h("h3", {}, text.groups[/** @type {keyof typeof GROUPS} */ (group)]);
    return h(
      "section",
      {},
      heading,
      h(
        "div",
        {},
        ids.map((id) => entry(id, size, () => take(id))),
      ),
    );
  });
  const dialog = openDialog(text.allTools, sections);
  dialog.classList.add("toolbox-all");
}
