// For someone who is asked to be a new player, and is one already on another device.

import { door as text } from "../../messages/door.js";
import { action } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { askToSignIn } from "./need-player.js";

export const wayBackIn = () =>
  h("div", { class: "row" }, h("span", { class: "grow" }, text.before), action({}, text.recover, askToSignIn));
