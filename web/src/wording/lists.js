// Lists, as the platform joins them.

import { LANGUAGE } from "../words/language.js";

/** The English words are British, with no comma before the last item. */
const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

/** @param {"conjunction" | "disjunction"} type @param {(string | number)[]} items */
export const listed = (type, items) => new Intl.ListFormat(LOCALE, { type }).format(items.map(String));
