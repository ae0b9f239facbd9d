//! A bound on the memory that large bodies take while they wait: uploads for their turn, and replies for a client
//! that is slow to read them.

use std::collections::HashMap;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::response::Response;
use bytes::Bytes;
use ninefold_core::Message;
use parking_lot::Mutex;

use super::request::LARGEST_BODY;
use super::site::Address;
use crate::error::{Error, Result};

const MIB: usize = 1024 * 1024;
const FOR_AN_ADDRESS: usize = 32 * MIB;
const FOR_ALL: usize = 64 * MIB;

/// The bytes that each address has waiting.
#[derive(Default)]
pub struct Allowance(Mutex<HashMap<Address, usize>>);

/// Part of the allowance, until it is dropped.
pub(super) struct Share {
    allowance: &'static Allowance,
    address: Address,
    bytes: usize,
}

struct Counted {
    body: Bytes,
    _share: Share,
}

impl AsRef<[u8]> for Counted {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

impl Allowance {
    pub(super) fn take(&'static self, address: Address, bytes: usize) -> Result<Share> {
        let (mut waiting, bytes) = (self.0.lock(), bytes.min(FOR_AN_ADDRESS));
        if waiting.get(&address).unwrap_or(&0) + bytes > FOR_AN_ADDRESS {
            let limit = Message::new("rate-of-uploads").number("mib", FOR_AN_ADDRESS / MIB);
            return Err(Error::RateLimited { limit, retry_after: Duration::from_secs(1) });
        }
        if waiting.values().sum::<usize>() + bytes > FOR_ALL {
            return Err(Error::Busy);
        }
        *waiting.entry(address).or_default() += bytes;
        Ok(Share { allowance: self, address, bytes })
    }

    /// Counts a large reply until it has been sent. Only for a request that changed nothing, since it may be refused.
    pub(super) async fn count(&'static self, address: Address, response: Response) -> Result<Response> {
        let size = response.body().size_hint().exact().unwrap_or(0) as usize;
        if size <= LARGEST_BODY {
            return Ok(response);
        }
        let (share, (parts, body)) = (self.take(address, size)?, response.into_parts());
        let body = axum::body::to_bytes(body, size).await.map_err(|_| Error::Internal)?;
        Ok(Response::from_parts(parts, Body::from(share.attach(body))))
    }
}

impl Share {
    /// The same bytes, which keep this share for as long as they live.
    pub(super) fn attach(self, body: Bytes) -> Bytes {
        Bytes::from_owner(Counted { body, _share: self })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut waiting = self.allowance.0.lock();
        let left = waiting.remove(&self.address).unwrap_or(0).saturating_sub(self.bytes);
        waiting.extend((left > 0).then_some((self.address, left)));
    }
}
