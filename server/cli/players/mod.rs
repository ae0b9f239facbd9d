//! `ninefold players`.

mod table;

use std::io::Write;
use std::time::Duration;

use clap::value_parser;

use self::table::{moment, who};
use super::console::{Outcome, say};
use super::database::Database;
use crate::error::Error;
use crate::http::{Links, PublicUrl};
use crate::live::database::{OpenError, Roster};
use crate::model::Name;
use crate::secret::Id;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const WITHDRAWN: &str = "No link or code made until now lets anyone new into a closed server.";

/// List, rename, remove, recover and invite players, also while the server runs
#[derive(clap::Args)]
#[command(mut_arg("database", |database| database.global(true)))]
pub struct Players {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show everyone, with whoever was seen last at the top
    List {
        /// Print one object a line
        #[arg(long)]
        json: bool,
    },
    /// Give a player another name
    Rename {
        id: Id,
        #[arg(value_parser = |text: &str| Name::try_from(text.to_owned()))]
        name: Name,
    },
    /// Delete a player with their games and results, and withdraw the links that they could come back with
    Remove {
        id: Id,
        /// Do it. Without this, it only says whom it would remove
        #[arg(long)]
        yes: bool,
        /// Withdraw no link
        #[arg(long)]
        keep_invites: bool,
    },
    /// Print a link that signs a device in as this player. It works once, for three days
    Recover {
        id: Id,
        #[command(flatten)]
        base: Base,
    },
    /// Print a link that lets people into a server that runs with --invite-only
    Invite {
        /// How many people it lets in, up to 1000
        #[arg(long, value_name = "N", default_value = "30", value_parser = value_parser!(u16).range(1..=1000))]
        people: u16,
        /// How long it lasts, up to 365
        #[arg(long, value_name = "N", default_value = "7", value_parser = value_parser!(u32).range(1..=365))]
        days: u32,
        #[command(flatten)]
        base: Base,
    },
    /// Let nobody new in by any link or code made until now: yours, and those of boards and races
    Withdraw,
}

#[derive(clap::Args)]
struct Base {
    /// The address that people open, which the link begins with [default: http://localhost:8080]
    #[arg(long, env = "NINEFOLD_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
}

impl Base {
    fn links(self) -> Links {
        Links(self.public_url.map_or_else(
            || {
                remark("With no --public-url, it begins with localhost:8080. Put the address that people open in its place.");
                "http://localhost:8080".to_owned()
            },
            |url| url.0,
        ))
    }
}

/// Beside a link, which is alone on standard output for a script to take.
fn remark(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

impl Players {
    pub async fn run(self) -> Outcome {
        let location = self.database.location()?;
        let roster =
            Roster::open(&location).await.map_err(|cause| format!("cannot use {location}: {cause}"))?;
        let outcome = self.action.run(&roster).await;
        roster.close().await;
        outcome.map_err(|cause| OpenError::from(cause).to_string())
    }
}

impl Action {
    async fn run(self, roster: &Roster) -> Result<(), Error> {
        match self {
            Self::List { json } => {
                let players = roster.list().await?;
                if json {
                    players.iter().map(table::json).for_each(say)
                } else {
                    table::lines(&players).for_each(say)
                }
            }
            Self::Rename { id, name } => {
                let shown = table::quoted(&name.0);
                say(format_args!("Renamed {} to {shown}", who(&roster.rename(id, name).await?)));
            }
            Self::Remove { id, yes: false, .. } => {
                let player = roster.player(&id).await?;
                return Err(Error::BadRequest(format!(
                    "this would delete {} for good (games: {}, solved: {}): add --yes to do it",
                    who(&player),
                    player.games,
                    player.solved
                )));
            }
            Self::Remove { id, keep_invites, .. } => {
                say(format_args!("Removed {}", who(&roster.remove(id, !keep_invites).await?)));
                if !keep_invites {
                    say(WITHDRAWN);
                }
            }
            Self::Recover { id, base } => {
                let (player, code, expires_at) = roster.recover(id).await?;
                let (player, until) = (who(&player), moment(expires_at));
                remark(format_args!(
                    "Whoever opens this link becomes {player}. It works once, until {until} UTC."
                ));
                say(base.links().pair(&code));
            }
            Self::Invite { people, days, base } => {
                let (code, expires_at) = roster.invite(people, DAY * days).await?;
                let people =
                    if people == 1 { "one person".to_owned() } else { format!("up to {people} people") };
                remark(format_args!("This link lets in {people}, until {} UTC.", moment(expires_at)));
                say(base.links().join(code.reveal()));
            }
            Self::Withdraw => roster.withdraw().await.map(|()| say(WITHDRAWN))?,
        }
        Ok(())
    }
}
