//! Cuts text into plain lines: one spelling for each space, digit, dash and bar, so that formats need know only ASCII.

use std::borrow::Cow;

use super::error::{Cause, ReadError};

/// The most that is held in memory at once: a JSON or XML document, which may be a single line.
pub(super) const MAX_DOCUMENT_MIB: usize = 64;
/// What the characters that no text has become.
pub(super) const BINARY: char = '\u{1}';

/// A text that was plain already is borrowed.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    // No short circuits, so that the loop becomes vector code.
    let is_plain =
        |byte: u8| (byte.wrapping_sub(b' ') < 95) | (byte == b'\t') | (byte == b'\n') | (byte == b'\r');
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    let times = |character| if character == '…' { 3 } else { 1 };
    plain.extend(
        text.chars().flat_map(|each| std::iter::repeat_n(each, times(each))).filter_map(plain_character),
    );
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
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '…' => '.',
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
}

impl Splitter {
    /// Hands `take` each line that `text` completes, with its number. After the `last` piece, that is every line.
    pub fn push(
        &mut self,
        text: &str,
        last: bool,
        mut take: impl FnMut(&str, usize) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let text = plain(text);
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
            return Err(Cause::Limit(format!("{MAX_DOCUMENT_MIB} MiB without a line end")).at(self.lines + 1));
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
