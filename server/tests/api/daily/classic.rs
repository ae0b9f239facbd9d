//! The classic daily puzzles, and their streak.

use crate::harness::*;

#[test]
fn everyone_gets_one_puzzle_for_a_date_and_difficulty_and_one_game_of_it() {
    let mut server = Server::start();
    let (players, today) = ([server.player("Ann"), server.player("Bob")], day(0));
    let ask = |player: &Player, date: &str| player.post("/games", json!({"daily": date}));
    let replies = at_once(0..6, |index| ask(&players[index % 2], &today));
    assert_eq!(replies.iter().filter(|reply| reply.status == 201).count(), 2);
    let givens = replies[0].json()["givens"].take();
    assert!(replies.iter().all(|reply| reply.json().pick(&["givens", "daily"]) == json!([givens, today])));

    server.restart();
    assert_eq!(ask(&players[0], &today).ok()["id"], replies[0].json()["id"]);
    assert_eq!(ask(&server.player("Cat"), &today).created()["givens"], givens);
    assert_ne!(ask(&players[0], &day(-7)).created()["givens"], givens);
    assert_ne!(players[0].new_daily(&today).view()["givens"], givens);
}

#[test]
fn dates_run_from_a_year_ago_to_tomorrow() {
    let server = Server::start();
    let (ann, today) = (server.player("Ann"), day(0));
    let statuses = [-367, -365, 1, 2].map(|offset| ann.post("/games", json!({"daily": day(offset)})).status);
    let midnight_has_passed = day(0) != today;
    assert!(statuses == [400, 201, 201, 400] || midnight_has_passed, "{statuses:?}");
}

#[test]
fn the_streak_counts_solved_dates_in_a_row_up_to_the_players_own_date() {
    let server = Server::start();
    let (ann, dates) = (server.player("Ann"), [-6, -5, -4, -3, -2, -1].map(day));
    for solved in [0, 2, 3] {
        ann.new_daily(&dates[solved]).solve();
    }
    ann.new_daily(&dates[1]);
    let streak = |today| ann.get(&format!("/players/me/stats?today={today}")).ok()["daily_streak"].take();
    assert_eq!([&dates[3], &dates[4], &dates[5]].map(streak), [2, 2, 0]);
}
