//! What a subcommand tells whoever typed it.

use std::io::Write;

/// What went wrong, in words for whoever typed the command.
pub type Outcome = Result<(), String>;

/// Prints a line. `println!` would panic on a closed pipe or a full disk.
pub fn say(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
