// What the server will make of a command. It is pure, and expects commands as the page sends them, with `cells`, `as`
// and `on` spelt out. Only the server has the solution, so no digit is judged before the end.

import { bit, CELLS } from "../board/grid.js";
import { candidatesOf, conflictsOf, isVariant, layoutOf } from "../board/layout.js";
import { UNKNOWN_HISTORY } from "./history.js";

/** @import {Game, Square} from "../net/schema.js" */
/** @import {Pending} from "./outbox.js" */
/** @import {History} from "./history.js" */
/** @typedef {{game: Game, history: History}} State */
/** `ignored` holds the reason; `blind` means that only the server can tell the effect. @typedef {State & {ignored?: string, blind?: boolean}} Prediction */

/** A page that needs it fills it in. Until then, no variant is won. @type {{judge?: typeof import("./judge.js").judge}} */
export const clues = {};

const UNMARKED = { marker: 0, second_marker: 0, candidate_markers: 0 };
const BLANK = { value: 0, notes: 0, corner: 0, struck: 0, ...UNMARKED };
/** Undo restores each part of a cell on its own. A pair of writers is in this order. @type {(keyof Square)[][]} */
const PARTS = [
  ["value", "notes", "corner", "struck"],
  ["marker", "second_marker", "candidate_markers"],
];
const WHOLE_BOARD = ["clear_markers", "fill_notes", "restart"];

/**
 * The state after several commands. If they end the game then its solution is plain, and so are their mistakes.
 * @param {State} confirmed @param {Pending[]} commands @returns {State}
 */
export function predictAll(confirmed, commands) {
  /** @type {{cell: number, value: string}[]} */
  const entered = [];
  let state = confirmed;
  for (const command of commands) {
    const before = state.game.values;
    state = predict(state, command);
    const { values } = state.game;
    const written = command.type === "enter" ? CELLS.filter((cell) => ![before[cell], "0"].includes(values[cell])) : [];
    entered.push(...written.map((cell) => ({ cell, value: values[cell] })));
  }
  const { game, history } = state;
  if (game.status !== "solved" || !game.counts_mistakes) return { game, history };
  const slips = entered.filter(({ cell, value }) => value !== game.values[cell]);
  return { game: { ...game, mistakes: game.mistakes + slips.length }, history };
}

/** @param {State} state @param {Pending} command @returns {Prediction} */
export function predict({ game, history }, command) {
  const version = game.version + 1;
  const { type, on = true } = command;
  const step = type === "disqualify_candidates" ? { place: [], eliminate: command.candidates ?? [] } : command.step;
  const cells = command.cells ?? [...(step?.place ?? []), ...(step?.eliminate ?? [])].map(({ cell }) => cell);
  const ignore = (/** @type {string} */ ignored) => ({ game, history, ignored });
  /** @type {(same: boolean, change: Partial<Game>) => Prediction} */
  const set = (same, change) => (same ? ignore("no_change") : { game: { ...game, ...change, version }, history });

  if (type === "select") {
    const selection = CELLS.filter((cell) => cells.includes(cell));
    return set(`${selection}` === `${game.you.selection}`, { you: { ...game.you, selection } });
  }
  if (type === "notes_mode") return set(on === game.you.notes_mode, { you: { ...game.you, notes_mode: on } });
  if (game.status === "solved") return ignore("solved");
  if (type === "pause" || type === "resume") {
    const status = type === "pause" ? "paused" : "playing";
    return set(status === game.status, { status, pause_id: type === "pause" ? command.id : null });
  }
  if (type === "undo" || type === "redo") return travel({ game, history }, type, command.of);
  if (type === "hint" || type === "start") return { game, history };
  if (type === "rewind") return { game, history: UNKNOWN_HISTORY, blind: true };
  if (type === "take_hint" && !cells.length) {
    return { game, history: { undo: [...history.undo, { id: command.id }], redo: [] }, blind: true };
  }

  const before = cellsOf(game);
  const after = cellsOf(game);
  const refusal = step ? take(game, after, step) : edit(game, after, command);
  const changes = CELLS.filter((cell) => !agree(before[cell], after[cell]));
  if (refusal || !changes.length) return ignore(refusal || "no_change");
  const move = {
    id: command.id,
    changes: changes.map((cell) => ({ cell, before: before[cell], after: after[cell] })),
    focus: WHOLE_BOARD.includes(type) ? undefined : changes.filter((cell) => cells.includes(cell)),
    version,
    replaced: game.written_by?.filter((_, cell) => changes.includes(cell)),
  };
  const writers = game.written_by?.map((pair, cell) =>
    pair.map((writer, part) => (agree(before[cell], after[cell], PARTS[part]) ? writer : version)),
  );
  return { game: withCells(game, after, writers), history: { undo: [...history.undo, move], redo: [] } };
}

