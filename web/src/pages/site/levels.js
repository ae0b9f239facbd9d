// The dialog of the nine levels, and of the techniques for which a whole puzzle is made.

import { request } from "../../net/api.js";
import { LEVELS } from "../../play/kinds.js";
import { action, fillLater, segments } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/levels.js";

/** @import {Order} from "../../play/kinds.js" */
/** @typedef {(chosen: (typeof LEVELS)[number]) => unknown} ChooseLevel */

useStyles("pages/site/levels.css");

/** @param {string} title @param {string} className @param {HTMLElement[]} buttons */
const group = (title, className, buttons) =>
  h("section", {}, h("h3", {}, title), h("div", { class: className }, buttons));

/** @param {Order} order @param {ChooseLevel} choose */
function levelGroups(order, choose) {
  /** @param {(typeof LEVELS)[number]} chosen */
  function row(chosen) {
    const { level } = chosen;
    const face = [
      h("span", { class: "levels-number" }, level),
      " ",
      h("span", { class: "grow" }, text.name({ level }), " ", h("small", { class: "fine" }, text.asks({ level }))),
    ];
    return action({ "aria-current": level === order.level || null }, face, () => choose(chosen));
  }
  return Object.entries(common.difficulties).map(([id, name]) => {
    const rows = LEVELS.filter(({ difficulty }) => difficulty === id).map(row);
    const section = group(name, "levels-rows", rows);
    section.classList.toggle("levels-near", id === order.difficulty);
    return section;
  });
}

/** @param {(technique: string) => unknown} play */
async function techniqueGroups(play) {
  /** @type {import("../../net/schema.js").Course} */
  const { chapters, lessons } = await request("GET", "/lessons");
  return chapters.map(({ id, title }) => {
    const made = lessons
      .flatMap(({ chapter, techniques }) => (chapter === id ? techniques : []))
      .filter(({ has_puzzles }) => has_puzzles);
    const buttons = made.map(({ technique, name }) => action({}, name, () => play(technique)));
    return buttons.length > 0 && group(title, "row", buttons);
  });
}

/** @param {string} title @param {...HTMLElement} content */
function open(title, ...content) {
  const dialog = openDialog(title, content);
  dialog.classList.add("levels");
  dialog.querySelector(".levels-near")?.scrollIntoView({ block: "nearest" });
  return dialog;
}

/** @param {Order} order The one that is chosen now. @param {ChooseLevel} choose */
export function openLevels(order, choose) {
  const groups = levelGroups(order, (chosen) => {
    choose(chosen);
    dialog.close();
  });
  const dialog = open(text.title, h("div", { class: "levels-list" }, groups));
}

/** @param {Order} order The one that is chosen now. @param {ChooseLevel} playLevel @param {(technique: string) => unknown} playTechnique */
export function openLevelsAndTechniques(order, playLevel, playTechnique) {
  const fetched = h("div", { class: "stack" }, h("p", { class: "muted" }, text.loading));
  const lists = {
    levels: h(
      "div",
      { class: "levels-list" },
      h("p", { class: "fine" }, text.levelLead),
      levelGroups(order, playLevel),
    ),
    techniques: h(
      "div",
      { class: "levels-list", hidden: true },
      h("p", { class: "fine" }, text.techniqueLead),
      fetched,
    ),
  };
  const by = segments(text.by, text.lists, "levels", (shown) => {
    for (const [name, list] of Object.entries(lists)) list.hidden = name !== shown;
    if (shown === "techniques" && !fetched.querySelector("section"))
      fillLater(fetched, () => techniqueGroups(playTechnique));
  });
  open(text.withTechniques, by, lists.levels, lists.techniques).classList.add("steady");
}
