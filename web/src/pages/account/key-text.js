// Finds a key in what someone has typed, pasted or opened. No DOM here.

/** It may be in capitals, broken by spaces or dashes, or amid other words, as in its file. @param {string} text */
export const keyIn = (text) =>
  text
    .replace(/[\s-]/g, "")
    .toLowerCase()
    .match(/nf_[a-v\d]{40}/)?.[0];
