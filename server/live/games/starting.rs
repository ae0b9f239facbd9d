//! Starting a game: of a fresh puzzle, of a player's own, or of a date's.

use jiff::ToSpan;
use jiff::civil::Date;
use ninefold_core::{Command, CommandId, Difficulty, Recipe, SavedPosition};

use super::{Games, Order};
use crate::error::{Error, Result};
use crate::live::puzzles::{build, require_givens};
use crate::model::{Handout, Occasion, Opening, Role, RulesText, Wanted};
use crate::secret::Id;
use crate::store::{Tx, dailies, games, members};
use crate::time::Time;

/// Where a game's puzzle comes from.
pub enum Source {
    Fresh(Wanted),
    Own(Handout),
    Daily(Date, Difficulty),
}

impl Games {
    /// A player's game, and whether it had to be made. A retry finds it made.
    pub async fn start(&'static self, player: &Id, source: Source, opening: Opening) -> Result<(Id, bool)> {
        let (handout, owner) = (self.deal(player, &source).await?, player.clone());
        let job = async move |tx: &mut Tx| {
            let (handout, occasion, made) = match source {
                Source::Daily(date, difficulty) => {
                    let made = own_daily(tx, &owner, date, difficulty).await?;
                    (daily_deal(tx, date, difficulty, handout).await?, Occasion::Daily(date), made)
                }
                _ => (handout, Occasion::None, retried(tx, &owner, &source, &opening).await?),
            };
            if let Some(id) = made {
                return Ok((id, false));
            }
            self.quota.allow_game(tx, &owner).await?;
            games::insert(tx, &owner, &handout, &opening, occasion).await?.ok_or(Error::GameIdReused)?;
            Ok((opening.id, true))
        };
        self.quota.write(self.store, player, job).await
    }

    /// The same, with a position as its first Move. The Move has an id, so a retry makes it if it is missing and only then.
    pub async fn start_from(
        &'static self,
        player: &Id,
        handout: Handout,
        position: Box<SavedPosition>,
        opening: Opening,
    ) -> Result<(Id, bool)> {
        let deal = handout.deal;
        require_givens(&position, &deal.givens)?;
        let command = Command::SetPosition { position };
        build(handout.rules.clone()).await?.0.admit(&command)?;
        let (id, is_new) = self.start(player, Source::Own(handout), opening).await?;
        let order = Order {
            command,
            id: CommandId::try_from("starting-position".to_owned()).ok(),
            expected_version: None,
            expected_step: None,
            elapsed_ms: None,
        };
        self.apply(&id, player.clone(), vec![order]).await?;
        Ok((id, is_new))
    }

    async fn deal(&self, player: &Id, source: &Source) -> Result<Handout> {
        let wanted = match *source {
            Source::Own(ref handout) => return Ok(handout.clone()),
            Source::Fresh(wanted) => wanted,
            Source::Daily(date, difficulty) => {
                let today = Time::now().date();
                let (first, last) = (today.saturating_sub(1.year()), today.saturating_add(1.day()));
                if !(first..=last).contains(&date) {
                    return Err(Error::BadRequest(format!("`daily` must be from {first} to {last}")));
                }
                if let Some(deal) = dailies::deal(&mut self.store.read().await?, date, difficulty).await? {
                    return Ok(Handout { deal, rules: RulesText::default() });
                }
                Wanted::Recipe(Recipe::classic(difficulty))
            }
        };
        self.puzzles.deal(player, wanted).await
    }
}

/// The day's puzzle. It is the one offered, unless someone else's was first.
async fn daily_deal(tx: &mut Tx, date: Date, difficulty: Difficulty, offered: Handout) -> Result<Handout> {
    match dailies::deal(tx, date, difficulty).await? {
        Some(deal) => Ok(Handout { deal, rules: RulesText::default() }),
        None => dailies::insert(tx, date, difficulty, &offered.deal).await.map(|()| offered),
    }
}

/// Of the two that a merge can leave, it is the solved one, or else the one that was played further.
async fn own_daily(tx: &mut Tx, owner: &Id, date: Date, difficulty: Difficulty) -> Result<Option<Id>> {
    let mut games = dailies::games_of(tx, owner, date).await?.into_iter();
    Ok(games.find(|game| game.role == Role::Owner && game.difficulty == Some(difficulty)).map(|game| game.id))
}

/// The game that an earlier try of this request made.
async fn retried(tx: &mut Tx, owner: &Id, source: &Source, opening: &Opening) -> Result<Option<Id>> {
    if members::find(tx, &opening.id, owner).await?.is_none_or(|membership| membership.role != Role::Owner) {
        return Ok(None);
    }
    let made = games::get(tx, &opening.id).await?;
    let is_as_asked = match *source {
        Source::Own(Handout { deal, .. }) => {
            (made.deal.givens, made.deal.rules_checksum) == (deal.givens, deal.rules_checksum)
        }
        Source::Fresh(wanted) => wanted.could_give(&made.deal),
        Source::Daily(_, difficulty) => Wanted::Recipe(Recipe::classic(difficulty)).could_give(&made.deal),
    };
    if !is_as_asked {
        return Err(Error::GameIdReused);
    }
    // That try was held up on its way, and the game's age would cut the time played since.
    if opening.started_at < made.started_at && made.race.is_none() {
        games::set_start(tx, opening).await?;
    }
    Ok(Some(made.id))
}
