// Comes before whatever needs a player. A visitor becomes one unasked; a device that was signed out is asked first.

import { Problem } from "../../net/api.js";
import { ensurePlayer } from "../../state/account.js";
import { player } from "../../state/player.js";
import { text as common } from "../../words/common.js";
import { admit } from "./admit.js";
import { askToSignIn } from "./ask-to-sign-in.js";

export async function needPlayer() {
  if (player.signedOut) await askToSignIn();
  if (player.signedOut) throw new Problem(401, { code: "unauthorized", detail: common.signedOut });
  await admit(ensurePlayer);
}
