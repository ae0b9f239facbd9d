// Handing a link to another device: its QR code, and what to do when that device could not follow it.

import { request } from "../net/api.js";
import { text } from "../words/controls.js";
import { callout } from "./controls.js";
import { h, svg } from "./dom.js";

/** The blank modules that a scanner needs around a code. */
const QUIET_ZONE = 4;

/** A code in groups that are easy to read aloud. @param {string} code */
export const inFours = (code) => code.replace(/(\w{4})(?=\w)/g, "$1-");

/** @param {string} url */
export async function qrCode(url) {
  const { size, path } = await request("POST", "/qr", { text: url });
  const side = size + 2 * QUIET_ZONE;
  return svg(
    "svg",
    { class: "qr", role: "img", "aria-label": text.qr, viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}` },
    svg("path", { d: path, "shape-rendering": "crispEdges" }),
  );
}

/** Whether a link leads each device to itself. @param {string} url */
export const isLocal = (url) => /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** Null when other devices can follow the link. A server on loopback behind a proxy has a real name. @param {string} url */
export async function reachAdvice(url) {
  if (!isLocal(url)) return null;
  const { port } = new URL(url);
  const { loopback_only } = await request("GET", "/server");
  return callout(
    "plain",
    h("p", {}, loopback_only ? text.loopbackOnly : text.localhost),
    loopback_only && h("code", {}, `--listen 0.0.0.0:${port || "80"}`),
    h("p", {}, text.useNetworkAddress({ port: port || "80" })),
  );
}
