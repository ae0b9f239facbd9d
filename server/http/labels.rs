//! What a new device is called, so that a player can tell theirs apart.

use ninefold_core::{Language, Message};
use woothee::parser::Parser;

use crate::model::Name;

/// For a key that a named page gets: its host, as far as a label has room.
pub(super) fn of_page(origin: &str) -> String {
    origin.split_once("://").map_or(origin, |(_, host)| host).chars().take(Name::LONGEST).collect()
}

pub(super) fn of_agent(user_agent: &str) -> String {
    match Parser::new().parse(user_agent) {
        Some(agent) if agent.browser_type == "browser" => {
            // Browsers no longer tell a system's version truly: Windows 11 is "Windows 10".
            let system = agent.os.split(' ').next().filter(|&system| system != "UNKNOWN");
            system.map_or_else(|| agent.name.to_owned(), |system| format!("{} on {system}", agent.name))
        }
        Some(agent) if agent.version == "curl" => "curl".to_owned(),
        _ => "Script".to_owned(),
    }
}

/// A browser's label is stored as [`of_agent`] made it.
pub(super) fn reworded(label: String, language: Language) -> String {
    let Some((browser, system)) = label.split_once(" on ") else { return label };
    Message::new("browser-on").text("browser", browser).text("system", system).in_language(language)
}

#[cfg(test)]
mod tests {
    use super::of_agent;

    #[test]
    fn a_browser_goes_by_its_own_name_and_not_by_those_it_imitates() {
        let android = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko)";
        let iphone =
            "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
        let windows = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko)";
        let mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)";
        let cases = [
            (android, "Chrome/140.0.0.0 Mobile Safari/537.36", "Chrome on Android"),
            (android, "Chrome/140.0.0.0 Mobile Safari/537.36 EdgA/140.0.0.0", "Edge on Android"),
            (
                android,
                "SamsungBrowser/28.0 Chrome/130.0.0.0 Mobile Safari/537.36",
                "SamsungBrowser on Android",
            ),
            (iphone, "Version/18.0 Mobile/15E148 Safari/604.1", "Safari on iPhone"),
            (iphone, "CriOS/140.0.7339.101 Mobile/15E148 Safari/604.1", "Chrome on iPhone"),
            (iphone, "FxiOS/142.0 Mobile/15E148 Safari/605.1.15", "Firefox on iPhone"),
            (windows, "Chrome/140.0.0.0 Safari/537.36 OPR/122.0.0.0", "Opera on Windows"),
            (mac, "Version/18.0 Safari/605.1.15", "Safari on Mac"),
            ("Mozilla/5.0 (X11; Linux x86_64; rv:140.0)", "Gecko/20100101 Firefox/140.0", "Firefox on Linux"),
            ("curl/8.5.0", "", "curl"),
            ("Python-urllib/3.11", "", "Script"),
            ("", "", "Script"),
        ];
        assert_eq!(
            cases.map(|(start, end, _)| of_agent(&format!("{start} {end}"))),
            cases.map(|case| case.2)
        );
    }
}
