// Seeded commands as the page sends them, for holding the prediction against the server.

import { SOLUTION } from "./game.js";

const TYPES = Object.entries({
  select: 3,
  notes_mode: 1,
  enter: 16,
  erase: 4,
  disqualify: 4,
  disqualify_candidates: 3,
  mark: 2,
  add_marker: 4,
  mark_candidate: 3,
  clear_markers: 1,
  fill_notes: 1,
  restart: 1,
  undo: 8,
  redo: 5,
  pause: 1,
  resume: 1,
  rewind: 1,
  take_hint: 2,
}).flatMap(([type, weight]) => Array(weight).fill(type));

/** Gives whole numbers below a bound, by a Lehmer generator. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Keeps to a few cells and digits, so that commands run into each other. */
export function randomCommand(below, history, id, { reach = [...Array(20).keys()], solution = SOLUTION } = {}) {
  const type = TYPES[below(TYPES.length)];
  const cells = [
    ...new Set(Array.from({ length: [0, 1, 1, 1, 1, 2, 3, 5][below(8)] }, () => reach[below(reach.length)])),
  ];
  const digit = below(2) ? Number(solution[cells[0] ?? 0]) : 1 + below(4);
  const on = below(4) > 0;
  const fields = {
    select: { cells },
    notes_mode: { on },
    enter: { cells, digit, on, as: ["value", "note", "corner"][below(3)], clean: below(4) > 0 },
    erase: { cells },
    disqualify: { cells, digit, on },
    disqualify_candidates: {
      candidates: cells.flatMap((cell, at) => [digit, 1 + at].map((each) => ({ cell, digit: each }))),
    },
    mark: { cells, marker: below(3) },
    add_marker: { cells, marker: 1 + below(3), on },
    mark_candidate: { cells, digit, marker: below(3) },
    undo: { of: history.undo.at(-1)?.id },
    redo: { of: history.redo.at(-1)?.id },
  };
  return { type, id, ...fields[type] };
}

const PREDICTED = [
  "version",
  "written_by",
  "status",
  "pause_id",
  "values",
  "notes",
  "corner",
  "struck",
  "candidates",
  "markers",
  "second_markers",
  "candidate_markers",
  "conflicts",
];

/** All of a game that is predicted. */
export const shown = (game) => ({
  ...Object.fromEntries(PREDICTED.map((field) => [field, game[field]])),
  selection: game.you.selection,
  notesMode: game.you.notes_mode,
});
