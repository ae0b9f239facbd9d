// What the modules of words/ need at run time. The server writes those from the Fluent files of the page's language.

import { LANGUAGE } from "../words/language.js";

/** @type {Record<string, Intl.PluralRules>} */
const rules = {};

/**
 * Small numbers are mostly digits and places on the board, and spare a first screen the start of `Intl`.
 * @param {unknown} value @param {Intl.NumberFormatOptions} [options]
 */
export const $number = (value, options) =>
  typeof value === "number" && (options || value > 999 || value % 1) ? value.toLocaleString(LANGUAGE, options) : value;

/** @param {TemplateStringsArray} parts @param {...unknown} values */
export const $text = (parts, ...values) => parts.reduce((text, part, at) => text + $number(values[at - 1]) + part);

/**
 * A number goes by itself, and then by its plural category. True and false are `yes` and `no`.
 * @param {Record<string, string>} variants @param {string} otherwise
 * @param {string | number | boolean} value @param {Intl.PluralRulesOptions} [options]
 */
export function $pick(variants, otherwise, value, options) {
  let key = value === true ? "yes" : value === false ? "no" : value;
  if (typeof key === "number" && !(key in variants)) {
    rules[`${options?.type}`] ??= new Intl.PluralRules(LANGUAGE, options);
    key = rules[`${options?.type}`].select(key);
  }
  return variants[Object.hasOwn(variants, key) ? key : otherwise];
}
