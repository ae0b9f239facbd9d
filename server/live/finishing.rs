//! Work that a client cannot stop halfway by hanging up.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use scopeguard::ScopeGuard;

use crate::error::{Error, Result};

/// Runs a job to its end even if the handler that awaits it is dropped, as it is when its client hangs up.
/// Whatever writes to the store and then to memory runs in here, so that the two cannot be left disagreeing.
/// Only what is left when the handler goes gets a task, which spares each move one.
pub fn finish<T: Send + 'static>(
    job: impl Future<Output = Result<T>> + Send + 'static,
) -> impl Future<Output = Result<T>> {
    let job = Box::pin(AssertUnwindSafe(job).catch_unwind());
    let mut job = scopeguard::guard(job, |unfinished| drop(tokio::spawn(unfinished)));
    async move {
        let outcome = job.as_mut().await;
        drop(ScopeGuard::into_inner(job));
        outcome.unwrap_or(Err(Error::Internal))
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_job_that_is_dropped_halfway_still_ends() {
        let ((go_on, told), (end, ended)) = (oneshot::channel(), oneshot::channel());
        let job = finish(async move { Ok(end.send(told.await)) });
        assert!(job.now_or_never().is_none());
        go_on.send("the rest").unwrap();
        assert_eq!(ended.await, Ok(Ok("the rest")));
    }

    #[tokio::test]
    async fn a_job_that_panics_is_an_error() {
        assert!(matches!(finish::<()>(async { panic!("on purpose") }).await, Err(Error::Internal)));
    }
}
