// Lists, as the platform joins them.

import { LANGUAGE } from "../words/language.js";

/** The English words are British, with no comma before the last item. */
const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

/** @param {"conjunction" | "disjunction"} type @param {(string | number)[]} items */
export const listed = (type, items) => new Intl.ListFormat(LOCALE, { type }).format(items.map(String));

/** Items with no "and", where the language can do without. Those with commas of their own are kept further apart. @param {string[]} items */
export const inRow = (items) =>
  items.some((item) => item.includes(", "))
    ? items.join("; ")
    : new Intl.ListFormat(LANGUAGE, { style: "narrow" }).format(items);

/** Whole sentences, one after another. A full-width stop brings its own space. @param {...(string | false | undefined)} all */
export const sentences = (...all) =>
  all
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
