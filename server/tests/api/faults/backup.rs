//! `ninefold backup`, and restoring what it made.

use std::fs;

use crate::harness::*;

#[test]
fn a_backup_taken_during_writes_restores_every_command_answered_before_it() {
    let (server, copy) = (Server::on(Database::sqlite(), &["--no-rate-limit"]), Database::sqlite());
    let crowd = Crowd::start(&[&server]);
    crowd.advance();
    let answered = crowd.answered();
    exits(0, &["backup", &copy.location, "--database", &server.database.location]);
    crowd.verify();
    assert_eq!(fs::read_dir(copy.folder()).unwrap().count(), 1, "a backup is one file");
    assert_eq!(copy.texts("PRAGMA integrity_check"), ["ok"]);

    let restored = Server::on(copy, &["--no-rate-limit"]);
    for (game, answered) in answered {
        let game = game.caller.at(&restored).game(&game.id);
        let kept = game.log().len();
        assert!(kept >= answered, "{kept} of {answered}");
        game.play(toggle(kept));
        assert_toggled(&game, kept + 1);
    }
}

#[test]
fn a_backup_after_a_kill_has_what_was_only_in_the_wal() {
    let (mut server, copy) = (Server::on(Database::sqlite(), &[]), Database::sqlite());
    server.player("Ada").new_game().play(right(0));
    server.kill();
    exits(0, &["backup", &copy.location, "--database", &server.database.location]);
    assert_eq!(copy.count("entries"), 1);
}

#[test]
fn a_backup_overwrites_nothing() {
    let (server, copy) = (Server::on(Database::sqlite(), &[]), Database::sqlite());
    fs::write(copy.file(), "last week's").unwrap();
    let message = exits(2, &["backup", &copy.location, "--database", &server.database.location]);
    assert!(message.contains("exists already"), "{message}");
    assert_eq!(fs::read_to_string(copy.file()).unwrap(), "last week's");
}

#[test]
fn a_backup_of_what_is_not_our_file_is_refused_and_leaves_nothing() {
    let (missing, foreign, copy) = (Database::sqlite(), Database::sqlite(), Database::sqlite());
    fs::write(foreign.file(), "my shopping list").unwrap();
    let sources = [
        (missing.location.as_str(), "there is no database"),
        (foreign.location.as_str(), "not a Ninefold database"),
        ("postgres://127.0.0.1/games", "pg_dump"),
    ];
    for (source, words) in sources {
        let message = exits(2, &["backup", &copy.location, "--database", source]);
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(
        fs::read_dir(copy.folder()).unwrap().chain(fs::read_dir(missing.folder()).unwrap()).count(),
        0
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_backup_to_a_name_that_is_not_utf_8_is_whole() {
    use std::os::unix::ffi::OsStrExt;
    let (server, copy) = (Server::on(Database::sqlite(), &[]), Database::sqlite());
    server.player("Ada");
    let folder = copy.folder().join(std::ffi::OsStr::from_bytes(b"d\xe9cembre"));
    let file = folder.join(std::ffi::OsStr::from_bytes(b"no\xebl.db"));
    fs::create_dir(&folder).unwrap();
    let done =
        binary().arg("backup").arg(&file).args(["--database", &server.database.location]).output().unwrap();
    assert!(done.status.success());
    fs::rename(file, copy.file()).unwrap();
    assert_eq!((copy.count("players"), fs::read_dir(folder).unwrap().count()), (1, 0));
}

#[test]
fn of_several_backups_at_once_to_one_name_one_succeeds_and_is_whole() {
    let (server, copy) = (Server::on(Database::sqlite(), &[]), Database::sqlite());
    server.player("Ada").new_game().solve();
    let back_up = |_| {
        binary().args(["backup", &copy.location, "--database", &server.database.location]).output().unwrap()
    };
    let statuses = at_once(0..6, back_up).into_iter().map(|done| done.status.code().unwrap());
    assert_eq!(sorted(statuses.collect()), [0, 2, 2, 2, 2, 2]);
    assert_eq!(fs::read_dir(copy.folder()).unwrap().count(), 1);
    assert!(exits(0, &["check", "--database", &copy.location]).contains("entries: 45"));
}
