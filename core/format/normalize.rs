//! Makes a line plain: one spelling for each space, digit, dash and bar, so that formats need know only ASCII.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;

/// The line as text, or `None` for binary data. Line ends that only Unicode knows become `\n`.
/// A line that was plain already is borrowed.
pub(super) fn normalize(line: &[u8]) -> Option<Cow<'_, str>> {
    let is_plain = |byte: u8| (byte.wrapping_sub(b' ') < 95) | (byte == b'\t');
    if line.iter().fold(true, |all, &byte| all & is_plain(byte)) {
        return str::from_utf8(line).ok().map(Cow::Borrowed);
    }
    let text =
        str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed);
    // "ï»¿" is a byte order mark that was once read as Windows-1252 and saved again.
    let text = text.trim_end_matches('\0').trim_start_matches("ï»¿");
    if text.contains('\0') {
        return None;
    }
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '…' => line.push_str("..."),
            _ => line.extend(plain(character)),
        }
    }
    Some(Cow::Owned(line))
}

fn plain(character: char) -> Option<char> {
    Some(match character {
        '\t' => '\t',
        '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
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
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257F}' => '=',
        _ => character,
    })
}
