// The game's menu, and the list of keys.

import { changeSettings, settings } from "../../state/player.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { h, icon } from "../../ui/dom.js";
import { toast } from "../../ui/notify.js";
import { styled, useStyles } from "../../ui/styles.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/menu.js";
import { text as singlesText } from "../../words/singles.js";
import { startNextGame } from "./ending/next-game.js";
import { openKeyList } from "./key-list.js";
import { finishSingles, offersFinish } from "./singles.js";

useStyles("pages/game/menus.css");

const ICONS = {
  next: "M12 5v14M5 12h14",
  invite: "M3 20a6 6 0 0 1 12 0M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M19 8v6m-3-3h6",
  pair: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1m3 15h2",
  share: "M12 15V4M8 7.5 12 4l4 3.5M5 12v8h14v-8",
  mute: "M4 9v6h4l5 4V5L8 9zm13 1 4 4m0-4-4 4",
  standings: "M5 20v-7m7 7V4m7 16V9",
  replay: "M8 5v14l11-7z",
  rewind: "M11 6v12l-8-6zm10 0v12l-8-6z",
  singles: "m2 13 5 5 9-11m-4 10 1 1 9-11",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  settings: "m12 3 8 4.5v9L12 21l-8-4.5v-9zm0 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  keys: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
};

/** @param {import("./controls.js").Controls} controls */
export function openGameMenu(controls) {
  const { game, editable } = controls;
  const labels = { ...text, singles: h("span", {}, singlesText.finish, " ", h("small", {}, singlesText.cost)) };
  const others = game.players.length > 1;
  /** @type {(name: keyof ICONS, act: () => unknown, label?: Node | string) => HTMLElement} */
  const action = (name, act, label = labels[name]) => {
    const onclick = async () => {
      dialog.close();
      try {
        await act();
      } catch (error) {
        toast(common.offline);
        console.warn(error);
      }
    };
    return h("button", { class: "quiet", onclick }, icon(ICONS[name]), label);
  };
  /** @type {(name: keyof ICONS, href: string) => HTMLElement} */
  const link = (name, href) => h("a", { class: "button quiet", href }, icon(ICONS[name]), labels[name]);

  async function restart() {
    if (game.shared && !(await confirmDialog(text.restartTitle, text.restartWarning, text.restart))) return;
    controls.edit({ type: "restart" });
  }

  function rewind() {
    if (controls.reachesServer()) controls.edit({ type: "rewind" });
  }

  const owner = game.you.role === "owner";
  const entries = [
    action("next", () => startNextGame(game)),
    (owner || others) &&
      action(
        "invite",
        async () => (await styled(import("../dialogs/invite.js"))).openInvite(game),
        owner ? text.invite : text.members,
      ),
    action("pair", async () => (await styled(import("../dialogs/pairing.js"))).openPairing()),
    action("share", async () => (await styled(import("../dialogs/share.js"))).openShare(game)),
    others &&
      action(
        "mute",
        () => changeSettings({ muteTeammates: !settings.muteTeammates }),
        settings.muteTeammates ? text.unmute : text.mute,
      ),
    owner && controls.inRace && link("standings", `/races/${game.race}`),
    link("replay", `/games/${game.id}/replay`),
    // Offered only where it tells the player nothing that they chose to hide.
    editable && !game.shared && settings.showWrong && game.wrong.length > 0 && action("rewind", rewind),
    offersFinish(controls) && action("singles", () => finishSingles(controls)),
    editable && action("restart", restart),
    action("settings", async () => (await styled(import("../dialogs/settings.js"))).openSettings()),
    action("keys", () => openKeyList(controls)),
  ];
  const dialog = openDialog(titleOf(controls.title, game), h("div", { class: "game-menu" }, entries));
}

/** As "Hard · Level 5, rated 3.4". @param {string} name @param {import("../../net/schema.js").Game} game */
function titleOf(name, { level, rating }) {
  const graded = level ? `${name} · ${common.level({ level })}` : name;
  return rating ? text.rated({ name: graded, rating }) : graded;
}
