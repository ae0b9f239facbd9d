// The tables of a day's times, and the player's choice of whether to be in them.

import { request } from "../../net/api.js";
import { player } from "../../state/player.js";
import { today } from "../../state/today.js";
import { explain, form, switchRow } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { toast } from "../../ui/notify.js";
import { asClock, difficultyName, playerName } from "../../wording/common.js";
import { kindText } from "../../wording/kinds.js";
import { text } from "../../words/daily.js";
import { nameField } from "../account/name-field.js";

/** @import {DailyTable, DailyTime, DailyTimes} from "../../net/schema.js" */

/** @param {DailyTime} time @param {number} _ @param {DailyTime[]} times */
function row(time, _, times) {
  const name = playerName(time.name);
  const namesakes = times.filter((other) => playerName(other.name).toLowerCase() === name.toLowerCase());
  const others = namesakes.filter(({ you }) => !you);
  const mark = time.you
    ? h("span", { class: "chip" }, text.you)
    : others.length > 1 && h("small", {}, text.namesake({ number: others.indexOf(time) + 1 }));
  return h(
    "tr",
    { class: time.you ? "you" : null },
    h("td", {}, time.place),
    h("th", { scope: "row" }, name, " ", mark),
    h("td", {}, asClock(time.time_ms)),
  );
}

/** Why the player's solve is not in a table. @param {DailyTable} table @param {boolean} shown */
function remarkOn({ times, your_time_ms, left_out }, shown) {
  if (left_out) return shown && text.leftOut[left_out];
  if (your_time_ms === null || times.some(({ you }) => you)) return false;
  return (shown ? text.beyond : text.hidden)({ time: asClock(your_time_ms) });
}

/** @param {DailyTable} table @param {boolean} shown */
function section(table, shown) {
  const name = `${kindText.fullName(table)} · ${difficultyName(table.difficulty)}`;
  const remark = remarkOn(table, shown);
  const heads = Object.values(text.columns).map((column) => h("th", { scope: "col" }, column));
  const head = h("thead", { class: "unseen" }, h("tr", {}, heads));
  const rows = table.times.length > 0 && h("table", { "aria-label": name }, head, h("tbody", {}, table.times.map(row)));
  return (rows || remark) && h("div", {}, h("h3", {}, name), rows, remark && h("p", { class: "fine" }, remark));
}

/** @param {boolean} show_times */
const store = (show_times) => request("PATCH", "/players/me/dailies", { show_times });

/** @param {() => void} changed Called once the choice is another. */
export function createTimes(changed) {
  /** @type {{date: string, player: string, times: DailyTimes} | undefined} */
  let heard;
  let turns = 0;
  let drawn = "";
  const title = h("h2");
  const tables = h("div", { class: "stack" });
  const choice = switchRow(text.choice, false, choose);
  const [box] = choice.getElementsByTagName("input");
  const rules = Object.values(text.fairnessDetail).map((words) => h("p", {}, words));
  const fairness = h("details", { class: "fine" }, h("summary", {}, text.fairness), rules);
  const element = h("section", { class: "card stack daily-times" }, title, tables, choice, fairness);

  /** The switch shows what is stored, so it moves only once the server has answered. @param {boolean} on */
  function choose(on) {
    box.checked = !on;
    if (on) return askToJoin();
    store(false).then(
      () => {
        stored(false);
        toast(text.withdrawn);
      },
      (error) => toast(explain(error)),
    );
  }

  /** @param {boolean} on */
  function stored(on) {
    box.checked = on;
    changed();
  }

  function askToJoin() {
    const name = nameField({ required: true });
    async function join() {
      await name.save();
      await store(true);
      dialog.close();
      stored(true);
    }
    const agree = h("div", { class: "row end" }, h("button", { class: "primary" }, text.joining.action));
    const dialog = openDialog(text.joining.title, form(join, h("p", {}, text.joining.detail), name.element, agree));
  }

  /** @param {string} date */
  async function fetch(date) {
    const turn = ++turns;
    if (!player.id) return;
    const answer = { date, player: player.id, times: await request("GET", `/dailies/${date}/times?rules=any`) };
    if (turn !== turns) return;
    heard = answer;
    box.checked = answer.times.show_times;
  }

  /** @param {string} date */
  function draw(date) {
    const times = heard?.date === date && heard.player === player.id ? heard.times : undefined;
    fill(title, date < today() ? text.times.yesterday : text.times.today);
    // Until the server has said, it would look off for someone who is in the table.
    choice.hidden = !!player.id && heard?.player !== player.id;
    const now = JSON.stringify([times, player.id]);
    if (now === drawn) return;
    drawn = now;
    const sections = times?.tables.map((table) => section(table, times.show_times)).filter(Boolean) ?? [];
    const empty = player.id ? times && text.noTimes : text.visitor;
    fill(
      tables,
      sections.length
        ? [...sections, h("p", { class: "fine" }, text.penalty)]
        : empty && h("p", { class: "muted" }, empty),
    );
  }

  return { element, fetch, draw };
}
