// The names of the editor's tools.

import { text as rules } from "../words/rules.js";
import { text } from "../words/toolbox.js";

/** @type {Record<string, string>} */
const NAMES = { ...rules.names, ...text.names };
/** @type {Record<string, string>} */
const SHORT_NAMES = { ...NAMES, ...text.shortNames };

/** @param {string} id A tool, or a type of rule. */
export const toolName = (id) => NAMES[id];

/** For under an icon. @param {string} id */
export const shortToolName = (id) => SHORT_NAMES[id];
