// For someone who is asked to be a new player, and is one already on another device.

import { account as text } from "../../messages/account.js";
import { action } from "../../ui/controls.js";
import { askToSignIn } from "./need-player.js";

export const wayBackIn = () => action({ class: "quiet" }, text.recover, askToSignIn);
