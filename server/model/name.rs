//! What someone is called: text that can be seen, and that leaves the text around it alone.

use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, VariationSelector,
};
use icu_properties::{CodePointMapData, CodePointSetData};

use ninefold_core::Message;
use utoipa::ToSchema;

use crate::error::{Error, Result};

/// What someone is called, or a device: up to 40 characters on one line. Spaces around it are dropped, and so are
/// characters that cannot be seen or that turn the text around.
#[derive(Clone, ToSchema)]
#[schema(max_length = 40)]
pub struct Name(pub String);

impl Name {
    pub const LONGEST: usize = 40;

    /// What was typed into a field of a request.
    pub fn of_field(field: &str, typed: String) -> Result<String> {
        let blame =
            |fault: Error| Message::new("bad-field").text("field", field).message("fault", fault.message());
        Self::try_from(typed).map(|name| name.0).map_err(|fault| Error::BadInput(blame(fault)))
    }

    /// What can be seen of a text. 0.1.0 stored names with the rest still in them.
    pub fn visible_part(text: &str) -> String {
        let mut kept = String::new();
        for character in text.chars() {
            let follows_a_letter = kept.chars().next_back().is_some_and(|last| !last.is_whitespace());
            if if shapes_its_neighbour(character) { follows_a_letter } else { !is_unseen(character) } {
                kept.push(character);
            }
        }
        kept.trim().to_owned()
    }
}

/// Accents, and what emoji and several scripts are joined and varied with. Alone, they would attach to other text.
fn shapes_its_neighbour(character: char) -> bool {
    let is_mark =
        GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(character));
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}')
        || CodePointSetData::new::<VariationSelector>().contains(character)
        || (is_mark && !is_unseen(character))
}

/// Unicode's own list has every control of direction, but not the blanks of Braille, hieroglyphs and music.
fn is_unseen(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || matches!(character, '\u{2800}' | '\u{fff9}'..='\u{fffb}' | '\u{13441}' | '\u{13442}' | '\u{1d159}')
}

impl TryFrom<String> for Name {
    type Error = Error;

    fn try_from(typed: String) -> Result<Self> {
        let text = Self::visible_part(&typed);
        match text.chars().count() {
            0 if !typed.trim().is_empty() => Err(Message::new("name-unseen")),
            length if length > Self::LONGEST => {
                Err(Message::new("name-too-long").number("length", length).number("most", Self::LONGEST))
            }
            _ if text.contains(char::is_control) || text.contains(['\u{2028}', '\u{2029}']) => {
                Err(Message::new("name-control"))
            }
            _ => Ok(Self(text)),
        }
        .map_err(Error::BadInput)
    }
}
