//! Unguessable strings: ids, tokens and codes. Tokens, pairing codes and the host's codes are stored only as a [`Digest`],
//! and have no `Debug` or `Display` by which to reach a log.

use std::fmt;

use data_encoding::{BASE32_DNSSEC, HEXLOWER};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use utoipa::ToSchema;

/// An opaque name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(from = "String")]
pub struct Id(String);

impl Id {
    pub fn random() -> Self {
        Self(BASE32_DNSSEC.encode(&rand::random::<[u8; 15]>()))
    }

    /// One that the database holds, as it is.
    pub fn stored(text: String) -> Self {
        Self(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// An id that a caller has made up, if it can be one.
    pub fn chosen(text: String) -> Option<Self> {
        Some(Self::from(text)).filter(|id| !id.0.is_empty())
    }
}

/// A text that cannot be an id becomes the id of nothing, so that odd bytes never reach the database.
impl From<String> for Id {
    fn from(text: String) -> Self {
        let possible = text.len() <= 64
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        Self(if possible { text } else { String::new() })
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The key of one device. It is shown once, when it is made.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Token(String);

impl Token {
    pub fn random() -> Self {
        Self(format!("nf_{}", BASE32_DNSSEC.encode(&rand::random::<[u8; 25]>())))
    }

    pub fn digest(&self) -> Digest {
        Digest::of(self.0.trim())
    }

    pub fn reveal(&self) -> &str {
        self.0.trim()
    }
}

impl From<&str> for Token {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

/// Random characters with no 0, O, 1, I or L, which look alike, and no U, which looks like V.
fn legible(length: usize) -> String {
    const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
    (0..length).filter_map(|_| ALPHABET.choose(&mut rand::rng())).map(|&byte| char::from(byte)).collect()
}

/// A code that was typed, in capitals and without its spaces and dashes.
fn as_shown(typed: &str) -> String {
    typed.chars().filter(|character| character.is_alphanumeric()).collect::<String>().to_uppercase()
}

/// Eight characters that are easy to read aloud. Letter case, spaces and dashes do not matter.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct PairingCode(String);

impl PairingCode {
    pub fn random() -> Self {
        Self(legible(8))
    }

    pub fn digest(&self) -> Digest {
        Digest::of(&as_shown(&self.0))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

/// What lets someone into a game or a race: the end of a link, or a race's six characters as they were typed.
#[derive(Clone, Deserialize)]
#[serde(from = "String")]
pub enum InviteCode {
    Long(Id),
    Short(Id),
}

impl InviteCode {
    const SHORT: usize = 6;

    pub fn random_short() -> Id {
        Id(legible(Self::SHORT))
    }
}

/// A short code with a few characters too many or too few is still a try at a short code.
impl From<String> for InviteCode {
    fn from(text: String) -> Self {
        match as_shown(&text) {
            short if short.len() <= 2 * Self::SHORT => Self::Short(short.into()),
            _ => Self::Long(text.into()),
        }
    }
}

/// The code of the host's invite to a closed server. Its beginning tells it from an invite to a board or a race.
pub struct HostCode(Id);

impl HostCode {
    const PREFIX: &str = "host_";

    pub fn random() -> Self {
        Self(Id(format!("{}{}", Self::PREFIX, Id::random())))
    }

    pub fn read(code: &InviteCode) -> Option<Self> {
        match code {
            InviteCode::Long(code) if code.0.starts_with(Self::PREFIX) => Some(Self(code.clone())),
            _ => None,
        }
    }

    pub fn digest(&self) -> Digest {
        Digest::of(&self.0.0)
    }

    pub fn reveal(&self) -> &Id {
        &self.0
    }
}

/// The SHA-256 of a token or a code.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digest([u8; 32]);

impl Digest {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    pub fn hex(&self) -> String {
        HEXLOWER.encode(&self.0)
    }
}
