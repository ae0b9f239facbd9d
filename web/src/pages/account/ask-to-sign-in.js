// Fetches and opens the sign-in dialog. It stands apart, since every page's notices lead here and need no more.

import { styled } from "../../ui/styles.js";

/** Offers the ways on from being signed out, and resolves when the dialog closes. */
export async function askToSignIn() {
  await (await styled(import("./sign-in.js"))).openSignIn();
}
