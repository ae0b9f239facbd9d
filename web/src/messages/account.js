// The words for linking devices and signing in.

import { count } from "./controls.js";

export const account = {
  pairing: "Continue on another device",
  scan: "On your other device, scan the square, or type this under “Enter a code”.",
  /** @param {string} time */
  expiresIn: (time) =>
    `Works once, and runs out in ${time}. Whoever uses it plays as you, so keep it to your own devices.`,
  expired: "That code has run out.",
  newCode: "Get a new code",
  linked: "Your other device is linked. Your games now follow you on both.",
  done: "Done",

  pairTitle: "Link this device?",
  pairDetail: "This device will play as the person whom the code was made for, with the same games and settings.",
  pairWarning:
    "This is for your own devices only. Unless you made this link, or asked whoever runs this site for it, do not go on: ask for an invitation instead.",
  pairMerge: "If you have games here already, you will be asked whether to merge them. A merge cannot be undone.",
  pairAction: "Link this device",
  paired: "This device is linked.",
  badCode: {
    title: "This code does not work",
    detail:
      "It may be mistyped, used already, or too old. Get a new one on your other device, or from whoever runs this site.",
  },

  signedOutTitle: "This device is signed out",
  recover: "Get my games back",
  signInDetail: "If you saved a recovery key, open its file, or paste or type the key.",
  noKey:
    "No key? On a device that still has your games, choose “Continue on another device” to get a code. Whoever runs this server can give you one too.",
  openKeyFile: "Open my key file",
  /** @param {string} name */
  noKeyInFile: (name) => `There is no key in that file. Look for one that is called “${name}”.`,
  keyFileName: "Ninefold recovery key.txt",
  codeOrKey: "Code or key",
  signIn: "Sign in",
  signedIn: "You are signed in.",
  badKey: "That key does not work. It may be mistyped or removed.",
  readOnlyKey: "That key is read-only, for scripts. It cannot sign you in.",
  afresh: "Carry on as a new player",
  /** @param {number} moves */
  afreshDetail: (moves) =>
    moves
      ? `Your games stay with the old player. This device keeps the ${count(moves, "unsaved move")}, in case you sign in later.`
      : "Your games stay with the old player, and you can still sign in later.",

  mergeTitle: "You have games here already",
  merge: "Merge them",
  mergeDetail: "If you merge them, the games and devices of both become one player’s. This cannot be undone.",
  leaveBehind: "Leave them behind",
  leaveBehindDetail: "If you leave them behind, only another linked device or a key can open them again.",
};
