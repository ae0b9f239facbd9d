//! `ninefold check`.

use std::process::ExitCode;

use super::console::say;
use super::database::{Database, progress_bar};
use crate::live::database::{Checked, check};

/// Read the whole database for damage, also while the server runs
#[derive(clap::Args)]
#[command(
    after_help = "It changes nothing. It exits with 0 if all is sound, with 1 if it found damage, and with 2 if it \
    could not read the database."
)]
pub struct Check {
    #[command(flatten)]
    database: Database,
}

impl Check {
    pub async fn run(self) -> Result<ExitCode, String> {
        let (location, progress) = (self.database.location()?, progress_bar("games"));
        let (mut entries, mut faults) = (0, 0);
        let checked = check(&location, |news| match news {
            Checked::Begun(games) => progress.set_length(games),
            Checked::Game(count) => {
                entries += u64::from(count);
                progress.inc(1);
            }
            Checked::Damage(what) => {
                faults += 1;
                progress.suspend(|| say(what));
            }
        })
        .await;
        let games = progress.position();
        progress.finish_and_clear();
        checked.map_err(|cause| format!("cannot check {location}: {cause}"))?;
        let verdict =
            if faults == 0 { "all sound".to_owned() } else { format!("{faults} damaged, as listed above") };
        say(format_args!("Checked {location} (games: {games}, entries: {entries}): {verdict}"));
        Ok(ExitCode::from(u8::from(faults > 0)))
    }
}
