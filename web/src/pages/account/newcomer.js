// Whether an invitation made this player in this tab, so that the home page does not welcome them back.

import { player } from "../../state/player.js";
import { loadForTab, saveForTab } from "../../state/tab.js";

/** @param {() => Promise<void>} join It makes a player of a visitor. */
export async function notingNewcomer(join) {
  const wasVisitor = !player.id;
  await join();
  if (wasVisitor) saveForTab("newcomer.v1", { id: player.id });
}

export const isNewcomer = () => loadForTab("newcomer.v1")?.id === player.id;
