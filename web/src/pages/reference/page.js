// The API reference, made from the server's own OpenAPI text.

import { request } from "../../net/api.js";
import { field, VERBATIM } from "../../ui/controls.js";
import { copyButton } from "../../ui/copy.js";
import { fill, h } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";
import { text } from "../../words/reference.js";
import { card, frame, heading, showFailure } from "../site/frame.js";
import { curlFor, routesOf } from "./openapi.js";
import { fieldList, prose, shapeOf, typeOf } from "./shapes.js";

/** @import {Child} from "../../ui/dom.js" */
/** @import {OpenApi, Route} from "./openapi.js" */

useStyles("pages/reference/reference.css");

/** @param {string} label @param {string} commands */
function script(label, commands) {
  const block = h("pre", { tabindex: 0, role: "group", "aria-label": label }, commands);
  return h("div", { class: "reference-script" }, block, copyButton(label, block));
}

/** An entry that is filled when first opened. @param {string} id @param {Child[]} summary @param {() => Child[]} content */
function entry(id, summary, content) {
  const body = h("div", { class: "stack" });
  const ontoggle = () => body.hasChildNodes() || fill(body, content());
  return h("details", { id, class: "reference-entry", ontoggle }, h("summary", {}, summary), body);
}

/** @param {OpenApi} api @param {Route} route */
function routeDetails(api, route) {
  const { parameters = [], requestBody, responses = {} } = route;
  const body = requestBody?.content["application/json"]?.schema;
  const replies = Object.entries(responses).map(([status, { description, content = {} }]) => {
    const types = Object.entries(content).map(([media, { schema }]) =>
      h("div", { class: "muted" }, media.endsWith("json") && schema ? typeOf(schema) : media),
    );
    return h("div", {}, h("dt", {}, h("code", {}, status)), h("dd", {}, types, prose(description)));
  });
  return [
    ...prose(route.description),
    !route.needsToken && h("p", { class: "muted" }, text.noToken),
    script(text.exampleOf({ route: `${route.method} ${route.path}` }), curlFor(api, route, location.origin)),
    ...(parameters.length > 0 ? [h("h3", {}, text.parameters), fieldList(parameters)] : []),
    ...(body ? [h("h3", {}, text.body), ...prose(requestBody.description), ...shapeOf(api, body)] : []),
    h("h3", {}, text.replies),
    h("dl", { class: "reference-fields" }, replies),
  ];
}

const PUZZLE = "800017060407065000905080310300200001070000040500004008086070504000540206050620009";

/** @param {string} base */
const firstGameScript = (base) =>
  [
    `API=${base}`,
    `TOKEN=$(curl -s -X POST $API/players | sed 's/.*"token":"\\([^"]*\\)".*/\\1/')`,
    'AUTH="Authorization: Bearer $TOKEN"',
    `PUZZLE=${PUZZLE}`,
    `GAME=$(curl -s -H "$AUTH" $API/games -d '{"puzzle":"'$PUZZLE'"}' | cut -d'"' -f4)`,
    `curl -s -H "$AUTH" $API/games/$GAME/apply -d '{"type":"enter","cells":[1],"digit":2}'`,
    `curl -s -H "$AUTH" -H 'Accept: text/plain' $API/games/$GAME`,
  ].join("\n");

/** @param {OpenApi} api @param {Route} route */
function routeEntry(api, route) {
  const path = route.path.replace("/api/v1", "");
  const summary = [
    h("span", { class: `reference-method ${route.method.toLowerCase()}` }, route.method),
    " ",
    h("code", {}, path),
    " ",
    h("span", { class: "muted" }, route.summary?.replaceAll("`", "")),
  ];
  const id = `${route.method}${path}`.toLowerCase().replace(/\W+/g, "-");
  return entry(id, summary, () => routeDetails(api, route));
}

/** @param {OpenApi} api */
function sectionsOf(api) {
  const routes = routesOf(api);
  /** @param {Route} route */
  const tagOf = (route) => route.tags?.[0] ?? "Server";
  const tags = new Set([...(api.tags ?? []).map((tag) => tag.name), ...routes.map(tagOf)]);
  const groups = [...tags].map((tag) =>
    card(
      tag,
      prose(api.tags?.find(({ name }) => name === tag)?.description),
      h(
        "div",
        {},
        routes.filter((route) => tagOf(route) === tag).map((route) => routeEntry(api, route)),
      ),
    ),
  );
  const shapes = Object.entries(api.components.schemas).map(([name, schema]) =>
    entry(`shape-${name}`, [h("code", {}, name)], () => [...prose(schema.description), ...shapeOf(api, schema)]),
  );
  return [...groups, card(text.shapes, h("div", {}, shapes))];
}

/** @param {HTMLElement} root */
export async function mount(root) {
  frame(root, text.title, "reference");
  /** @type {OpenApi} */
  let api;
  try {
    api = await request("GET", "/openapi.json");
  } catch (error) {
    return showFailure(root, error);
  }
  const sections = sectionsOf(api);
  const search = h("input", { type: "text", class: "input", oninput: filter, ...VERBATIM });
  const nothing = h("p", { class: "muted", role: "status" });

  function filter() {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const section of sections) {
      const entries = [...section.querySelectorAll("details")];
      for (const each of entries) {
        each.hidden = !words.every((word) => each.firstChild?.textContent?.toLowerCase().includes(word));
      }
      section.hidden = entries.every((each) => each.hidden);
    }
    fill(nothing, sections.every((section) => section.hidden) && text.nothingFound);
  }

  function openLinked() {
    const target = document.getElementById(location.hash.slice(1));
    if (!(target instanceof HTMLDetailsElement)) return;
    search.value = "";
    filter();
    target.open = true;
    target.querySelector("summary")?.focus();
    target.scrollIntoView();
  }

  const download = h("a", { class: "button", href: "/api/v1/openapi.json", target: "_blank" }, text.download);
  const firstGame = card(
    text.firstGame,
    h("p", {}, text.firstGameDetail, " ", h("a", { href: "/settings" }, text.settings)),
    script(text.firstGame, firstGameScript(`${location.origin}/api/v1`)),
    h("div", { class: "stack", lang: "en" }, prose(api.info.description)),
  );
  const routes = h("div", { class: "stack" }, field(text.filter, search), nothing, sections);
  fill(root, heading(text.title, text.lead, download), firstGame, routes);
  filter();
  openLinked();
  addEventListener("hashchange", openLinked);
  return () => removeEventListener("hashchange", openLinked);
}
