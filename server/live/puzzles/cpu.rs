//! Solving, rating and generating, kept off the async threads and below them in priority, so that moves go first.

use std::io;
use std::sync::Arc;

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use crate::error::{Error, Result};

pub struct Queue {
    threads: ThreadPool,
    places: Arc<Semaphore>,
}

impl Queue {
    pub fn start(name: &'static str, threads: usize, places: usize, niceness: i32) -> io::Result<Self> {
        let threads = ThreadPoolBuilder::new()
            .num_threads(threads)
            .thread_name(move |_| name.to_owned())
            .start_handler(move |_| step_back(niceness))
            .panic_handler(move |_| tracing::error!(queue = name, "a job panicked"))
            .build()
            .map_err(io::Error::other)?;
        Ok(Self { threads, places: Arc::new(Semaphore::new(places)) })
    }

    /// Refuses at once when the queue is full. A job whose caller has gone by its turn is skipped.
    /// `held` is let go when the job is over, whatever has become of its caller.
    pub async fn run<T: Send + 'static>(
        &self,
        held: impl Send + 'static,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| Error::Busy)?;
        let (answer, answered) = oneshot::channel();
        self.threads.spawn_fifo(move || {
            if !answer.is_closed() {
                let _ = answer.send(job());
            }
            drop((place, held));
        });
        answered.await.map_err(|_| Error::Internal)
    }
}

/// Lowers this thread's priority. Only Linux keeps one for each thread.
pub(super) fn step_back(niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(niceness);
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}
