//! Asking for a fresh puzzle of a variant, a size and a difficulty.

use super::*;

const ROUTES: [&str; 3] = ["/games", "/races", "/puzzles/generate"];

#[test]
fn each_variant_that_is_listed_is_dealt_as_ordered() {
    let server = Server::start();
    let ann = server.player("Ann");
    let mut kinds = server.nobody().get("/puzzles/kinds").ok()["kinds"].take().as_array().unwrap().clone();
    let every = json!(["easy", "medium", "hard", "diabolical"]);
    assert!(kinds.contains(&json!({"variant": "classic", "size": 9, "difficulties": every})));
    kinds.dedup_by_key(|kind| kind["variant"].clone());
    for (kind, route) in kinds.iter().zip(ROUTES.iter().cycle()) {
        let order =
            json!({"variant": kind["variant"], "size": kind["size"], "difficulty": kind["difficulties"][0]});
        let fields = ["variant", "size", "difficulty"];
        assert_eq!(ann.post(route, order.clone()).json().pick(&fields), order.pick(&fields));
    }
}

#[test]
fn an_order_that_cannot_be_met_is_refused_with_its_cause() {
    let server = Server::start();
    let ann = server.player("Ann");
    for route in ROUTES {
        for (order, cause) in [
            (json!({"size": 4, "difficulty": "diabolical"}), "choose easy"),
            (json!({"variant": "other"}), "choose a variant"),
            (json!({"variant": "samurai"}), "`variant`"),
            (json!({"size": 16}), "from 4 to 9"),
            (json!({"size": 6, "puzzle": GIVENS}), "`puzzle`"),
        ] {
            let refusal = ann.post(route, order).refused(400, "bad_request");
            assert!(refusal.contains(cause), "{route}: {refusal}");
        }
    }
    ann.post("/games", json!({"daily": day(0), "size": 6})).refused(400, "bad_request");
    ann.post("/games", json!({"daily": day(0), "variant": "classic", "size": 9})).created();
}

#[test]
fn an_id_is_a_retry_only_for_the_same_kind_and_the_same_rules() {
    let server = Server::start();
    let ann = server.player("Ann");
    let own = |puzzle: Value| json!({"id": "own", "puzzle": puzzle.to_string(), "allow_ambiguous": true});
    let fresh = |size| json!({"id": "fresh", "size": size, "difficulty": "easy"});
    for (first, other) in [(own(killer()), own(board(json!({"antiking": false})))), (fresh(6), fresh(9))] {
        ann.post("/games", first.clone()).created();
        ann.post("/games", first).ok();
        ann.post("/games", other).refused(409, "id_reused");
    }
}
