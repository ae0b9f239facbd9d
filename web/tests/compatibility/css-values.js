// The features in a CSS declaration: its property, and its value's keywords, functions and units.

import { parse, walk } from "css-tree";
import { below, isKnown, lastPart } from "./support.js";

const TYPES = below("css.types", 2);
const FUNCTION_NAMES = { linear: "linear-function", rgba: "rgb", "fit-content": "fit-content_function" };
const UNIT_FAMILIES = [
  [/^dv/, "length.viewport_percentage_units_dynamic"],
  [/^sv/, "length.viewport_percentage_units_small"],
  [/^lv/, "length.viewport_percentage_units_large"],
  [/^cq/, "length.container_query_length_units"],
  [/^(px|pt|pc|in|cm|mm)$/, "length"],
  [/^m?s$/, "time"],
  [/^fr$/, "flex"],
];
const GRID_TRACKS = "css.properties.grid-template-columns";
const SHARED_KEYWORDS = ["css.types.global_keywords", "css.types.color.system-color", "css.types.env"];
const DECORATION_LINES = /^(none|underline|overline|line-through|inherit|initial|unset|revert)$/;
/** An inset shadow that spreads this far is no border. Other units count as a font's size. */
const TINT_SPREAD = { px: 12, other: 0.5 };

const splitPrefix = (name) => name.match(/^(-[a-z]+-|)(.*)$/).slice(1);

function unitFeature(unit) {
  const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
  const own = ["length", "angle", "resolution"].map((type) => `css.types.${type}.${unit}`).find(isKnown);
  return own ?? `css.types.${family ?? `length.${unit}`}`;
}

function functionFeatures({ name, children }, property) {
  const key = FUNCTION_NAMES[name] ?? name;
  const places = [...TYPES.filter((type) => lastPart(type) === key), `${property}.${key}`, `${GRID_TRACKS}.${key}`];
  const feature = places.find(isKnown) ?? `css.types.${key}`;
  const parts = children.toArray();
  const forms = {
    relative_syntax: parts[0]?.name === "from",
    interpolation_color_space: parts.some((part) => part.name === "in"),
    single_color_stop: parts.length < 3 && !(parts.length === 1 && parts[0].name === "var"),
    variadic_color_arguments: parts.filter((part) => part.value === ",").length > 2,
  };
  const used = Object.keys(forms).filter((form) => forms[form]);
  return [feature, ...used.map((form) => `${feature}.${form}`).filter(isKnown)];
}

/** The functions, units and keywords anywhere in a tree. Keywords are looked for under the feature `owner`. */
export function termFeatures(tree, owner) {
  const features = [];
  walk(tree, (node) => {
    if (node.type === "Dimension") features.push(unitFeature(node.unit.toLowerCase()));
    if (node.type === "Function") features.push(...functionFeatures(node, owner));
    if (node.type !== "Identifier") return;
    const keyword = node.name.toLowerCase();
    features.push(...[owner, ...SHARED_KEYWORDS].map((parent) => `${parent}.${keyword}`).filter(isKnown));
  });
  return features;
}

/** Features that lie in the shape of a value, and not in any one word of it. */
function formOf(name, parts) {
  const isLength = (part) => part.type === "Dimension" || /^(calc|min|max|clamp|from-font)$/.test(part.name);
  if (name === "content" && parts.some((part) => part.value === "/" && part.type === "Operator")) return "alt_text";
  if (name === "display" && parts.length > 1) return "multi-keyword_values";
  if (name === "white-space" && parts.length > 1) return "shorthand_values";
  if (name !== "text-decoration" || parts.every((part) => DECORATION_LINES.test(part.name))) return null;
  return parts.some(isLength) ? "includes_thickness" : "includes_color-and-style";
}

function isTint(parts) {
  const shadows = [[]];
  for (const part of parts) {
    if (part.value === ",") shadows.push([]);
    else shadows.at(-1).push(part);
  }
  return shadows.some((shadow) => {
    const spread = shadow.filter(({ type }) => type === "Dimension" || type === "Number")[3];
    const limit = TINT_SPREAD[spread?.unit] ?? TINT_SPREAD.other;
    return shadow.some((part) => part.name === "inset") && spread?.value >= limit;
  });
}

/** `siblings` are the properties that are set in the same rule, where a prefixed twin would be. */
export function declarationUses(written, value, siblings = [written], parent = "css.properties") {
  const name = isKnown(`${parent}.${written}`) ? written : splitPrefix(written)[1];
  const property = written.startsWith("--") ? "css.properties.custom-property" : `${parent}.${name}`;
  const prefixes = siblings.flatMap((other) => {
    const [prefix, bare] = splitPrefix(other);
    return other === name ? [""] : bare === name ? [prefix] : [];
  });
  const tree = parse(value, { context: "value" });
  const parts = tree.children.toArray();
  const form = formOf(name, parts);
  const terms = [...termFeatures(tree, property), ...(form ? [`${property}.${form}`] : [])];
  return [
    { feature: property, prefixes: written.startsWith("--") ? [""] : prefixes },
    ...terms.map((feature) => ({ feature, prefixes: ["", ...prefixes] })),
    ...(isTint(parts)
      ? [{ trap: "WebKit does not draw an inset shadow with a large spread: tint with a gradient" }]
      : []),
  ];
}
