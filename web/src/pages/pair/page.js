// Where a pairing code leads. Nothing happens until the player agrees.

import { Problem } from "../../net/api.js";
import { callout, form } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { announce } from "../../ui/notify.js";
import { text } from "../../words/account.js";
import { text as common } from "../../words/common.js";
import { becomePlayer } from "../account/switch-player.js";
import { deadEnd, prompt } from "../site/frame.js";

/** @param {HTMLElement} root @param {Record<string, string>} params */
export function mount(root, { code }) {
  const game = new URLSearchParams(location.search).get("game");

  async function link() {
    try {
      if (!(await becomePlayer(`/pairings/${code}/claim`, {}))) return;
      announce(text.paired);
      navigate(game ? `/games/${encodeURIComponent(game)}` : "/", { replace: true });
    } catch (error) {
      if (!(error instanceof Problem && error.status === 404)) throw error;
      deadEnd(root, text.badCode);
      announce(text.badCode.title);
    }
  }

  prompt(
    root,
    ICONS.phone,
    text.pairTitle,
    h("p", {}, text.pairDetail),
    callout("plain", text.pairWarning),
    h("p", { class: "fine" }, text.pairMerge),
    form(link, h("button", { class: "primary" }, text.pairAction)),
    h("a", { class: "button quiet", href: "/" }, common.cancel),
  );
}
