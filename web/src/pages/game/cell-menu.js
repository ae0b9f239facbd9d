// The menu of the selected cells, built afresh each time. It opens beside the cell, or on a small screen over the pad.

import { digitsOf } from "../../board/grid.js";
import { h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { text as boardText } from "../../words/board.js";
import { text } from "../../words/cell-menu.js";
import { text as gameText } from "../../words/game.js";

useStyles("pages/game/menus.css");

/** @import {Controls} from "./controls.js" */

/** @param {Controls} controls */
function groupsOf(controls) {
  const { game, selection: cells, state } = controls;
  const several = cells.length > 1;
  const digits = digitsOf(cells.reduce((mask, cell) => mask | game.candidates[cell], 0));
  /** @type {(onclick: () => unknown, attributes: import("../../ui/dom.js").Attributes, ...label: (string | Node)[]) => HTMLElement} */
  const item = (onclick, attributes, ...label) =>
    h("button", { role: "menuitem", tabindex: -1, onclick, ...attributes }, label);
  /** @type {(verb: string, object: string, act: () => unknown) => HTMLElement} */
  const digitItem = (verb, object, act) =>
    item(act, { "aria-label": `${verb} ${object}` }, h("span", {}, verb, " "), h("b", {}, object));
  /** @type {(className: string, items: HTMLElement[], heading?: string) => HTMLElement | false} */
  const group = (className, items, heading) =>
    items.length > 0 && h("div", { role: "group", class: className, "data-heading": heading }, items);
  const swatch = (/** @type {number} */ marker) => {
    const label = boardText.marker({ colour: marker });
    const look = { class: marker ? `marker-${marker}` : "unmarked", "aria-label": label, title: label };
    return item(() => controls.edit({ type: "mark", cells, marker }), look);
  };
  const set = (/** @type {number} */ digit) => digitItem(text.set, `${digit}`, () => controls.enter(digit, "value"));
  const disqualify = (/** @type {number} */ digit) =>
    digitItem(text.disqualify, several ? text.plural({ digit }) : `${digit}`, () =>
      controls.edit({ type: "disqualify", cells, digit, on: true }),
    );
  return [
    group("menu-undo", [
      item(() => controls.travel("undo"), { "aria-disabled": !state.history.undo.length }, gameText.undo),
    ]),
    group("menu-digits", several ? [] : digits.map(set), text.set),
    group("menu-digits striking", digits.map(disqualify), text.disqualify),
    group("menu-markers", [1, 2, 3, 4, 0].map(swatch)),
  ];
}

/** @param {HTMLElement} menu @param {DOMRect} cell */
function placeBeside(menu, cell) {
  const { width, height } = menu.getBoundingClientRect();
  const left = cell.right + width + 12 < innerWidth ? cell.right + 4 : cell.left - width - 4;
  menu.style.left = `${left}px`;
  menu.style.top = `${Math.max(8, Math.min(cell.top, innerHeight - height - 8))}px`;
}

/** A cell with many candidates needs more rows than the panel has, so it grows upward. @param {HTMLElement} menu @param {DOMRect} panel */
function placeOver(menu, { left, bottom, width, height }) {
  const box = { left, width, bottom: innerHeight - bottom, "min-height": height, "max-height": bottom };
  for (const [name, size] of Object.entries(box)) menu.style.setProperty(name, `${size}px`);
}

let closeOpenMenu = () => {};

/**
 * @param {Controls} controls
 * @param {import("../../board/board.js").Board} board
 * @param {HTMLElement} panel
 * @param {boolean} roomy
 */
export function openCellMenu(controls, board, panel, roomy) {
  closeOpenMenu();
  if (!panel.isConnected || !controls.editable || !controls.selection.length) return;
  const open = new AbortController();
  const { signal } = open;
  const label = text.label({ count: controls.selection.length });
  const menu = h(
    "div",
    { role: "menu", class: `cell-menu ${roomy ? "beside" : "over"}`, "aria-label": label },
    groupsOf(controls),
  );
  const items = [...menu.querySelectorAll("button")];

  function close() {
    if (signal.aborted) return;
    open.abort();
    if (menu.contains(document.activeElement)) board.grid.focus({ preventScroll: true });
    menu.remove();
    panel.inert = false;
  }

  menu.addEventListener(
    "click",
    (event) => event.target instanceof Element && event.target.closest("button") && close(),
  );
  menu.addEventListener("contextmenu", (event) => event.preventDefault());
  menu.addEventListener("mousedown", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
  menu.addEventListener("keydown", (event) => {
    const at = items.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    const to = { ArrowDown: at + 1, ArrowRight: at + 1, ArrowUp: at - 1, ArrowLeft: at - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (to !== undefined) items.at(to % items.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  addEventListener("pointerdown", ({ target }) => (target instanceof Node && menu.contains(target)) || close(), {
    signal,
    capture: true,
  });
  for (const type of ["resize", "popstate"]) addEventListener(type, close, { signal });

  closeOpenMenu = close;
  panel.after(menu);
  panel.inert = !roomy;
  if (roomy) placeBeside(menu, board.cells[controls.cursor].getBoundingClientRect());
  else placeOver(menu, panel.getBoundingClientRect());
  items[0].focus();
}
