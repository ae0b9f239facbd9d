//! What a server did to its database's files, and what a power cut would have left of them.

use std::fs;

use rand::RngExt;
use rand::rngs::StdRng;

use crate::harness::*;

/// As in `disk.c`.
const SUFFIXES: [&str; 3] = ["", "-wal", "-journal"];
const SECTOR: usize = 512;

/// As `enum operation` in `disk.c`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Write = 1,
    Truncate,
    Sync,
    Unlink,
}

impl Kind {
    pub fn numbered(number: u64) -> Option<Self> {
        [Self::Write, Self::Truncate, Self::Sync, Self::Unlink]
            .into_iter()
            .find(|&kind| kind as u64 == number)
    }
}

pub struct Operation<'a> {
    pub kind: Kind,
    /// How long the trace was with this in it.
    pub end: usize,
    file: usize,
    offset: usize,
    bytes: &'a [u8],
}

pub fn operations(trace: &[u8]) -> Vec<Operation<'_>> {
    let (mut operations, mut end) = (Vec::new(), 0);
    while end < trace.len() {
        let fields = trace[end..].as_chunks().0;
        let [kind, file, offset, length] = [0, 1, 2, 3].map(|field| u64::from_ne_bytes(fields[field]));
        let bytes = &trace[end + size_of::<[u64; 4]>()..][..length as usize];
        end += size_of::<[u64; 4]>() + bytes.len();
        let kind = Kind::numbered(kind).unwrap();
        operations.push(Operation { kind, end, file: file as usize, offset: offset as usize, bytes });
    }
    operations
}

/// How much is left of what was not synced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unsynced {
    Lost,
    /// Each write is kept, lost, or torn into sectors of which any are kept.
    PartlyKept,
    Kept,
}

/// The contents of a database's files. One that is empty does not exist.
#[derive(Default, PartialEq)]
pub struct Image([Vec<u8>; SUFFIXES.len()]);

impl Image {
    pub fn read(database: &Database) -> Self {
        Self(SUFFIXES.map(|suffix| fs::read(database.location.clone() + suffix).unwrap_or_default()))
    }

    pub fn write(&self, database: &Database) {
        for (bytes, suffix) in self.0.iter().zip(SUFFIXES).filter(|(bytes, _)| !bytes.is_empty()) {
            fs::write(database.location.clone() + suffix, bytes).unwrap();
        }
    }

    /// What is on the disk if the power goes after these operations. A file is made or removed at once.
    pub fn after(operations: &[Operation], unsynced: Unsynced, dice: &mut StdRng) -> Self {
        let last_sync = |file| operations.iter().rposition(|it| it.kind == Kind::Sync && it.file == file);
        let last_syncs: Vec<_> = (0..SUFFIXES.len()).map(last_sync).collect();
        let share_kept = match unsynced {
            Unsynced::Lost => 0.0,
            Unsynced::PartlyKept => dice.random_range(0.3..1.0),
            Unsynced::Kept => 1.0,
        };
        let mut image = Self::default();
        for (index, operation) in operations.iter().enumerate() {
            let (file, synced) = (&mut image.0[operation.file], Some(index) < last_syncs[operation.file]);
            let kept = synced || dice.random_bool(share_kept);
            match operation.kind {
                Kind::Write if kept => put(file, operation.offset, operation.bytes),
                Kind::Write if dice.random_bool(share_kept) => tear(file, operation, dice),
                Kind::Truncate if kept => file.resize(operation.offset, 0),
                Kind::Unlink => file.clear(),
                Kind::Write | Kind::Truncate | Kind::Sync => {}
            }
        }
        image
    }
}

fn put(file: &mut Vec<u8>, offset: usize, bytes: &[u8]) {
    let end = offset + bytes.len();
    // Not `resize`, which in a debug build goes byte by byte.
    file.extend_from_slice(&vec![0; end.saturating_sub(file.len())]);
    file[offset..end].copy_from_slice(bytes);
}

fn tear(file: &mut Vec<u8>, write: &Operation, dice: &mut StdRng) {
    let (mut offset, mut rest) = (write.offset, write.bytes);
    while !rest.is_empty() {
        let (sector, later) = rest.split_at(rest.len().min(SECTOR - offset % SECTOR));
        if dice.random() {
            put(file, offset, sector);
        }
        (offset, rest) = (offset + sector.len(), later);
    }
}
