// The features in markup: elements, their attributes, and those values that MDN lists.

import { parse } from "parse5";
import { isKnown } from "./support.js";

/** `language` is "html" or "svg". With no tag, only the attributes of every element are known. */
export function attributeFeatures(language, tag, name, value = "") {
  const element = `${language}.elements.${tag}`;
  const attribute = [`${element}.${name}`, `${language}.global_attributes.${name}`].find(isKnown);
  const values = value.split(" ").flatMap((word) => [`${attribute}.${word}`, `${element}.${name}_${word}`]);
  return [attribute ?? "", ...values].filter(isKnown);
}

const viewportFeatures = (content) =>
  content.split(",").map((setting) => `html.elements.meta.name.viewport.${setting.split("=")[0].trim()}`);

function usesUnder({ tagName, namespaceURI, attrs, sourceCodeLocation, childNodes = [] }) {
  const inner = childNodes.flatMap(usesUnder);
  if (!tagName || !sourceCodeLocation) return inner;
  const language = namespaceURI.endsWith("svg") ? "svg" : "html";
  const values = Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
  const features = [
    `${language}.elements.${tagName}`,
    ...attrs.flatMap(({ name, value }) => attributeFeatures(language, tagName, name, value)),
    ...(tagName === "meta" && values.name === "viewport" ? viewportFeatures(values.content) : []),
  ];
  return [...features.map((feature) => ({ feature, line: sourceCodeLocation.startLine })), ...inner];
}

export const markupUses = (text) => usesUnder(parse(text, { sourceCodeLocationInfo: true }));
