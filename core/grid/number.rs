//! What the types that wrap a bounded number share: one error, and their conversions.

/// A number that is not a cell, a digit, a mask or a marker.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{number} is not {expected}")]
pub struct OutOfRange {
    pub(crate) number: i64,
    pub(crate) expected: &'static str,
}

/// Gives the wrapper `$name($raw)` its checked conversions, its JSON form and its schema.
macro_rules! checked_number {
    ($name:ident($raw:ty), $low:literal..=$high:literal, $expected:literal) => {
        impl TryFrom<$raw> for $name {
            type Error = $crate::OutOfRange;

            fn try_from(number: $raw) -> Result<Self, Self::Error> {
                match number {
                    $low..=$high => Ok(Self(number)),
                    _ => Err($crate::OutOfRange { number: number.into(), expected: $expected }),
                }
            }
        }

        impl From<$name> for $raw {
            fn from(checked: $name) -> Self {
                checked.0
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$raw>::from(*self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct Number;

                impl serde::de::Visitor<'_> for Number {
                    type Value = $name;

                    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        f.write_str($expected)
                    }

                    fn visit_u64<E: serde::de::Error>(self, number: u64) -> Result<$name, E> {
                        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
                    }

                    fn visit_i64<E: serde::de::Error>(self, number: i64) -> Result<$name, E> {
                        let checked = <$raw>::try_from(number).ok().and_then(|raw| raw.try_into().ok());
                        checked.ok_or_else(|| E::custom($crate::OutOfRange { number, expected: $expected }))
                    }
                }

                deserializer.deserialize_u16(Number)
            }
        }

        #[cfg(feature = "openapi")]
        $crate::grid::schema::describe!($name, $crate::grid::schema::integer($low, $high, $expected));
    };
}

pub(crate) use checked_number;
