// What MDN's data says of a feature in the browsers that the client is for. A feature is a path in that data.

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: "16.5", safari_ios: "16.5", firefox: "121", chrome: "120" };
const NEWEST = "9999";

const nodeAt = (feature) =>
  feature.split(".").reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

export const isKnown = (feature) => Boolean(nodeAt(feature)?.__compat);
export const lastPart = (feature) => feature.slice(feature.lastIndexOf(".") + 1);

/** The features below one, down to `depth` levels, the nearest first. */
export function below(feature, depth = 1) {
  const keys = Object.keys(nodeAt(feature) ?? {}).filter((key) => key !== "__compat");
  const children = keys.map((key) => `${feature}.${key}`);
  return depth > 1 ? [...children, ...children.flatMap((child) => below(child, depth - 1))] : children;
}

/** Versions such as `false` and "preview" are never reached. */
function reached(version, milestone) {
  const number = `${milestone}`.replace("≤", "");
  return /^\d/.test(number) && version.localeCompare(number, "en", { numeric: true }) >= 0;
}

const statementsOf = (feature, browser) => [nodeAt(feature)?.__compat?.support[browser] ?? []].flat();

/** A keyword that came with its property is often listed without the prefix that the property had before. */
function statementsWithPrefixes(feature, browser) {
  const own = statementsOf(feature, browser);
  const parents = statementsOf(feature.slice(0, feature.lastIndexOf(".")), browser);
  const together = own.length === 1 && own[0].version_added === parents[0]?.version_added;
  return together ? [...own, ...parents.filter((each) => each.prefix)] : own;
}

/** Gives "full", "partial" or "none". */
function supportIn(feature, browser, version, prefixes) {
  const statements = statementsWithPrefixes(feature, browser)
    .filter((each) => !each.flags && !each.alternative_name && prefixes.includes(each.prefix ?? ""))
    .filter((each) => reached(version, each.version_added) && !reached(version, each.version_removed));
  if (!statements.length) return "none";
  return statements.every((each) => each.partial_implementation) ? "partial" : "full";
}

/**
 * The browsers that lack a feature, or part of it, at our oldest version or at their newest. `prefixes` are those that
 * it is written with, "" among them if it is also written bare.
 */
export function gapsOf({ feature, prefixes = [""] }) {
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const levels = [oldest, NEWEST].map((version) => supportIn(feature, browser, version, prefixes));
    if (levels.every((level) => level === "full")) return [];
    const partly = !levels.includes("none");
    return { browser, partly, words: `${data.browsers[browser].name} ${oldest}${partly ? " (in part)" : ""}` };
  });
}
