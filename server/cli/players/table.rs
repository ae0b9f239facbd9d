//! Players on a terminal. A name is someone else's typing, so it stays one line of text whatever the database holds.

use crate::model::ListedPlayer;
use crate::time::Time;

/// The name comes last, where neither its width nor its direction can move a column.
pub fn lines(players: &[ListedPlayer]) -> impl Iterator<Item = String> {
    let line = |[id, seen, joined, devices, games, solved, name]: [String; 7]| {
        format!("{id:24}  {seen:16}  {joined:10}  {devices:>7}  {games:>5}  {solved:>6}  {name}")
    };
    let heading =
        ["ID", "LAST SEEN (UTC)", "JOINED", "DEVICES", "GAMES", "SOLVED", "NAME"].map(str::to_owned);
    let rows = players.iter().map(|player| {
        [
            player.id.to_string(),
            player.last_seen.map_or_else(|| "-".to_owned(), moment),
            player.created_at.date().to_string(),
            player.devices.to_string(),
            player.games.to_string(),
            player.solved.to_string(),
            if player.name.is_empty() { "-".to_owned() } else { harmless(&player.name) },
        ]
    });
    std::iter::once(heading).chain(rows).map(line)
}

pub fn json(player: &ListedPlayer) -> String {
    serde_json::to_string(&ListedPlayer { name: harmless(&player.name), ..player.clone() })
        .unwrap_or_default()
}

pub fn who(player: &ListedPlayer) -> String {
    format!("{} ({})", player.id, quoted(&player.name))
}

pub fn quoted(name: &str) -> String {
    if name.is_empty() { "no name".to_owned() } else { format!("\"{}\"", harmless(name)) }
}

pub fn moment(time: Time) -> String {
    time.civil().strftime("%Y-%m-%d %H:%M").to_string()
}

fn harmless(name: &str) -> String {
    name.replace(
        |character: char| character.is_control() || matches!(character, '\u{2028}' | '\u{2029}'),
        "\u{fffd}",
    )
}
