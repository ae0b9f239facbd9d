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
  // It may have been chosen on another device, which shares only the settings.
  const { level } = chosenOrder();
  const atLevel = !game.difficulty || game.level === level;
  return { variant, size, difficulty: game.difficulty ?? settings.difficulty, level: atLevel ? level : undefined };
}
