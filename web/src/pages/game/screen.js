// Puts the game's screen together, and redraws it at most once a frame. Whatever a calm first look does not need
// (hints, menus, tools, the ending, other people) is fetched when it is wanted.

import { createBoard } from "../../board/board.js";
import { onPlayerChange, player, settings } from "../../state/player.js";
import { fill, h, update, write } from "../../ui/dom.js";
import { setTitle } from "../../ui/navigation.js";
import { toast } from "../../ui/notify.js";
import { reloadSoon } from "../../ui/reload.js";
import { styled, useStyles } from "../../ui/styles.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/game.js";
import { createBar } from "./bar.js";
import { Controls } from "./controls.js";
import { listenToKeys } from "./keys.js";
import { createNarrator } from "./narrator.js";
import { createPad } from "./pad.js";
import { listenToPointer } from "./pointer.js";
import { positionOf } from "./position.js";
import { layInProvisions } from "./provisions.js";

useStyles("pages/game/game.css");

/**
 * @typedef {Record<"hint" | "cellMenu" | "gameMenu" | "keyList" | "toggleTools", () => unknown>
 *   & Record<"advanceHint" | "anotherStep", (back?: boolean) => unknown>
 *   & Record<"closeHint" | "toolsOpen", () => boolean>} Extras
 */

/** With this much room the tools and hints sit below the pad. game.css has the same query. */
const roomy = matchMedia("(min-width: 900px) and (min-height: 560px) and (min-aspect-ratio: 6/5)");

const inDialog = () => !!document.querySelector("dialog[open]");

export const LATER = {
  hint: () => styled(import("./hint/hint.js")),
  cellMenu: () => styled(import("./cell-menu.js")),
  gameMenu: () => styled(import("./game-menu.js")),
  keyList: () => styled(import("./key-list.js")),
  tools: () => styled(import("./tools.js")),
  palette: () => styled(import("./palette.js")),
  ending: () => styled(import("./ending/ending.js")),
  problem: () => import("./problem.js"),
};

/**
 * A part of the screen that is made when it is first wanted.
 * @template T @param {() => Promise<T>} make @param {() => void} onMade @param {() => void} onMissing
 */
function lazily(make, onMade, onMissing) {
  /** @type {Promise<T | undefined> | undefined} */
  let making;
  const part = {
    /** @type {T | undefined} */
    made: undefined,
    want() {
      making ??= make().then(
        (made) => {
          part.made = made;
          onMade();
          return made;
        },
        () => void onMissing(),
      );
      return making;
    },
  };
  return part;
}

/**
 * @param {HTMLElement} root
 * @param {import("../../play/session.js").Session} session
 * @param {() => string[]} connected
 * @param {AbortSignal} signal
 * @param {import("./variant/variant.js").VariantScreen} [variant]
 */
