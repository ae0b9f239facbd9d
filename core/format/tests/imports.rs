use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The file that a path of names leads to from a folder. A name that is no file is an item of the folder's `mod.rs`.
fn file_of(folder: &Path, names: &[&str]) -> PathBuf {
    match names.split_first() {
        Some((name, _)) if folder.join(format!("{name}.rs")).exists() => folder.join(format!("{name}.rs")),
        Some((name, rest)) if folder.join(name).is_dir() => file_of(&folder.join(name), rest),
        _ => folder.join("mod.rs"),
    }
}

fn imports(file: &Path, root: &Path) -> BTreeSet<PathBuf> {
    let (source, folder) = (std::fs::read_to_string(file).unwrap(), file.parent().unwrap());
    let parent = if file.ends_with("mod.rs") { folder.parent().unwrap() } else { folder };
    let mut found = BTreeSet::new();
    for statement in source.split("use ").skip(1).filter_map(|rest| rest.split(';').next()) {
        let starts = [("super::", parent), ("self::", folder), ("crate::format::", root)];
        let Some((from, path)) =
            starts.iter().find_map(|(start, from)| Some((from, statement.strip_prefix(start)?)))
        else {
            continue;
        };
        let (path, list) = path.split_once('{').unwrap_or((path, ""));
        for last in list.trim_end_matches('}').split(',').map(str::trim) {
            found.insert(file_of(from, &format!("{path}{last}").split("::").collect::<Vec<_>>()));
        }
    }
    found
}

#[test]
fn no_files_import_each_other() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("format");
    let files = ["", "text", "json", "fpuzzles", "sieve"]
        .into_iter()
        .flat_map(|folder| root.join(folder).read_dir().unwrap());
    let files = files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut left: BTreeMap<_, _> = files.map(|file| (file.clone(), imports(&file, &root))).collect();
    assert!(left[&root.join("reader.rs")].contains(&root.join("text/mod.rs")));
    // Files that import none of those left are peeled off. A circle would stay.
    while let Some(leaf) = left.iter().find(|(_, own)| !own.iter().any(|file| left.contains_key(file))) {
        let leaf = leaf.0.clone();
        left.remove(&leaf);
    }
    assert!(left.is_empty(), "{:#?}", left.keys());
}
