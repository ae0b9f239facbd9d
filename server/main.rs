//! The `ninefold` binary. Imports point one way: `cli` → `http` → `live` → `store` → `model` →
//! `ninefold_core`, and only `live` reaches the store. The three small modules beside them are used by all.

mod cli;
mod error;
mod http;
mod live;
mod model;
mod secret;
mod store;
mod time;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
