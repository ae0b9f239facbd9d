//! Writing JSON objects with lists of any length in them, no faster than the client reads.

use axum::body::Body;
use bytes::Bytes;
use futures_util::stream;
use serde::Serialize;
use tokio::sync::mpsc;

use crate::error::{Error, Result, log_failure};

/// How much is gathered before it is sent.
const PIECE: usize = 16 * 1024;

pub(super) struct Download {
    pieces: mpsc::Sender<Bytes>,
    gathered: Vec<u8>,
    /// Whether the open list has an item.
    has_item: bool,
}

impl Download {
    /// A body of what `write` writes. If that fails, so does the body, which breaks the connection off.
    pub(super) fn body<F>(write: impl FnOnce(Self) -> F) -> Body
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let (pieces, receiver) = mpsc::channel(1);
        let task = tokio::spawn(write(Self { pieces, gathered: Vec::new(), has_item: false }));
        Body::from_stream(stream::try_unfold((receiver, task), async |(mut receiver, task)| {
            if let Some(piece) = receiver.recv().await {
                return Ok(Some((piece, (receiver, task))));
            }
            let outcome = task.await.unwrap_or(Err(Error::Internal));
            log_failure("finish a download", outcome.clone());
            outcome.map(|()| None)
        }))
    }

    /// Opens an object with the fields of `head`, and then a list in it.
    pub(super) async fn begin(&mut self, head: &impl Serialize, list: &str) -> Result<()> {
        let head = json(head)?;
        self.put_item(&head[..head.len() - 1]);
        self.open(list);
        self.send_if_full().await
    }

    pub(super) async fn item(&mut self, item: &impl Serialize) -> Result<()> {
        self.put_item(&json(item)?);
        self.send_if_full().await
    }

    pub(super) fn next_list(&mut self, list: &str) {
        self.gathered.push(b']');
        self.open(list);
    }

    /// Closes the list, and after the fields of `rest`, its object.
    pub(super) async fn end(&mut self, rest: &impl Serialize) -> Result<()> {
        self.gathered.extend(b"],");
        self.gathered.extend(&json(rest)?[1..]);
        self.has_item = true;
        self.send_if_full().await
    }

    pub(super) async fn finish(mut self) -> Result<()> {
        self.gathered.push(b'\n');
        self.send().await
    }

    fn open(&mut self, list: &str) {
        self.gathered.extend(format!(",\"{list}\":[\n").as_bytes());
        self.has_item = false;
    }

    /// Each has a line of its own, so that an editor can open a large file.
    fn put_item(&mut self, json: &[u8]) {
        if std::mem::replace(&mut self.has_item, true) {
            self.gathered.extend(b",\n");
        }
        self.gathered.extend(json);
    }

    async fn send_if_full(&mut self) -> Result<()> {
        if self.gathered.len() >= PIECE { self.send().await } else { Ok(()) }
    }

    /// It fails once the client has hung up, and then nobody hears of it.
    async fn send(&mut self) -> Result<()> {
        self.pieces.send(std::mem::take(&mut self.gathered).into()).await.map_err(|_| Error::Internal)
    }
}

fn json(value: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(value).map_err(|_| Error::Internal)
}
