// The gallery: a size, a difficulty, and a picture and a sentence for each kind of puzzle.

import { CLASSIC_KIND, fit, learnKinds, SIZES, sizesOf, VARIANTS } from "../../play/kinds.js";
import { action, segments } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { difficultyName } from "../../wording/common.js";
import { kindSentence } from "../../wording/gallery.js";
import { kindText } from "../../wording/kinds.js";
import { inRow, listed, sentences } from "../../wording/lists.js";
import { text } from "../../words/gallery.js";
import { difficultyChoice } from "./difficulty-choice.js";
import { emblem } from "./emblem.js";

/** @import {Variant} from "../../net/schema.js" */
/** @import {Order} from "../../play/kinds.js" */

useStyles("pages/site/gallery.css");

/** @param {Variant} variant @param {() => void} choose */
function tile(variant, choose) {
  const [name, about] = [`gallery-${variant}`, `gallery-${variant}-about`];
  const labels = { "aria-labelledby": name, "aria-describedby": about };
  const radio = h("input", { type: "radio", name: "gallery", ...labels, onchange: choose });
  const picture = h("span");
  const sentence = h("span", { class: "fine", id: about });
  const words = h("span", { class: "grow" }, h("strong", { id: name }, kindText.names[variant]), sentence);
  let drawnSize = 0;
  return {
    element: h("label", { class: "gallery-tile" }, radio, picture, words),
    /** @param {Order} wish */
    draw(wish) {
      radio.checked = wish.variant === variant;
      const { size } = fit({ ...wish, variant });
      const only =
        size !== wish.size &&
        h("span", { class: "chip" }, text.only({ sizes: inRow(sizesOf(variant).map(kindText.size)) }));
      fill(sentence, kindSentence({ variant, size }), " ", only);
      if (size !== drawnSize) fill(picture, emblem({ variant, size }));
      drawnSize = size;
    },
  };
}

/**
 * Nothing is stored or ordered while it is open. A wish keeps its size and difficulty through kinds that lack them.
 * @param {Order} first
 * @param {object} uses
 * @param {(values: {order: string}) => string} uses.label Of the button that ends it.
 * @param {(wish: Order) => unknown} [uses.act] What that does first.
 * @param {(wish: Order) => void} uses.keep Takes the choice, however the gallery closes, if it was touched.
 */
export async function openGallery(first, { label, act, keep }) {
  const from = location.pathname;
  await learnKinds();
  if (location.pathname !== from) return;
  const opening = { ...fit(first), difficulty: first.difficulty };
  let wish = opening;

  /** A kind that lacks the size takes the nearest, and a size that the kind lacks takes classic. @param {Partial<Order>} change */
  function choose(change) {
    wish = { ...wish, ...change };
    const { variant } = wish;
    const sizes = sizesOf(variant);
    if (sizes.includes(wish.size)) return draw();
    if (change.size) wish.variant = CLASSIC_KIND.variant;
    draw(
      text.forced({
        kind: kindText.names[variant],
        sizes: listed("conjunction", sizes.map(kindText.size)),
        instead: change.size ? kindText.names.classic : kindText.size(fit(wish).size),
      }),
    );
  }

  const sizeNames = Object.fromEntries(SIZES.map((size) => [size, kindText.size(size)]));
  const sizes = segments(text.size, sizeNames, `${wish.size}`, (size) => choose({ size: Number(size) }));
  const difficulties = difficultyChoice((difficulty) => choose({ difficulty }));
  const tiles = VARIANTS.filter((variant) => sizesOf(variant).length > 0).map((variant) =>
    tile(variant, () => choose({ variant })),
  );
  const remark = h("p", { class: "fine", role: "status" });
  const go = action({ class: "primary" }, "", async () => {
    await act?.(wish);
    dialog.close();
  });

  function draw(forced = "") {
    const order = fit(wish);
    for (const radio of sizes.querySelectorAll("input")) radio.checked = radio.value === `${order.size}`;
    for (const each of tiles) each.draw(wish);
    const limit = difficulties.draw(wish);
    const words = sentences(forced, order.difficulty !== wish.difficulty && limit);
    if (remark.textContent !== words) fill(remark, words);
    fill(go, label({ order: `${kindText.fullName(order)} · ${difficultyName(order.difficulty)}` }));
  }

  draw();
  const dialog = openDialog(
    text.title,
    h("div", { class: "gallery-top" }, sizes, difficulties.element),
    h(
      "div",
      { class: "gallery-tiles", role: "radiogroup", "aria-label": text.variant },
      tiles.map(({ element }) => element),
    ),
    h("div", { class: "gallery-foot" }, remark, h("p", { class: "fine" }, text.sizeHelp), go),
  );
  dialog.classList.add("gallery");
  dialog.querySelector(".gallery-tile:has(:checked)")?.scrollIntoView({ block: "nearest" });
  dialog.addEventListener("close", () => wish === opening || keep({ ...fit(wish), difficulty: wish.difficulty }));
}
