// The words of controls that several pages and dialogs share.

export const controls = {
  difficulty: "Difficulty",
  copy: "Copy",
  /** @param {string} what */
  copyNamed: (what) => `Copy: ${what}`,
  copied: "Copied.",
  copyByHand: "This browser would not copy it. It is selected, so you can copy it yourself.",
  qr: "QR code of the link",
  yourName: "Your name",

  loopbackOnly:
    "Only this computer can reach the server. To let in a phone on the same network, restart it with this beside its other flags:",
  /** @param {string} port */
  listenFlag: (port) => `--listen 0.0.0.0:${port}`,
  localhost: "This link names this computer “localhost”, which other devices cannot follow.",
  /** @param {string} port */
  useNetworkAddress: (port) =>
    `On the other device, open this computer’s network address, such as http://192.168.1.20:${port}, and choose “Enter a code”.`,

  play: "Play",
  pause: "Pause",
  back: "Back",
  forward: "Forward",
  speed: "Speed",
  /** @param {number} factor */
  times: (factor) => `${factor}×`,
};

/** "1 game", "1,200 games". @param {number} number @param {string} one @param {string} [many] */
export const count = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

/** @param {number} cell */
export const cellName = (cell) => `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;

/** "5 minutes ago", "yesterday". @param {string} time @param {number} now */
export function ago(time, now) {
  const minutes = (now - Date.parse(time)) / 60_000;
  const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return relative.format(-Math.floor(minutes), "minute");
  if (minutes < 60 * 24) return relative.format(-Math.floor(minutes / 60), "hour");
  if (minutes < 60 * 24 * 30) return relative.format(-Math.floor(minutes / 60 / 24), "day");
  return new Date(time).toLocaleDateString("en", { dateStyle: "medium" });
}