/** Whether the board has all that a step would do. @param {NonNullable<Pending["step"]>} step @param {Game} game */
export const isPlayed = ({ place, eliminate }, { values, candidates }) =>
  place.length
    ? place.every(({ cell, digit }) => values[cell] === `${digit}`)
    : eliminate.length > 0 && eliminate.every(({ cell, digit }) => !(candidates[cell] & bit(digit)));

/** Carries out a step, as `edit` does. @param {Game} game @param {Square[]} board @param {NonNullable<Pending["step"]>} step */
function take(game, board, { place, eliminate }) {
  for (const { cell, digit } of place) edit(game, board, { type: "enter", as: "value", cells: [cell], digit });
  if (place.length) return;
  for (const { cell, digit } of eliminate) edit(game, board, { type: "disqualify", cells: [cell], digit });
  // With no digit it strikes nothing, and only tells whether any of the cells could be struck in.
  return edit(game, board, { type: "disqualify", cells: eliminate.map(({ cell }) => cell), on: false });
}

/**
 * Carries out an edit on `board`.
 * @param {Game} game @param {Square[]} board @param {Partial<Pending>} command
 * @returns {string | undefined} Why it is ignored, if for want of a cell to take it.
 */
function edit(game, board, { type, cells = [], digit = 0, as, on = true, clean = true, marker = 0 }) {
  const mask = bit(digit);
  const given = (/** @type {number} */ cell) => Number(game.givens[cell]);
  const open = cells.filter((cell) => !given(cell));
  const empty = open.filter((cell) => !board[cell].value);
  /** @type {(targets: number[], change: (state: Square, cell: number) => Partial<Square>) => undefined} */
  const write = (targets, change) => {
    for (const cell of targets) board[cell] = { ...board[cell], ...change(board[cell], cell) };
  };
  const rubOut = (/** @type {Square} */ { notes, corner }) => ({ notes: notes & ~mask, corner: corner & ~mask });

  if (type === "clear_markers") return write(CELLS, () => UNMARKED);
  if (type === "fill_notes") return write(CELLS, (_, cell) => ({ notes: game.candidates[cell] }));
  if (type === "restart") return write(CELLS, (_, cell) => ({ ...BLANK, value: given(cell) }));
  if (!cells.length) return "no_selection";
  if (type === "mark") return write(cells, () => ({ marker, second_marker: 0 }));
  if (type === "add_marker") {
    return write(cells, (state) => {
      const had = [state.marker, state.second_marker];
      const has = on && !had.includes(marker) ? [state.marker, marker] : had.filter((each) => on || each !== marker);
      const [first = 0, second_marker = 0] = has.filter(Boolean);
      return { marker: first, second_marker };
    });
  }
  if (type === "erase") {
    if (empty.length < open.length) return write(open, () => ({ value: 0 }));
    if (cells.some((cell) => board[cell].notes || board[cell].corner))
      return write(cells, () => ({ notes: 0, corner: 0 }));
    return write(cells, () => (cells.some((cell) => game.struck[cell]) ? { struck: 0 } : UNMARKED));
  }
  if (!open.length) return "given";
  if (as === "value") {
    const changing = open.filter((cell) => (board[cell].value === digit) !== on);
    write(changing, () => ({ value: on ? digit : 0, notes: 0, corner: 0 }));
    for (const cell of on && clean ? changing : []) {
      const peers = layoutOf(game.rules).peers[cell];
      if (peers.every((peer) => board[peer].value !== digit)) write(peers, rubOut);
    }
    return;
  }
  if (!empty.length) return "filled";
  if (type === "mark_candidate") {
    const place = 10 ** (digit - 1);
    return write(empty, ({ candidate_markers: all = 0 }) => ({
      candidate_markers: all + (marker - (Math.floor(all / place) % 10)) * place,
    }));
  }
  if (type === "disqualify") {
    if (!on) return write(empty, ({ struck }) => ({ struck: struck & ~mask }));
    return write(empty, (state, cell) => ({ ...rubOut(state), struck: state.struck | (game.candidates[cell] & mask) }));
  }
  const layer = as === "note" ? "notes" : "corner";
  return write(empty, (state) => ({ [layer]: on ? state[layer] | mask : state[layer] & ~mask }));
}

