//! Reads the rules of f-puzzles by their shapes, so that a new rule of a known shape needs nothing here.

use serde_json::Value;

use super::clues::{self, DIAGONALS};
use super::fields::{self, TAGS, is_among, is_set, items};
use super::looks;
use crate::rules::*;
use crate::telling::{Phrase, say};
use crate::{Cell, Size};

/// The keys of any shape, and those that only say how it is drawn.
const KEYS: &str = "cell cells cloneCells lines value values direction outlineC fontC baseC color width height \
                    size angle";

/// Takes the rules of one key.
pub(super) struct Shapes<'a> {
    pub key: &'a str,
    pub size: Size,
    pub rules: &'a mut Vec<Rule>,
    /// A clue that is no number, such as `<10`, is only a drawing.
    pub drawings: &'a mut Vec<Drawing>,
}

impl Shapes<'_> {
    pub fn read(&mut self, maker: Maker, json: &Value) -> Result<(), Phrase> {
        if let Maker::Everywhere(make) = maker {
            self.rules.extend(is_set(json).then(|| make(Everywhere {})));
            return Ok(());
        }
        items(json).iter().filter(|item| is_set(item)).try_for_each(|item| self.read_one(maker, item))
    }

    fn read_one(&mut self, maker: Maker, json: &Value) -> Result<(), Phrase> {
        fields::only_known(json, |key| is_among(key, KEYS) || is_among(key, TAGS))?;
        if json["unique"] == false {
            return Err(say!("fault-repeats"));
        }
        let (size, text) = (self.size, fields::text(&json["value"]));
        let no_number = || say!("fault-no-number", quote = fields::quoted(&json["value"]));
        let marked = || fields::cells(json.get("cells").unwrap_or(&json["cell"]), size);
        let rule = match maker {
            Maker::Outside(make) => make(self.outside(json)?),
            Maker::Line(_) if is_set(&json["value"]) => {
                return Err(say!("fault-value", quote = fields::quoted(&json["value"])));
            }
            Maker::Line(_) | Maker::GapLine(_) if is_set(&json["cells"]) && !is_set(&json["lines"]) => {
                return Err(say!("fault-lines"));
            }
            Maker::Line(make) => return self.add_each(self.lines(json)?, |cells| make(Line { cells })),
            Maker::GapLine(make) => {
                let usual = Some(size.get().div_ceil(2) as u16);
                let gap = text.map_or(usual, |_| fields::number(&json["value"])).ok_or_else(no_number)?;
                return self.add_each(self.lines(json)?, |cells| make(GapLine { cells, gap }));
            }
            Maker::Arrow(make) => {
                let (bulb, lines) = (marked()?.into_iter().collect(), self.lines(json)?);
                let arrow = Some(Arrow { bulb, lines });
                return self.add_each(arrow.filter(|it| !it.bulb.is_empty() || !it.lines.is_empty()), make);
            }
            Maker::Everywhere(_) => return Ok(()),
            _ if marked()?.is_empty() => return Ok(()),
            Maker::Spot(make) => return self.add_each(marked()?, |cell| make(Spot { cell })),
            Maker::Pencilled(make) => {
                let digits = fields::digits(&json["values"], size)?.into_iter().collect();
                return self.add_each(marked()?, |cell| make(Pencilled { cell, digits }));
            }
            Maker::Patch(make) => make(Patch { cells: marked()?.into_iter().collect() }),
            Maker::Cage(make) => {
                let first = marked()?.into_iter().min().map(fields::point_of);
                let sum = self.clue(json, first).filter(|&sum| sum > 0);
                make(Cage { cells: marked()?.into_iter().collect(), sum })
            }
            Maker::Dot(make) => {
                let cells = marked()?.try_into().map_err(|_| say!("fault-not-between"))?;
                match clues::dot_value(self.key, text.as_deref().unwrap_or_default()) {
                    Some(value) => make(Dot { cells, value }),
                    None => return text.map_or(Ok(()), |_| Err(no_number())),
                }
            }
            Maker::Corner(_) if is_set(&json["value"]) => {
                return Err(say!("fault-values"));
            }
            Maker::Corner(make) => {
                let digits = fields::digits(&json["values"], size)?;
                make(Corner { cells: marked()?.into_iter().collect(), digits })
            }
            Maker::Twins(make) => {
                make(Twins { cells: marked()?, twins: fields::cells(&json["cloneCells"], size)? })
            }
        };
        self.add_each([rule], |rule| rule)
    }

    fn add_each<T>(
        &mut self,
        all: impl IntoIterator<Item = T>,
        make: impl Fn(T) -> Rule,
    ) -> Result<(), Phrase> {
        self.rules.extend(all.into_iter().map(make));
        Ok(())
    }

    fn lines(&self, json: &Value) -> Result<Vec<Vec<Cell>>, Phrase> {
        let lines = match items(&json["lines"]) {
            [Value::String(_), ..] => std::slice::from_ref(&json["lines"]),
            lines => lines,
        };
        lines.iter().filter(|line| is_set(line)).map(|line| fields::cells(line, self.size)).collect()
    }

    /// The number of a clue. Any other text is drawn at its point.
    fn clue(&mut self, json: &Value, point: Option<Point>) -> Option<u16> {
        let (text, number) = (fields::text(&json["value"])?, fields::number(&json["value"]));
        if number.is_none() {
            let bare = looks::bare(Figure::Text, Vec::from_iter(point));
            self.drawings.push(Drawing { text: Some(text), width: Some(30), ..bare });
        }
        number
    }

    fn outside(&mut self, json: &Value) -> Result<Outside, Phrase> {
        let (size, point) = (self.size, fields::point(&json["cell"])?);
        let first = |direction| fields::cell_at(clues::moved(point, direction, 1), size);
        let named = fields::text(&json["direction"]);
        let listed = items(&json["cells"]).first().and_then(|cell| fields::point(cell).ok());
        let diagonal = DIAGONALS.iter().find(|&&(name, direction)| match &named {
            Some(named) => named.eq_ignore_ascii_case(name),
            None => listed == Some(clues::moved(point, direction, 1)),
        });
        let straight = [Direction::Down, Direction::Up, Direction::Right, Direction::Left];
        let direction =
            diagonal.map(|each| each.1).or(straight.into_iter().find(|&way| first(way).is_some()));
        match direction.and_then(|direction| Some((first(direction)?, direction))) {
            Some((cell, direction)) if fields::cell_at(point, size).is_none() => {
                Ok(Outside { cell, direction, value: self.clue(json, Some(point)) })
            }
            _ => Err(say!(
                "fault-at",
                place = fields::quoted(&json["cell"]),
                fault = say!("fault-not-outside", size)
            )),
        }
    }
}
