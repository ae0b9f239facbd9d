//! `ninefold health`, so that a container needs no curl for its health check.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use super::console::Outcome;
use super::serve::Listen;

const PATIENCE: Duration = Duration::from_secs(3);

/// Exit with 0 if the server at --listen and its database answer, and with 1 if not
#[derive(clap::Args)]
pub struct Health {
    #[command(flatten)]
    listen: Listen,
}

impl Health {
    pub fn run(self) -> Outcome {
        let mut address = self.listen.address;
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() {
                Ipv4Addr::LOCALHOST.into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            });
        }
        match status_line(address) {
            Ok(line) if &line == b"HTTP/1.1 200" => Ok(()),
            Ok(line) => Err(format!("{address} answered {}", String::from_utf8_lossy(&line))),
            Err(cause) => Err(format!("{address} did not answer: {cause}")),
        }
    }
}

fn status_line(address: SocketAddr) -> io::Result<[u8; 12]> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(
        format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").as_bytes(),
    )?;
    let mut line = [0; 12];
    stream.read_exact(&mut line).map(|()| line)
}
