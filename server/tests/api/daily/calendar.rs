//! The calendar of daily puzzles, and a player's way through it.

use super::{month_of, new_variant};
use crate::harness::*;

/// A date of a month that is wholly on offer.
fn past(day_of_month: u8) -> String {
    format!("{}-{day_of_month:02}", &day(-100)[..7])
}

#[test]
fn the_calendar_has_a_variant_for_just_the_dates_that_can_be_started() {
    let server = Server::start();
    let (ann, before) = (server.player("Ann"), day(0));
    let month = |date: &str| server.nobody().get(&format!("/dailies?month={}", &date[..7])).ok();
    let [first, last] = ["first", "last"].map(|end| month(&before)[end].text());
    let (earliest, latest) = (month(&first)["variants"].take(), month(&last)["variants"].take());
    let statuses = [&first, &last].map(|date| ann.post("/games", json!({"daily": date})).status);
    let ends = [&earliest[0], latest.as_array().unwrap().last().unwrap()].map(|each| each["date"].text());
    let midnight_has_passed = day(0) != before;
    assert!((ends, statuses) == ([first, last], [201; 2]) || midnight_has_passed);
    for far in ["0000-01", "9999-12"] {
        assert_eq!(month(far)["variants"], json!([]));
        assert_eq!(ann.get(&format!("/players/me/dailies?month={far}")).ok()["puzzles"], json!([]));
    }
    for wrong in ["2026-13", "2026-1", "2026-01-01", "soon"] {
        assert!(ann.get(&format!("/dailies?month={wrong}")).refused(400, "bad_request").contains("YYYY-MM"));
    }
}

#[test]
fn a_month_has_what_is_solved_or_begun_and_a_solve_outlives_its_game() {
    let server = Server::start();
    let (ann, bob, dates) = (server.player("Ann"), server.player("Bob"), [1, 2, 3, 4, 28].map(past));
    let (kept, deleted) = (ann.new_daily(&dates[0]), ann.new_daily(&dates[1]));
    let times = [&kept, &deleted].map(|game| game.solve()["elapsed_ms"].take());
    deleted.delete("").is(204);
    ann.new_daily(&dates[1]).solve();
    ann.new_daily(&dates[2]).delete("").is(204);
    ann.join(&bob.new_daily(&dates[2]), "spectator");
    let shared = ann.join(&bob.new_daily(&dates[3]), "player");
    let variant = new_variant(&ann, &dates[4]);
    ann.new_daily(&day(0));

    let puzzles = month_of(&ann, &dates[0])["puzzles"].take();
    let fields = ["date", "solved", "elapsed_ms", "game"];
    assert_eq!(
        Value::from_iter(puzzles.as_array().unwrap().iter().map(|each| each.pick(&fields))),
        json!([
            [dates[0], true, times[0], kept.id],
            [dates[1], true, times[1], null],
            [dates[3], false, null, shared.id],
            [dates[4], false, null, variant.id],
        ])
    );
    let classic = ann.get(&format!("/players/me/dailies?month={}", &dates[0][..7])).ok();
    assert_eq!(classic["puzzles"].each("variant"), json!(["classic", "classic", "classic"]));
}

#[test]
fn catching_up_on_a_missed_day_joins_the_streak_as_in_the_statistics() {
    let server = Server::start();
    let (ann, dates) = (server.player("Ann"), [-2, -1, 0].map(day));
    let streaks = || json!([month_of(&ann, &dates[2])["streak"], ann.stats(&dates[2])["daily_streak"]]);
    ann.new_daily(&dates[0]).solve();
    ann.new_daily(&dates[2]).solve();
    assert_eq!(streaks(), json!([1, 1]));
    ann.new_daily(&dates[1]).solve();
    assert_eq!(streaks(), json!([3, 3]));
}
