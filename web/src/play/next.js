// Which game follows another. The server knows a game's level, but not whether that, or a technique, was asked for.

import { settings } from "../state/player.js";
import { KEYS, load, save } from "../state/storage.js";
import { chosenOrder } from "./kinds.js";

/** @import {Aim, Wish} from "./kinds.js" */

const MOST_KEPT = 50;

/** @returns {(Aim & {id: string})[]} */
const aims = () => load(KEYS.aims) ?? [];

/** @param {string} id A game's. @param {Aim} aim */
export function noteAim(id, { level, technique }) {
  if (level || technique) save(KEYS.aims, [...aims(), { id, level, technique }].slice(-MOST_KEPT));
}

/** Another of the same. After a mix of rules, it is of the chosen kind. @param {import("../net/schema.js").Game} game @returns {Wish} */
export function wishAfter(game) {
  const { variant, size } = game.variant === "other" ? settings : game;
  const aim = aims().find(({ id }) => id === game.id);
  if (aim) return { level: aim.level, technique: aim.technique };
  const chosen = chosenOrder();
  if (!game.difficulty) return { variant, size, difficulty: settings.difficulty, level: chosen.level };
  // It was begun elsewhere, or by its difficulty. It keeps its level unless New game could have given it for that alone.
  const isUsual = !chosen.level && chosen.difficulty === game.difficulty && game.level !== 1;
  return { variant, size, difficulty: game.difficulty, level: isUsual ? undefined : (game.level ?? undefined) };
}
