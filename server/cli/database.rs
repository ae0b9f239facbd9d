//! The `--database` flag, and opening what it names.

use indicatif::{ProgressBar, ProgressStyle};

use crate::live::database::{self, Location, OpenError};

#[derive(clap::Args)]
pub struct Database {
    /// A SQLite file, or a postgres:// URL
    // It is parsed here and not by clap, whose error would repeat the password.
    #[arg(
        long,
        env = "NINEFOLD_DATABASE",
        hide_env_values = true,
        value_name = "FILE|URL",
        default_value = "ninefold.db"
    )]
    database: String,
}

impl Database {
    pub fn location(&self) -> Result<Location, String> {
        locate("--database", &self.database)
    }
}

pub fn locate(flag: &str, text: &str) -> Result<Location, String> {
    text.parse().map_err(|cause: OpenError| format!("{flag}: {cause}"))
}

pub async fn open(location: &Location) -> Result<database::Database, String> {
    database::Database::open(location).await.map_err(|cause| format!("cannot use {location}: {cause}"))
}

/// For work on a whole database. It shows only on a terminal.
pub fn progress_bar(things: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!(
        "{{wide_bar}} {{human_pos}}/{{human_len}} {things}, {{eta}} left"
    ));
    ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
