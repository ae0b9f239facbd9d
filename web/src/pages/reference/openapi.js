// Reads the server's OpenAPI text: its routes, its shapes, and a curl command for each route. No DOM here.

/**
 * The parts of JSON Schema that the server writes.
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {Schema} [items]
 * @property {Schema[]} [oneOf]
 * @property {Schema[]} [allOf]
 * @property {unknown[]} [enum]
 * @property {unknown[]} [examples]
 * @property {unknown} [example]
 * @property {number} [minimum]
 * @property {number} [maximum]
 */

/** @typedef {Record<string, {schema?: Schema, example?: unknown}>} Content */
/** @typedef {{name: string, in: string, required?: boolean, description?: string, schema?: Schema}} Parameter */

/**
 * @typedef {object} Operation
 * @property {string[]} [tags]
 * @property {string} [summary]
 * @property {string} [description]
 * @property {Parameter[]} [parameters]
 * @property {{description?: string, content: Content}} [requestBody]
 * @property {Record<string, {description?: string, content?: Content}>} [responses]
 * @property {object[]} [security]
 */

/**
 * @typedef {object} OpenApi
 * @property {{description?: string}} info
 * @property {{url: string}[]} [servers]
 * @property {{name: string, description?: string}[]} [tags]
 * @property {Record<string, Record<string, Operation>>} paths
 * @property {{schemas: Record<string, Schema>}} components
 * @property {object[]} [security]
 */

/** @typedef {Operation & {method: string, path: string, needsToken: boolean}} Route */

const METHODS = ["get", "post", "put", "patch", "delete"];

/** @param {OpenApi} api @returns {Route[]} */
export function routesOf(api) {
  const base = api.servers?.[0]?.url.replace(/\/$/, "") ?? "";
  return Object.entries(api.paths).flatMap(([path, operations]) =>
    METHODS.filter((method) => operations[method]).map((method) => {
      const ways = operations[method].security ?? api.security ?? [];
      const needsToken = ways.length > 0 && ways.every((way) => Object.keys(way).length > 0);
      return { ...operations[method], method: method.toUpperCase(), path: base + path, needsToken };
    }),
  );
}

/** @param {string} ref */
export const shapeName = (ref) => ref.slice(ref.lastIndexOf("/") + 1);

/** Follows a reference and joins the parts of an `allOf`. @param {OpenApi} api @param {Schema} schema @returns {Schema} */
export function resolve(api, schema) {
  if (schema.$ref) return resolve(api, api.components.schemas[shapeName(schema.$ref)] ?? {});
  const present = schema.oneOf?.filter((part) => part.type !== "null");
  if (present?.length === 1) return resolve(api, present[0]);
  if (!schema.allOf) return schema;
  const parts = schema.allOf.map((part) => resolve(api, part));
  return {
    ...Object.assign({}, ...parts, schema),
    properties: Object.assign({}, ...parts.map((part) => part.properties)),
    required: parts.flatMap((part) => part.required ?? []),
  };
}

/** The shape's own example, or else the least that it requires. @param {OpenApi} api @param {Schema} unresolved @returns {unknown} */
function exampleOf(api, unresolved) {
  const schema = resolve(api, unresolved);
  const given = unresolved.examples?.[0] ?? schema.examples?.[0] ?? schema.example ?? schema.enum?.[0];
  if (given !== undefined) return given;
  if (schema.oneOf) return exampleOf(api, schema.oneOf[0]);
  if (schema.items) return [exampleOf(api, schema.items)];
  const [type] = [schema.type].flat();
  if (type === "string") return "...";
  if (type === "boolean") return true;
  if (type === "integer" || type === "number") return schema.minimum ?? 1;
  const fields = Object.entries(schema.properties ?? {}).filter(
    ([name, field]) => schema.required?.includes(name) || field.examples || field.example,
  );
  return Object.fromEntries(fields.map(([name, field]) => [name, exampleOf(api, field)]));
}

/** `/games/{id}` becomes `/games/$GAME`. @param {string} path */
const withVariables = (path) =>
  path.replace(/(\w+?)s?\/\{(\w+)\}/g, (part, noun, name) =>
    part.replace(/\{.*/, () => `$${(name === "id" ? noun : name).toUpperCase()}`),
  );

/** @param {OpenApi} api @param {Route} route @param {string} origin */
export function curlFor(api, route, origin) {
  const json = route.requestBody?.content["application/json"];
  const body = json && JSON.stringify(json.example ?? exampleOf(api, json.schema ?? {}));
  const streams = route.responses?.[200]?.content?.["text/event-stream"];
  const implied = route.method === (body ? "POST" : "GET");
  const query = (route.parameters ?? [])
    .filter((parameter) => parameter.in === "query" && parameter.required)
    .map(({ name, schema }) => `${name}=${exampleOf(api, schema ?? {})}`);
  const url = origin + withVariables(route.path) + (query.length > 0 ? `?${query.join("&")}` : "");
  return [
    ["curl", streams && "-N", !implied && `-X ${route.method}`, `"${url}"`].filter(Boolean).join(" "),
    route.needsToken && '-H "Authorization: Bearer $TOKEN"',
    body && `-d '${body.replaceAll("'", "'\\''")}'`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}
