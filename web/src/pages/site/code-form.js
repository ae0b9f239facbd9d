// One box for a race's short code, a pairing code, an invitation's code, or the link of any of them.
// It takes a key too.

import { Problem, request } from "../../net/api.js";
import { callout, field, form, VERBATIM } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate } from "../../ui/navigation.js";
import { styled } from "../../ui/styles.js";
import { text } from "../../words/code.js";
import { prompt } from "./frame.js";
import { isRemoval } from "./removal.js";
import { readCode } from "./typed-code.js";

/** Why a short code was refused, if the fault is in the code. @param {unknown} error */
function refusalOf(error) {
  if (!(error instanceof Problem)) return undefined;
  return error.code === "not_found" ? text.unknown : error.code === "rate_limited" ? text.tooMany : undefined;
}

/** A short code is looked up before the page changes, so that a typo can be mended where it stands. @param {string} code */
const lookUp = (code) =>
  request("GET", `/invites/${code}`).catch((error) => {
    // The code is right, and its page has the rest to say.
    if (isRemoval(error)) return;
    const detail = refusalOf(error);
    throw detail ? new Problem(error.status, { detail }) : error;
  });

/** Even a mistyped key is a secret, and must not end up in an address. @param {string} typed */
const isKey = (typed) => /nf_/i.test(typed);

/** @param {string} key */
async function signIn(key) {
  const { signInWith } = await styled(import("../account/sign-in.js"));
  if (await signInWith(key)) navigate("/");
}

/** @param {string} [typed] What the box holds at first. @param {string} [refusal] Why that did not do. */
export function codeForm(typed, refusal) {
  const attributes = { type: "text", class: "input mono site-code", required: true, autofocus: true, value: typed };
  const input = h("input", { ...attributes, ...VERBATIM, autocapitalize: "characters" });

  async function go() {
    if (isKey(input.value)) return signIn(input.value);
    const read = readCode(input.value);
    try {
      if (read.slip) throw new Problem(422, { detail: text[read.slip] });
      if (read.short) await lookUp(read.code);
    } catch (error) {
      input.focus();
      throw error;
    }
    if (input.isConnected) navigate(`/${read.page}/${read.code}`);
  }

  const element = form(go, field(text.label, input), h("button", { class: "primary" }, text.go));
  if (refusal) element.querySelector("[role=alert]")?.append(callout("bad", refusal));
  return element;
}

/** Makes the box the whole page. @param {HTMLElement} root @param {string} [typed] @param {string} [refusal] */
export function askForCode(root, typed, refusal) {
  prompt(root, ICONS.hash, text.title, codeForm(typed, refusal));
  root.querySelector("input")?.focus();
}

/**
 * For a short code that was typed into the address, and refused: it is offered for mending.
 * @param {HTMLElement} root @param {string} code As the address has it. @param {unknown} error
 * @returns {boolean} False for any other code, and any other failure.
 */
export function askAgain(root, code, error) {
  const typed = code.replaceAll("%20", " ");
  const [read, refusal] = [readCode(typed), refusalOf(error)];
  if (!refusal || !(read.slip || read.short)) return false;
  askForCode(root, typed, read.slip ? text[read.slip] : refusal);
  return true;
}
