//! Connecting to PostgreSQL: together, over TLS, and to what is not ours.

use std::sync::Arc;

use sqlx::Connection;
use url::Url;

use super::at;
use crate::harness::*;

const TABLES: &str = "pg_tables WHERE schemaname = current_schema()";

#[test]
fn servers_that_start_at_once_on_an_empty_database_all_come_up() {
    if skipped_without_postgres() {
        return;
    }
    let database = Arc::new(Database::fresh());
    let servers = at_once(0..3, |_| Server::on(database.clone(), &[]));
    let game = servers[0].player("Ada").new_game();
    for (n, server) in servers.iter().enumerate() {
        at(server, &game).play(toggle(n));
    }
    assert_toggled(&game, 3);
}

#[test]
fn another_programs_database_is_refused_untouched() {
    if skipped_without_postgres() {
        return;
    }
    let database = Database::fresh();
    database.execute("CREATE TABLE recipes (name TEXT)");
    assert!(refuses_to_serve(&database.location).contains("not a Ninefold database"));
    assert_eq!(database.count(TABLES), 1);
    database.execute(
        "CREATE TABLE _sqlx_migrations AS SELECT 20240101::bigint AS version, 'x'::bytea AS checksum",
    );
    assert!(refuses_to_serve(&database.location).contains("not a Ninefold database"));
    assert_eq!(database.count(TABLES), 2);
}

#[test]
fn a_database_from_a_newer_release_is_refused() {
    if skipped_without_postgres() {
        return;
    }
    let server = Server::start();
    server.database.execute(NEWER_MIGRATION);
    assert!(refuses_to_serve(&server.database.location).contains("a newer release"));
}

#[test]
fn a_database_is_not_upgraded_while_a_server_of_0_1_0_is_connected() {
    if skipped_without_postgres() {
        return;
    }
    let (database, runtime) = (Database::fresh(), tokio::runtime::Runtime::new().unwrap());
    let _inside = runtime.enter();
    let released = runtime.block_on(async {
        let mut connection = sqlx::PgConnection::connect(&database.location).await.unwrap();
        let migrations =
            sqlx::migrate::Migrator::new(std::path::Path::new("migrations/postgres")).await.unwrap();
        migrations.run_to(1, &mut connection).await.unwrap();
        let mut listener = sqlx::postgres::PgListener::connect(&database.location).await.unwrap();
        listener.listen("ninefold").await.unwrap();
        listener
    });
    let message = refuses_to_serve(&database.location);
    assert!(message.contains("stop every such server"), "{message}");
    drop((released, _inside));
    runtime.shutdown_background();
    assert_eq!(database.count("_sqlx_migrations"), 1);

    let database = Arc::new(database);
    let servers = at_once(0..2, |_| Server::on(database.clone(), &[]));
    at(&servers[1], &servers[0].player("Ada").new_game()).play(right(0));
}

#[test]
fn a_refusal_never_repeats_the_password() {
    let closing = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = closing.local_addr().unwrap();
    std::thread::spawn(move || closing.incoming().for_each(drop));
    for url in [
        format!("postgres://ada:hunter2@{address}/games"),
        format!("postgres://ada@{address}/games?password=hunter2"),
        format!("postgres://ada:hunter2/x@{address}/games"),
        format!("mysql://ada:hunter2@{address}/games"),
    ] {
        let message = refuses_to_serve(&url);
        assert!(message.starts_with("ninefold: ") && !message.contains("hunter2"), "{message}");
    }
}

#[test]
fn with_verify_full_every_connection_is_encrypted_and_an_unknown_certificate_is_refused() {
    let (true, Ok(certificate)) = (on_postgres(), std::env::var("NINEFOLD_TEST_POSTGRES_CA")) else {
        return skip("it needs the PostgreSQL server's certificate in NINEFOLD_TEST_POSTGRES_CA");
    };
    let database = Database::fresh();
    let mut url: Url = database.location.parse().unwrap();
    url.set_query(Some("sslmode=verify-full&application_name=over_tls"));
    let message = refuses_to_serve(url.as_str());
    assert!(message.contains("certificate"), "{message}");

    url.query_pairs_mut().append_pair("sslrootcert", &certificate);
    let first = Server::on(Database::reached_at(url), &[]);
    let second = first.peer();
    let game = first.player("Ada").new_game();
    let mut stream = at(&second, &game).follow();
    game.play(right(0));
    stream.version(1);
    let ours = "pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'over_tls'";
    assert!(database.count(&format!("{ours} AND ssl")) >= 4);
    assert_eq!(database.count(&format!("{ours} AND NOT ssl")), 0);
}
