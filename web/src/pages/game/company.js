// The strip above the board: a race's progress, or who shares this board and which of them is here now. A
// teammate's hint lies over it, and a spectator's panel is here too.

import { settings } from "../../state/player.js";
import { fill, h, write } from "../../ui/dom.js";
import { setTitle } from "../../ui/navigation.js";
import { announce } from "../../ui/notify.js";
import { styled, useStyles } from "../../ui/styles.js";
import { playerName } from "../../wording/common.js";
import { text } from "../../words/company.js";
import { createSharedHint } from "./hint/shared.js";

useStyles("board/teammates.css");
useStyles("pages/game/company.css");

/**
 * @param {HTMLElement} strip
 * @param {import("./controls.js").Controls} controls
 * @param {() => string[]} connected
 * @param {import("./hint/shared.js").LazyHint} hint
 * @param {AbortSignal} signal
 */
export async function createCompany(strip, controls, connected, hint, signal) {
  const { race } = controls.game;
  /** @type {ReturnType<typeof import("../race/strip.js").mountRaceStrip> | undefined} */
  let raceStrip;
  if (race && controls.game.players.length < 2) {
    const { mountRaceStrip } = await styled(import("../race/strip.js"));
    if (!signal.aborted) raceStrip = mountRaceStrip(strip, race, hearRace);
    signal.addEventListener("abort", () => raceStrip?.close());
  }

  /** @param {import("../../net/schema.js").Race | null} now */
  function hearRace(now) {
    if (signal.aborted || !controls.session.state) return;
    controls.race = now;
    if (!now) setTitle(controls.title);
    if (!now || controls.game.status === "solved") controls.redraw();
  }

  const list = h("ul", { class: "company", "aria-label": text.label });
  const sharedHint = createSharedHint(controls, hint, signal);
  const watching = {
    element: h("p", { class: "card watching" }),
    draw: () => write(watching.element, controls.game.status === "paused" ? text.watchingPaused : text.watching),
  };
  let known = controls.game.players;
  let drawn = "";

  function draw() {
    const { players, you, status } = controls.game;
    raceStrip?.setSolved(status === "solved");
    if (!list.isConnected) {
      if (players.length < 2) return;
      // A racer has guests only once the race is over, and they take its place.
      raceStrip?.close();
      fill(strip, list, sharedHint.element);
    }
    sharedHint.draw();
    const here = (/** @type {{id: string}} */ { id }) => connected().includes(id);
    for (const { id, name, role } of settings.muteTeammates ? [] : players) {
      if (role !== "spectator" && !known.some((other) => other.id === id))
        announce(text.joined({ name: playerName(name) }));
    }
    known = players;
    const watchers = players.filter((member) => member.role === "spectator" && here(member)).length;
    const seats = players
      .filter(({ id, role }) => id !== you.id && role !== "spectator")
      .map((member) => ({ name: playerName(member.name), seat: member.seat, here: here(member) }))
      .sort((a, b) => Number(b.here) - Number(a.here));
    const key = JSON.stringify([seats, watchers]);
    if (key === drawn) return;
    drawn = key;
    const chips = seats.map(({ name, seat, here }) =>
      h(
        "li",
        { class: `seat-${seat % 6} ${here ? "here" : "away"}` },
        h("bdi", {}, name),
        " ",
        h("span", { class: here ? "unseen" : null }, here ? text.here : text.away),
      ),
    );
    fill(
      list,
      chips,
      (watchers > 0 || !chips.length) && h("li", { class: "watchers" }, text.watchers({ count: watchers })),
    );
  }

  /** What a spectator has in the pad's place. */
  const watch = () => [hint.made?.isOpen() ? hint.made : watching];
  return { draw, watch };
}
