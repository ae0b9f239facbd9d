//! The real binary, over real sockets. Each test starts a server of its own, on a SQLite file; or, when
//! `NINEFOLD_TEST_POSTGRES` holds the URL of a database whose user may create others, on a new PostgreSQL database.

#![cfg(unix)]

mod harness;

mod apply;
mod bad_input;
mod changes;
mod class;
mod client;
mod cluster;
mod coach;
mod daily;
mod devices;
mod exercises;
mod export;
mod faults;
mod games;
mod guards;
mod hosting;
mod languages;
mod layers;
mod levels;
mod lists;
mod log;
mod manual;
mod merging;
mod openapi;
mod players;
mod positions;
mod puzzles;
mod races;
mod random_play;
mod secrets;
mod sharing;
mod snapshots;
mod stats;
mod steps;
mod streams;
mod variants;
