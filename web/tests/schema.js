// Writes the API's shapes as JSDoc types, from the server's OpenAPI text.

const HEAD = `// The shapes of the API, for the type checker alone. No page loads this file: use \`@import\` in a comment.
// scripts/schema.mjs makes it from the server's OpenAPI text, so do not edit it.`;

const SCALARS = { integer: "number", number: "number", string: "string", boolean: "boolean", null: "null" };

/** What may be left out is never null in a reply, and the client sends no null either. */
function fieldOf(name, schema, required) {
  return required ? `${name}: ${typeOf(schema)}` : `${name}?: ${typeOf(schema).replace(/ \| null$|^null \| /, "")}`;
}

/** `others` are the fields of a union's other members. Naming them lets a reader take any field from any member. */
function objectOf({ properties, required = [] }, others) {
  if (!properties) return "Record<string, any>";
  const own = Object.entries(properties).map(([name, field]) => fieldOf(name, field, required.includes(name)));
  const absent = others.filter((name) => !(name in properties)).map((name) => `${name}?: undefined`);
  return `{${[...own, ...absent].join(", ")}}`;
}

function typeOf(schema, others = []) {
  const { $ref, oneOf, allOf, type } = schema;
  if ($ref) return $ref.split("/").at(-1);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (allOf) return allOf.map((part) => typeOf(part)).join(" & ");
  if (oneOf) {
    const fields = [...new Set(oneOf.flatMap((member) => Object.keys(member.properties ?? {})))];
    return oneOf.map((member) => typeOf(member, fields)).join(" | ");
  }
  if (Array.isArray(type)) return type.map((each) => typeOf({ ...schema, type: each })).join(" | ");
  if (type === "array") return `Array<${typeOf(schema.items)}>`;
  if (type === "object") return objectOf(schema, others);
  if (type in SCALARS) return SCALARS[type];
  throw new Error(`there is no type for ${JSON.stringify(schema)}`);
}

function typedef([name, schema]) {
  const lines = `@typedef {${typeOf(schema)}} ${name}`.match(/.{1,112}(?:,|\|| &|$)/g).map((line) => line.trim());
  return lines.length === 1 ? `/** ${lines[0]} */` : `/**\n * ${lines.join("\n *   ")}\n */`;
}

export const SCHEMA_FILE = new URL("../src/net/schema.js", import.meta.url);

/** What that file should hold, according to a running server. */
export async function schemaOf(server) {
  const { components } = await server.playerOf(null).api("GET", "/openapi.json");
  return `${HEAD}\n\n${Object.entries(components.schemas).map(typedef).join("\n")}\n\nexport {};\n`;
}
