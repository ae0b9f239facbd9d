//! `/players/me/devices`: a token for each browser and script.

use axum::extract::State;
use axum::http::StatusCode;
use ninefold_core::{Language, Message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Part;
use super::request::{Json, Path};
use crate::error::{Error, Result};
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
pub(super) async fn list_devices(State(accounts): Part<Accounts>, caller: Caller) -> Result<Json<Devices>> {
    Ok(Json(Devices { devices: views_of(accounts.devices(&caller.player).await?, &caller) }))
}

pub(super) fn views_of(devices: Vec<Device>, caller: &Caller) -> Vec<DeviceView> {
    let view = |Device { id, label, kind, read_only, last_seen, .. }| {
        let current = id == caller.device;
        DeviceView {
            id,
            label: if kind == DeviceKind::Browser { reworded(label, caller.language) } else { label },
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
    State(accounts): Part<Accounts>,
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
    State(accounts): Part<Accounts>,
    caller: Caller,
    Path(id): Path<Id>,
) -> Result<StatusCode> {
    accounts.revoke(caller, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The label of a key that a named page gets: its host, as far as a label has room.
pub(super) fn label_of_page(origin: &str) -> String {
    origin.split_once("://").map_or(origin, |(_, host)| host).chars().take(Name::LONGEST).collect()
}

/// A label by which a player can tell their devices apart. Each browser also names the ones it imitates, so order matters.
pub(super) fn label_for(user_agent: &str) -> String {
    const PROGRAMS: [(&str, &str); 9] = [
        ("Edg", "Edge"),
        ("OPR/", "Opera"),
        ("SamsungBrowser", "Samsung Internet"),
        ("Firefox", "Firefox"),
        ("FxiOS", "Firefox"),
        ("CriOS", "Chrome"),
        ("Chrome", "Chrome"),
        ("Safari", "Safari"),
        ("curl", "curl"),
    ];
    const SYSTEMS: [(&str, &str); 7] = [
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Android", "Android"),
        ("CrOS", "ChromeOS"),
        ("Windows", "Windows"),
        ("Macintosh", "Mac"),
        ("Linux", "Linux"),
    ];
    let find = |names: &[(&str, &'static str)]| {
        names.iter().find(|(sign, _)| user_agent.contains(sign)).map(|(_, name)| *name)
    };
    let program = find(&PROGRAMS).unwrap_or("Script");
    find(&SYSTEMS).map_or_else(|| program.to_owned(), |system| format!("{program} on {system}"))
}

/// A browser's label is stored as [`label_for`] made it.
fn reworded(label: String, language: Language) -> String {
    let Some((browser, system)) = label.split_once(" on ") else { return label };
    Message::new("browser-on").text("browser", browser).text("system", system).in_language(language)
}

#[cfg(test)]
mod tests {
    use super::label_for;

    #[test]
    fn a_browser_goes_by_its_own_name_and_not_by_those_it_imitates() {
        assert_eq!(
            label_for("Mozilla/5.0 (Linux; Android 15) Chrome/140.0 Mobile Safari/537.36 EdgA/140.0"),
            "Edge on Android"
        );
        assert_eq!(
            label_for("Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"),
            "Safari on iPhone"
        );
        assert_eq!(label_for(""), "Script");
    }
}
