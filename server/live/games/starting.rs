//! Starting a game: of a fresh puzzle, of a player's own, or of a date's.

use ninefold_core::{Command, CommandId, SavedPosition};

use super::{Games, Order, daily};
use crate::error::{Error, Result};
use crate::live::puzzles::{build, require_givens};
use crate::model::daily::Daily;
use crate::model::{Handout, Occasion, Opening, Role, Wanted};
use crate::secret::Id;
use crate::store::{Tx, dailies, games, members};
use crate::time::Time;

const ID_TAKEN: Error = Error::IdTaken("game-id-reused");

/// Where a game's puzzle comes from.
pub enum Source {
    Fresh(Wanted),
    Own(Handout),
    Daily(Daily),
}

impl Games {
    /// A player's game, and whether it had to be made. A retry finds it made.
    pub async fn start(&'static self, player: &Id, source: Source, opening: Opening) -> Result<(Id, bool)> {
        let (handout, owner) = (self.deal(player, &source).await?, player.clone());
        let job = async move |tx: &mut Tx| {
            let (handout, occasion, made) = match source {
                Source::Daily(daily) => {
                    let made = daily::own_game(tx, &owner, daily).await?;
                    (daily::settle(tx, daily, handout).await?, Occasion::Daily(daily.date), made)
                }
                _ => (handout, Occasion::None, retried(tx, &owner, &source, &opening).await?),
            };
            if let Some(id) = made {
                return Ok((id, false));
            }
            self.quota.allow_game(tx, &owner).await?;
            games::insert(tx, &owner, &handout, &opening, occasion).await?.ok_or(ID_TAKEN)?;
            if let Source::Daily(daily) = source {
                daily::note_sight(tx, &owner, daily, Role::Owner).await?;
            }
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
        build(handout.rules.clone()).await?.0.check_command(&command)?;
        let (id, is_new) = self.start(player, Source::Own(handout), opening).await?;
        let order = Order {
            command,
            id: CommandId::try_from("starting-position".to_owned()).ok(),
            expected_version: None,
            expected_step: None,
            elapsed_ms: None,
        };
        self.apply(&id, player.clone(), vec![order], super::Length::Minimal).await?;
        Ok((id, is_new))
    }

    async fn deal(&self, player: &Id, source: &Source) -> Result<Handout> {
        let wanted = match *source {
            Source::Own(ref handout) => return Ok(handout.clone()),
            Source::Fresh(wanted) => wanted,
            Source::Daily(daily) => {
                daily.require_offered(Time::now().date())?;
                if let Some(handout) = dailies::handout(&mut self.store.read().await?, daily).await? {
                    return Ok(handout);
                }
                Wanted::Recipe(daily.recipe())
            }
        };
        self.puzzles.deal(player, wanted).await
    }
}

/// The game that an earlier try of this request made.
async fn retried(tx: &mut Tx, owner: &Id, source: &Source, opening: &Opening) -> Result<Option<Id>> {
    if members::find(tx, &opening.id, owner).await?.is_none_or(|membership| membership.role != Role::Owner) {
        return Ok(None);
    }
    let made = games::get(tx, &opening.id).await?;
    let is_as_asked = match *source {
        Source::Own(Handout { deal, .. }) => made.deal.is_same_puzzle(&deal),
        Source::Fresh(wanted) => wanted.could_give(&made.deal),
        Source::Daily(daily) => Wanted::Recipe(daily.recipe()).could_give(&made.deal),
    };
    if !is_as_asked {
        return Err(ID_TAKEN);
    }
    // That try was held up on its way, and the game's age would cut the time played since.
    if opening.started_at < made.started_at && made.race.is_none() {
        games::set_start(tx, opening).await?;
    }
    Ok(Some(made.id))
}
