use super::*;

#[test]
fn the_documented_encodings_keep_names_spaces_and_blanks() {
    for title in ["Problème du jour", "Rätsel Nr. 5", "Fácil", "£", "“Quoted” – and a dash", "Plain"]
    {
        for (pattern, blank) in [
            ("ccccccccc", "."),
            ("ccccccccc", "·"),
            ("ccc\u{A0}ccc\u{A0}ccc", "0"),
            ("c\u{A0}c\u{A0}c\u{A0}c\u{A0}c\u{A0}c\u{A0}c\u{A0}c\u{A0}c", "•"),
        ] {
            let text = format!("{title} 1\r\n{}", draw(A, pattern, blank).concat());
            let marked = format!("\u{FEFF}{text}");
            let clean = read(text.as_bytes()).unwrap();
            assert_eq!(clean.puzzles[0].givens, grid(A));
            for bytes in [
                encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                marked.clone().into_bytes(),
            ] {
                assert_eq!(read(&bytes).as_ref(), Ok(&clean), "{bytes:?}");
            }
        }
    }
}
