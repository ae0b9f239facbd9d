// The row of tools: the common ones, the one that was last chosen from all, and the way to all.

import { action } from "../../../ui/controls.js";
import { fill, h, icon } from "../../../ui/dom.js";
import { styled } from "../../../ui/styles.js";
import { shortToolName, toolName } from "../../../wording/toolbox.js";
import { text } from "../../../words/toolbox.js";
import { TOOLS } from "../model/tools.js";
import { TOOL_ICONS } from "./icons.js";

const IN_FRONT = ["digit", "cage", "region", "thermometer"];
/** These are in front where there is room. */
const ROOMY = ["arrow", "whisper", "renban", "difference", "ratio", "x", "v", "odd", "even"];

/** @param {(tool: string) => void} choose @param {() => number} size */
export function createStrip(choose, size) {
  /** @param {string} id */
  function buttonOf(id) {
    const drawing = TOOL_ICONS[id] ?? TOOL_ICONS[TOOLS[id].shape];
    const attributes = {
      class: `import-tool${[...IN_FRONT, "eraser"].includes(id) ? "" : " roomy"}`,
      title: toolName(id),
      value: id,
    };
    return h("button", { ...attributes, onclick: () => choose(id) }, icon(drawing), h("span", {}, shortToolName(id)));
  }

  const openAll = async () => (await styled(import("./all-tools.js"))).openAllTools(size(), choose);
  const more = action({ class: "import-tool" }, [icon(TOOL_ICONS.more), h("span", {}, text.more)], openAll);
  const [front, roomy, eraser] = [IN_FRONT.map(buttonOf), ROOMY.map(buttonOf), buttonOf("eraser")];
  const element = h("div", { class: "toolbox-strip", role: "group", "aria-label": text.tools });
  let other = buttonOf("sandwich");
  let recent = roomy[0];
  fill(element, front, roomy, other, eraser, more);
  return {
    element,
    /** @param {string} tool */
    draw(tool) {
      const all = [...front, ...roomy, eraser];
      if (tool !== other.value && !all.some(({ value }) => value === tool)) {
        const next = buttonOf(tool);
        other.replaceWith(next);
        other = next;
      }
      recent = [...roomy, other].find(({ value }) => value === tool) ?? recent;
      for (const button of [...all, other]) {
        button.setAttribute("aria-pressed", `${button.value === tool}`);
        button.classList.toggle("recent", button === recent);
      }
    },
  };
}
