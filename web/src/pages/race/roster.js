// The host's list for renaming and removing racers. It goes by name and shows no progress, so it is safe on a projector.

import { request, unlessGone } from "../../net/api.js";
import { action, field, form } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { announce } from "../../ui/notify.js";
import { playerName } from "../../wording/common.js";
import { text as raceText } from "../../words/race.js";
import { text } from "../../words/roster.js";
import { guestsOf } from "./views.js";

/** @import {Race, Racer} from "../../net/schema.js" */

const BY_NAME = new Intl.Collator(undefined, { numeric: true });

/** @param {string} path @param {Racer} racer */
function openRename(path, racer) {
  const attributes = { type: "text", class: "input", dir: "auto", maxlength: 40, autocomplete: "off" };
  const input = h("input", { ...attributes, value: racer.name, required: true, pattern: ".*\\S.*", autofocus: true });
  /** @param {string | null} name */
  async function rename(name) {
    await request("PATCH", path, { name }).catch(unlessGone);
    dialog.close();
  }
  const buttons = h(
    "div",
    { class: "row end" },
    action({}, text.ownName, () => rename(null)),
    h("button", { class: "primary" }, text.save),
  );
  const dialog = openDialog(
    text.renameNamed({ name: playerName(racer.label) }),
    form(() => rename(input.value.trim()), field(text.name, input), h("p", { class: "fine" }, text.holds), buttons),
  );
  input.select();
}

/** @param {Race} race @param {Racer} racer */
function row(race, racer) {
  const path = `/races/${race.id}/racers/${racer.id}`;
  const name = playerName(racer.label);
  async function remove() {
    if (!(await confirmDialog(text.removeTitle({ name }), text.removeDetail[race.status], text.remove))) return;
    await request("DELETE", path).catch(unlessGone);
    announce(text.removed({ name }));
  }
  return h(
    "li",
    {},
    h("span", { class: "grow" }, name),
    action({ class: "quiet", "aria-label": text.renameNamed({ name }) }, text.rename, () => openRename(path, racer)),
    action({ class: "quiet risky", "aria-label": text.removeNamed({ name }) }, text.remove, remove),
  );
}

/** Gives it each new state of the race with `draw`. */
export function createRoster() {
  const list = h("ul", { class: "list race-roster", tabindex: -1, "aria-label": text.title });
  const empty = h("p", { class: "muted" }, raceText.nobodyYet);
  /** @type {Map<string, HTMLElement>} */
  let rows = new Map();

  /** A row that has not changed stays, and so does the focus or the finger that is on it. @param {Race} race */
  function draw(race) {
    const racers = guestsOf(race);
    const before = rows;
    rows = new Map();
    for (const racer of racers.sort((a, b) => BY_NAME.compare(a.label, b.label))) {
      const key = JSON.stringify([race.status, racer.id, racer.label]);
      rows.set(key, before.get(key) ?? row(race, racer));
    }
    const hadFocus = list.contains(document.activeElement);
    for (const [key, element] of before) if (!rows.has(key)) element.remove();
    for (const [at, element] of [...rows.values()].entries())
      if (list.children[at] !== element) list.insertBefore(element, list.children[at] ?? null);
    if (hadFocus && !list.contains(document.activeElement)) list.focus({ preventScroll: true });
    empty.hidden = racers.length > 0;
  }

  return { draw, open: () => openDialog(text.title, list, empty) };
}
