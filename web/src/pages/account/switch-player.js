// This browser becomes another player.

import { Problem, request } from "../../net/api.js";
import { sendUnsent } from "../../play/sessions.js";
import { inTurn, player, playerKnown, syncPlayer } from "../../state/player.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { text } from "../../words/account.js";

/** @returns {Promise<boolean | null>} Null when the player backs out. */
function askToMerge() {
  const dialog = openDialog(
    text.mergeTitle,
    h(
      "form",
      { method: "dialog", class: "stack" },
      h("p", {}, text.mergeDetail),
      h("button", { class: "primary", value: "merge" }, text.merge),
      h("p", {}, text.leaveBehindDetail),
      h("button", { value: "leave" }, text.leaveBehind),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? dialog.returnValue === "merge" : null)),
  );
}

/** Comes before the cookie changes: afterwards the server may not take what waits, and a late reply would renew the old one. */
export const settleUp = () => Promise.all([sendUnsent(), playerKnown()]);

/** @param {string} path @param {object} body @returns {Promise<boolean>} False when the player backed out. */
async function ask(path, body) {
  try {
    await inTurn(() => request("POST", path, body));
  } catch (error) {
    if (!(error instanceof Problem && error.code === "would_merge")) throw error;
    const merge = await askToMerge();
    if (merge === null) return false;
    await inTurn(() => request("POST", path, { ...body, merge }));
  }
  return true;
}

/** The last try that got no answer, and who this was before it. @type {{asked: string, as: string} | undefined} */
let unanswered;

/**
 * Claims a pairing code or signs in, asking what to do with the games that are here.
 * @param {string} path @param {object} body
 * @returns {Promise<boolean>} False when the player backed out.
 */
export async function becomePlayer(path, body) {
  await settleUp();
  const attempt = { asked: JSON.stringify([path, body]), as: player.id };
  try {
    if (!(await ask(path, body))) return false;
    await syncPlayer();
  } catch (error) {
    if (error instanceof Problem && error.passing && unanswered?.asked !== attempt.asked) unanswered = attempt;
    if (unanswered?.asked !== attempt.asked) throw error;
    // A merge keeps the cookie, so it holds even if its reply was lost, and has spent the code.
    const before = unanswered.as;
    await syncPlayer();
    if (player.id === before) throw error;
  }
  unanswered = undefined;
  return true;
}
