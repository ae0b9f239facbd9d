//! Cuts text into plain lines: one spelling for each space, digit, dash and bar, so that formats need know only ASCII.

use std::borrow::Cow;

use super::error::{Cause, ReadError};
use crate::telling::say;

/// The most that is held in memory at once: a JSON or XML document, which may be a single line.
pub(super) const MAX_DOCUMENT_MIB: usize = 64;
/// What the characters that no text has become.
pub(super) const BINARY: char = '\u{1}';

/// The keys in JSON whose strings are for people to read.
const KEYS_OF_WORDS: [&str; 6] =
    [r#""title":"#, r#""name":"#, r#""author":"#, r#""text":"#, r#""rules":"#, r#""ruleset":"#];

/// Tells a setter's words from the JSON round them. They stay as typed, and a curly quote in them must not end them.
#[derive(Default)]
struct Prose {
    /// The last bytes before them, without spaces.
    before: u128,
    are_open: bool,
    is_escaped: bool,
}

impl Prose {
    fn hold(&mut self, character: char) -> bool {
        if self.are_open {
            self.are_open = !matches!(character, '\n' | '\r') && (self.is_escaped || character != '"');
            self.before = 0;
            self.is_escaped = self.are_open && !self.is_escaped && character == '\\';
            return !character.is_control();
        }
        let follows = |key: &&str| self.before.to_be_bytes().ends_with(key.as_bytes());
        self.are_open = character == '"' && KEYS_OF_WORDS.iter().any(follows);
        if !character.is_whitespace() {
            self.before = self.before << 8 | u128::from(u8::try_from(character).unwrap_or(0));
        } else if matches!(character, '\n' | '\r') {
            self.before = 0;
        }
        false
    }
}

/// A text that was plain already is borrowed.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    plain_piece(text, &mut Prose::default())
}

/// `prose` sees nothing of a text that is borrowed.
fn plain_piece<'a>(text: &'a str, prose: &mut Prose) -> Cow<'a, str> {
    // No short circuits, so that the loop becomes vector code.
    let is_plain =
        |byte: u8| (byte.wrapping_sub(b' ') < 95) | (byte == b'\t') | (byte == b'\n') | (byte == b'\r');
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            _ if prose.hold(character) => plain.push(character),
            '…' => plain.push_str("..."),
            _ => plain.extend(plain_character(character)),
        }
    }
    plain.into()
}

fn plain_character(character: char) -> Option<char> {
    Some(match character {
        '\t' | '\n' | '\r' => character,
        '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{1}'..='\u{6}' => BINARY,
        '\u{AD}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}'
        | '\u{FEFF}' => return None,
        _ if character.is_control() => return None,
        _ if character.is_whitespace() => ' ',
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!'))?,
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '‘' | '’' | '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        _ => character,
    })
}

/// Finds the lines in a text that comes in pieces, whatever its line ends.
#[derive(Default)]
pub(super) struct Splitter {
    unfinished: String,
    /// The last line ended with `\r`, so a `\n` that comes next belongs to it.
    after_return: bool,
    lines: usize,
    prose: Prose,
}

impl Splitter {
    /// Hands `take` each line that `text` completes, with its number. After the `last` piece, that is every line.
    pub fn push(
        &mut self,
        text: &str,
        last: bool,
        mut take: impl FnMut(&str, usize) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let text = plain_piece(text, &mut self.prose);
        if let Cow::Borrowed(unseen) = text {
            // Only its last line can go on in the next piece.
            let last_line = memchr::memrchr2(b'\n', b'\r', unseen.as_bytes()).unwrap_or(0);
            unseen[last_line..].chars().for_each(|character| _ = self.prose.hold(character));
        }
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()) {
            let (line, is_return) = (&text[start..end], text.as_bytes()[end] == b'\r');
            start = end + 1;
            if std::mem::replace(&mut self.after_return, is_return) && !is_return && line.is_empty() {
                continue;
            }
            self.lines += 1;
            if self.unfinished.is_empty() {
                take(line, self.lines)?;
            } else {
                take(&(std::mem::take(&mut self.unfinished) + line), self.lines)?;
            }
        }
        self.after_return &= start == text.len();
        self.unfinished += &text[start..];
        if self.unfinished.len() > MAX_DOCUMENT_MIB << 20 {
            return Err(Cause::Limit(say!("limit-unended", mib = MAX_DOCUMENT_MIB)).at(self.lines + 1));
        }
        if last && !self.unfinished.is_empty() {
            take(&std::mem::take(&mut self.unfinished), self.lines + 1)
        } else {
            Ok(())
        }
    }

    pub fn is_between_lines(&self) -> bool {
        self.unfinished.is_empty()
    }
}
