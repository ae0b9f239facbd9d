//! The OpenAPI text holds together. `scripts/check-api` checks the server's replies against it.

use std::collections::BTreeSet;

use crate::harness::*;

fn references(value: &Value) -> Vec<String> {
    match value {
        Value::Object(fields) => fields
            .get("$ref")
            .map(Text::text)
            .into_iter()
            .chain(fields.values().flat_map(references))
            .collect(),
        Value::Array(items) => items.iter().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn every_reference_leads_to_a_schema_and_every_schema_is_used() {
    let text = Server::start().nobody().get("/openapi.json").ok();
    assert!(text["openapi"].text().starts_with("3.1."));
    let schemas = text["components"]["schemas"].as_object().unwrap();
    let defined: BTreeSet<String> =
        schemas.keys().map(|name| format!("#/components/schemas/{name}")).collect();
    let used = BTreeSet::from_iter(references(&text));
    assert_eq!(Vec::from_iter(used.symmetric_difference(&defined)), Vec::<&String>::new());
}

#[test]
fn every_route_has_a_summary_a_tag_its_errors_and_a_body_that_is_an_object() {
    let text = Server::start().nobody().get("/openapi.json").ok();
    let tags = text["tags"].each("name");
    for (path, operations) in text["paths"].as_object().unwrap() {
        for operation in operations.as_object().unwrap().values() {
            assert!(
                operation["summary"].is_string() && operation["responses"]["default"].is_object(),
                "{path}"
            );
            assert!(tags.as_array().unwrap().contains(&operation["tags"][0]), "{path}");
            let body = &operation["requestBody"]["content"]["application/json"]["schema"];
            assert!(body.is_null() || body["$ref"].is_string(), "{path}");
        }
    }
}

#[test]
fn each_rule_is_one_object_with_its_type_its_fields_and_its_meaning() {
    let text = Server::start().nobody().get("/openapi.json").ok();
    let rules = text["components"]["schemas"]["Rule"]["oneOf"].as_array().unwrap();
    assert!(rules.iter().all(|rule| rule["required"][0] == "type" && rule["description"].is_string()));
    let cage = rules.iter().find(|rule| rule["properties"]["type"]["enum"] == json!(["cage"])).unwrap();
    assert_eq!(sorted(cage["properties"].as_object().unwrap().keys().collect()), ["cells", "sum", "type"]);
}

#[test]
fn the_examples_of_a_new_game_and_of_its_commands_enter_right_digits_every_time() {
    let server = Server::start();
    let (ann, text) = (server.player("Ann"), server.nobody().get("/openapi.json").ok());
    let example = |path: &str| {
        text["paths"][path]["post"]["requestBody"]["content"]["application/json"]["example"].clone()
    };
    let filled = |grid: &Value| grid.text().bytes().filter(|&digit| digit != b'0').count();
    for _ in 0..20 {
        let game = ann.start_game(example("/games"));
        game.play(example("/games/{id}/apply"));
        ann.post(&game.path("/apply-batch"), example("/games/{id}/apply-batch")).ok();
        let view = game.view();
        assert_eq!((&view["mistakes"], filled(&view["values"])), (&json!(0), filled(&view["givens"]) + 2));
    }
}
