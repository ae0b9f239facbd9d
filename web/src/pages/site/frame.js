// The header and footer around every page but the game.

import { Problem } from "../../net/api.js";
import { onPlayerChange, player } from "../../state/player.js";
import { action, explain } from "../../ui/controls.js";
import { fill, h, icon } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { navigate, setTitle } from "../../ui/navigation.js";
import { assetAt, styled, useStyles } from "../../ui/styles.js";
import { text as common } from "../../words/common.js";
import { text } from "../../words/site.js";
import { notices } from "../account/notices.js";

/** @import {Child} from "../../ui/dom.js" */

useStyles("pages/site/site.css");

const LOGO = assetAt("icons/icon.svg");

/** A lesson is under Learn, without being that page. @param {string} href */
const currentOf = (href) =>
  href === location.pathname ? "page" : location.pathname.startsWith(`${href}/`) ? "true" : null;

const logo = () => h("img", { src: LOGO, alt: "", width: 28, height: 28 });

/** @param {string} href @param {string} label @param {string} drawing @param {Child} [mark] */
const navLink = (href, label, drawing, mark) =>
  h("a", { class: "button quiet", href, "aria-current": currentOf(href) }, mark, icon(drawing), h("span", {}, label));

/** @param {HTMLElement} root @param {string} title @param {string} [className] */
export function frame(root, title, className = "") {
  setTitle(title);
  root.className = `site ${className}`;
  if (root.previousElementSibling) return;
  root.before(
    h(
      "header",
      { class: "site site-header" },
      h("a", { class: "site-brand", href: "/" }, logo(), h("span", {}, text.name)),
      h(
        "nav",
        { "aria-label": text.pages },
        navLink("/", text.play, ICONS.grid, logo()),
        navLink("/learn", text.learn, ICONS.book),
        navLink("/solver", text.solver, ICONS.wand),
        navLink("/stats", text.stats, ICONS.chart),
        navLink("/settings", text.settings, ICONS.sliders),
      ),
      notices(),
    ),
  );
  const choose = async () => (await styled(import("../dialogs/languages.js"))).openLanguages();
  const language = action({ class: "quiet" }, [icon(ICONS.globe), text.language], choose);
  root.after(h("footer", { class: "site site-footer" }, language, h("a", { href: "/api-reference" }, text.reference)));
}

/** @param {string} title @param {Child} [lead] @param {...Child} beside */
export const heading = (title, lead, ...beside) =>
  h("div", { class: "site-heading" }, h("div", {}, h("h1", {}, title), lead && h("p", {}, lead)), ...beside);

/** @param {string} title @param {...(Child | Child[])} content */
export const card = (title, ...content) => h("section", { class: "card stack" }, h("h2", {}, title), ...content);

/**
 * Makes the page one card with one thing to say or ask.
 * @param {HTMLElement} root @param {string} drawing @param {string} title @param {...(Child | Child[])} content
 */
export function prompt(root, drawing, title, ...content) {
  frame(root, title, "site-prompt");
  const badge = h("span", { class: "site-badge" }, icon(drawing));
  fill(root, h("div", { class: "card stack" }, badge, h("h1", {}, title), ...content));
}

/** @param {HTMLElement} root @param {{title: string, detail: string}} words */
export function deadEnd(root, { title, detail }) {
  const home = h("a", { class: "button primary", href: "/" }, text.toHome);
  prompt(root, ICONS.alert, title, h("p", { class: "muted" }, detail), home);
}

/** The notice above has the way on. @param {HTMLElement} root */
function awaitSignIn(root) {
  deadEnd(root, text.signInFirst);
  const stop = onPlayerChange(() => {
    if (root.isConnected && player.signedOut) return;
    stop();
    if (root.isConnected) navigate(location.pathname + location.search, { replace: true });
  });
}

/**
 * Says why a page has nothing to show.
 * @param {HTMLElement} root @param {unknown} error @param {{title: string, detail: string}} [missing] For a 404.
 * @returns {undefined}
 */
export function showFailure(root, error, missing = text.missing) {
  if (error instanceof Problem && error.status === 401 && player.id) return void awaitSignIn(root);
  if (error instanceof Problem && [401, 404].includes(error.status)) return void deadEnd(root, missing);
  const retry = h("button", { class: "primary", onclick: () => location.reload() }, common.retry);
  prompt(root, ICONS.alert, text.failed, h("p", { class: "muted" }, explain(error)), retry);
}
