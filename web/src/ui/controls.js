// Form controls that pages and dialogs share.

import { Problem } from "../net/api.js";
import { refusalOf } from "../wording/refusals.js";
import { text as common } from "../words/common.js";
import { fill, h, icon } from "./dom.js";
import { ICONS } from "./icons.js";
import { toast } from "./notify.js";
import { isRepeat } from "./second-tap.js";
import { useStyles } from "./styles.js";

/** @import {Attributes, Child} from "./dom.js" */

useStyles("ui/controls.css");

let groups = 0;

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** A box for codes, keys and puzzles, which a phone must not correct. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

/**
 * One of a few, side by side.
 * @template {string} T
 * @param {string} label @param {Record<T, string>} options @param {NoInfer<T>} chosen @param {(value: NoInfer<T>) => void} choose
 */
export function segments(label, options, chosen, choose) {
  const name = `segments-${groups++}`;
  const values = /** @type {T[]} */ (Object.keys(options));
  return h(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": label },
    values.map((value) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name, value, checked: value === chosen, onchange: () => choose(value) }),
        options[value],
      ),
    ),
  );
}

/** @param {{label: string, detail: string}} words @param {boolean} on @param {(on: boolean) => void} change */
export function switchRow({ label, detail }, on, change) {
  const id = `switch-${groups++}`;
  return h(
    "label",
    { class: "switch" },
    h("span", {}, h("span", { id }, label), h("small", { id: `${id}-detail` }, detail)),
    h("input", {
      type: "checkbox",
      role: "switch",
      checked: on,
      "aria-labelledby": id,
      "aria-describedby": `${id}-detail`,
      onchange: (event) => change(event.target.checked),
    }),
  );
}

/** @param {"good" | "bad" | "plain"} tone @param {...(Child | Child[])} content */
export const callout = (tone, ...content) =>
  h("div", { class: `callout ${tone}` }, icon(tone === "good" ? ICONS.check : ICONS.alert), h("div", {}, ...content));

/** Why a request failed, in words for people. Anything else is a bug, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Problem)) throw error;
  return refusalOf(error);
}

/**
 * Runs `work` once at a time, however often it is pressed, and reports a refusal. The control
 * is marked busy and not disabled, which would drop the keyboard's focus.
 * @param {HTMLElement} control @param {() => unknown} work @param {(message: string) => void} report
 */
async function attempt(control, work, report) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    report(explain(error));
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/** A button that asks the server. @param {Attributes} attributes @param {Child | Child[]} label @param {() => unknown} work */
export const action = (attributes, label, work) =>
  h(
    "button",
    { type: "button", ...attributes, onclick: (event) => isRepeat(event) || attempt(event.currentTarget, work, toast) },
    label,
  );

/** A form that asks the server, and shows a refusal under its fields. @param {() => unknown} work @param {...Child} content */
export function form(work, ...content) {
  const refusal = h("div", { role: "alert" });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    refusal.replaceChildren();
    attempt(element, work, (message) => {
      refusal.append(callout("bad", message));
      refusal.scrollIntoView({ block: "nearest" });
    });
  };
  /** @param {MouseEvent} event */
  const onclick = (event) =>
    /** @type {Element} */ (event.target).closest("button:not([type])") && isRepeat(event) && event.preventDefault();
  const element = h("form", { class: "stack", onsubmit, onclick }, ...content, refusal);
  return element;
}

/**
 * Fills an element with what `make` fetches, or with the reason why not and a way to try again.
 * @param {HTMLElement} element @param {() => Promise<Child | Child[]>} make
 */
export async function fillLater(element, make) {
  try {
    fill(element, await make());
  } catch (error) {
    const retry = action({}, common.retry, () => fillLater(element, make));
    fill(element, h("div", { role: "alert" }, callout("bad", explain(error))), h("div", {}, retry));
  }
}