export function createScreen(root, session, connected, signal, variant) {
  const controls = new Controls(session, redraw);
  const board = variant?.board ?? createBoard();
  const panel = h("div", { class: "panel" });
  const strip = h("div", { class: "strip" });
  const wayOn = h("u");
  const heldUp = h(
    "button",
    { class: "strip held-up", onclick: () => controls.showWayOn() },
    text.movesWait,
    " ",
    wayOn,
  );
  const solvedBefore = controls.game.status === "solved";
  let toolsOpen = roomy.matches;
  let frame = 0;
  let incomplete = false;
  let drawnBehind = false;

  /** A browser remembers a failed import, so only a fresh load can bring the part, and that needs the server. */
  function unreachable() {
    incomplete = true;
    if (session.sign === "saved") reloadSoon();
    else if (!session.ended) toast(common.offline);
  }
  /** @type {<T>(make: () => Promise<T>) => ReturnType<typeof lazily<T>>} */
  const later = (make) => lazily(make, redraw, unreachable);

  const toPad = () => roomy.matches || extras.toggleTools();
  const tools = later(async () => (await LATER.tools()).createTools(controls, toPad));
  const palette = later(async () => {
    controls.palette = (await LATER.palette()).createPalette(controls, board, extras);
  });
  const hint = later(async () => (await LATER.hint()).createHint(controls, board, panel));
  const ending = later(async () => (await LATER.ending()).createEnding(controls, board, panel, !solvedBefore));
  const company = later(async () =>
    (await styled(import("./company.js"))).createCompany(strip, controls, connected, hint, signal),
  );
  const singles = later(async () => (await styled(import("./singles.js"))).createOffer(controls, bar.element));
  /** @type {Extras} */
  const extras = {
    hint: async () => (await hint.want())?.open(),
    advanceHint: async (back) => (await hint.want())?.readOn(back),
    anotherStep: (back) => hint.made?.another(back),
    closeHint: () => !!hint.made?.close(),
    cellMenu: () =>
      LATER.cellMenu().then((menu) => menu.openCellMenu(controls, board, panel, roomy.matches), unreachable),
    gameMenu: () => LATER.gameMenu().then((menu) => inDialog() || menu.openGameMenu(controls), unreachable),
    keyList: () => LATER.keyList().then((list) => inDialog() || list.openKeyList(controls), unreachable),
    toolsOpen: () => toolsOpen,
    toggleTools() {
      toolsOpen = !toolsOpen;
      redraw();
    },
  };
  const bar = createBar(controls, extras);
  const pad = createPad(controls, extras);
  const resume = h("button", { class: "primary", onclick: () => controls.togglePause() }, text.carryOn);
  const cover = h("div", { class: "cover" }, h("h2", {}, text.paused), resume);
  const stage = h("div", { class: "stage" }, board.element, cover);

  /** What belongs in the panel now. On a small screen there is room for one thing. */
  function panelParts() {
    const solved = controls.game.status === "solved";
    if (solved) ending.want();
    if (solved && ending.made) return [ending.made];
    if (controls.watching) return company.made?.watch() ?? [];
    if (toolsOpen) tools.want();
    const extra = hint.made?.isOpen() ? hint.made : toolsOpen && tools.made;
    const keys = (controls.mode === "palette" && controls.palette) || pad;
    return extra ? [...(roomy.matches ? [keys] : []), extra] : [keys];
  }

  function draw() {
    cancelAnimationFrame(frame);
    frame = 0;
    if (signal.aborted) return;
    const { game } = controls;
    drawnBehind = session.behind;
    const focused = document.activeElement;
    const parts = panelParts();
    for (const child of [...panel.children]) if (!parts.some(({ element }) => element === child)) child.remove();
    for (const [index, part] of parts.entries()) {
      if (!part.element.isConnected) panel.insertBefore(part.element, panel.children[index] ?? null);
      part.draw();
    }
    root.classList.toggle(
      "ended",
      parts.some((part) => part === ending.made),
    );
    heldUp.hidden = !player.signedOut && !session.full;
    write(wayOn, player.signedOut ? text.signIn : text.why);
    strip.hidden = !heldUp.hidden || (game.players.length < 2 && !game.race);
    if (!strip.hidden) company.want();
    company.made?.draw();
    if (controls.mode === "palette" || game.second_markers || game.candidate_markers) palette.want();
    if (settings.offerSingles) singles.want();
    singles.made?.draw();
    drawVariant?.();
    bar.draw();
    cover.hidden = game.status !== "paused";
    resume.hidden = controls.watching;
    board.draw(positionOf(controls, company.made ? connected() : [], hint.made?.needs()));
    update(board.grid, {
      "aria-activedescendant": board.cells[controls.cursor].id,
      "aria-readonly": !controls.editable,
    });
    // Focus must not go down with a control that has left the screen.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) board.grid.focus({ preventScroll: true });
  }

  function redraw() {
    if (!frame) frame = requestAnimationFrame(draw);
  }

  /** Moves fall behind by waiting, which brings no news. */
  function tick() {
    if (session.behind === drawnBehind) bar.tick();
    else redraw();
  }

  function onLayout() {
    toolsOpen = roomy.matches;
    redraw();
  }

  root.className = "game";
  fill(root, bar.element, heldUp, strip, stage, panel);
  const drawVariant = variant?.join(root, controls, signal);
  setTitle(controls.title);
  board.grid.tabIndex = 0;
  update(board.grid, { "aria-description": text.boardHelp });
  listenToPointer(board, controls, extras.cellMenu);
  listenToKeys(board.grid, controls, extras, signal);
  root.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    board.grid.focus({ preventScroll: true });
  });
  // A second tap must meet what the first has made, however soon it comes.
  root.addEventListener("click", () => frame && draw());
  addEventListener("keydown", () => root.classList.add("typing"), { once: true, signal });
  roomy.addEventListener("change", onLayout, { signal });
  const ticking = setInterval(tick, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  signal.addEventListener("abort", onPlayerChange(redraw));
  draw();
  if (!inDialog()) board.grid.focus({ preventScroll: true });
  if (location.hash === "#hint") {
    history.replaceState(null, "", location.pathname);
    extras.hint();
  } else if (history.state?.hint) hint.want();

  const provide = layInProvisions(controls, Object.values(LATER), signal);
  const narrate = createNarrator(controls);
  return {
    /** @param {import("../../play/session.js").News} news */
    update(news) {
      narrate(news);
      if (incomplete && session.sign === "saved") reloadSoon();
      provide();
      hint.made?.checkBoard(news.own);
      redraw();
    },
  };
}
