//! A player who plays as the web client does: with the cookie and a stream open.

use std::net::SocketAddr;

use anyhow::Result;

use crate::http::{Connection, PUZZLE, Seat};

const SOLUTION: &[u8] = b"823917465417365892965482317348296751672851943591734628286179534139548276754623189";

/// What Chrome on Android adds to a request, beside the cookie.
const HEADERS: &str = "Connection: keep-alive\r\nContent-Type: application/json\r\nAccept: */*\r\n\
    User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36\r\n\
    Origin: http://localhost\r\nReferer: http://localhost/games/0123456789abcdef\r\nAccept-Encoding: gzip, deflate, br, zstd\r\n\
    Sec-Fetch-Site: same-origin\r\nSec-Fetch-Mode: cors\r\nSec-Fetch-Dest: empty\r\nAccept-Language: en-GB,en;q=0.9\r\n";

/// What a client asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// The whole game in each reply and each event, as the client of 0.1.0 does.
    Whole,
    /// Small replies, and events with only the change.
    Light,
}

impl Manner {
    pub fn prefer(self) -> &'static str {
        if self == Self::Light { "Prefer: return=minimal\r\n" } else { "" }
    }

    pub fn events(self) -> &'static str {
        if self == Self::Light { "events?changes=true" } else { "events" }
    }
}

pub struct Browser {
    requests: Connection,
    stream: Connection,
    path: String,
    headers: String,
    moves: usize,
}

impl Browser {
    pub async fn open(server: SocketAddr, seat: &Seat, manner: Manner) -> Result<Self> {
        let mut stream = Connection::to(server).await?;
        stream.at(seat, &format!("/{}", manner.events()), "").await?;
        stream.next_event().await?;
        Ok(Self {
            requests: Connection::to(server).await?,
            stream,
            path: format!("/games/{}/apply-batch", seat.game),
            headers: format!("{HEADERS}Cookie: ninefold={}\r\n{}", seat.token, manner.prefer()),
            moves: 0,
        })
    }

    pub async fn select(&mut self) -> Result<()> {
        let select = self.next_cell();
        self.give([select]).await
    }

    pub async fn enter(&mut self) -> Result<()> {
        self.give([self.digit()]).await
    }

    /// As the client does on a board with nobody else, when the digit comes soon.
    pub async fn select_and_enter(&mut self) -> Result<()> {
        let select = self.next_cell();
        self.give([select, self.digit()]).await
    }

    /// All the bytes that it has read, headers and framing too.
    pub fn received(&self) -> usize {
        self.requests.received + self.stream.received
    }

    fn cell(&self) -> usize {
        PUZZLE.match_indices('0').nth(self.moves % 40).map_or(0, |(cell, _)| cell)
    }

    /// Selects the next of 40 blanks. They are filled, and then emptied, so the game is never won.
    fn next_cell(&mut self) -> String {
        self.moves += 1;
        format!(r#""type":"select","cells":[{}]"#, self.cell())
    }

    fn digit(&self) -> String {
        let (cell, on) = (self.cell(), ((self.moves - 1) / 40).is_multiple_of(2));
        let digit = char::from(SOLUTION[cell]);
        format!(r#""type":"enter","cells":[{cell}],"digit":{digit},"as":"value","on":{on},"clean":true"#)
    }

    /// Sends commands, and reads their reply and their event.
    async fn give<const N: usize>(&mut self, commands: [String; N]) -> Result<()> {
        let whole = |fields| {
            format!(
                r#"{{"id":"{:021x}",{fields},"elapsed_ms":{}}}"#,
                rand::random::<u128>() >> 44,
                self.moves * 100
            )
        };
        let body = format!(r#"{{"commands":[{}]}}"#, commands.map(whole).join(","));
        self.requests.send_with("POST", &self.path, &self.headers, &body).await?;
        while self.stream.next_event().await?.starts_with(b"event: heartbeat") {}
        Ok(())
    }
}
