//! The game ids of Solo, in Simon Tatham's collection: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`.

use percent_encoding::percent_decode_str;

use crate::format::error::Cause;
use crate::format::jigsaw::parts;
use crate::format::report::{Format, Report};
use crate::format::ruled::{self, Opened};
use crate::rules::{Cage, Description, Everywhere, Rule};
use crate::telling::{Phrase, say, tag};
use crate::{Cell, CellSet, Digit, Grid, Size};

fn invalid(why: Phrase) -> Cause {
    Cause::Invalid("solo", why)
}

struct Params<'a> {
    side: usize,
    box_height: usize,
    /// `j`, `k` and `x`, among letters for symmetry and difficulty.
    flags: &'a str,
}

impl<'a> Params<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let number = |text: &'a str| {
            let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
            Some((usize::from(digits.parse::<u8>().ok()?), rest))
        };
        let (box_height, rest) = number(text)?;
        let (width, flags) =
            rest.strip_prefix('x').and_then(number).or(rest.starts_with('j').then_some((1, rest)))?;
        let are_flags = flags.bytes().all(|flag| b"jkxrmdatbieu1248".contains(&flag));
        are_flags.then_some(Self { side: box_height * width, box_height, flags })
    }
}

/// Reads the line's game ids, bare or in links, and says whether it had any.
pub(super) fn read(line: &str, number: usize, reports: &mut Vec<Report>) -> bool {
    let mut has_id = false;
    if memchr::memchr2(b':', b'#', line.as_bytes()).is_none() {
        return false;
    }
    for word in line.split([' ', '\t', '"', '<', '>', '(', ')', '[', ']', '`']) {
        let word = word.trim_end_matches(['.', ',']);
        let id = word
            .split_once("solo.html#")
            .map_or(word.into(), |(_, id)| percent_decode_str(id).decode_utf8_lossy());
        let Some((params, game)) =
            id.split_once([':', '#']).filter(|(params, _)| Params::of(params).is_some())
        else {
            continue;
        };
        let givens = game.split(',').next().unwrap_or_default();
        let is_packed = |each: char| each.is_ascii_lowercase() || each == '_';
        // A title such as `3x3:level1` has fewer.
        let has_numbers =
            game.split(|each: char| !each.is_ascii_digit()).filter(|part| !part.is_empty()).count() > 1;
        let size = Params::of(params).and_then(|params| ruled::size(params.side).ok());
        let is_id =
            has_numbers || game.contains(',') || size.is_some_and(|size| numbers(givens, size).is_ok());
        if id[params.len()..].starts_with('#') {
            reports.push(Report::Doubt(Cause::Seed.at(number)));
        } else if givens.contains(is_packed) && !givens.contains('.') && is_id {
            reports.push(Report::ruled(open, &id, number, Format::Tatham));
            has_id = true;
        }
    }
    has_id
}

fn open(id: &str) -> Result<Opened, Cause> {
    let (params, game) = id.split_once(':').unwrap_or_default();
    let Params { side, box_height, flags } =
        Params::of(params).ok_or_else(|| invalid(say!("solo-no-size")))?;
    let (size, mut fields) = (ruled::size(side)?, game.split(','));
    let mut next = |name| fields.next().ok_or_else(|| invalid(say!("solo-ends", part = tag(name))));
    let (mut givens, mut description) = (Grid::EMPTY, Description::plain(size));
    for (cell, number) in numbers(next("givens")?, size)? {
        let digit = u8::try_from(number).ok().and_then(|number| Digit::try_from(number).ok());
        givens.set(cell, Some(digit.ok_or_else(|| invalid(say!("solo-given", number)))?));
    }
    let regions = if flags.contains('j') { areas(next("regions")?, size)? } else { size.boxes(box_height) };
    if regions.iter().any(|region| region.len() != side) {
        return Err(invalid(say!("solo-regions", side)));
    }
    ruled::set_regions(&mut description, regions);
    if flags.contains('x') {
        description.rules = vec![Rule::RisingDiagonal(Everywhere {}), Rule::FallingDiagonal(Everywhere {})];
    }
    if flags.contains('k') {
        let (cages, sums) = (areas(next("cages")?, size)?, numbers(next("sums")?, size)?);
        for cells in cages {
            let [&(_, sum)] = sums.iter().filter(|(cell, _)| cells.contains(*cell)).collect::<Vec<_>>()[..]
            else {
                return Err(invalid(say!("solo-cage")));
            };
            description.rules.push(Rule::Cage(Cage { cells, sum: Some(sum) }));
        }
    }
    fields.next().map_or_else(|| Opened::new(givens, description), |_| Err(invalid(say!("solo-surplus"))))
}

/// The length of the run that `a` to `z` stand for.
fn run(letter: char) -> Result<usize, Cause> {
    match letter {
        '_' => Ok(0),
        'a'..='z' => Ok(letter as usize - 'a' as usize + 1),
        _ => Err(invalid(say!("solo-letter", quote = format!("{letter:?}")))),
    }
}

/// The cells that have a number. A letter is a run of blanks.
fn numbers(text: &str, size: Size) -> Result<Vec<(Cell, u16)>, Cause> {
    let (mut found, mut count) = (Vec::new(), 0);
    for part in text.split_inclusive(|each: char| !each.is_ascii_digit()) {
        let (digits, letter) = part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
        if !digits.is_empty() {
            let number = digits.parse().map_err(|_| invalid(say!("solo-number")))?;
            found.extend(size.cells().iter().nth(count).map(|cell| (cell, number)));
            count += 1;
        }
        count += letter.chars().next().map_or(Ok(0), run)?;
    }
    let cells = size.cells().len();
    if count == cells { Ok(found) } else { Err(invalid(say!("cell-count", cells = count, due = cells))) }
}

/// The areas that walls enclose. A letter is a run of gaps and then a wall, and the last wall is a dummy.
fn areas(text: &str, size: Size) -> Result<Vec<CellSet>, Cause> {
    let (side, runs) = (size.get(), text.chars().map(run).collect::<Result<Vec<_>, _>>()?);
    let across = (0..side).flat_map(|row| (1..side).map(move |column| (side * row + column, 1)));
    let down = (0..side).flat_map(|column| (1..side).map(move |row| (side * row + column, side)));
    // A `z` has no wall after it. Solo reads it as 26 gaps, and writes it for 25.
    let gaps = |z: usize| {
        let of = move |&run: &usize| std::iter::repeat_n(true, run.min(z)).chain((run < 26).then_some(false));
        runs.iter().flat_map(of)
    };
    let z = [26, 25].into_iter().find(|&z| gaps(z).count() == 2 * side * (side - 1) + 1);
    let z = z.ok_or_else(|| invalid(say!("solo-walls", size)))?;
    let mut labels = Vec::from_iter(0..side * side);
    for ((later, step), _) in across.chain(down).zip(gaps(z)).filter(|&(_, is_gap)| is_gap) {
        let (old, new) = (labels[later], labels[later - step]);
        labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
    }
    Ok(parts(&labels, size))
}
