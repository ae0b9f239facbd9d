//! Settings from the environment.

use crate::harness::*;

/// All that a command's help names.
fn variables_of(command: &[&str]) -> Vec<&'static str> {
    let help = exits(0, &[command, &["--help"]].concat()).leak();
    let words = help.split(|letter: char| !letter.is_ascii_uppercase() && letter != '_');
    words.filter(|word| word.starts_with("NINEFOLD_")).collect()
}

#[test]
fn every_variable_that_is_empty_counts_as_unset() {
    let variables = variables_of(&["serve"]);
    assert!(variables.contains(&"NINEFOLD_PUBLIC_URL") && variables.contains(&"NINEFOLD_TRUSTED_PROXY"));
    for nothing in ["", " "] {
        let mut database = Database::sqlite();
        database.environment = variables.iter().map(|&name| (name, nothing.into())).collect();
        let server = Server::on(database, &[]);
        server.player("Ada").new_game();

        // With no --database, it is the default one in this folder.
        let mut invite = binary();
        invite.args(["players", "invite"]).current_dir(server.database.folder());
        let done = invite.envs(server.database.environment.clone()).output().unwrap();
        assert!(done.stdout.starts_with(b"http://localhost:8080/join/"), "{done:?}");
    }
}

#[test]
fn a_variable_with_a_value_is_still_read() {
    let mut database = Database::sqlite();
    database.environment = vec![("NINEFOLD_INVITE_ONLY", "true".into()), ("NINEFOLD_PUBLIC_URL", "".into())];
    Server::on(database, &[]).nobody().post("/players", json!({})).refused(403, "forbidden");
}
