//! What a key in JSON, a section's heading or a title says of the grid under it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Label {
    #[default]
    None,
    /// The puzzle, or a mask of its givens.
    Givens,
    /// A mask of the cells that are not given.
    Blanks,
    /// Something about a puzzle, and never one.
    Sequel,
}

/// Parts of words. The first that is found counts.
const MEANINGS: [(Label, &str); 4] = [
    (Label::Givens, "unsolved"),
    (
        Label::Sequel,
        "solution solved answer current progress notes candidates marks history undo user player",
    ),
    (Label::Blanks, "editable hidden blank empty"),
    (
        Label::Givens,
        "given clue initial original start puzzle quiz mission question fixed locked readonly prefill",
    ),
];

impl Label {
    pub fn of(text: &str) -> Self {
        let text = text.to_ascii_lowercase();
        let meaning = MEANINGS.iter().find(|(_, parts)| parts.split(' ').any(|part| text.contains(part)));
        meaning.map_or(Self::None, |&(label, _)| label)
    }
}
