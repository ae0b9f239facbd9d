//! What a browser's select and enter cost the server, and the browser.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::time::{MissedTickBehavior, interval_at};

use crate::Options;
use crate::browser::{Browser, Manner};
use crate::http::Connection;
use crate::server::{Database, Server};

const PLAYERS: usize = 1000;
const ROUNDS: usize = 3;
const ROUND: Duration = Duration::from_secs(4);

/// Whether a select has a request of its own, or waits for its enter.
#[derive(Clone, Copy, PartialEq)]
enum Sent {
    Apart,
    Together,
}

/// For one select and one enter.
struct Cost {
    cpu: Duration,
    bytes: usize,
    commands_a_second: f64,
}

pub async fn run(options: &Options) -> Result<()> {
    match &options.postgres {
        Some(url) => Database::on_postgres(url, async |shared| compare(options, Some(shared)).await).await,
        None => compare(options, None).await,
    }
}

async fn compare(options: &Options, shared: Option<&Database>) -> Result<()> {
    let files = [Database::sqlite()?, Database::sqlite()?];
    let (peer, ours) = (Server::peer(options, &files[0])?, Server::ninefold(options, &files[1])?);
    let on_postgres = shared.map(|shared| Server::ninefold(options, shared)).transpose()?;
    let rows = [
        ("the peer, apart", peer.as_ref(), Manner::Whole, Sent::Apart),
        ("Ninefold, apart", Some(&ours), Manner::Light, Sent::Apart),
        ("Ninefold, together", Some(&ours), Manner::Light, Sent::Together),
        ("on PostgreSQL, apart", on_postgres.as_ref(), Manner::Light, Sent::Apart),
    ];
    let rows: Vec<_> = rows
        .into_iter()
        .filter_map(|(name, server, manner, sent)| Some((name, server?, manner, sent)))
        .collect();
    for (pace, gap) in
        [("as fast as it answers", None), ("a command a second each", Some(Duration::from_secs(1)))]
    {
        println!("A select and an enter: {PLAYERS} browsers, {pace}, the median of {ROUNDS} rounds");
        let mut costs: Vec<Vec<Cost>> = rows.iter().map(|_| Vec::new()).collect();
        for _ in 0..ROUNDS {
            for (&(_, server, manner, sent), costs) in rows.iter().zip(&mut costs) {
                costs.push(round(server, manner, sent, gap).await?);
            }
        }
        for ((name, ..), mut costs) in rows.iter().zip(costs) {
            costs.sort_by_key(|cost| cost.cpu);
            let Cost { cpu, bytes, commands_a_second: rate } = costs[ROUNDS / 2];
            println!(
                "  {name:<21} {:>5} µs of CPU, {bytes:>6} bytes, at {rate:>6.0} commands a second",
                cpu.as_micros()
            );
        }
    }
    Ok(())
}

async fn round(server: &Server, manner: Manner, sent: Sent, gap: Option<Duration>) -> Result<Cost> {
    let mut browsers = try_join_all((0..PLAYERS).map(async |_| {
        let seat = Connection::to(server.address).await?.new_seat().await?;
        let mut browser = Browser::open(server.address, &seat, manner).await?;
        // A game's first move stores more than the others.
        browser.select().await?;
        browser.enter().await.map(|()| browser)
    }))
    .await?;
    let received = |browsers: &[Browser]| browsers.iter().map(Browser::received).sum::<usize>();
    let (started, cpu, bytes) = (Instant::now(), server.cpu()?, received(&browsers));
    let play = async |browser: &mut Browser| {
        let mut pace = gap.map(|gap| interval_at((started + gap.mul_f64(rand::random())).into(), gap));
        pace.iter_mut().for_each(|pace| pace.set_missed_tick_behavior(MissedTickBehavior::Delay));
        let mut wait = async || {
            if let Some(pace) = &mut pace {
                pace.tick().await;
            }
        };
        let mut pairs = 0;
        while started.elapsed() + gap.unwrap_or_default() < ROUND {
            wait().await;
            if sent == Sent::Apart {
                browser.select().await?;
            }
            wait().await;
            if sent == Sent::Apart {
                browser.enter().await?
            } else {
                browser.select_and_enter().await?
            }
            pairs += 1;
        }
        anyhow::Ok(pairs)
    };
    let pairs: u32 = try_join_all(browsers.iter_mut().map(play)).await?.iter().sum();
    Ok(Cost {
        cpu: (server.cpu()? - cpu) / pairs,
        bytes: (received(&browsers) - bytes) / pairs as usize,
        commands_a_second: f64::from(2 * pairs) / started.elapsed().as_secs_f64(),
    })
}
