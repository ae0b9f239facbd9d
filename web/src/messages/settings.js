// The words of the settings page and dialog.

import { count } from "./controls.js";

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
  nameDetail: "Only people you play with see it.",
  save: "Save",
  nameSaved: "Name saved.",

  devices: "Devices and keys",
  noDevices: "Nothing is stored about you until you start a game.",
  signInForDevices: "Sign in again to see them.",
  unnamedDevice: "Device",
  thisDevice: "This device",
  /** @param {"browser" | "key"} kind @param {string} when */
  aboutDevice: (kind, when) => `${kind === "key" ? "Key" : "Browser"} · last used ${when}`,
  remove: "Remove",
  /** @param {string} label */
  removeNamed: (label) => `Remove ${label}`,
  /** @param {string} label */
  removeTitle: (label) => `Remove ${label}?`,
  removeDetail: {
    browser: "It loses access to your games at once.",
    key: "The key stops working at once. A browser that was signed in with it has a row of its own, and stays signed in.",
  },
  link: "Continue on another device",

  newKey: "Make a key",
  keyDetail:
    "There is no password. A key lets a script play as you, and gets your games back if you lose every device.",
  keyLabel: "What the key is for",
  keyPlaceholder: "Recovery",
  keyTitle: "Your new key",
  key: "Key",
  keyOnce: "Copy it now: it is shown only this once. Whoever has it can play as you.",
  keyExample: "In a script:",
  reference: "API reference",

  signInTitle: "Sign in with a key",
  yourKey: "Your key",
  signIn: "Sign in",

  data: "Your data",
  dataDetail: "The server keeps your name, settings, devices, games and results, and nothing else.",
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
