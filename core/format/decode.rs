//! Turns the pieces of a file into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, UTF_8, WINDOWS_1252};

const LONGEST_WAIT: usize = 1024;

#[derive(Default)]
pub(super) struct Decode {
    /// None while all is ASCII, which reads alike in every encoding.
    decoder: Option<Decoder>,
    /// Bytes that may end in the middle of the first other character.
    waiting: Vec<u8>,
}

impl Decode {
    pub fn push<'a>(&mut self, bytes: &'a [u8], last: bool) -> Cow<'a, str> {
        if self.decoder.is_none() && self.waiting.is_empty() && bytes.is_ascii() {
            return str::from_utf8(bytes).unwrap_or_default().into();
        }
        self.waiting.extend(bytes);
        let is_cut =
            !last && self.waiting.len() < LONGEST_WAIT && !self.waiting.last().is_some_and(u8::is_ascii);
        if self.decoder.is_none() && is_cut {
            return "".into();
        }
        let bytes = std::mem::take(&mut self.waiting);
        let decoder = self.decoder.get_or_insert_with(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes, last);
            // Digits are too little to tell one code page from another. A byte order mark overrules either.
            if detector.guess(None, Utf8Detection::Allow) == UTF_8 { UTF_8 } else { WINDOWS_1252 }
                .new_decoder()
        });
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        // The capacity is the worst case, so all of the input is taken.
        let _ = decoder.decode_to_string(&bytes, &mut text, last);
        text.into()
    }
}
