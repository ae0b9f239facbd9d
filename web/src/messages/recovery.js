// The words for a recovery key: the offer of one, saving it, and its file.

import { account } from "./account.js";

export const recovery = {
  title: "Recovery key",
  why: "There is no password: your browser remembers you. If it is ever cleared or lost, a recovery key brings your games back.",
  make: "Make a recovery key",
  lost: "Lost yours? Make a new one, and remove the old one under “Devices and keys”.",

  offerTitle: "Keep your games safe",
  decline: "No, thanks",
  later: "You can make one at any time in Settings.",
  playedBefore: "Back again?",

  label: "Recovery key",
  dialogTitle: "Your recovery key",
  saveNow: "Save it now, as it is shown only this once.",
  saveFile: "Save it as a file",
  /** @param {string} name */
  saved: (name) =>
    `Look for “${name}” in your downloads. Email it to yourself or print it, in case you lose this device.`,
  /** @param {string} host */
  howToUse: (host) => `To use it, go to ${host} and choose “${account.recover}”.`,
  secret: "Keep it to yourself: whoever has it can play as you.",
  done: "Done",

  fileName: account.keyFileName,
  /** @param {string} key @param {string} address @param {string} name */
  file: (key, address, name) => [
    name ? `Ninefold recovery key for ${name}` : "Ninefold recovery key",
    "",
    key,
    "",
    "If Ninefold has forgotten you, or you have a new phone or computer:",
    "",
    `1. Go to ${address}`,
    `2. Choose "${account.recover}". It is on the first page, and in Settings.`,
    `3. Choose "${account.openKeyFile}" and pick this file, or type in the key above.`,
    "",
    "Keep this to yourself: whoever has the key can play as you.",
    "",
  ],
};
