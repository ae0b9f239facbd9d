//! The board's geometry, as small checked types: a bad cell or digit cannot exist past the edge.

mod area;
mod bit_set;
mod cell;
mod cell_set;
mod digit;
mod digit_set;
mod house;
mod number;
mod saved_position;
#[cfg(feature = "openapi")]
pub(crate) mod schema;
mod values;

pub(crate) use area::{Area, AreaKind};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use digit::Digit;
pub use digit_set::DigitSet;
pub use house::{House, HouseKind};
pub use number::OutOfRange;
pub(crate) use number::checked_number;
pub use saved_position::SavedPosition;
pub use values::{Grid, ParseGridError};
