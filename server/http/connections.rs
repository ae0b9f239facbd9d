//! Accepting connections, and ending them. `axum::serve` would wait for ever on half a header or an open stream.

use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::Service;

use super::site::Peer;

/// How long a connection may take over a request's header, or lie idle between requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
/// How long answers under way may take once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);
/// How long to go on reading after the last reply, so that the close does not destroy that reply in transit.
const LINGER: Duration = Duration::from_secs(1);
/// The most that is buffered for a connection: of a header coming in, or of a stream that is not being read.
const BUFFER: usize = 64 * 1024;

pub(super) async fn accept(listener: TcpListener, router: Router, stopping: &CancellationToken) {
    let connections = TaskTracker::new();
    while let Some(accepted) = stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                drop(connections.spawn(converse(stream, Peer(peer), router.clone(), stopping.child_token())))
            }
            Err(cause) => {
                tracing::warn!(%cause, "could not accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    connections.close();
    let _ = timeout(GRACE, connections.wait()).await;
}

async fn converse(mut stream: TcpStream, peer: Peer, router: Router, stopping: CancellationToken) {
    let _ = stream.set_nodelay(true);
    // Ends a stream whose reader has vanished, or has taken nothing for a minute.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(Duration::from_secs(60)));

    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(peer);
        router.clone().call(request)
    });
    {
        let mut connection = std::pin::pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADER_TIMEOUT)
                .max_buf_size(BUFFER)
                .serve_connection(TokioIo::new(&mut stream), service)
        );
        if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
            return;
        }
    }
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}
