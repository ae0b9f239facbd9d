//! A disk that fails, and one that loses its power, at each write and sync of a short life.
//!
//! `disk.c` is loaded into the real binary. A life on a sound disk is the model: after a fault, the API has to show
//! what it showed there, just before the request or just after it. `NINEFOLD_TEST_SEED` picks other faults.

mod case;
mod drive;
mod failures;
mod life;
mod model;
mod power_cuts;
mod sight;
mod steps;
mod trace;
