// Draws JSON Schemas as lists of fields.

import { h } from "../../ui/dom.js";
import { text } from "../../words/reference.js";
import { resolve, shapeName } from "./openapi.js";

/** @import {Child} from "../../ui/dom.js" */
/** @import {OpenApi, Schema} from "./openapi.js" */
/** @typedef {{name: string, schema?: Schema, required?: boolean, description?: string}} Field */

/** Descriptions are Markdown, of which the server uses only paragraphs and `code`. @param {string} [markdown] */
export const prose = (markdown = "") =>
  markdown
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((paragraph) =>
      h(
        "p",
        {},
        paragraph.split(/\[?`([^`]*)`\]?/).map((part, index) => (index % 2 ? h("code", {}, part) : part)),
      ),
    );

/** @param {Child[][]} parts */
const either = (parts) => parts.flatMap((part, index) => (index ? [" or ", ...part] : part));

/** A type in a few words, with links to named shapes. @param {Schema} schema @returns {Child[]} */
export function typeOf(schema) {
  const { $ref, minimum, maximum } = schema;
  if ($ref) return [h("a", { href: `#shape-${shapeName($ref)}` }, shapeName($ref))];
  if (schema.enum) return either(schema.enum.map((value) => [h("code", {}, JSON.stringify(value))]));
  if (schema.oneOf) return either(schema.oneOf.map(typeOf));
  return either(
    [schema.type ?? "any JSON"].flat().map((type) => {
      if (type === "array") return ["list of ", ...typeOf(schema.items ?? {})];
      return [type, type === "integer" && minimum !== undefined && maximum !== undefined && ` ${minimum}–${maximum}`];
    }),
  );
}

/** @param {Field[]} fields */
export const fieldList = (fields) =>
  h(
    "dl",
    { class: "reference-fields" },
    fields.map(({ name, schema = {}, required, description }) =>
      h(
        "div",
        {},
        h("dt", {}, h("code", {}, name), " ", required && h("small", {}, text.required)),
        h("dd", {}, h("div", { class: "muted" }, typeOf(schema)), prose(description)),
      ),
    ),
  );

/** Required fields first. @param {Schema} schema @returns {Field[]} */
const fieldsOf = (schema) =>
  Object.entries(schema.properties ?? {})
    .map(([name, field]) => ({
      name,
      schema: field,
      required: schema.required?.includes(name) ?? false,
      description: field.description ?? field.oneOf?.find((part) => part.description)?.description,
    }))
    .sort((a, b) => Number(b.required) - Number(a.required));

/** Each under the constant that tells it apart, with the fields that all share said once. @param {Schema[]} variants */
function variantsOf(variants) {
  const lists = variants.map(fieldsOf);
  /** @param {Field} field */
  const isShared = (field) =>
    lists.every((list) => list.some((other) => JSON.stringify(other) === JSON.stringify(field)));
  const shared = lists[0].filter(isShared);
  const blocks = variants.map((variant, index) => {
    const tag = lists[index].find((field) => field.schema?.enum?.length === 1);
    const own = lists[index].filter((field) => field !== tag && !isShared(field));
    const title = tag ? h("code", {}, `"${tag.name}": "${tag.schema?.enum}"`) : typeOf(variant);
    const parts = [h("strong", {}, title), ...prose(variant.description), own.length > 0 && fieldList(own)];
    return h("div", { class: "reference-variant" }, parts);
  });
  return [...blocks, ...(shared.length > 0 ? [h("p", {}, text.inAll), fieldList(shared)] : [])];
}

/** @param {OpenApi} api @param {Schema} unresolved @returns {Child[]} */
export function shapeOf(api, unresolved) {
  const schema = resolve(api, unresolved);
  const fields = fieldsOf(schema);
  const variants = schema.oneOf ? variantsOf(schema.oneOf.map((variant) => resolve(api, variant))) : [];
  if (fields.length === 0 && variants.length === 0) return [h("p", { class: "muted" }, typeOf(schema))];
  return [fields.length > 0 && fieldList(fields), ...variants];
}
