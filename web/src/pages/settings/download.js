// "Download my data". The file is handed over only once all of it has come.

import { inLanguage, noteStatus, Problem } from "../../net/api.js";
import { unsentMoves } from "../../play/backlog.js";
import { today } from "../../state/today.js";
import { callout, form } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { saveFile } from "../../ui/save-file.js";
import { sentences } from "../../wording/lists.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/settings.js";
import { settleUp } from "../account/switch-player.js";

/** A large file may take any time, so it is only silence that ends the wait. */
const SILENCE_MS = 60_000;
/** A proxy may pass on part of a reply as if it were all. */
const ENDING = '},"complete":true}\n';
const NO_DAMAGE = `"damaged":{"games":[],"races":[],"result_count":0${ENDING}`;

/** @param {Response} reply */
async function refusalOf(reply) {
  noteStatus(reply);
  const problem = await reply.json().catch(() => ({}));
  return new Problem(reply.status, reply.status === 401 ? { detail: common.signedOut } : problem);
}

/** It is kept in blobs, which a browser can move to its disk. @param {(bytes: number) => void} progress */
async function fetchFile(progress) {
  const giveUp = new AbortController();
  const wait = () => setTimeout(() => giveUp.abort(), SILENCE_MS);
  const cut = () => Promise.reject(new Problem(0, { detail: text.downloadCut }));
  let timer = wait();
  try {
    const reply = await fetch(inLanguage("/api/v1/players/me/export"), giveUp).catch(() =>
      Promise.reject(new Problem(0)),
    );
    if (!reply.ok || !reply.body) throw await refusalOf(reply);
    const reader = reply.body.getReader();
    const parts = [];
    for (let bytes = 0; ; ) {
      const { value } = await reader.read().catch(cut);
      if (!value) break;
      clearTimeout(timer);
      timer = wait();
      parts.push(new Blob([value]));
      bytes += value.length;
      progress(bytes);
    }
    const file = new Blob(parts);
    const end = await file.slice(-NO_DAMAGE.length).text().catch(cut);
    return end.endsWith(ENDING) ? { file, damaged: end !== NO_DAMAGE } : cut();
  } finally {
    clearTimeout(timer);
  }
}

export function downloadForm() {
  const progress = h("p", { class: "fine", hidden: true });
  const outcome = h("div", { role: "status" });

  async function download() {
    fill(outcome);
    fill(progress, text.downloading({ megabytes: 0 })).hidden = false;
    try {
      await settleUp();
      const { file, damaged } = await fetchFile((bytes) =>
        fill(progress, text.downloading({ megabytes: Math.floor(bytes / 1e6) })),
      );
      const [name, unsent] = [`ninefold-${today()}.json`, unsentMoves()];
      saveFile(name, file);
      const words = [
        text.downloaded({ name }),
        damaged && text.downloadDamaged,
        unsent > 0 && text.downloadLacks({ moves: unsent }),
      ];
      fill(outcome, callout(damaged || unsent ? "plain" : "good", sentences(...words)));
    } finally {
      progress.hidden = true;
    }
  }
  return form(download, h("button", {}, icon(ICONS.inbox), text.download), progress, outcome);
}
