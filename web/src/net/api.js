// Requests to the public API. Every failure, a dead network too, is thrown as a Problem.

import { text as common } from "../words/common.js";
import { LANGUAGE } from "../words/language.js";

export class Problem extends Error {
  /**
   * @param {number} status 0 when no answer came.
   * @param {{code?: string, reason?: string, detail?: string, index?: number}} [body]
   * @param {number} [retryAfter] In seconds.
   */
  constructor(status, body = {}, retryAfter = 0) {
    super(body.detail ?? common.offline);
    this.status = status;
    this.code = body.code;
    this.reason = body.reason;
    this.index = body.index;
    this.retryAfter = retryAfter;
  }

  /** Whether waiting may cure it. Without a code, the answer is a proxy's and not the server's. */
  get passing() {
    return !this.code || this.status >= 500 || [408, 429].includes(this.status);
  }
}

/** Catches the failure of leaving or deleting what is gone already, which is as good as done. @param {unknown} error */
export function unlessGone(error) {
  if (!(error instanceof Problem && error.code === "not_found")) throw error;
}

/** A `Date` header has whole seconds and takes a while to arrive, so a smaller difference says nothing. */
const CLOCK_TOLERANCE_MS = 2000;
let serverAheadMs = 0;

/** The time by the server's clock, to compare with the times that it sends. This device's clock may be wrong. */
export const serverNow = () => Date.now() + serverAheadMs;

/** @param {string | null} date A reply's `Date` header. */
function noteDate(date) {
  const ahead = Date.parse(date ?? "") + 500 - Date.now();
  if (Math.abs(ahead - serverAheadMs) > CLOCK_TOLERANCE_MS) serverAheadMs = ahead;
}

/** The API answers in English unless it is asked. @param {string} address */
export const inLanguage = (address) =>
  LANGUAGE === "en" ? address : `${address}${address.includes("?") ? "&" : "?"}lang=${LANGUAGE}`;

const lost = () => Promise.reject(new Problem(0));

/** Fires `upgrade` on the window when the server holds another client than this one. @param {string | null} build */
export function noteBuild(build) {
  if (build && build !== document.documentElement.dataset.build) dispatchEvent(new Event("upgrade"));
}

/** Fires `unauthorized` on the window when the server does not know this browser. @param {Response} reply */
export function noteStatus({ status }) {
  if (status === 401) dispatchEvent(new Event("unauthorized"));
}

/** Posts from a page that may be closing. No reply comes. @param {string} path @param {object} body */
export const sendLast = (path, body) => navigator.sendBeacon(`/api/v1${path}`, JSON.stringify(body));

/**
 * @param {string} method
 * @param {string} path Below /api/v1.
 * @param {object} [body] Sent as JSON; a Blob is sent as it is.
 * @param {{patienceMs?: number, headers?: Record<string, string>}} [options] With 0, it waits for as long as it takes.
 * @returns {Promise<any>} The reply's JSON, or its text.
 */
export async function request(method, path, body, { patienceMs = 20_000, headers } = {}) {
  const raw = body instanceof Blob;
  const reply = await fetch(inLanguage(`/api/v1${path}`), {
    method,
    headers: { ...headers, "Content-Type": raw ? "application/octet-stream" : "application/json" },
    body: raw ? body : JSON.stringify(body),
    signal: patienceMs ? AbortSignal.timeout(patienceMs) : null,
  }).catch(lost);
  const build = reply.headers.get("Ninefold-Build");
  const json = reply.headers.get("Content-Type")?.includes("json");
  // Such as the sign-in page of a hotel's network.
  if (reply.status === 200 && !json && !build) return lost();
  noteBuild(build);
  noteStatus(reply);
  if (reply.ok) noteDate(reply.headers.get("Date"));
  const content = await (json ? reply.json() : reply.text()).catch(lost);
  if (reply.ok) return content;
  // The server words this one for scripts.
  if (json && reply.status === 401) content.detail = common.signedOut;
  throw new Problem(reply.status, json ? content : {}, Number(reply.headers.get("Retry-After")) || 0);
}
