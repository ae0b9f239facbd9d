//! As little HTTP/1.1 as the benchmark needs, since the load shares its cores with the server.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub const PUZZLE: &str = "800017060407065000905080310300200001070000040500004008086070504000540206050620009";

/// A player's token and one of their games.
#[derive(Clone)]
pub struct Seat {
    pub token: String,
    pub game: String,
}

pub struct Connection {
    stream: BufReader<TcpStream>,
    line: String,
    body: Vec<u8>,
    /// All the bytes that it has read.
    pub received: usize,
}

/// Toggles a digit, under an id of its own.
pub fn a_move() -> String {
    format!(r#"{{"type":"enter","cells":[1],"digit":3,"id":"{:016x}"}}"#, rand::random::<u64>())
}

pub fn bearer(token: &str) -> String {
    format!("Authorization: Bearer {token}\r\n")
}

pub fn batch(moves: usize) -> String {
    format!(r#"{{"commands":[{}]}}"#, (0..moves).map(|_| a_move()).collect::<Vec<_>>().join(","))
}

impl Connection {
    pub async fn to(address: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self {
            stream: BufReader::with_capacity(32 * 1024, stream),
            line: String::new(),
            body: Vec::new(),
            received: 0,
        })
    }

    /// Returns the body of a reply that succeeded. A stream's is empty, and its events follow.
    pub async fn send(&mut self, method: &str, path: &str, token: &str, body: &str) -> Result<&[u8]> {
        self.send_with(method, path, &bearer(token), body).await
    }

    /// The same, with lines of headers in place of a token.
    pub async fn send_with(&mut self, method: &str, path: &str, headers: &str, body: &str) -> Result<&[u8]> {
        let request = format!(
            "{method} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        self.stream.write_all(request.as_bytes()).await?;
        let succeeded = self.next_line().await?.starts_with("HTTP/1.1 2");
        let mut length = 0;
        while let Some((name, value)) = self.next_line().await?.split_once(": ") {
            if name == "content-length" {
                length = value.parse()?;
            }
        }
        self.body.resize(length, 0);
        self.received += self.stream.read_exact(&mut self.body).await?;
        ensure!(succeeded, "{method} {path}: {}", String::from_utf8_lossy(&self.body));
        Ok(&self.body)
    }

    async fn next_line(&mut self) -> Result<&str> {
        self.line.clear();
        ensure!(self.stream.read_line(&mut self.line).await? > 0, "the server hung up");
        self.received += self.line.len();
        Ok(self.line.trim_end())
    }

    /// One text field of a reply.
    pub async fn post_for(&mut self, field: &str, path: &str, token: &str, body: Value) -> Result<String> {
        let reply: Value = serde_json::from_slice(self.send("POST", path, token, &body.to_string()).await?)?;
        Ok(reply[field].as_str().with_context(|| format!("{path} gave no {field}"))?.to_owned())
    }

    pub async fn new_player(&mut self) -> Result<String> {
        self.post_for("token", "/players", "", json!({"name": "Load"})).await
    }

    pub async fn new_game(&mut self, token: &str) -> Result<Seat> {
        Ok(Seat {
            game: self.post_for("id", "/games", token, json!({"puzzle": PUZZLE})).await?,
            token: token.to_owned(),
        })
    }

    pub async fn new_seat(&mut self) -> Result<Seat> {
        let token = self.new_player().await?;
        self.new_game(&token).await
    }

    /// Sends a request with no body, or a command, to a path under the seat's game.
    pub async fn at(&mut self, seat: &Seat, path: &str, body: &str) -> Result<()> {
        let method = if body.is_empty() { "GET" } else { "POST" };
        self.send(method, &format!("/games/{}{path}", seat.game), &seat.token, body).await.map(drop)
    }

    pub async fn follow(address: SocketAddr, seat: &Seat) -> Result<Self> {
        let mut connection = Self::to(address).await?;
        connection.at(seat, "/events", "").await?;
        Ok(connection)
    }

    /// Reads a stream's next event to its end.
    pub async fn next_event(&mut self) -> Result<&[u8]> {
        self.body.clear();
        while !self.body.ends_with(b"\n\n") {
            let (start, length) = (self.body.len(), usize::from_str_radix(self.next_line().await?, 16)?);
            self.body.resize(start + length, 0);
            self.received += self.stream.read_exact(&mut self.body[start..]).await?;
            self.next_line().await?;
        }
        Ok(&self.body)
    }

    /// Reads on to the end of a stream's next `game` event, and returns its version.
    pub async fn next_version(&mut self) -> Result<u32> {
        loop {
            if let Some(rest) = self.next_event().await?.strip_prefix(b"event: game\nid: ") {
                return Ok(
                    str::from_utf8(rest.split(|&byte| byte == b'\n').next().unwrap_or_default())?.parse()?
                );
            }
        }
    }
}
