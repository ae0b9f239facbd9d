//! The flags that say how much a server may store.

use bytesize::ByteSize;

use crate::model::Budgets;

#[derive(clap::Args)]
#[command(next_help_heading = "Budgets")]
pub struct BudgetFlags {
    /// The most that one game may store
    #[arg(long, env = "NINEFOLD_GAME_BUDGET", value_name = "SIZE", default_value = "32MiB", value_parser = size)]
    game_budget: u64,
    /// The most that the games which a player owns may store
    #[arg(long, env = "NINEFOLD_PLAYER_BUDGET", value_name = "SIZE", default_value = "1GiB", value_parser = size)]
    player_budget: u64,
    /// The most that all games may store
    #[arg(long, env = "NINEFOLD_SERVER_BUDGET", value_name = "SIZE", default_value = "32GiB", value_parser = size)]
    server_budget: u64,
    /// The most memory to keep games in. Past it, the largest are read again when they are needed
    #[arg(long, env = "NINEFOLD_MEMORY_BUDGET", value_name = "SIZE", default_value = "256MiB", value_parser = size)]
    memory_budget: u64,
}

/// A bare `500` is surely not meant as bytes.
fn size(text: &str) -> Result<u64, &'static str> {
    let size = text
        .trim()
        .parse::<ByteSize>()
        .ok()
        .filter(|size| (ByteSize::kib(64)..=ByteSize::pib(1)).contains(size));
    size.map(|size| size.as_u64())
        .ok_or("give a size with its unit, from 64KiB to 1PiB, such as 500MiB or 2GiB")
}

impl BudgetFlags {
    pub fn budgets(&self) -> Budgets {
        Budgets {
            game: self.game_budget,
            player: self.player_budget,
            server: self.server_budget,
            memory: self.memory_budget,
        }
    }
}
