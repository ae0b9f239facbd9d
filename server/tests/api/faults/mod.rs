//! One server under faults: crashes, rude clients, a full disk, damage, and starting and stopping.

mod backup;
mod clients;
mod crashes;
mod damage;
#[cfg(target_os = "linux")]
mod disk;
#[cfg(target_os = "linux")]
mod full_disk;
mod health;
mod releases;
mod starting;
mod stopping;
