// Starts the game that follows this one, alone or with its invitation on show.

import { Problem } from "../../../net/api.js";
import { wishAfter } from "../../../play/next.js";
import { toast } from "../../../ui/notify.js";
import { startGame } from "../../site/new-game.js";
import { startTogether } from "../../site/start-together.js";

let starting = false;

/** @param {import("../../../net/schema.js").Game} game @param {{together?: boolean}} [how] */
export async function startNextGame(game, { together } = {}) {
  if (starting) return;
  starting = true;
  try {
    await (together ? startTogether : startGame)(wishAfter(game));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    toast(error.message);
  } finally {
    starting = false;
  }
}
