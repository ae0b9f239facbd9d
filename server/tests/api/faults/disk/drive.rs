//! A server whose database lies behind `disk.c`, and the control file that makes its disk fail.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::trace::{Image, Kind};
use crate::harness::*;

/// `disk.c`, compiled.
pub struct Library(TempDir);

impl Library {
    pub fn build() -> Self {
        // The system's folder for temporary files may forbid running code.
        let library = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        let source = library.0.path().join("disk.c");
        fs::write(&source, include_str!("disk.c")).unwrap();
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-pthread", "-o"]).arg(library.file()).arg(source).arg("-ldl");
        let compiled = cc.output().expect("cc runs");
        assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
        fs::create_dir(library.client()).unwrap();
        fs::write(library.client() + "/index.html", "").unwrap();
        library
    }

    /// An empty web client. Hashing the real one is most of the time that a debug build takes to start.
    fn client(&self) -> String {
        format!("{}/client", self.0.path().display())
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("disk.so")
    }
}

/// As `enum fault` in `disk.c`.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    IoError = 1,
    NoSpace,
    ShortWrite,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spell {
    Once,
    UntilMended,
}

pub struct Drive {
    pub server: Server,
    control: File,
}

impl Drive {
    /// Starts a server on these files.
    pub fn holding(library: &Library, image: &Image) -> Self {
        let database = Database::sqlite();
        image.write(&database);
        Self::start(library, database)
    }

    /// Starts a server on an empty disk, and traces all that it does there.
    pub fn traced(library: &Library) -> Self {
        let mut database = Database::sqlite();
        database.environment.push(("DISK_TRACE", trace_file(&database)));
        Self::start(library, database)
    }

    fn start(library: &Library, mut database: Database) -> Self {
        let folder = database.folder().canonicalize().unwrap();
        let control = File::create_new(folder.join("control")).unwrap();
        control.set_len(size_of::<[u64; 4]>() as u64).unwrap();
        database.environment.extend([
            ("LD_PRELOAD", library.file()),
            ("DISK_DATABASE", folder.join(database.file().file_name().unwrap())),
            ("DISK_CONTROL", folder.join("control")),
        ]);
        let flags = ["--no-rate-limit", "--client-dir", &library.client()];
        Self { server: Server::on(database, &flags), control }
    }

    /// Makes the `n`th operation from now fail, counting from 1.
    pub fn arm(&self, n: usize, fault: Fault, spell: Spell) {
        self.control(Some([n as u64, fault as u64, u64::from(spell == Spell::UntilMended), 0]));
    }

    /// What has failed first since the disk was armed, if anything has.
    pub fn failed(&self) -> Option<Kind> {
        self.control(None)
    }

    /// Lets nothing more fail, and says what had.
    pub fn mend(&self) -> Option<Kind> {
        self.control(Some([0; 4]))
    }

    /// Reads `failed` from the `struct control`, and puts in the next one, with no operation in between.
    fn control(&self, next: Option<[u64; 4]>) -> Option<Kind> {
        let mut fields = [[0; 8]; 4];
        self.control.lock().unwrap();
        self.control.read_exact_at(fields.as_flattened_mut(), 0).unwrap();
        if let Some(next) = next {
            self.control.write_all_at(next.map(u64::to_ne_bytes).as_flattened(), 0).unwrap();
        }
        self.control.unlock().unwrap();
        Kind::numbered(u64::from_ne_bytes(fields[3]))
    }

    pub fn trace(&self) -> Vec<u8> {
        fs::read(trace_file(&self.server.database)).unwrap()
    }

    /// How many bytes the trace has by now.
    pub fn trace_length(&self) -> usize {
        fs::metadata(trace_file(&self.server.database)).unwrap().len() as usize
    }

    /// By SQLite's own checks.
    pub fn assert_intact(&self) {
        assert_eq!(self.server.database.texts("PRAGMA integrity_check; PRAGMA foreign_key_check"), ["ok"]);
    }

    /// By `ninefold check`, which reads every game.
    pub fn assert_checks_out(&self) {
        exits(0, &["check", "--database", &self.server.database.location]);
    }
}

fn trace_file(database: &Database) -> PathBuf {
    database.folder().join("trace")
}
