//! Serving the client in a few pieces, since on a slow network each request costs more than its bytes.
//!
//! `packs.json` lists the packs, each by the modules that it starts from. A pack has those and all that they import at once,
//! less what an earlier pack has. It takes the address of its first module, and exports each of them as an object. The
//! style sheets that the first pack names go into the page's own. Every other module stays a file, and is led to the packs.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};

use super::script::{Link, Script, enclosed, squeezed, trimmed, way};

const LIST: &str = "/packs.json";
const PAGE_SHEET: &str = "/base.css";

type Files = BTreeMap<String, Vec<u8>>;

#[derive(Default)]
struct Packs {
    scripts: BTreeMap<String, Script>,
    /// Each packed module with its pack's address, in an order in which they can run.
    members: Vec<(String, String)>,
    /// The sheets that go into the page's.
    sheets: Vec<String>,
}

/// A client with no list of packs is left as it is.
pub fn pack(files: &mut Files) -> io::Result<()> {
    let Some(list) = files.remove(LIST) else { return Ok(()) };
    let mut packs = Packs::default();
    for (path, content) in files.iter_mut() {
        if path.ends_with(".css") {
            *content = trimmed(&String::from_utf8_lossy(content), "/*").into_bytes();
        } else if path.ends_with(".js") {
            packs.scripts.insert(path.clone(), Script::new(path, &String::from_utf8_lossy(content)));
        }
    }
    for (index, starts) in serde_json::from_slice::<Vec<Vec<String>>>(&list)?.into_iter().enumerate() {
        let address = format!("/{}", starts.first().ok_or_else(|| missing("a pack's first module"))?);
        for start in starts {
            packs.gather(format!("/{start}"), &address, index == 0, &mut Vec::new())?;
        }
    }

    for sheet in &packs.sheets {
        let rules = files.remove(sheet).ok_or_else(|| missing(sheet))?;
        files.entry(PAGE_SHEET.to_owned()).or_default().extend(rules);
    }
    for path in packs.scripts.keys() {
        match packs.pack_of(path) {
            Some(address) if address != path => files.remove(path),
            _ => files.insert(path.clone(), packs.written(path).into_bytes()),
        };
    }
    Ok(())
}

impl Packs {
    fn pack_of(&self, module: &str) -> Option<&str> {
        self.members.iter().find(|(member, _)| member == module).map(|(_, address)| address.as_str())
    }

    /// Puts a module into a pack, after all that it imports. `importers` is the way that led to it.
    fn gather(
        &mut self,
        module: String,
        address: &str,
        is_first: bool,
        importers: &mut Vec<String>,
    ) -> io::Result<()> {
        if self.pack_of(&module).is_some() {
            return Ok(());
        }
        if importers.contains(&module) {
            return Err(io::Error::other(format!("{module} imports itself, by way of {importers:?}")));
        }
        let (mut imports, mut sheets) = (Vec::new(), Vec::new());
        for (_, link) in self.scripts.get(&module).ok_or_else(|| missing(&module))?.links() {
            match link {
                Link::Import { from, .. } => imports.push(from),
                Link::Sheet(sheet) if is_first => sheets.push(sheet),
                _ => {}
            }
        }
        importers.push(module.clone());
        imports.into_iter().try_for_each(|import| self.gather(import, address, is_first, importers))?;
        importers.pop();
        sheets.retain(|sheet| !self.sheets.contains(sheet));
        self.sheets.extend(sheets);
        self.members.push((module, address.to_owned()));
        Ok(())
    }

    /// What is served at an address: a pack, or a module that is in none.
    fn written(&self, address: &str) -> String {
        let mut imports = BTreeSet::new();
        let mut text_of = |module: &str| {
            self.scripts[module].reworded(|link| match link {
                Link::Import { names, from } => {
                    let (pack, name) = (self.pack_of(&from)?, name_of(&from));
                    if pack != address {
                        imports.insert(format!("import {{ {name} }} from \"{}\";", way(address, pack)));
                    }
                    Some(format!("const {{{}}} = {name};", names.replace(" as ", ": ")))
                }
                Link::Later(path) => Some(match self.pack_of(&path) {
                    Some(pack) => {
                        format!("import(\"{}\").then((pack) => pack.{})", way(address, pack), name_of(&path))
                    }
                    None => format!("import(\"{}\")", way(address, &path)),
                }),
                Link::Sheet(sheet) => self.sheets.contains(&sheet).then(String::new),
            })
        };
        let members = self.members.iter().filter(|(_, pack)| pack == address);
        let text: String = match self.pack_of(address) {
            Some(_) => members
                .map(|(module, _)| {
                    format!("export const {} = {};\n", name_of(module), enclosed(&text_of(module)))
                })
                .collect(),
            None => text_of(address),
        };
        squeezed(&String::from_iter(imports.into_iter().chain([text])), self.pack_of(address).is_none())
    }
}

/// What its pack exports a module as: `/ui/second-tap.js` is `$ui$second_tap`.
fn name_of(module: &str) -> String {
    module.trim_end_matches(".js").replace('/', "$").replace('-', "_")
}

fn missing(what: &str) -> io::Error {
    io::Error::new(ErrorKind::NotFound, format!("{what} is not there, and packs.json needs it"))
}
