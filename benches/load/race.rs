//! The bytes that one racer's move has the server send, to them and to all their rivals.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use crate::Options;
use crate::browser::{Browser, Manner};
use crate::http::{Connection, PUZZLE, Seat};
use crate::server::{Database, Server};

const RACERS: usize = 50;
const MOVES: usize = 100;
/// The gaps between two moves of the race. In the second each racer moves every second, and moves share events.
const GAPS: [Duration; 2] = [Duration::from_millis(150), Duration::from_millis(20)];
/// Longer than the server holds a race's event back.
const QUIET: Duration = Duration::from_millis(300);

pub async fn run(options: &Options) -> Result<()> {
    println!("Bytes sent for one move in a race of {RACERS}, over {MOVES} moves");
    let files = [Database::sqlite()?, Database::sqlite()?];
    let peer = Server::peer(options, &files[0])?.map(|peer| ("the peer", peer, Manner::Whole));
    for (name, server, manner) in
        peer.into_iter().chain([("Ninefold", Server::ninefold(options, &files[1])?, Manner::Light)])
    {
        for gap in GAPS {
            println!(
                "  {name:<9} moves {:>3} ms apart {:>7}",
                gap.as_millis(),
                measure(&server, manner, gap).await?
            );
        }
    }
    Ok(())
}

async fn measure(server: &Server, manner: Manner, gap: Duration) -> Result<usize> {
    let mut connection = Connection::to(server.address).await?;
    let mut tokens = vec![connection.new_player().await?];
    let made = connection.send("POST", "/races", &tokens[0], &json!({"puzzle": PUZZLE}).to_string()).await?;
    let race: Value = serde_json::from_slice(made)?;
    let (id, code) = race["id"].as_str().zip(race["invite"]["code"].as_str()).context("no race was made")?;
    for _ in 1..RACERS {
        let token = connection.new_player().await?;
        connection.send("POST", &format!("/invites/{code}/accept"), &token, "").await?;
        tokens.push(token);
    }
    connection.send("POST", &format!("/races/{id}/start"), &tokens[0], "").await?;

    let (mut browsers, mut streams) = (Vec::new(), Vec::new());
    for token in tokens {
        let seen: Value =
            serde_json::from_slice(connection.send("GET", &format!("/races/{id}"), &token, "").await?)?;
        let mut stream = Connection::to(server.address).await?;
        stream.send("GET", &format!("/races/{id}/{}", manner.events()), &token, "").await?;
        streams.push(stream);
        let game = seen["game"].as_str().context("a racer has no game")?.to_owned();
        let mut browser = Browser::open(server.address, &Seat { token, game }, manner).await?;
        browser.select().await?;
        browsers.push(browser);
    }
    let before = read_until_quiet(&mut streams).await?;
    let mut own = 0;
    let play = async {
        for racer in (0..RACERS).cycle().take(MOVES) {
            let (browser, next) = (&mut browsers[racer], tokio::time::Instant::now() + gap);
            let had = browser.received();
            browser.enter().await?;
            own += browser.received() - had;
            browser.select().await?;
            tokio::time::sleep_until(next).await;
        }
        anyhow::Ok(())
    };
    let ((), after) = tokio::try_join!(play, read_until_quiet(&mut streams))?;
    Ok((after - before + own) / MOVES)
}

/// Returns all the bytes that the streams have brought.
async fn read_until_quiet(streams: &mut [Connection]) -> Result<usize> {
    let read = async |stream: &mut Connection| {
        while let Ok(event) = tokio::time::timeout(QUIET, stream.next_event()).await {
            event?;
        }
        anyhow::Ok(stream.received)
    };
    Ok(try_join_all(streams.iter_mut().map(read)).await?.iter().sum())
}
