//! What makes the server safe to put on the internet.

mod access;
mod budgets;
mod caps;
mod clearing;
mod cors;
mod headers;
mod metrics;
mod neighbours;
mod origin;
mod rates;
mod read_only;
