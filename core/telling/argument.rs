//! How lists and values become the arguments of a phrase.

use super::{Argument, Phrase, say};
use crate::grid::Area;
use crate::{Cell, CellSet, Digit, DigitSet};

/// "a, b and c".
pub(crate) fn and<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Argument {
    joined(say!("list-and"), items)
}

/// "a, b or c".
pub(crate) fn or<T: Into<Argument>>(items: impl IntoIterator<Item = T>) -> Argument {
    joined(say!("list-or"), items)
}

/// "this holds, and that holds".
pub(crate) fn clauses(items: impl IntoIterator<Item = Phrase>) -> Argument {
    joined(say!("list-clauses"), items)
}

/// A list whose `joint` gets `$head`, `$next`, `$count`, and `$place`, which is `middle` or `last`.
pub(crate) fn joined<T: Into<Argument>>(joint: Phrase, items: impl IntoIterator<Item = T>) -> Argument {
    Argument::List(joint, items.into_iter().map(Into::into).collect())
}

/// "three".
pub(crate) fn spelled(count: usize) -> Argument {
    Argument::Spelled(count)
}

/// "the cage at r1c1", for the rule at an index.
pub(crate) fn clue(rule: usize) -> Argument {
    Argument::Clue(rule)
}

/// A word for a message to select by.
pub(crate) fn tag(word: impl Into<String>) -> Argument {
    Argument::Tag(word.into())
}

/// Says how each type becomes an argument.
macro_rules! arguments {
    ($(|$value:ident: $type:ty| $argument:expr,)*) => {
        $(impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        })*
    };
}

arguments! {
    |number: u8| Self::Number(number.into()),
    |number: u16| Self::Number(number.into()),
    |number: u32| Self::Number(number.into()),
    |number: i32| Self::Number(number.into()),
    |number: usize| Self::Number(number as i64),
    |holds: bool| tag(if holds { "yes" } else { "no" }),
    |digit: Digit| Self::Digit(digit),
    |digits: DigitSet| and(digits.iter()),
    |cell: Cell| Self::Cell(cell),
    |cells: CellSet| and(cells.iter()),
    |house: Area| Self::Houses(vec![house]),
    |text: String| Self::Tag(text),
    |phrase: Phrase| Self::Phrase(phrase),
}

/// "rows 2 and 7", or "row 2 and box 5".
impl From<Vec<Area>> for Argument {
    fn from(mut houses: Vec<Area>) -> Self {
        houses.sort();
        houses.dedup();
        Self::Houses(houses)
    }
}
