//! lz-string's `compressToBase64`. The crate's own reader skips foreign characters and cannot be given a limit.

use std::ops::Range;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The codes before the first word: a character of 8 bits, one of 16, and the end.
const FIRST_WORD: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Damage {
    CutShort,
    /// A foreign character, or a word that is not in the dictionary.
    Garbled,
    TooLong,
}

pub(super) fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text).trim_end_matches('=').to_owned()
}

/// The object that a payload starts with, as UTF-16 of at most `most` units. What follows its end is not looked at.
pub(super) fn unpack(payload: &str, most: usize) -> Result<Vec<u16>, Damage> {
    let mut bits = Bits { letters: payload.chars(), letter: 0, left: 0 };
    // A word is a place in the text so far, so the dictionary takes no more room than the text.
    let (mut text, mut words) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut last: Option<Range<usize>> = None;
    loop {
        let (start, highest) = (text.len(), FIRST_WORD + words.len());
        match bits.take(highest.ilog2() + 1)? {
            code @ (0 | 1) => {
                text.push(bits.take(8 << code)? as u16);
                words.push(start..start + 1);
            }
            // Damage may come upon this code by chance, but hardly right after the end of an object.
            2 if text.iter().rfind(|&&unit| unit > u16::from(b' ')) == Some(&u16::from(b'}')) => {
                return Ok(text);
            }
            2 => return Err(Damage::Garbled),
            code => match (words.get(code - FIRST_WORD), &last) {
                (Some(word), _) => text.extend_from_within(word.clone()),
                (None, Some(last)) if code == highest => {
                    text.extend_from_within(last.clone());
                    text.push(text[last.start]);
                }
                (None, _) => return Err(Damage::Garbled),
            },
        }
        if text.len() > most {
            return Err(Damage::TooLong);
        }
        words.extend(last.replace(start..text.len()).map(|last| last.start..last.end + 1));
    }
}

struct Bits<'a> {
    letters: std::str::Chars<'a>,
    letter: usize,
    left: u32,
}

impl Bits<'_> {
    /// A number, whose lowest bit comes first.
    fn take(&mut self, count: u32) -> Result<usize, Damage> {
        (0..count).try_fold(0, |number, place| Ok(number | self.next()? << place))
    }

    fn next(&mut self) -> Result<usize, Damage> {
        if self.left == 0 {
            // A query string turns each `+` into a space.
            let letter = match self.letters.next() {
                None | Some('=') => return Err(Damage::CutShort),
                Some(' ') => '+',
                // So `compressToEncodedURIComponent` spells it.
                Some('-') => '/',
                Some(letter) => letter,
            };
            (self.letter, self.left) = (ALPHABET.find(letter).ok_or(Damage::Garbled)?, 6);
        }
        self.left -= 1;
        Ok(self.letter >> self.left & 1)
    }
}
