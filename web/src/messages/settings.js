// The words of the settings page and dialog.

import { count } from "./controls.js";

const KINDS = { browser: "Browser", key: "Key", readOnly: "Read-only key" };

export const settings = {
  title: "Settings",
  lead: "They follow you to every linked device.",
  allSettings: "Name, devices and keys",

  preferences: "Playing",
  theme: "Theme",
  themes: { system: "Automatic", light: "Light", dark: "Dark" },
  switches: {
    showTimer: { label: "Timer", detail: "The clock runs either way" },
    showMistakes: { label: "Mistake counter", detail: "Counts every wrong digit" },
    showWrong: { label: "Wrong digits", detail: "Mark a digit that is not the solution’s" },
    showConflicts: { label: "Conflicts", detail: "Mark a digit that repeats, or breaks another rule" },
    showCandidates: { label: "Automatic candidates", detail: "Show what each cell can hold, in place of notes" },
    clean: { label: "Clean notes", detail: "A new digit leaves the notes of the cells that see it" },
    digitFirst: { label: "Digit first", detail: "Pick a digit, then tap its cells" },
    offerSingles: { label: "Offer to finish", detail: "When only singles are left. It counts as a hint" },
    muteTeammates: { label: "Mute teammates", detail: "A screen reader does not announce their moves" },
  },

  name: "Name",
  nameDetail: "People you play with see it. Everyone does if you show your daily times.",
  save: "Save",
  nameSaved: "Name saved.",

  devices: "Devices and keys",
  noDevices: "Nothing is stored about you until you start a game.",
  signInForDevices: "Sign in again to see them.",
  unnamedDevice: "Device",
  thisDevice: "This device",
  /** @param {keyof typeof KINDS} kind @param {string} when */
  aboutDevice: (kind, when) => `${KINDS[kind]} · last used ${when}`,
  remove: "Remove",
  /** @param {string} label */
  removeNamed: (label) => `Remove ${label}`,
  /** @param {string} label */
  removeTitle: (label) => `Remove ${label}?`,
  removeDetail: {
    browser: "It loses access to your games at once.",
    key: "The key stops working at once. A browser that was signed in with it has a row of its own, and stays signed in.",
    readOnly: "The key stops working at once.",
  },
  link: "Continue on another device",

  newKey: "Make a key",
  keyDetail: "A key lets a script of your own play as you.",
  readOnly: { label: "Read-only key", detail: "It can see your games, and change nothing" },
  keyLabel: "What the key is for",
  keyPlaceholder: "My script",
  keyTitle: "Your new key",
  key: "Key",
  keyOnce: "Copy it now: it is shown only this once. Whoever has it can play as you.",
  readOnlyKeyOnce: "Copy it now: it is shown only this once. Whoever has it can see all your games and results.",
  keyExample: "In a script:",
  reference: "API reference",

  yourKey: "Your key",

  data: "Your data",
  dataDetail: "The server keeps your name, settings, devices, games, races, results and practice, and nothing else.",
  download: "Download my data",
  /** @param {number} bytes */
  downloading: (bytes) =>
    bytes < 1e6 ? "Gathering your data…" : `Gathering your data… ${Math.floor(bytes / 1e6)} MB so far.`,
  /** @param {string} name */
  downloaded: (name) => `Look for “${name}” in your downloads.`,
  downloadCut: "The download broke off, so no file was saved. Try again.",
  downloadDamaged: "Some of your data is damaged on the server. The file has all the rest, and names what is missing.",
  /** @param {number} moves */
  downloadLacks: (moves) => `It lacks the ${count(moves, "move")} that this device could not send.`,
  signOut: "Sign out",
  signOutTitle: "Sign out?",
  signOutDetail: "You will need a key or another linked device to get your games back.",
  /** @param {number} moves */
  signOutLoses: (moves) =>
    `This device holds ${count(moves, "move")} that the server does not have, and signing out throws that work away.`,
  signOutAnyway: "Sign out anyway",
  erase: "Delete my data",
  eraseTitle: "Delete all your data?",
  eraseDetail:
    "Your games, statistics, devices and keys are deleted for good. A board that others play on passes to them.",
  eraseAction: "Delete everything",
};
