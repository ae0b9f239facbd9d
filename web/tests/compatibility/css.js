// The features in a style sheet. PostCSS reads its nested rules, and CSSTree their selectors, conditions and values.

import { findAll, generate, parse, walk } from "css-tree";
import postcss from "postcss";
import { declarationUses, termFeatures } from "./css-values.js";
import { gapsOf, isKnown } from "./support.js";

const SELECTORS = {
  AttributeSelector: "attribute",
  ClassSelector: "class",
  IdSelector: "id",
  NestingSelector: "nesting",
  TypeSelector: "type",
};
const COMBINATORS = { " ": "descendant", ">": "child", "+": "next-sibling", "~": "subsequent-sibling" };
const MEDIA = "css.at-rules.media";
/** These hold descriptors, where other rules hold properties. */
const DESCRIBED = /^(font-face|property|counter-style|font-palette-values|view-transition)$/;

const asUses = (features) => features.map((feature) => ({ feature }));

export function selectorUses(text) {
  const names = [];
  walk(parse(text, { context: "selectorList" }), (node) => {
    if (node.type in SELECTORS) names.push(SELECTORS[node.type]);
    if (node.type === "Combinator") names.push(COMBINATORS[node.name] ?? node.name);
    if (node.type.startsWith("Pseudo")) names.push(node.name);
    if (node.children?.first?.selector) names.push(`${node.name}.of_syntax`);
    if (node.flags) names.push(`attribute.case_${node.flags === "i" ? "insensitive" : "sensitive"}_modifier`);
  });
  return asUses(names.map((name) => `css.selectors.${name}`));
}

const preludeOf = (atrule, text) => parse(text, { context: "atrulePrelude", atrule });

export function mediaUses(text) {
  const features = [];
  walk(preludeOf("media", text), (node) => {
    if (node.type === "FeatureRange") {
      const { name } = [node.left, node.middle].find((part) => part.type === "Identifier");
      features.push(`${MEDIA}.range_syntax`, `${MEDIA}.${name}`, ...termFeatures(node, MEDIA));
    } else if (node.type === "Feature") {
      const feature = `${MEDIA}.${node.name.replace(/^(min|max)-/, "")}`;
      features.push(feature, ...termFeatures(node, feature));
    } else if (node.name === "or") features.push(`${MEDIA}.or_syntax`);
  });
  return asUses(features);
}

function atRuleUses({ name, params, parent }) {
  const rule = parent.name === "page" ? `css.at-rules.page.at_${name}` : `css.at-rules.${name}`;
  if (name === "media") return [{ feature: rule }, ...mediaUses(params)];
  if (name !== "container") return [{ feature: rule }];
  const queries = { style_queries_for_custom_properties: "style(", "scroll-state_queries": "scroll-state(" };
  const used = Object.keys(queries).filter((query) => params.includes(queries[query]));
  const lengths = findAll(preludeOf(name, params), (node) => node.type === "Dimension");
  return asUses([rule, ...used.map((query) => `${rule}.${query}`), ...lengths.flatMap((node) => termFeatures(node))]);
}

function ancestorsOf({ parent }) {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function ruleUses(rule) {
  const ancestors = ancestorsOf(rule);
  if (ancestors.some(({ name }) => name === "keyframes")) return [];
  const uses = selectorUses(rule.selector);
  if (!ancestors.some(({ type }) => type === "rule")) return uses;
  const trap = "Safari 16 drops a nested rule that starts with an element's name: put & before it";
  const starts = rule.selectors.some((selector) => /^[a-z]/i.test(selector));
  return [...uses, { feature: "css.selectors.nesting" }, ...(starts ? [{ trap }] : [])];
}

function propertyUses({ prop, value, parent }) {
  const siblings = parent.nodes.flatMap((node) => node.prop ?? []);
  const rule = `css.at-rules.${parent.name}`;
  const described = DESCRIBED.test(parent.name) || (parent.name === "page" && isKnown(`${rule}.${prop}`));
  return declarationUses(prop, value, siblings, described ? rule : undefined);
}

/** The browsers that fail a condition of @supports. With `not` or `or` in it, any of them may pass. */
function keptOutBy(condition) {
  const uses = [];
  let doubtful = false;
  walk(preludeOf("supports", condition), (node) => {
    if (node.type === "Identifier" && /^(not|or)$/.test(node.name)) doubtful = true;
    if (node.type === "Declaration") uses.push(...declarationUses(node.property, generate(node.value)));
    else if (node.type === "Selector") uses.push(...selectorUses(generate(node)));
  });
  const gaps = uses.filter(({ feature }) => !doubtful && feature && isKnown(feature)).flatMap(gapsOf);
  return gaps.filter(({ partly }) => !partly).map(({ browser }) => browser);
}

export function cssUses(text) {
  const uses = [];
  postcss.parse(text).walk((node) => {
    const found = { rule: ruleUses, atrule: atRuleUses, decl: propertyUses }[node.type]?.(node) ?? [];
    const guards = ancestorsOf(node).filter(({ name }) => name === "supports");
    const keptOut = guards.flatMap(({ params }) => keptOutBy(params));
    uses.push(...found.map((use) => ({ ...use, keptOut, line: node.source.start.line })));
  });
  return uses;
}
