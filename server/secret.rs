//! Unguessable strings: ids, tokens and pairing codes. Tokens and codes are stored only as a [`Digest`],
//! and have no `Debug` or `Display` by which to reach a log.

use std::fmt;

use data_encoding::{BASE32_DNSSEC, HEXLOWER};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use utoipa::ToSchema;

/// An opaque, unguessable name.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema, sqlx::Type,
)]
#[sqlx(transparent, no_pg_array)]
#[serde(from = "String")]
pub struct Id(String);

impl Id {
    pub fn random() -> Self {
        Self(BASE32_DNSSEC.encode(&rand::random::<[u8; 15]>()))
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

/// Eight characters that are easy to read aloud. Letter case, spaces and dashes do not matter.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct PairingCode(String);

impl PairingCode {
    /// No 0, O, 1, I or L, which look alike, and no U, which looks like V.
    const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";

    pub fn random() -> Self {
        Self(
            (0..8)
                .filter_map(|_| Self::ALPHABET.choose(&mut rand::rng()))
                .map(|&byte| char::from(byte))
                .collect(),
        )
    }

    pub fn digest(&self) -> Digest {
        let plain: String = self.0.chars().filter(|character| character.is_alphanumeric()).collect();
        Digest::of(&plain.to_uppercase())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

/// The SHA-256 of a token or a pairing code.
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
