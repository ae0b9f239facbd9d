//! `ninefold completions`.

use clap_complete::{Shell, generate};

use super::console::{Outcome, say};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(ninefold completions bash)")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut command: clap::Command) -> Outcome {
        let mut script = Vec::new();
        generate(self.shell, &mut command, "ninefold", &mut script);
        say(String::from_utf8_lossy(&script).trim_end());
        Ok(())
    }
}
