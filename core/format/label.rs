//! What a key in JSON, a section's heading or a title says of the grid under it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Label {
    #[default]
    None,
    /// The puzzle, or a mask of its givens.
    Givens,
    /// A mask of the cells that are not given.
    Blanks,
    /// The player's own digits, or a mask of them.
    Players,
    /// Something else about a puzzle.
    Sequel,
}

/// Parts of words. The first that is found counts.
const MEANINGS: [(Label, &str); 6] = [
    (Label::Givens, "unsolved immutable"),
    (Label::Sequel, "solution solved answer current progress notes candidates marks history undo"),
    (Label::Players, "user player entries entered input guess"),
    (Label::Blanks, "edit mutable hidden blank empty unlocked notfixed notgiven"),
    (Label::Givens, "given clue initial original start puzzle problem quiz mission question"),
    (Label::Givens, "fixed locked readonly disabled prefill visible revealed"),
];

impl Label {
    /// Whether its grid is about a puzzle, and is not one.
    pub fn is_sequel(self) -> bool {
        matches!(self, Self::Players | Self::Sequel)
    }

    pub fn of(text: &str) -> Self {
        let text = text.to_ascii_lowercase();
        let meaning = MEANINGS.iter().find(|(_, parts)| parts.split(' ').any(|part| text.contains(part)));
        meaning.map_or(Self::None, |&(label, _)| label)
    }
}
