//! `/players/me/devices`: a token for each browser and script.

use axum::extract::State;
use axum::http::StatusCode;
use ninefold_core::Message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::http::request::{Json, Path};
use crate::http::{Uses, labels};
use crate::live::{Accounts, Caller};
use crate::model::{Device, DeviceKind, Key, Name};
use crate::secret::Id;
use crate::time::Time;

#[derive(Serialize, ToSchema)]
pub(super) struct Devices {
    devices: Vec<DeviceView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Device)]
pub(super) struct DeviceView {
    id: Id,
    label: String,
    kind: DeviceKind,
    /// Such a key changes nothing.
    read_only: bool,
    /// Right to within a few minutes.
    last_seen: Time,
    /// Whether it made this request.
    current: bool,
}

/// List your devices
#[utoipa::path(get, path = "/players/me/devices", tag = "Devices",
    responses((status = 200, description = "Oldest first", body = Devices)))]
pub(super) async fn list_devices(State(accounts): Uses<Accounts>, caller: Caller) -> Result<Json<Devices>> {
    Ok(Json(Devices { devices: views_of(accounts.devices(&caller.player).await?, &caller) }))
}

pub(super) fn views_of(devices: Vec<Device>, caller: &Caller) -> Vec<DeviceView> {
    let view = |Device { id, label, kind, read_only, last_seen, .. }| {
        let current = id == caller.device;
        DeviceView {
            id,
            label: if kind == DeviceKind::Browser { labels::reworded(label, caller.language) } else { label },
            kind,
            read_only,
            last_seen: if current { Time::now() } else { last_seen },
            current,
        }
    };
    devices.into_iter().map(view).collect()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewDevice {
    #[schema(value_type = Name)]
    label: String,
    /// True for a key that reads all your data but invites' codes, and changes nothing. It signs nothing in.
    read_only: Option<bool>,
}

/// Make a key
///
/// A key is another token of yours: for a script, or to keep in case you lose your devices.
#[utoipa::path(post, path = "/players/me/devices", tag = "Devices", request_body(content = NewDevice, example = json!({"label": "My script"})),
    responses((status = 201, description = "The key", body = Key)))]
pub(super) async fn create_device(
    State(accounts): Uses<Accounts>,
    caller: Caller,
    Json(new): Json<NewDevice>,
) -> Result<(StatusCode, Json<Key>)> {
    let label = Name::of_field("label", new.label)?;
    if label.is_empty() {
        return Err(Error::BadInput(Message::new("label-empty")));
    }
    Ok((StatusCode::CREATED, Json(accounts.make_key(caller, label, new.read_only == Some(true)).await?)))
}

/// Revoke a device
///
/// Its token stops working, and so do the pairing codes that it made. Its open streams end.
#[utoipa::path(delete, path = "/players/me/devices/{id}", tag = "Devices", params(("id" = String, Path, description = "The device's id")),
    responses((status = 204, description = "Revoked")))]
pub(super) async fn delete_device(
    State(accounts): Uses<Accounts>,
    caller: Caller,
    Path(id): Path<Id>,
) -> Result<StatusCode> {
    accounts.revoke(caller, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
