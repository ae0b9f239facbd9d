// For someone who is asked to be a new player, and is one already on another device.

import { action } from "../../ui/controls.js";
import { text } from "../../words/account.js";
import { askToSignIn } from "./ask-to-sign-in.js";

export const recoverButton = () => action({ class: "quiet" }, text.recover, askToSignIn);
