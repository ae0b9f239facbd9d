//! The server's shape, held against its source.

use std::fs;
use std::path::Path;

/// Each folder of `server/`, with what it must not name.
const FORBIDDEN: [(&str, &[&str]); 10] = [
    ("cli", &["crate::store", "use sqlx", "sqlx::query("]),
    ("http", &["crate::cli", "crate::store", "sqlx"]),
    ("live", &["crate::cli", "crate::http", "sqlx", "axum"]),
    ("live/coach", &["Accounts", "accounts::"]),
    ("live/games", &["Accounts", "accounts::", "Coach"]),
    ("live/races", &["Accounts", "accounts::", "Coach", "Games", "live::games"]),
    ("live/puzzles", &["Accounts", "Coach", "Games", "Races", "crate::store"]),
    (
        "store",
        &[
            "crate::cli",
            "crate::http",
            "crate::live",
            "axum",
            "Forbidden",
            "ToSchema",
            " LIKE ",
            "json_extract",
        ],
    ),
    (
        "model",
        &["crate::cli", "crate::http", "crate::live", "crate::store", "sqlx", "axum", "tokio", "Time::now"],
    ),
    ("../migrations", &[" LIKE ", "json_extract"]),
];

fn each_file(folder: &Path, visit: &mut impl FnMut(&Path, String)) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() { each_file(&path, visit) } else { visit(&path, fs::read_to_string(&path).unwrap()) }
    }
}

#[test]
fn imports_point_one_way_and_no_sql_reads_inside_the_log() {
    for (folder, names) in FORBIDDEN {
        each_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("server").join(folder), &mut |path, text| {
            let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            assert_eq!(names.iter().find(|name| code.contains(*name)), None, "{}", path.display());
        });
    }
}