/**
 * Undo or redo. It leaves alone each part that another Move has written since. Without writers to go by it compares
 * contents, which comes to the same on a board that is not shared.
 * @param {State} state @param {"undo" | "redo"} way @param {string} [of] @returns {Prediction}
 */
function travel({ game, history }, way, of) {
  const move = history[way].at(-1);
  if (!move) return { game, history, ignored: `nothing_to_${way}` };
  if (of && move.id && of !== move.id) return { game, history, ignored: "not_next" };
  const back = way === "undo" ? "redo" : "undo";
  const moved = {
    ...history,
    [way]: move.id ? history[way].slice(0, -1) : history[way],
    [back]: [...history[back], move],
  };
  if (!move.changes) return { game, history: moved, blind: true };

  const board = cellsOf(game);
  const writers = game.written_by?.map((pair) => [...pair]);
  const { changes, version = 0, replaced } = move;
  /** @type {<T>(before: T, after: T) => T[]} */
  const fromAndTo = (before, after) => (way === "undo" ? [after, before] : [before, after]);
  for (const [index, { cell, before, after }] of changes.entries()) {
    const [from, to] = fromAndTo(before, after);
    for (const [part, fields] of PARTS.entries()) {
      if (agree(from, to, fields)) continue;
      if (writers && replaced) {
        const [expected, next] = fromAndTo(replaced[index][part], version);
        if (writers[cell][part] !== expected) continue;
        writers[cell][part] = next;
      } else if (!agree(board[cell], from, fields)) continue;
      for (const field of fields) board[cell][field] = to[field] ?? 0;
    }
  }
  const you = { ...game.you, selection: move.focus ?? game.you.selection };
  return { game: { ...withCells(game, board, writers), you }, history: moved };
}

/** @type {(a: Square, b: Square, fields?: (keyof Square)[]) => boolean} */
const agree = (a, b, fields = PARTS.flat()) => fields.every((field) => (a[field] ?? 0) === (b[field] ?? 0));

/** @param {Game} game @returns {Square[]} */
const cellsOf = ({ values, notes, corner, struck, markers, second_markers, candidate_markers }) =>
  CELLS.map((cell) => ({
    value: Number(values[cell]),
    notes: notes[cell],
    corner: corner[cell],
    struck: struck[cell],
    marker: markers[cell],
    second_marker: second_markers?.[cell] ?? 0,
    candidate_markers: candidate_markers?.[cell] ?? 0,
  }));

/** The game's next version. @param {Game} game @param {Square[]} board @param {number[][]} [writers] @returns {Game} */
function withCells(game, board, writers) {
  const layer = (/** @type {keyof Square} */ field) => board.map((state) => state[field] ?? 0);
  const rare = (/** @type {keyof Square} */ field) => (layer(field).some(Boolean) ? layer(field) : undefined);
  const values = layer("value").join("");
  const struck = layer("struck");
  const conflicts = conflictsOf(values, game.rules);
  return {
    ...game,
    version: game.version + 1,
    written_by: writers ?? null,
    status: values.includes("0") || conflicts.length ? "playing" : "solved",
    pause_id: null,
    values,
    notes: layer("notes"),
    corner: layer("corner"),
    struck,
    markers: layer("marker"),
    second_markers: rare("second_marker"),
    candidate_markers: rare("candidate_markers"),
    candidates: candidatesOf(values, game.rules, struck),
    conflicts,
    wrong: game.wrong.filter((cell) => values[cell] === game.values[cell]),
    ...(isVariant(game.rules) && (clues.judge?.(game, values) ?? { status: "playing" })),
  };
}
