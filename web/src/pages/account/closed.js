// Whether the server lets in only those who are invited, and where a stranger was going when it turned them away.

import { request } from "../../net/api.js";
import { loadForTab, saveForTab } from "../../state/tab.js";

/** Once it is known to be, so that the home page does not flash by each time. */
let known = false;

/** With no answer, it counts as open. */
export async function isClosed() {
  known ||= !!(await request("GET", "/server").catch(() => ({}))).invite_only;
  return known;
}

export const keepErrand = () =>
  saveForTab("errand.v1", { address: location.pathname + location.search + location.hash });

/** Where someone who has just been let in goes on to. It is given once. @returns {string} */
export function takeErrand() {
  const { address = "/" } = loadForTab("errand.v1") ?? {};
  saveForTab("errand.v1", {});
  return address;
}
