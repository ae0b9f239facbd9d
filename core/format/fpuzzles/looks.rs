//! The drawings that stand for a rule which f-puzzles and SudokuPad do not know, and which a link carries beside it.

use super::clues::stand;
use super::fields::{is_among, point_of};
use crate::rules::{Colour, Drawing, Figure, Point, Rule, Shape};

/// The keys that f-puzzles draws by itself.
const NATIVE: &str = "killercage extraregion odd even maximum minimum difference ratio xv quadruple clone arrow \
                      littlekillersum sandwichsum thermometer palindrome betweenline givenPencilMarks";

/// The colours that setters are used to. Any other rule is grey.
const COLOURS: [(&str, &str); 13] = [
    ("renban", "#F067F0"),
    ("whispers", "#67F067"),
    ("regionsumline", "#2ECBFF"),
    ("entropicline", "#FFCCAA"),
    ("modularline", "#33BBBB"),
    ("nabner", "#C9C883"),
    ("doublearrow", "#C54B8B"),
    ("zipperline", "#B9A0E6"),
    ("lockout", "#AABEEF"),
    ("slowthermometer", "#F5C27A"),
    ("rowindexer", "#7CC77C"),
    ("columnindexer", "#C77C7C"),
    ("boxindexer", "#7C7CC7"),
];

pub(super) fn bare(figure: Figure, points: Vec<Point>) -> Drawing {
    let (outline, fill, width, height, angle, text, ink) = Default::default();
    Drawing { figure, points, outline, fill, width, height, angle, text, ink }
}

pub(super) fn of(rule: &Rule) -> Vec<Drawing> {
    let (key, shape) = (rule.key(), rule.shape());
    let colour = |text: &str| Colour::try_from(text.to_owned()).ok();
    let own = COLOURS.iter().find(|(own, _)| *own == key).map_or("#AAAAAA", |(_, colour)| colour);
    let points: Vec<_> = shape.cells().into_iter().map(point_of).collect();
    let drawn = |figure, points: &[Point], width| Drawing {
        outline: colour(own),
        ink: colour("#000000"),
        width: Some(width),
        ..bare(figure, points.to_vec())
    };
    let round = |points: &[Point], width| Drawing {
        fill: colour("#FFFFFF"),
        height: Some(width),
        ..drawn(Figure::Circle, points, width)
    };
    let text =
        |point, text: String, width| Drawing { text: Some(text), ..drawn(Figure::Text, &[point], width) };
    match shape {
        _ if is_among(key, NATIVE) || points.is_empty() => Vec::new(),
        Shape::Line(_) | Shape::GapLine(_) => {
            let ends = [&points[..1], &points[points.len() - 1..]];
            let diamond = |end| Drawing { figure: Figure::Rectangle, angle: Some(45), ..round(end, 55) };
            let marks = match key {
                "lockout" => ends.map(diamond).into(),
                "doublearrow" => ends.map(|end| round(end, 85)).into(),
                "slowthermometer" => vec![Drawing { fill: colour(own), ..round(ends[0], 80) }],
                _ => Vec::new(),
            };
            [vec![drawn(Figure::Line, &points, 20)], marks].concat()
        }
        Shape::Outside(clue) => {
            let frame = if key == "skyscraper" { "▯" } else { "◯" };
            let both =
                |value: u16| [text(stand(clue), frame.into(), 120), text(stand(clue), value.to_string(), 70)];
            clue.value.into_iter().flat_map(both).collect()
        }
        Shape::Patch(_) | Shape::Cage(_) | Shape::Twins(_) => vec![drawn(Figure::Cage, &points, 0)],
        _ => vec![round(&points, 40)],
    }
}
