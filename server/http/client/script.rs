//! Reading and rewriting one of the client's modules. This is no parser: it knows the few forms that the client's imports and
//! exports take, and `web/tests/packing.test.js` holds the client to those.

use std::ops::Range;

const LATER: &str = "import(\"";

/// A module, less its comments and indentation. Each line keeps its number.
pub struct Script {
    path: String,
    text: String,
}

/// An import, or the naming of a style sheet, with the path from the client's root that it leads to.
pub enum Link<'s> {
    Import { names: &'s str, from: String },
    Later(String),
    Sheet(String),
}

impl Script {
    pub fn new(path: &str, source: &str) -> Self {
        Self { path: path.to_owned(), text: trimmed(source, "/**") }
    }

    /// Its links, each with its place in the text.
    pub fn links(&self) -> Vec<(Range<usize>, Link<'_>)> {
        let text = &self.text;
        let starts_a_line = |&(at, _): &(usize, &str)| at == 0 || text[..at].ends_with('\n');
        let imports = text.match_indices("import {").filter(starts_a_line).filter_map(|(at, opening)| {
            let (names, _) = text[at + opening.len()..].split_once("} from ")?;
            let (from, end) = quoted(text, at, "\";")?;
            Some((at..end, Link::Import { names, from: resolve(&self.path, from) }))
        });
        let later = text.match_indices(LATER).filter_map(|(at, _)| {
            let (path, end) = quoted(text, at, "\")")?;
            Some((at..end, Link::Later(resolve(&self.path, path))))
        });
        let sheets = text.match_indices("useStyles(\"").filter(starts_a_line).filter_map(|(at, _)| {
            let (path, end) = quoted(text, at, "\");")?;
            Some((at..end, Link::Sheet(format!("/{path}"))))
        });
        let mut links: Vec<_> = imports.chain(later).chain(sheets).collect();
        links.sort_by_key(|(place, _)| place.start);
        links
    }

    /// Its text, with other words in place of those links for which `reword` has some.
    pub fn reworded(&self, mut reword: impl FnMut(Link<'_>) -> Option<String>) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for (place, link) in self.links() {
            if let Some(words) = reword(link) {
                text.extend([&self.text[done..place.start], &words]);
                done = place.end;
            }
        }
        text + &self.text[done..]
    }
}

/// A module's text as an expression whose value has its exports, and whose other names are its own.
pub fn enclosed(text: &str) -> String {
    let (mut body, mut exports) = (String::new(), Vec::new());
    for line in text.lines().filter(|line| !line.is_empty()) {
        let declaration = line.strip_prefix("export ");
        let mut words = declaration.into_iter().flat_map(|rest| rest.split([' ', '(', '*']));
        exports.extend(words.find(|word| !["", "async", "class", "const", "function"].contains(word)));
        body.extend([declaration.unwrap_or(line), "\n"]);
    }
    format!("(() => {{\n{body}return {{ {} }};\n}})()", exports.join(", "))
}

/// Text without its indentation, its lines of `//`, and the comments that begin with `opening`.
pub fn trimmed(source: &str, opening: &str) -> String {
    let (mut bare, mut rest) = (String::new(), source);
    while let Some((code, (comment, after))) =
        rest.split_once(opening).and_then(|(code, open)| Some((code, open.split_once("*/")?)))
    {
        bare.push_str(code);
        bare.extend(comment.matches('\n'));
        rest = after;
    }
    bare.push_str(rest);
    bare.lines()
        .map(str::trim)
        .flat_map(|line| [if line.starts_with("//") { "" } else { line }, "\n"])
        .collect()
}

/// Code without the spaces that mean nothing, and unless it `keeps_lines`, without most of its line breaks.
pub fn squeezed(code: &str, keeps_lines: bool) -> String {
    let goes_on =
        |line: &str| !keeps_lines && line.ends_with(['{', '(', '[', ',', ';']) && !line.contains("//");
    code.lines().map(|line| squeezed_line(line) + if goes_on(line) { "" } else { "\n" }).collect()
}

/// It leaves the rest of a line from where a template, a regular expression or a comment may begin.
fn squeezed_line(line: &str) -> String {
    let is_word = |letter: char| letter.is_alphanumeric() || "_$#".contains(letter);
    let (mut kept, mut letters, mut is_quoted) = (String::new(), line.chars(), false);
    while let Some(letter) = letters.next() {
        let around = kept.chars().next_back().zip(letters.clone().next());
        match letter {
            '\\' => kept.extend([letter].into_iter().chain(letters.next())),
            '`' | '\'' | '/' if !is_quoted => kept.extend([letter].into_iter().chain(&mut letters)),
            ' ' if !is_quoted
                && around.is_some_and(|(last, next)| last != next && !(is_word(last) && is_word(next))) => {}
            _ => kept.push(letter),
        }
        is_quoted ^= letter == '"';
    }
    kept
}

/// The first text in quotes from `start` on, and where its `closing` ends.
fn quoted<'t>(text: &'t str, start: usize, closing: &str) -> Option<(&'t str, usize)> {
    let (inside, after) = text[start..].split_once('"')?.1.split_once(closing)?;
    Some((inside, text.len() - after.len()))
}

/// Where a relative path leads from a module.
fn resolve(module: &str, relative: &str) -> String {
    let mut parts: Vec<_> = module.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    parts.join("/")
}

/// The relative path that leads from a module to another.
pub fn way(module: &str, to: &str) -> String {
    format!(".{}{to}", "/..".repeat(module.matches('/').count() - 1))
}

#[cfg(test)]
mod tests {
    use super::squeezed;

    #[test]
    fn squeezing_changes_no_token() {
        for (code, short) in [
            ("const a = b ? c : [1, 2];", "const a=b?c:[1,2];"),
            ("a - -b + +c;", "a- -b+ +c;"),
            (r#"f( "a , \" b" , "/" , c );"#, r#"f("a , \" b","/",c);"#),
            ("f(a, `b , ${c}`, d);", "f(a,`b , ${c}`, d);"),
            (r#"a = /" ,/.test(' ,');"#, r#"a=/" ,/.test(' ,');"#),
            ("if (a) {\nb(); // c,\nreturn d\n}", "if(a){b();// c,\nreturn d\n}\n"),
        ] {
            assert_eq!(squeezed(code, false), short);
        }
        assert_eq!(squeezed("a = [\n\n1];", true), "a=[\n\n1];\n");
    }
}
