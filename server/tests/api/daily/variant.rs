//! The one variant of each date.

use super::{month_of, new_variant, solve_variant};
use crate::harness::*;

const PUZZLE: [&str; 5] = ["daily", "variant", "difficulty", "givens", "rules"];

#[test]
fn everyone_gets_the_variant_that_the_calendar_names_even_when_servers_race_to_make_it() {
    let mut server = Server::start();
    let peer = on_postgres().then(|| server.peer());
    let (players, today) = ([server.player("Ann"), server.player("Bob")], day(0));
    let listed = server.nobody().get(&format!("/dailies?month={}", &today[..7])).ok()["variants"].take();
    let named = listed.as_array().unwrap().iter().find(|each| each["date"] == today).unwrap();
    let servers = [&server, peer.as_ref().unwrap_or(&server)];
    let callers = [0, 1, 2, 3].map(|index| players[index % 2].at(servers[index / 2]));
    let replies = at_once(&callers, |caller| caller.post("/games", json!({"daily_variant": today})));
    assert_eq!(sorted(replies.iter().map(|reply| reply.status).collect()), [200, 200, 201, 201]);
    let game = replies[0].json();
    assert!(replies.iter().all(|reply| reply.json().pick(&PUZZLE) == game.pick(&PUZZLE)));
    let kind = ["variant", "size", "difficulty"];
    assert_eq!((game.pick(&kind), &game["daily"]), (named.pick(&kind), &json!(today)));

    server.restart();
    assert_eq!(new_variant(&server.player("Cat"), &today).view().pick(&PUZZLE), game.pick(&PUZZLE));
}

#[test]
fn a_program_that_knows_only_classic_sudoku_never_meets_it_and_it_adds_nothing_to_the_streak() {
    let server = Server::start();
    let (ann, today) = (server.player("Ann"), day(0));
    let as_released = || ann.stats(&today).pick(&["daily", "daily_streak", "difficulties"]);
    let untouched = as_released();
    let variant = new_variant(&ann, &today);
    assert_eq!((as_released(), ann.game_ids()), (untouched.clone(), json!([])));
    solve_variant(&variant);
    assert_eq!((as_released(), month_of(&ann, &today)["streak"].take()), (untouched, json!(0)));
    let classic = ann.new_daily(&today);
    assert_eq!(classic.view()["variant"], "classic");
    assert_eq!(ann.stats(&today)["daily"].each("game"), json!([classic.id]));
}

#[test]
fn it_takes_a_date_on_offer_and_no_other_wish() {
    let server = Server::start();
    let (ann, today) = (server.player("Ann"), day(0));
    for order in [
        json!({"daily_variant": day(-400)}),
        json!({"daily_variant": day(3)}),
        json!({"daily_variant": true}),
        json!({"daily_variant": today, "daily": today}),
        json!({"daily_variant": today, "difficulty": "easy"}),
        json!({"daily_variant": today, "variant": "killer"}),
        json!({"daily_variant": today, "puzzle": GIVENS}),
    ] {
        assert!(ann.post("/games", order).refused(400, "bad_request").contains("daily_variant"));
    }
}

#[test]
fn damaged_rules_are_not_dealt_and_the_check_finds_them() {
    let server = Server::start();
    let today = day(0);
    new_variant(&server.player("Ann"), &today);
    let check = |status| exits(status, &["check", "--database", &server.database.location]);
    check(0);
    server.database.execute("UPDATE daily_variants SET rules = rules || ' '");
    server.player("Bob").post("/games", json!({"daily_variant": today})).refused(500, "damaged_game");
    assert!(check(1).contains(&format!("the variant puzzle of {today}")));
}

#[test]
fn a_transfer_keeps_the_variant_and_its_table() {
    if skipped_without_postgres() {
        return;
    }
    let (mut small, target) = (Server::on(Database::sqlite(), &["--no-rate-limit"]), Database::fresh());
    let (ann, today) = (small.player("Ann"), day(0));
    ann.patch("/players/me/dailies", json!({"show_times": true})).ok();
    let game = new_variant(&ann, &today);
    solve_variant(&game);
    let puzzle = game.view().pick(&PUZZLE);
    small.terminate();
    exits(0, &["transfer", "--from", &small.database.location, "--to", &target.location]);

    let large = Server::on(target, &["--no-rate-limit"]);
    let bob = large.player("Bob");
    assert_eq!(new_variant(&bob, &today).view().pick(&PUZZLE), puzzle);
    let tables = bob.get(&format!("/dailies/{today}/times?rules=any")).ok()["tables"].take();
    assert_eq!(tables[4]["times"].each("name"), json!(["Ann"]));
}
