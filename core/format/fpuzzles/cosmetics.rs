//! Reads what a setter drew, and leaves out what only shows one of the puzzle's rules.

use std::collections::BTreeSet;

use serde_json::Value;

use super::clues::stand;
use super::fields::{self, TAGS, is_set, items, point_of};
use super::looks;
use crate::Size;
use crate::rules::{Colour, Drawing, Figure, Point, Rule, Shape};
use crate::telling::{Phrase, say, tag};

pub(super) const FIGURES: [(&str, Figure); 5] = [
    ("cage", Figure::Cage),
    ("line", Figure::Line),
    ("rectangle", Figure::Rectangle),
    ("circle", Figure::Circle),
    ("text", Figure::Text),
];

/// The drawings of a puzzle that none of its rules accounts for.
pub(super) fn read(puzzle: &Value, rules: &[Rule]) -> Result<Vec<Drawing>, Phrase> {
    let (shown, mut drawings) = (Shown::by(rules), Vec::new());
    for (key, figure) in FIGURES {
        for json in items(&puzzle[key]) {
            let lists = if figure == Figure::Line {
                items(&json["lines"])
            } else {
                std::slice::from_ref(&json["cells"])
            };
            let is_tagged = TAGS.split(' ').any(|tag| is_set(&json[tag]));
            for list in lists {
                let points =
                    points(list, figure).map_err(|fault| say!("of-drawing", key = tag(key), fault))?;
                let drawing = drawing(figure, points, json);
                let is_blank = drawing.points.is_empty() || figure == Figure::Text && drawing.text.is_none();
                drawings.extend((!is_blank && !shown.has(&drawing, is_tagged)).then_some(drawing));
            }
        }
    }
    Ok(drawings)
}

/// The cells that have a colour, as squares. Only a text can give those a meaning, so without one they are a player's.
pub(super) fn shades(grid: &Value, size: Size) -> impl Iterator<Item = Drawing> {
    size.cells().iter().zip(items(grid).iter().flat_map(items)).filter_map(|(cell, json)| {
        let fill = Colour::try_from(fields::text(&json["c"])?).ok()?;
        let square = looks::bare(Figure::Rectangle, vec![point_of(cell)]);
        Some(Drawing { fill: Some(fill), width: Some(100), height: Some(100), ..square })
    })
}

/// A shape that lies between cells is centred on those round it.
fn points(list: &Value, figure: Figure) -> Result<Vec<Point>, Phrase> {
    let places = items(list).iter().map(fields::place).collect::<Result<Vec<_>, _>>()?;
    let whole = |round: fn(f32) -> f32| places.iter().map(move |place| place.map(|part| round(part) as i8));
    Ok(match figure {
        Figure::Line | Figure::Cage => whole(f32::round).collect(),
        _ if whole(f32::floor).eq(whole(f32::ceil)) => whole(f32::floor).collect(),
        _ => whole(f32::floor).chain(whole(f32::ceil)).collect(),
    })
}

fn drawing(figure: Figure, points: Vec<Point>, json: &Value) -> Drawing {
    let colour = |key: &str| Colour::try_from(fields::text(&json[key])?).ok();
    let length = |key: &str| fields::number::<f32>(&json[key]).map(|cells| (100.0 * cells).round() as u16);
    if figure == Figure::Line {
        return Drawing {
            outline: colour("outlineC"),
            width: length("width"),
            ..looks::bare(figure, points)
        };
    }
    Drawing {
        figure,
        points,
        outline: colour("outlineC"),
        fill: colour("baseC"),
        width: length(if figure == Figure::Text { "size" } else { "width" }),
        height: length("height"),
        angle: fields::number::<f32>(&json["angle"]).map(|angle| (angle % 360.0).round() as i16),
        text: fields::text(&json["value"]),
        ink: colour("fontC"),
    }
}

/// Where a puzzle's rules may be drawn a second time.
#[derive(Default)]
struct Shown {
    lines: BTreeSet<BTreeSet<Point>>,
    cages: BTreeSet<(BTreeSet<Point>, Option<String>)>,
    /// Bulbs and diamonds.
    marks: BTreeSet<BTreeSet<Point>>,
    /// Even cells as rectangles, and odd ones as circles.
    parities: Vec<(Figure, Point)>,
    /// Outside the board, with their values.
    clues: BTreeSet<(Point, String)>,
    covered: BTreeSet<Point>,
}

impl Shown {
    fn by(rules: &[Rule]) -> Self {
        let mut shown = Self::default();
        let set = |rule: &Rule| rule.shape().cells().into_iter().map(point_of).collect::<BTreeSet<_>>();
        for rule in rules {
            match rule.shape() {
                Shape::Line(_) | Shape::GapLine(_) => shown.lines.extend([set(rule)]),
                Shape::Cage(cage) => {
                    shown
                        .cages
                        .extend([None, cage.sum].map(|sum| (set(rule), sum.map(|sum| sum.to_string()))));
                }
                Shape::Patch(_) | Shape::Twins(_) => shown.cages.extend([(set(rule), None)]),
                Shape::Outside(clue) => {
                    shown.clues.extend(clue.value.map(|it| (stand(clue), it.to_string())))
                }
                _ => {}
            }
            match rule {
                Rule::Even(spot) => shown.parities.push((Figure::Rectangle, point_of(spot.cell))),
                Rule::Odd(spot) => shown.parities.push((Figure::Circle, point_of(spot.cell))),
                _ => {}
            }
            for look in looks::of(rule) {
                shown.covered.extend(&look.points);
                let is_mark = matches!(look.figure, Figure::Circle | Figure::Rectangle);
                shown.marks.extend(is_mark.then(|| look.points.into_iter().collect()));
            }
        }
        // One cage may go round all the indexers of a kind.
        let patches = rules.chunk_by(|one, next| one.key() == next.key());
        let patches = patches.filter(|alike| matches!(alike[0].shape(), Shape::Patch(_)));
        shown.cages.extend(patches.map(|alike| (alike.iter().flat_map(set).collect(), None)));
        shown
    }

    fn has(&self, drawing: &Drawing, is_tagged: bool) -> bool {
        let (points, text) = (BTreeSet::from_iter(drawing.points.iter().copied()), drawing.text.as_deref());
        // A frame round a clue is a shape, or a character such as ◯.
        let is_frame = text.is_none_or(|text| text.chars().all(|each| ('■'..='◿').contains(&each)));
        let is_clue = |(point, value): &(Point, String)| {
            drawing.points == [*point] && (is_frame || text == Some(value))
        };
        let is_parity =
            |&(figure, point): &(Figure, Point)| drawing.figure == figure && drawing.points == [point];
        let is_mark = || self.marks.contains(&points) || self.parities.iter().any(is_parity);
        let is_same = match drawing.figure {
            Figure::Line => self.lines.contains(&points),
            Figure::Cage => self.cages.contains(&(points.clone(), drawing.text.clone())),
            _ => text.is_none() && is_mark() || self.clues.iter().any(is_clue),
        };
        is_same || is_tagged && points.is_subset(&self.covered)
    }
}
