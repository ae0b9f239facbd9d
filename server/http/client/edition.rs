//! The client in one language. Its words are packed with its code, so English pays nothing for the others.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::sync::Arc;

use ninefold_core::{Language, Message};
use serde_json::json;

use super::{File, packs, words};

pub const PAGE: &str = "/index.html";
/// These keep their address from release to release, and have the build written into them.
pub const ROOTS: [&str; 3] = [PAGE, "/sw.js", "/manifest.webmanifest"];

/// The client's files as they are written, by their paths.
pub type Sources = BTreeMap<String, Cow<'static, [u8]>>;

/// The files as they are served, by their paths from the client's root.
pub struct Edition(HashMap<String, Arc<File>>);

/// What its files are under in `/assets/`.
pub fn name(build: &str, language: Language) -> String {
    if language == Language::ENGLISH { build.to_owned() } else { format!("{build}-{}", language.code()) }
}

pub fn packed(sources: &Sources, language: Language) -> io::Result<BTreeMap<String, Vec<u8>>> {
    let mut files =
        BTreeMap::from_iter(sources.iter().map(|(path, content)| (path.clone(), content.to_vec())));
    files.extend(words::modules(language)?);
    packs::pack(&mut files)?;
    Ok(files)
}

impl Edition {
    /// A file that has no words is shared with `english`, and so is compressed once.
    pub fn new(
        files: BTreeMap<String, Vec<u8>>,
        build: &str,
        language: Language,
        english: Option<&Self>,
    ) -> Self {
        let (edition, is_root) = (name(build, language), |path: &str| ROOTS.contains(&path));
        let assets =
            files.keys().filter(|path| !is_root(path)).map(|path| format!("/assets/{edition}{path}"));
        let word = |message: Message| message.in_language(language);
        let description = word(Message::new("description"));
        let blanks = [
            ("%BUILD%", build.to_owned()),
            ("%EDITION%", edition.clone()),
            ("%LANGUAGE%", language.code().to_owned()),
            ("\"%FILES%\"", json!(Vec::from_iter(assets)).to_string()),
            ("\"%JSON_DESCRIPTION%\"", json!(description).to_string()),
            ("%DESCRIPTION%", as_html(&description)),
            ("%NEEDS_SCRIPTS%", as_html(&word(Message::new("needs-scripts")))),
            ("%TOO_OLD%", as_html(&word(Message::new("too-old")))),
        ];
        let file = |(path, content): (String, Vec<u8>)| {
            let shared = english.and_then(|english| english.0.get(&path)).filter(|file| file.is(&content));
            let file = if is_root(&path) {
                let text = String::from_utf8_lossy(&content).into_owned();
                let text = blanks.iter().fold(text, |text, (blank, filling)| text.replace(blank, filling));
                Arc::new(File::at(&path, text.into_bytes(), "no-cache"))
            } else {
                shared.cloned().unwrap_or_else(|| {
                    Arc::new(File::at(&path, content, "public, max-age=31536000, immutable"))
                })
            };
            (path, file)
        };
        Self(files.into_iter().map(file).collect())
    }

    pub fn file(&self, path: &str) -> Option<&File> {
        self.0.get(path).map(Arc::as_ref)
    }
}

fn as_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
