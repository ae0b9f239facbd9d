//! A place on the Sudoku Explainer scale.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::difficulty::Difficulty;

/// How hard a step is, from 1.0 to 10.0 in tenths. A puzzle's rating is that of its hardest step.
///
/// ```
/// use ninefold_core::{Difficulty, Rating};
///
/// let x_wing = Rating::from_tenths(32).expect("3.2 is on the scale");
/// assert_eq!(x_wing.to_string(), "3.2");
/// assert_eq!(x_wing.difficulty(), Difficulty::Hard);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    pub(crate) const LOWEST: Self = Self(10);
    pub(crate) const HIGHEST: Self = Self(100);

    /// The rating of this many tenths, if it is on the scale.
    pub const fn from_tenths(tenths: u8) -> Option<Self> {
        if Self::LOWEST.0 <= tenths && tenths <= Self::HIGHEST.0 { Some(Self(tenths)) } else { None }
    }

    /// The rating of a number of tenths that the caller knows to be on the scale.
    pub(crate) const fn at(tenths: u8) -> Self {
        debug_assert!(Self::from_tenths(tenths).is_some());
        Self(tenths)
    }

    /// Ten times the rating: 32 for 3.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The band that it falls in.
    pub const fn difficulty(self) -> Difficulty {
        match self.0 {
            ..15 => Difficulty::Easy,
            15..25 => Difficulty::Medium,
            25..50 => Difficulty::Hard,
            50.. => Difficulty::Diabolical,
        }
    }

    fn number(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.number())
    }
}

impl<'de> Deserialize<'de> for Rating {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        // The cast saturates, so whatever is out of range stays out of range.
        Self::from_tenths((number * 10.0).round() as u8)
            .ok_or_else(|| serde::de::Error::custom(format!("{number} is not a rating, from 1.0 to 10.0")))
    }
}

#[cfg(feature = "openapi")]
crate::grid::schema::describe!(
    Rating,
    utoipa::openapi::ObjectBuilder::new()
        .schema_type(utoipa::openapi::Type::Number)
        .minimum(Some(Rating::LOWEST.number()))
        .maximum(Some(Rating::HIGHEST.number()))
        .description(Some("a rating on the Sudoku Explainer scale, in tenths"))
);
