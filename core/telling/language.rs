//! The languages: one for each folder of `languages/`, and a made-up one for finding faults.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::pseudo;

/// Fluent files, each with its name.
type Folder = &'static [(&'static str, &'static str)];

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language in which steps, lessons and errors can be told. It is read from a code such as `de` or `pt-BR`.
///
/// ```
/// use ninefold_core::{Language, Technique};
///
/// let spanish: Language = "es-MX".parse()?;
/// assert_eq!(spanish.code(), "es");
/// assert_eq!(Technique::NakedPair.name_in(Language::ENGLISH), "Naked pair");
/// assert_ne!(Technique::NakedPair.name_in(spanish), "Naked pair");
/// # Ok::<(), ninefold_core::ParseLanguageError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

/// A code that names none of the languages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no language {0:?}: choose from {codes}", codes = CODES.join(", "))]
pub struct ParseLanguageError(String);

impl Language {
    /// What all is told in unless another is asked for.
    pub const ENGLISH: Self = Self(0);
    const PSEUDO: Self = Self(CODES.len());
    /// With the made-up one.
    pub(super) const COUNT: usize = CODES.len() + 1;

    /// English, and then the others by their codes.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..CODES.len()).map(Self)
    }

    /// The same, and the made-up one that Ninefold's tests use. It is no part of what later releases keep.
    #[doc(hidden)]
    pub fn with_pseudo() -> impl Iterator<Item = Self> {
        Self::all().chain([Self::PSEUDO])
    }

    /// Its code, as in BCP 47.
    pub fn code(self) -> &'static str {
        CODES.get(self.0).unwrap_or(&pseudo::CODE)
    }

    pub(super) fn index(self) -> usize {
        self.0
    }

    /// The Fluent files of Ninefold's web client, by name. They are no part of what later releases keep.
    #[doc(hidden)]
    pub fn client_files(self) -> impl Iterator<Item = (&'static str, Cow<'static, str>)> {
        self.files(&CLIENT)
    }

    /// The files of all else.
    pub(super) fn sources(self) -> impl Iterator<Item = Cow<'static, str>> {
        self.files(&MESSAGES).map(|(_, source)| source)
    }

    fn files(self, folders: &[Folder]) -> impl Iterator<Item = (&'static str, Cow<'static, str>)> + use<> {
        let files = folders.get(self.0).copied().unwrap_or(folders[0]).iter();
        files.map(move |&(name, source)| match self {
            Self::PSEUDO => (name, pseudo::of(source).into()),
            _ => (name, source.into()),
        })
    }
}

impl FromStr for Language {
    type Err = ParseLanguageError;

    /// A region or a script that has no folder of its own is passed over.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = text.replace('_', "-");
        let mut wider = std::iter::successors(Some(&*code), |code| Some(code.rsplit_once('-')?.0));

        let found = wider
            .find_map(|code| Self::with_pseudo().find(|language| language.code().eq_ignore_ascii_case(code)));
        found.ok_or_else(|| ParseLanguageError(text.chars().take(40).collect()))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
