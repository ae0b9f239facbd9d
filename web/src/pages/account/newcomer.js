// Whether an invitation made this player in this tab, so that the home page does not welcome them back.

import { loadDraft, saveDraft } from "../../state/drafts.js";
import { player } from "../../state/player.js";

/** @param {() => Promise<void>} join It makes a player of a visitor. */
export async function notingNewcomer(join) {
  const wasVisitor = !player.id;
  await join();
  if (wasVisitor) saveDraft("newcomer.v1", { id: player.id });
}

export const isNewcomer = () => loadDraft("newcomer.v1")?.id === player.id;
