//! Serving the web client's files.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;

use crate::harness::*;

const SCRIPT: &str = "export const build = '%BUILD%';\n";

fn server_of(files: &[(&str, &str)]) -> Server {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("net")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    Server::with(&["--client-dir", folder.path().to_str().unwrap()])
}

/// A server of a client of three files, and its build.
fn serving(script: &str) -> (Server, String) {
    let server = server_of(&[("index.html", "<p>%BUILD%"), ("sw.js", r#""%FILES%""#), ("net/a.js", script)]);
    let build = server.nobody().get("/server").ok()["build"].text();
    (server, build)
}

#[test]
fn the_built_in_page_answers_every_address_of_the_client_and_its_files_are_there() {
    let server = Server::start();
    let page = server.nobody().get("//");
    assert_eq!(
        [page.header("content-type"), page.header("cache-control")],
        ["text/html; charset=utf-8", "no-cache"]
    );
    for path in ["//join/abc", "//api-reference", "//games/x/replay?y=1"] {
        assert_eq!(server.nobody().get(path).bytes, page.bytes, "{path}");
    }
    let text = page.text();
    let files: Vec<&str> = text.split('"').filter(|part| part.starts_with("/assets/")).collect();
    assert!(!files.is_empty() && !text.contains("%BUILD%"));
    for file in files.into_iter().chain(["/sw.js", "/manifest.webmanifest"]) {
        server.nobody().get(&format!("/{file}")).ok();
    }
}

#[test]
fn files_are_cached_for_good_under_a_hash_of_them_all() {
    let ((server, build), (_, other_build)) = (serving(SCRIPT), serving("changed"));
    let (nobody, path) = (server.nobody(), format!("/assets/{build}/net/a.js"));
    let listed = nobody.get("//sw.js").json();
    assert_eq!((nobody.get("//").text(), &listed[0]), (format!("<p>{build}"), &json!(path)));
    let words = format!("/assets/{build}/words/");
    assert!(listed.as_array().unwrap()[1..].iter().all(|file| file.text().starts_with(&words)));
    let script = nobody.get(&format!("/{path}"));
    assert_eq!(
        (script.text().as_str(), script.header("content-type")),
        (SCRIPT, "text/javascript; charset=utf-8")
    );
    assert!(script.header("cache-control").contains("immutable"));
    assert_eq!(nobody.get("/games").header("ninefold-build"), build);

    for gone in
        [format!("{other_build}/net/a.js"), format!("{build}/net"), format!("{build}/../../Cargo.toml")]
    {
        let reply = nobody.get(&format!("//assets/{gone}"));
        reply.refused(404, "not_found");
        assert_eq!(reply.header("cache-control"), "no-store");
    }
}

#[test]
fn a_file_is_compressed_in_the_best_way_that_the_browser_accepts() {
    let script = SCRIPT.repeat(50);
    let (server, build) = serving(&script);
    for (accepted, chosen) in [("gzip, deflate, br", "br"), ("br;q=0, gzip;q=0.5", "gzip"), ("identity", "")]
    {
        let reply =
            server.nobody().header("accept-encoding", accepted).get(&format!("//assets/{build}/net/a.js"));
        assert_eq!([reply.header("content-encoding"), reply.header("vary")], [chosen, "Accept-Encoding"]);
        let unpacked: Box<dyn Read> = match chosen {
            "br" => Box::new(brotli::Decompressor::new(&reply.bytes[..], 4096)),
            "gzip" => Box::new(flate2::read::GzDecoder::new(&reply.bytes[..])),
            _ => Box::new(&reply.bytes[..]),
        };
        assert_eq!(std::io::read_to_string(unpacked).unwrap(), script);
    }
}

#[test]
fn a_qr_code_is_drawn_with_its_finder_pattern_in_the_corner() {
    let server = Server::start();
    let ann = server.player("Ann");
    let drawn = ann.post("/qr", json!({"text": "ninefold"})).ok();
    assert!(drawn["size"] == 21 && drawn["path"].text().starts_with("M0 0h7v1h-7z"), "{drawn}");
    ann.post("/qr", json!({"text": "x".repeat(501)})).refused(400, "bad_request");
}

/// Serves a client with packs, and gives the text of each of its files that the service worker would keep.
fn packed(files: &[(&str, &str)]) -> BTreeMap<String, String> {
    let server = server_of(&[&[("index.html", ""), ("sw.js", r#""%FILES%""#)], files].concat());
    let paths = server.nobody().get("//sw.js").json();
    let file = |path: &Value| {
        (
            path.text().splitn(4, '/').last().unwrap().to_owned(),
            server.nobody().get(&format!("/{}", path.text())).text(),
        )
    };
    paths.as_array().unwrap().iter().map(file).collect()
}

#[test]
fn a_pack_has_what_its_modules_import_at_once_and_every_other_module_is_led_to_it() {
    let files = packed(&[
        ("packs.json", r#"[["main.js"]]"#),
        ("base.css", "/* All. */\np {}"),
        ("net/a.css", "  a {}"),
        ("main.js", "import { one as uno } from \"./net/a.js\";\nimport(\"./net/b.js\");"),
        (
            "net/a.js",
            "// A.\r\nuseStyles(\"net/a.css\");\r\n/**\r\n * One.\r\n */\r\nexport const one = \"//\";",
        ),
        (
            "net/b.js",
            "import {\n  one,\n} from \"./a.js\";\n// B.\nuseStyles(\"net/a.css\");\nimport(\"./a.js\");",
        ),
    ]);
    assert_eq!(
        Vec::from_iter(files.keys().filter(|path| !path.starts_with("words/"))),
        ["base.css", "main.js", "net/b.js"]
    );
    assert_eq!(files["base.css"], "\np {}\na {}\n");
    assert_eq!(
        files["main.js"],
        "export const $net$a=(()=>{const one=\"//\";\nreturn{one};})();\
         export const $main=(()=>{const{one:uno}=$net$a;import(\"./net/b.js\");return{};})();"
    );
    assert_eq!(
        files["net/b.js"],
        "import{$net$a}from\"./../main.js\";const{\none,\n}=$net$a;\n\n\n\
         import(\"./../main.js\").then((pack)=>pack.$net$a);\n"
    );
}
