// The latest drafts that were made by hand on this device, so that a closed tab loses none.

import { KEYS, load, save } from "../../state/storage.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { isolated } from "../../wording/common.js";
import { draftName } from "../../wording/puzzle.js";
import { ago } from "../../wording/time.js";
import { text } from "../../words/puzzle.js";
import { addressOf, draftIn } from "./model/address.js";
import { filledIn, weightOf } from "./model/draft.js";
import { thumbnail } from "./thumbnail.js";

/** @import {Draft} from "./model/draft.js" */
/** @typedef {{address: string, at: string}} Entry */

const DRAFTS_KEPT = 10;
/** In characters. The games' unsent moves need the storage more. */
const ROOM = 500_000;
/** Less is done again in seconds. So much less than before is another draft, and the earlier one stays. */
const SLIGHT = 3;

/** @returns {Entry[]} The latest first. */
const entries = () => load(KEYS.drafts) ?? [];

/** @param {Draft} opened */
export function createKeeper(opened) {
  /** What the next draft to be kept takes the place of. @type {Draft | undefined} */
  let last = opened;
  return {
    /** @param {Draft} draft */
    keep(draft) {
      if (last && weightOf(draft) <= weightOf(last) - SLIGHT) last = undefined;
      if (weightOf(draft) < SLIGHT) return;
      const entry = { address: addressOf(draft), at: new Date().toISOString() };
      const replaced = [entry.address, last && addressOf(last)];
      const all = [entry, ...entries().filter(({ address }) => !replaced.includes(address))].slice(0, DRAFTS_KEPT);
      while (all.length > 1 && JSON.stringify(all).length > ROOM) all.pop();
      if (save(KEYS.drafts, all)) last = draft;
    },
    /** Work goes on with another puzzle. @param {Draft} [draft] It was kept before. */
    turnTo(draft) {
      last = draft;
    },
  };
}

export const hasKept = () => entries().length > 0;

/** @param {(draft: Draft) => void} resume */
export function openKept(resume) {
  const rows = entries().flatMap(({ address, at }) => {
    const draft = draftIn(new URL(address, location.origin));
    if (typeof draft === "string") return [];
    const { size = 9, title, rules = [] } = draft.rules ?? {};
    const onclick = () => {
      dialog.close();
      resume(draft);
    };
    const name = h("strong", {}, isolated(title ?? draftName(size, filledIn(draft.givens), rules.length)));
    const when = h("span", { class: "fine" }, ago(at, Date.now()));
    return h("button", { class: "import-draft", onclick }, thumbnail(draft), h("span", {}, name, when));
  });
  const dialog = openDialog(text.drafts, rows);
}
