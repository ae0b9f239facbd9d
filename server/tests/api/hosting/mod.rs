//! What a host does: seeing to players beside the running server, closing it, and having it back itself up.

mod backups;
mod closed;
mod players;
mod variables;
