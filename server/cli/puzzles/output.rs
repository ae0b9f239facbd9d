//! Results on standard output, warnings on standard error, and the exit status that follows from them.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use ninefold_core::{Form, Language, Message, RecipeError, WriteError};

use super::progress::Progress;

/// What stops a command.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("--level and --technique are for classic 9×9: for another kind, give --difficulty")]
    NotClassic,
    #[error("cannot read {0}: {1}")]
    Input(String, io::Error),
    #[error("{0}: {1}")]
    Unreadable(String, String),
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    #[error(transparent)]
    Form(#[from] WriteError),
    #[error("the form `{0}` holds none of these puzzles")]
    NoneHeld(Form),
    #[error("cannot write the results: {0}")]
    Output(#[from] io::Error),
}

pub struct Output {
    pub progress: Progress,
    is_terminal: bool,
    language: OnceLock<Language>,
    incomplete: AtomicBool,
}

impl Default for Output {
    fn default() -> Self {
        Self {
            progress: Progress::default(),
            is_terminal: io::stdout().is_terminal(),
            language: OnceLock::new(),
            incomplete: false.into(),
        }
    }
}

impl Output {
    pub fn write(&self, results: &[u8]) -> Result<(), Failure> {
        let write = || io::stdout().write_all(results);
        Ok(if self.is_terminal { self.progress.suspend(write) } else { write() }?)
    }

    /// Without this, it is English.
    pub fn speak(&self, language: Language) {
        self.language.get_or_init(|| language);
    }

    pub fn language(&self) -> Language {
        self.language.get().copied().unwrap_or_default()
    }

    pub fn word(&self, message: &Message) -> String {
        message.in_language(self.language())
    }

    pub fn warn(&self, warning: impl Display) {
        self.report("warning", warning);
    }

    /// Makes the exit status 1: some puzzle is left out, or has no single solution.
    pub fn mark_incomplete(&self) {
        self.incomplete.store(true, Ordering::Relaxed);
    }

    pub fn finish(self, result: Result<(), Failure>) -> ExitCode {
        self.progress.finish();
        match result {
            // Whoever reads, such as `head`, has had enough.
            Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(failure) => {
                self.report("error", failure);
                return ExitCode::from(2);
            }
            Ok(()) => {}
        }
        ExitCode::from(u8::from(self.incomplete.into_inner()))
    }

    fn report(&self, level: &str, message: impl Display) {
        // If standard error is closed too, there is nobody left to tell.
        let _ = self.progress.suspend(|| io::stderr().write_all(format!("{level}: {message}\n").as_bytes()));
    }
}
