//! Stored moves a second, from many connections over many games.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;

use crate::Options;
use crate::browser::Manner;
use crate::http::{Connection, Seat, a_move, bearer};
use crate::server::{Database, Server};
use crate::timings::Timings;

const CONNECTIONS: usize = 256;
const GAMES: usize = 1000;
const ROUNDS: usize = 3;
const ROUND: Duration = Duration::from_secs(4);

/// Where moves are sent. Connections are spread over the servers, and each move is for a game picked at random.
struct Target {
    name: &'static str,
    servers: Vec<SocketAddr>,
    /// A path and headers for each game.
    games: Vec<(String, String)>,
}

pub async fn run(options: &Options) -> Result<()> {
    match &options.postgres {
        Some(url) => Database::on_postgres(url, async |shared| compare(options, Some(shared)).await).await,
        None => compare(options, None).await,
    }
}

async fn compare(options: &Options, shared: Option<&Database>) -> Result<()> {
    println!("Moves a second: {CONNECTIONS} connections, {GAMES} games, the median of {ROUNDS} rounds");
    let files = (Database::sqlite()?, Database::sqlite()?, Database::sqlite()?, Database::sqlite()?);
    let (bare, ours) = (Server::bare(&files.0)?, Server::ninefold(options, &files.1)?);
    let (small, peer) = (Server::ninefold(options, &files.2)?, Server::peer(options, &files.3)?);
    let bare_target = |name, route| Target {
        name,
        servers: vec![bare.address],
        games: (0..GAMES).map(|game| (format!("/{route}/{game}"), bearer(""))).collect(),
    };
    let mut targets = vec![
        bare_target("bare, no database", "forget"),
        bare_target("bare, a commit each", "store"),
        Target::of("Ninefold on SQLite", &[&ours], Manner::Whole).await?,
        Target::of("with small replies", &[&small], Manner::Light).await?,
    ];
    if let Some(peer) = &peer {
        targets.push(Target::of("the peer on SQLite", &[peer], Manner::Whole).await?);
    }
    let pair = shared
        .map(|shared| anyhow::Ok([Server::ninefold(options, shared)?, Server::ninefold(options, shared)?]))
        .transpose()?;
    if let Some([first, second]) = &pair {
        targets.push(Target::of("one server on PostgreSQL", &[first], Manner::Whole).await?);
        targets.push(Target::of("two servers on PostgreSQL", &[first, second], Manner::Whole).await?);
    }

    let mut rounds: Vec<Vec<Timings>> = targets.iter().map(|_| Vec::new()).collect();
    for _ in 0..ROUNDS {
        for (target, rounds) in targets.iter().zip(&mut rounds) {
            rounds.push(target.round().await?);
        }
    }
    rounds.iter_mut().for_each(|rounds| rounds.sort_by_key(|timings| timings.0.len()));
    let rate = |rounds: &[Timings]| rounds[ROUNDS / 2].0.len() as f64 / ROUND.as_secs_f64();
    for (target, its) in targets.iter().zip(&rounds) {
        let share = 100.0 * rate(its) / rate(&rounds[0]);
        println!("  {:<26} {:>7.0} {share:>4.0}%  ({})", target.name, rate(its), its[ROUNDS / 2]);
    }
    Ok(())
}

impl Target {
    async fn of(name: &'static str, servers: &[&Server], manner: Manner) -> Result<Self> {
        let (mut connection, mut games) = (Connection::to(servers[0].address).await?, Vec::new());
        for _ in 0..GAMES {
            let Seat { token, game } = connection.new_seat().await?;
            games.push((format!("/games/{game}/apply"), bearer(&token) + manner.prefer()));
        }
        Ok(Self { name, servers: servers.iter().map(|server| server.address).collect(), games })
    }

    async fn round(&self) -> Result<Timings> {
        let connections =
            try_join_all(self.servers.iter().cycle().take(CONNECTIONS).map(|&server| Connection::to(server)))
                .await?;
        let end = Instant::now() + ROUND;
        let play = async |mut connection: Connection| {
            let mut timings = Timings::default();
            while Instant::now() < end {
                let (path, headers) = &self.games[rand::random_range(0..GAMES)];
                timings.time(connection.send_with("POST", path, headers, &a_move())).await?;
            }
            anyhow::Ok(timings.0)
        };
        Ok(Timings(try_join_all(connections.into_iter().map(play)).await?.concat()))
    }
}
