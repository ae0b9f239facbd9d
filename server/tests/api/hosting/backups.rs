//! `--backup-dir`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::*;

/// A server with a game, and its folder of backups, in which the first has been made.
fn backed_up(keep: &str) -> (Server, Game, PathBuf) {
    let database = Database::sqlite();
    let folder = database.folder().join("made/unasked");
    let server = Server::on(database, &["--backup-dir", folder.to_str().unwrap(), "--backup-keep", keep]);
    let game = server.player("Ada").new_game();
    game.play(toggle(0));
    logs(&server, "made a backup", 1);
    (server, game, folder)
}

#[track_caller]
fn logs(server: &Server, words: &str, times: usize) {
    eventually(words, || server.log().matches(words).count() >= times);
}

fn names(folder: &Path) -> Vec<String> {
    sorted(
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect(),
    )
}

/// The name that this copy would have had on a day in 2020.
fn dated(name: &str, day: u8) -> String {
    format!("ninefold-2020-01-{day:02}{}", &name["ninefold-2020-01-01".len()..])
}

#[test]
fn a_start_makes_a_copy_that_can_be_served() {
    let (mut server, game, folder) = backed_up("7");
    server.restart();
    logs(&server, "made a backup", 2);
    let latest = folder.join(names(&folder).pop().unwrap());
    let restored = Server::on(Database::reached_at(latest.to_str().unwrap()), &[]);
    assert_toggled(&game.caller.at(&restored).game(&game.id), 1);
}

#[test]
fn only_its_own_oldest_copies_go_and_restarts_push_out_no_more() {
    let (mut server, _, folder) = backed_up("3");
    let own = names(&folder).remove(0);
    let others =
        ["backup.db".to_owned(), "ninefold-2020-01-01-000000-00000000.db".to_owned(), dated(&own, 1) + ".gz"];
    let in_use = [dated(&own, 1), dated(&own, 1) + ".lock"];
    for name in (2..=6).map(|day| dated(&own, day)).chain(others.clone()).chain(in_use.clone()) {
        fs::write(folder.join(name), "older").unwrap();
    }
    let is_new = |name: &String| name.starts_with("ninefold-20") && !name.starts_with("ninefold-2020");
    for start in 2..7 {
        server.restart();
        logs(&server, "made a backup", start);
    }
    let (new, old): (Vec<_>, Vec<_>) = names(&folder).into_iter().partition(is_new);
    // There are two only if midnight has passed meanwhile.
    let days: std::collections::BTreeSet<_> = new.iter().map(|name| &name[..19]).collect();
    let kept = (4 + days.len() as u8..=6).map(|day| dated(&own, day));
    assert_eq!(old, sorted(kept.chain(others).chain(in_use).collect()));
    assert!(new.contains(&own) && new.len() <= days.len() + 1, "{new:?}");
}

#[test]
fn a_copy_that_fails_its_check_is_set_aside_and_pushes_out_no_good_one() {
    let (mut server, _, folder) = backed_up("1");
    let own = names(&folder).remove(0);
    fs::rename(folder.join(&own), folder.join(dated(&own, 1))).unwrap();
    server.restart_after("UPDATE entries SET effect = 'rubbish'");
    logs(&server, "the backup failed its check", 1);
    let (good, rest): (Vec<_>, Vec<_>) = names(&folder).into_iter().partition(|name| name.ends_with(".db"));
    assert_eq!(good, [dated(&own, 1)]);
    assert!(matches!(&rest[..], [name] if name.ends_with(".damaged")), "{rest:?}");
    server.player("Ben").new_game();
}

#[test]
fn what_a_crash_left_half_made_is_replaced() {
    let (mut server, _, folder) = backed_up("7");
    let tag = names(&folder)[0].rsplit('-').next().unwrap().replace(".db", "");
    for ending in ["partial", "partial-journal"] {
        fs::write(folder.join(format!("ninefold-{tag}.{ending}")), "half").unwrap();
    }
    server.restart();
    logs(&server, "made a backup", 2);
    assert!(names(&folder).iter().all(|name| name.ends_with(".db")));
}

#[test]
fn a_folder_that_cannot_be_written_is_logged_and_the_server_serves() {
    let database = Database::sqlite();
    let file = database.folder().join("a file");
    fs::write(&file, "").unwrap();
    let server = Server::on(database, &["--backup-dir", file.to_str().unwrap()]);
    logs(&server, "could not make a backup", 1);
    server.player("Ada").new_game().play(right(0));
}

/// A process that closes any handle of a file loses all its locks on it.
#[test]
fn a_backup_leaves_the_server_its_locks_so_a_command_beside_it_loses_no_move() {
    let (mut server, game, _) = backed_up("7");
    server.database.players(0, &["invite"]);
    assert!(
        server.database.folder().join("ninefold.db-wal").exists(),
        "the command took itself for the last user"
    );
    game.play(toggle(1));
    server.restart();
    assert_toggled(&game, 2);
}

#[test]
fn postgresql_is_refused_before_anything_is_done() {
    let place = Database::sqlite();
    let folder = place.folder().join("backups");
    let url = format!("postgres:///games?host={}", place.folder().display());
    let flags = ["--listen", "127.0.0.1:0", "--database", &url, "--backup-dir", folder.to_str().unwrap()];
    assert!(exits(2, &flags).contains("pg_dump"));
    assert!(!folder.exists());
}
