//! What a setter drew that is no rule. Lengths are in hundredths of a cell.

use serde::{Deserialize, Serialize};

/// Something that the setter drew, and that no known rule accounts for. Lengths are in hundredths of a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Drawing {
    #[serde(rename = "type")]
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub figure: Figure,
    /// Pairs of a row and a column, from 0. With -1 or the size, the point lies just outside the board.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<i8>>))]
    pub points: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outline: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<Colour>,
    /// Of a line, its thickness. Of a text, its size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<u16>,
    /// In degrees, clockwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub angle: Option<i16>,
    /// Plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The colour of the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ink: Option<Colour>,
}

/// A row and a column, from 0.
pub(crate) type Point = [i8; 2];

/// A line runs through its points and a cage goes round them. The others are centred on their mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Figure {
    Line,
    Cage,
    Rectangle,
    Circle,
    Text,
}

/// `#` and 3, 4, 6 or 8 hexadecimal digits, as in CSS.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(try_from = "String")]
pub(crate) struct Colour(String);

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').unwrap_or_default();
        let fits =
            matches!(digits.len(), 3 | 4 | 6 | 8) && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        fits.then_some(Self(text)).ok_or("a colour is # and 3, 4, 6 or 8 hexadecimal digits")
    }
}
