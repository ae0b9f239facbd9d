//! Each rule as its plain definition on a full board. It shares nothing with the constraints, and so can judge them.

use crate::rules::*;
use crate::{Cell, CellSet, Grid};

/// Whether a full board is a solution.
pub fn is_solution(description: &Description, grid: &Grid) -> bool {
    let size = description.size;
    let lines = (0..size.get())
        .flat_map(|at| [size.rectangle(at, 0, 1, size.get()), size.rectangle(0, at, size.get(), 1)]);
    let mut areas = lines.chain(description.all_regions());
    areas.all(|cells| differ(&cells.iter().map(|cell| grid.numbers()[cell].into()).collect::<Vec<_>>()))
        && description.rules.iter().all(|rule| holds(rule, description, grid))
}

fn differ(digits: &[i32]) -> bool {
    (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

fn alike(mut sums: impl Iterator<Item = i32>) -> bool {
    let first = sums.next();
    sums.all(|sum| Some(sum) == first)
}

pub fn holds(rule: &Rule, description: &Description, grid: &Grid) -> bool {
    let (size, regions, others) = (description.size, description.all_regions(), &description.rules);
    let (n, at) = (size.get() as i32, |cell: Cell| i32::from(grid.numbers()[cell]));
    let of = |cells: &[Cell]| cells.iter().map(|&cell| at(cell)).collect::<Vec<_>>();
    let among = |cells: CellSet| cells.iter().map(at).collect::<Vec<_>>();
    let cells = if let Shape::Outside(clue) = rule.shape() { clue.ray(size) } else { rule.shape().cells() };
    let (own, once) = (of(&cells), among(cells.iter().copied().collect()));
    let sum = |digits: &[i32]| digits.iter().sum::<i32>();
    let (first, last) = (own.first().copied().unwrap_or(0), own.last().copied().unwrap_or(0));
    let (low, high, inner) =
        (first.min(last), first.max(last), own.get(1..own.len().max(2) - 1).unwrap_or(&[]));
    let apart = |test: fn(usize, usize) -> bool| {
        let is_apart = |a: Cell, b: Cell| test(a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
        size.cells().iter().all(|a| size.cells().iter().all(|b| !is_apart(a, b) || at(a) != at(b)))
    };
    let bare = |keys: &[&str], test: &dyn Fn(i32, i32) -> bool| {
        let marks =
            |rule: &Rule, edge: [Cell; 2]| edge.iter().all(|cell| rule.shape().cells().contains(cell));
        let is_marked = |edge| others.iter().any(|rule| keys.contains(&rule.id()) && marks(rule, edge));
        size.edges().all(|[a, b]| is_marked([a, b]) || test(at(a).min(at(b)), at(a).max(at(b))))
    };
    let extreme = |sign: i32| {
        let is_alike =
            |cell| others.iter().any(|other| other.id() == rule.id() && other.shape().cells() == [cell]);
        size.neighbours(cells[0]).iter().all(|cell| is_alike(cell) || (first - at(cell)) * sign > 0)
    };
    let in_threes = |class: &dyn Fn(i32) -> i32| {
        own.windows(own.len().min(3))
            .all(|three| differ(&three.iter().map(|&digit| class(digit)).collect::<Vec<_>>()))
    };
    let is = |value: Option<u16>, actual: i32| value.is_none_or(|value| i32::from(value) == actual);
    let indexes = |house: &dyn Fn(Cell) -> Vec<Cell>| {
        let place = |cell| house(cell).iter().position(|&each| each == cell).map(|place| place as i32 + 1);
        cells
            .iter()
            .all(|&cell| house(cell).get(at(cell) as usize - 1).map(|&target| at(target)) == place(cell))
    };
    let region = |cell: &Cell| regions.iter().find(|region| region.contains(*cell)).copied();
    let row = |cell: Cell| (0..size.get()).map(|column| Cell::of(cell.row(), column)).collect();
    let column = |cell: Cell| (0..size.get()).map(|row| Cell::of(row, cell.column())).collect();
    match rule {
        Rule::RisingDiagonal(_) => {
            differ(&among((0..size.get()).map(|i| Cell::of(i, size.get() - 1 - i)).collect()))
        }
        Rule::FallingDiagonal(_) => differ(&among((0..size.get()).map(|i| Cell::of(i, i)).collect())),
        Rule::DisjointGroups(_) => {
            (0..9).all(|i| differ(&among(regions.iter().filter_map(|each| each.iter().nth(i)).collect())))
        }
        Rule::ExtraRegion(_) => differ(&own),
        Rule::AntiKnight(_) => apart(|rows, columns| rows * columns == 2),
        Rule::AntiKing(_) => apart(|rows, columns| rows.max(columns) == 1),
        Rule::Odd(_) => first % 2 == 1,
        Rule::Even(_) => first % 2 == 0,
        Rule::Candidates(marks) => marks.digits.iter().any(|digit| digit.number() == first),
        Rule::Maximum(_) => extreme(1),
        Rule::Minimum(_) => extreme(-1),
        Rule::Clone(pairs) => of(&pairs.cells) == of(&pairs.twins),
        Rule::Quadruple(corner) => corner.digits.iter().all(|digit| {
            own.iter().filter(|&&each| each == digit.number()).count()
                >= corner.digits.iter().filter(|&each| each == digit).count()
        }),
        Rule::Difference(dot) => high - low == i32::from(dot.value),
        Rule::Ratio(dot) => high == low * i32::from(dot.value),
        Rule::Xv(dot) => high + low == i32::from(dot.value),
        Rule::Nonconsecutive(_) => bare(&["difference", "ratio"], &|low, high| high != low + 1),
        Rule::NegativeRatio(_) => {
            let used: Vec<i32> = others
                .iter()
                .filter_map(|rule| if let Rule::Ratio(dot) = rule { Some(dot.value.into()) } else { None })
                .collect();
            let used = if used.is_empty() { vec![2] } else { used };
            bare(&["difference", "ratio"], &|low, high| used.iter().all(|ratio| high != low * ratio))
        }
        Rule::NegativeXv(_) => bare(&["xv"], &|low, high| low + high != 5 && low + high != 10),
        Rule::Cage(cage) => differ(&own) && is(cage.sum, sum(&own)),
        Rule::Arrow(arrow) => {
            let number = among(arrow.bulb).iter().fold(0, |number, digit| 10 * number + digit);
            arrow.lines.iter().all(|line| line.len() < 2 || sum(&of(&line[1..])) == number)
        }
        Rule::DoubleArrow(_) => own.len() < 2 || sum(inner) == first + last,
        Rule::RegionSum(_) => {
            let mut runs: Vec<i32> =
                cells.chunk_by(|a, b| region(a) == region(b)).map(|run| sum(&of(run))).collect();
            if cells.len() > 2 && cells.first() == cells.last() && runs.len() > 1 {
                runs[0] += runs.pop().unwrap() - last;
            }
            alike(runs.into_iter())
        }
        Rule::Zipper(_) => alike(
            (0..own.len())
                .map(|i| if 2 * i + 1 == own.len() { own[i] } else { own[i] + own[own.len() - 1 - i] }),
        ),
        Rule::Thermometer(_) => own.is_sorted_by(|a, b| a < b),
        Rule::SlowThermometer(_) => own.is_sorted(),
        Rule::Palindrome(_) => own.iter().eq(own.iter().rev()),
        Rule::Whisper(line) => own.windows(2).all(|two| (two[0] - two[1]).abs() >= line.gap.into()),
        Rule::Renban(_) => {
            differ(&once) && once.iter().all(|a| once.iter().all(|b| a - b < once.len() as i32))
        }
        Rule::Nabner(_) => differ(&once) && once.iter().all(|digit| !once.contains(&(digit + 1))),
        Rule::Between(_) => inner.iter().all(|&digit| low < digit && digit < high),
        Rule::Lockout(_) => {
            own.len() < 2 || high - low >= n / 2 && inner.iter().all(|digit| !(low..=high).contains(digit))
        }
        Rule::Entropic(_) => {
            let classes = ["0112", "00122", "001122", "0011122", "00011222", "000111222"][size.get() - 4];
            in_threes(&|digit| classes.as_bytes()[digit as usize - 1].into())
        }
        Rule::Modular(_) => in_threes(&|digit| digit % 3),
        Rule::LittleKiller(clue) => is(clue.value, sum(&own)),
        Rule::Sandwich(clue) => {
            is(clue.value, own.split(|&digit| digit == 1 || digit == n).nth(1).map_or(-1, sum))
        }
        Rule::XSum(clue) => is(clue.value, sum(&own[..first as usize])),
        Rule::Skyscraper(clue) => is(
            clue.value,
            (0..own.len()).filter(|&i| own[..i].iter().all(|&digit| digit < own[i])).count() as i32,
        ),
        Rule::ColumnIndexer(_) => indexes(&row),
        Rule::RowIndexer(_) => indexes(&column),
        Rule::BoxIndexer(_) => indexes(&|cell| region(&cell).into_iter().flat_map(CellSet::iter).collect()),
    }
}
