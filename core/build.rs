//! Lists the folders of `languages/` with their files, so that adding a language takes no code.

use std::io;
use std::path::{Path, PathBuf};

/// The Fluent files below a folder, by name.
fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in folder.read_dir()? {
        match entry?.path() {
            path if path.is_dir() => found.extend(files(&path)?),
            path if path.extension().is_some_and(|ending| ending == "ftl") => found.push(path),
            _ => {}
        }
    }
    found.sort();
    Ok(found)
}

/// Rust for a table with a row for each language, English first, of its files that are or are not the client's.
fn table(folders: &[PathBuf], of_client: bool) -> io::Result<String> {
    let mut rows = String::new();
    for folder in folders {
        rows += "&[";
        for path in files(folder)?.iter().filter(|path| path.starts_with(folder.join("client")) == of_client)
        {
            rows += &format!("({:?}, include_str!({path:?})),", path.file_stem().unwrap_or_default());
        }
        rows += "],\n";
    }
    Ok(format!("[Folder; {}] = [{rows}]", folders.len()))
}

fn main() -> io::Result<()> {
    println!("cargo:rerun-if-changed=languages");
    let entries = std::env::current_dir()?.join("languages").read_dir()?;
    let mut folders = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    folders.retain(|path| path.is_dir());
    folders.sort_by_key(|folder| (!folder.ends_with("en"), folder.clone()));
    let codes = Vec::from_iter(folders.iter().filter_map(|folder| folder.file_name()));
    let source = format!(
        "const CODES: [&str; {}] = {codes:?};\nstatic MESSAGES: {};\nstatic CLIENT: {};\n",
        codes.len(),
        table(&folders, false)?,
        table(&folders, true)?,
    );
    let out = std::env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    std::fs::write(Path::new(&out).join("languages.rs"), source)
}
