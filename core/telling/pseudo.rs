//! A made-up language: English with longer words, and a mark on every letter. Plain letters beside it are text that is in no
//! table, and what it overflows will be overflowed by a real language too.

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};

/// Browsers and operating systems use this code for the same purpose.
pub(super) const CODE: &str = "en-XA";

const SMALL: &str = "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž";
const CAPITALS: &str = "ÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/// An English Fluent file, in that language.
pub(super) fn of(source: &str) -> String {
    let mut resource = parser::parse(source.to_owned()).expect("well-formed messages");
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            let attributes = message.attributes.iter_mut().map(|attribute| &mut attribute.value);
            message.value.iter_mut().chain(attributes).for_each(disguise);
        }
    }
    serializer::serialize(&resource)
}

fn disguise(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = value.chars().flat_map(letters).collect(),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| disguise(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// Doubling these vowels makes English about a third longer, as German is.
fn letters(plain: char) -> impl Iterator<Item = char> {
    let marked = match plain {
        'a'..='z' => SMALL.chars().nth(plain as usize - 'a' as usize),
        'A'..='Z' => CAPITALS.chars().nth(plain as usize - 'A' as usize),
        _ => None,
    };
    std::iter::repeat_n(marked.unwrap_or(plain), if "aeou".contains(plain) { 2 } else { 1 })
}
