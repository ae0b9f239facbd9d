//! Filling in, from the logs that 0.1.0 stored, what is now stored as it happens. It goes in slices, and after a crash
//! goes on where it was. What is damaged already gets no checksum, and so is reported.

use std::time::{Duration, Instant};

use ninefold_core::Rules;

use crate::error::{Error, Result, log_failure};
use crate::live::games::store_ending;
use crate::model::race::Progress;
use crate::model::{GameRow, Play, Tally, budget};
use crate::store::games::{self, Gist};
use crate::store::{Store, Tx, backfill, log, players};

const GAMES_IN_A_SLICE: i64 = 200;
const SEALS_IN_A_SLICE: usize = 20_000;
const REPORT_EVERY: Duration = Duration::from_secs(2);

pub(super) async fn backfill(store: &Store) -> Result<()> {
    let Some(first) = backfill::reached(&mut store.read().await?).await? else { return Ok(()) };
    let total = games::count_after(&mut store.read().await?, first).await?;
    if total > 0 {
        tracing::info!(games = total, "upgrading the database; it is safe to stop and start again");
    }
    for table in backfill::DEALS {
        let mut after = Some(String::new());
        while let Some(name) = after {
            after = store.write(async move |tx| backfill::seal_deals(tx, table, &name).await).await?;
        }
    }
    let (mut done, mut reported) = (0, Instant::now());
    while let Some(count) = fill_some(store).await? {
        done += count;
        if reported.elapsed() >= REPORT_EVERY {
            tracing::info!("upgraded {done} of {total} games");
            reported = Instant::now();
        }
    }
    if total > 0 {
        tracing::info!("upgraded {total} of {total} games; finishing");
    }
    log_failure(
        "rewrite the file, so it will reuse the space of what is deleted but not shrink",
        store.make_shrinkable().await,
    );
    store.write(async |tx| backfill::finish(tx).await).await
}

/// Does the next games, and tells how many. None when none is left.
async fn fill_some(store: &Store) -> Result<Option<usize>> {
    let mut db = store.read().await?;
    let Some(reached) = backfill::reached(&mut db).await? else { return Ok(None) };
    let keys = games::keys_after(&mut db, reached, GAMES_IN_A_SLICE).await?;
    drop(db);
    let Some(&last) = keys.last() else { return Ok(None) };
    let (mut folded, mut seals) = (Vec::new(), Vec::new());
    for key in &keys {
        let Some(row) = backfill::game(&mut store.read().await?, *key).await? else { continue };
        let mut play = Play::new(&row, (Rules::classic().clone(), 0));
        let is_whole = match fold(store, &row, &mut play, &mut seals).await {
            Err(Error::DamagedGame(_)) => false,
            folded => folded.map(|()| true)?,
        };
        folded.push(Folded::new(row, &play, is_whole));
    }
    let job = async move |tx: &mut Tx| {
        if backfill::advance(tx, reached, last).await? {
            backfill::seal_entries(tx, &seals).await?;
            for game in folded {
                game.store(tx).await?;
            }
        }
        Ok(())
    };
    store.write(job).await.map(|()| Some(keys.len()))
}

async fn fold(store: &Store, row: &GameRow, play: &mut Play, seals: &mut Vec<[i64; 3]>) -> Result<()> {
    loop {
        let slice = log::slice(&mut store.read().await?, row.key, play.entries).await?;
        let is_last = slice.len() < log::SLICE;
        for stored in slice {
            let seal = stored.seal();
            play.admit(&stored.open_unchecked()?)?;
            seals.push([row.key, play.entries.into(), seal]);
        }
        if seals.len() >= SEALS_IN_A_SLICE {
            let seals = std::mem::take(seals);
            store.write(async move |tx| backfill::seal_entries(tx, &seals).await).await?;
        }
        if is_last {
            return play.require_whole(row);
        }
    }
}

/// The little that is kept of a log once it has been read.
struct Folded {
    row: GameRow,
    tally: Tally,
    gist: Option<Gist>,
    progress: Progress,
    bytes: u64,
}

impl Folded {
    fn new(row: GameRow, play: &Play, is_whole: bool) -> Self {
        let solved_at = play.tally.solved_at();
        let gist =
            is_whole.then(|| Gist { values: play.game.view(0).values, number: play.entries, solved_at });
        let bytes = budget::inherited_room(play.bytes, solved_at.is_some());
        Self { row, tally: play.tally.clone(), gist, progress: Progress::of(&play.game), bytes }
    }

    async fn store(self, tx: &mut Tx) -> Result<()> {
        let Self { row, tally, gist, progress, bytes } = self;
        backfill::seal_game(tx, &row, bytes).await?;
        for (seat, at) in tally.movers() {
            players::note_seat_played(tx, row.key, seat, at).await?;
        }
        if let (Some(_), false, Some(solved_at)) = (&row.race, row.racing, tally.solved_at()) {
            backfill::mend_standing(tx, row.key, progress, solved_at).await?;
        }
        store_ending(tx, &row, gist, &tally.claims(&row), row.racing.then_some(progress)).await
    }
}
