//! How a server hears of notices, and sends one that goes with no write.

use tokio::sync::mpsc;

use super::{Notice, Store};
use crate::error::Result;
use crate::secret::Id;

impl Store {
    /// Hands this server's own notices to `listener`, on the writer's thread and before their jobs are answered.
    /// So memory follows the store even when whoever asked for a change has hung up.
    pub fn on_own_notice(&self, listener: impl Fn(Notice) + Send + Sync + 'static) {
        self.writer.shared.listener.get_or_init(|| Box::new(listener));
    }

    /// The other servers' notices, each with the server that it is from, and those of the host's commands.
    pub fn notices(&self) -> mpsc::UnboundedReceiver<(Id, Notice)> {
        let (sender, receiver) = mpsc::unbounded_channel();
        match self.writer.shared.peers.clone() {
            Some(peers) => drop(tokio::spawn(peers.listen(sender))),
            None => self.watch_edits(sender),
        }
        receiver
    }

    /// Sends a notice that goes with no write.
    pub async fn tell_peers(&self, notice: &Notice) -> Result<()> {
        if let Some(peers) = &self.writer.shared.peers {
            peers.notify(&mut self.read().await?, std::slice::from_ref(notice)).await?;
        }
        Ok(())
    }
}
