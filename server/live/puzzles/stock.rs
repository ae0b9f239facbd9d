//! A few ready puzzles of each difficulty, made in idle time, so that a new game is instant.

use std::io;
use std::sync::Arc;
use std::thread::{self, Thread};

use ninefold_core::{Difficulty, generate};
use parking_lot::Mutex;

use super::cpu::step_back;
use crate::model::Deal;

const EACH: usize = 24;

type Shelves = Mutex<Vec<(Difficulty, Vec<Deal>)>>;

pub struct Stock {
    shelves: Arc<Shelves>,
    maker: Thread,
}

pub(super) fn fresh(difficulty: Difficulty) -> Deal {
    generate(difficulty, rand::random()).into()
}

impl Stock {
    pub(super) fn start() -> io::Result<Self> {
        let shelves = Arc::new(Mutex::new(
            Difficulty::ALL.iter().map(|&difficulty| (difficulty, Vec::new())).collect(),
        ));
        let to_fill = Arc::clone(&shelves);
        let maker = thread::Builder::new().name("stock".to_owned()).spawn(move || keep_filled(&to_fill))?;
        Ok(Self { shelves, maker: maker.thread().clone() })
    }

    pub(super) fn take(&self, difficulty: Difficulty) -> Option<Deal> {
        let taken = self.shelves.lock().iter_mut().find(|(shelved, _)| *shelved == difficulty)?.1.pop();
        self.maker.unpark();
        taken
    }
}

fn keep_filled(shelves: &Shelves) {
    step_back(19);
    loop {
        let counts = shelves
            .lock()
            .iter()
            .enumerate()
            .map(|(shelf, (difficulty, deals))| (deals.len(), shelf, *difficulty))
            .min();
        match counts {
            Some((count, shelf, difficulty)) if count < EACH => {
                let deal = fresh(difficulty);
                shelves.lock()[shelf].1.push(deal);
            }
            _ => thread::park(),
        }
    }
}
