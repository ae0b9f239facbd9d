//! The OpenAPI text. Each route describes itself; this adds what they all have in common.

use std::sync::LazyLock;

use axum::http::{Method, header};
use axum::response::IntoResponse;
use serde_json::{Value, json};
use utoipa::PartialSchema;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouter};

use super::App;
use super::problem::Problem;
use super::request::{LANG, RULES};
use super::site::{COOKIE, ROOT};
use crate::live::ExpectedStep;

const ABOUT: &str = "Everything that the web client does, a script can do too. Make a player with `POST /players`, \
and send its token as `Authorization: Bearer TOKEN`. Start a game with `POST /games`, and play it through `POST /games/{id}/apply`.

Cells are numbered 0 to 80, row by row. A grid is 81 digits, with 0 for an empty cell. A mask is a set of digits as a number, \
where bit 0 is the digit 1. A board smaller than 9×9 is the top left corner of that grid.

Puzzles come in other sizes and with other rules. A route that could hand you one that you did not ask for does so only with \
`?rules=any`, which every route takes.

Words are English, whatever `Accept-Language` says. Every route also takes `?lang=de`, or another of the `languages` that \
`GET /server` lists, for its steps, lessons, warnings and errors.

An empty body means `{}`, and JSON is read whatever the `Content-Type`. An unknown field in a request is an error. \
A client should pass over fields, values and events that it does not know. Every error is `application/problem+json`, with a \
stable `code`, a `detail` that says what to change, and the `reason` and `values` that it was worded from. After a 429 or a 503, wait for `Retry-After` and send the same request again.

Two routes for hosts stand outside `/api/v1`, and need no token. `GET /healthz` answers 200 while the database can be read and written, and \
`GET /metrics` gives Prometheus metrics when the server runs with `--metrics`.";

const TAGS: [(&str, &str); 9] = [
    ("Players", "A player is made in one call, and has no password."),
    ("Devices", "A player has one token for each browser and script."),
    ("Games", "The server owns every game, and stores each command before it answers."),
    ("Shared boards", "Several people on one board, each with an undo of their own."),
    ("Races", "One puzzle, and a game for each racer."),
    ("Daily puzzles", "Each date's puzzles are the same for everyone, and have tables of times."),
    ("Learning", "Lessons, exercises, and a coach that reads your games."),
    ("Puzzles", "Reading, solving, rating and making puzzles, with no token."),
    ("Server", "About the server itself."),
];

/// Every route below [`ROOT`], and so this text's own.
pub(super) fn routes() -> impl Iterator<Item = UtoipaMethodRouter<&'static App>> {
    super::routes::all().into_iter().chain([utoipa_axum::routes!(get_openapi)])
}

/// What the routes say of themselves.
fn described() -> Value {
    json!(routes().fold(OpenApiRouter::new(), OpenApiRouter::routes).into_openapi())
}

static TEXT: LazyLock<String> = LazyLock::new(|| {
    let mut text = described();
    text["info"] = json!({
        "title": "Ninefold",
        "version": env!("CARGO_PKG_VERSION"),
        "description": ABOUT,
        "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
    });
    text["servers"] = json!([{"url": ROOT}]);
    text["tags"] =
        TAGS.iter().map(|(name, description)| json!({"name": name, "description": description})).collect();
    text["security"] = json!([{"token": []}, {"cookie": []}]);
    text["components"]["securitySchemes"] = json!({
        "token": {"type": "http", "scheme": "bearer"},
        "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE, "description": "A write must carry the server's own Origin."},
    });
    text["components"]["schemas"]["Problem"] = json!(Problem::schema());
    text["components"]["schemas"]["ExpectedStep"] = json!(ExpectedStep::schema());
    text["components"]["schemas"]["Seat"]["description"] =
        "A member's place in a game: a small number that stays theirs.".into();
    for operation in members(&mut text["paths"]).flat_map(members) {
        // utoipa writes an optional body as one that may be `null`, which is refused.
        if let Some(schema) = operation.pointer_mut("/requestBody/content/application~1json/schema")
            && let Some(object) = schema.pointer("/oneOf/0").cloned()
        {
            *schema = object;
        }
        operation["responses"]["default"] = json!({
            "description": "An error. Its `code` says which",
            "content": {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}},
        });
    }
    for command in text["components"]["schemas"]["Command"]["oneOf"].as_array_mut().into_iter().flatten() {
        add_common_fields(command);
    }
    join_rules_with_their_shapes(&mut text["components"]["schemas"]);
    text.to_string()
});

/// Whether a route has fields of its own after the `?`.
pub(super) fn takes_query(method: &Method, route: &str) -> bool {
    static ROUTES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
        let (text, mut routes) = (described(), Vec::new());
        let is_own =
            |field: &Value| field["in"] == "query" && field["name"] != RULES && field["name"] != LANG;
        for (path, operations) in text["paths"].as_object().into_iter().flatten() {
            for (method, operation) in operations.as_object().into_iter().flatten() {
                if operation["parameters"].as_array().into_iter().flatten().any(is_own) {
                    routes.push((method.to_uppercase(), format!("{ROOT}{path}")));
                }
            }
        }
        routes
    });
    let method = if method == Method::HEAD { &Method::GET } else { method };
    ROUTES.iter().any(|(its_method, path)| method == its_method.as_str() && path == route)
}

fn members(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(|object| object.values_mut())
}

/// utoipa writes a rule as all of its shape and its `type`. A shape forbids other fields, so nothing would be a rule.
fn join_rules_with_their_shapes(schemas: &mut Value) {
    let (mut rules, mut shapes) = (schemas["Rule"]["oneOf"].take(), Vec::new());
    for rule in rules.as_array_mut().into_iter().flatten() {
        let [shape, tag] = [0, 1].map(|part| rule["allOf"][part].take());
        let name = shape["$ref"].as_str().and_then(|path| path.rsplit('/').next()).unwrap_or_default();
        let mut whole = schemas[name].clone();
        whole["description"] = rule["description"].take();
        whole["properties"]["type"] = tag["properties"]["type"].clone();
        let required = [&tag, &whole].into_iter().filter_map(|part| part["required"].as_array()).flatten();
        whole["required"] = required.cloned().collect();
        *rule = whole;
        shapes.push(name.to_owned());
    }
    schemas["Rule"]["oneOf"] = rules;
    if let Some(schemas) = schemas.as_object_mut() {
        schemas.retain(|name, _| !shapes.contains(name));
    }
}

fn add_common_fields(command: &mut Value) {
    let count =
        |description: &str| json!({"type": ["integer", "null"], "minimum": 0, "description": description});
    command["additionalProperties"] = false.into();
    command["properties"]["id"] = json!({
        "oneOf": [{"$ref": "#/components/schemas/CommandId"}, {"type": "null"}],
        "description": "Once a command with this id is applied or ignored, sending it again does nothing.",
    });
    command["properties"]["expected_version"] =
        count("Refused as `stale_version` unless the game is at this version.");
    command["properties"]["elapsed_ms"] =
        count("Your own clock. The game's moves up to it, but never past the game's age.");
    if command["properties"]["type"]["enum"][0] == "take_hint" {
        command["properties"]["expected_step"] = json!({
            "oneOf": [{"$ref": "#/components/schemas/ExpectedStep"}, {"type": "null"}],
            "description": "The step that `hint` gave. If another is next by now, it is ignored as `not_next`.",
        });
    }
}

/// Read this description
#[utoipa::path(get, path = "/openapi.json", tag = "Server", security(()),
    responses((status = 200, description = "OpenAPI 3.1", body = Object)))]
async fn get_openapi() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], TEXT.as_str())
}
