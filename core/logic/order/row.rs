//! A line of an order: a way to find steps, and when to try it.

use crate::Rules;
use crate::logic::Technique;
use crate::logic::finding::{Budget, Enough, Finding, Finds};
use crate::logic::position::{Position, Survey};
use crate::logic::techniques::clues::Deduction;

/// A technique: it offers what it finds in a position.
type Finder = fn(&Position, &mut Finds) -> Option<Enough>;
/// Whether a technique is sound, and of any use, under some rules.
type Needs = fn(&Rules) -> bool;
/// What a technique looks at, one at a time.
type Items = fn(&Survey) -> &[usize];
type Deducer = fn(&Position, usize) -> Option<Deduction>;

pub(crate) struct Row {
    /// The lowest rating that it can give, in tenths.
    pub lowest: u8,
    /// Those whose findings it takes.
    pub techniques: &'static [Technique],
    suits: fn(&Finding) -> bool,
    method: Method,
}

enum Method {
    Whole(Needs, Finder),
    Each(Items, Deducer),
}

/// A row that looks at the whole board.
pub(crate) const fn row(lowest: u8, techniques: &'static [Technique], needs: Needs, find: Finder) -> Row {
    Row { lowest, techniques, suits: |_| true, method: Method::Whole(needs, find) }
}

/// A row that looks at each of some clues. All that it finds has one technique and one rating.
pub(crate) const fn each(tenths: u8, technique: &'static Technique, items: Items, deduce: Deducer) -> Row {
    Row {
        lowest: tenths,
        techniques: std::slice::from_ref(technique),
        suits: |_| true,
        method: Method::Each(items, deduce),
    }
}

pub(crate) fn any(_: &Rules) -> bool {
    true
}

pub(crate) fn has_rules(rules: &Rules) -> bool {
    !rules.description().rules.is_empty()
}

/// Two digits that swap places keep to rows, columns and regions, but they may break any other rule.
pub(crate) fn only_houses(rules: &Rules) -> bool {
    rules.description().rules.is_empty() && rules.groups().is_empty() && !rules.has_rule_in_words()
}

impl Row {
    /// Makes a row that looks at the whole board take only some findings.
    pub const fn only(self, suits: fn(&Finding) -> bool) -> Self {
        Self { suits, ..self }
    }

    /// Its best finding, if it applies under the position's rules.
    pub fn try_on(&self, position: &Position, budget: &mut Budget) -> Option<Finding> {
        Finds::best(self.techniques, self.suits, budget, |finds| self.search(position, finds))
    }

    /// All its findings of some of its techniques.
    pub fn every(&self, position: &Position, techniques: &[Technique], budget: &mut Budget) -> Vec<Finding> {
        if techniques.is_empty() {
            return Vec::new();
        }
        Finds::every(techniques, self.suits, budget, |finds| self.search(position, finds))
    }

    fn search(&self, position: &Position, finds: &mut Finds) -> Option<Enough> {
        match self.method {
            Method::Whole(needs, find) if needs(position.rules()) => find(position, finds),
            Method::Whole(..) => None,
            Method::Each(items, _) => {
                items(position.survey()).iter().find_map(|&item| finds.offer(self.find_at(position, item)?))
            }
        }
    }

    /// Whether it can ever find anything under the position's rules.
    pub fn has_work(&self, position: &Position) -> bool {
        match self.method {
            Method::Whole(needs, _) => needs(position.rules()),
            Method::Each(items, _) => !items(position.survey()).is_empty(),
        }
    }

    pub fn is_for_clues(&self) -> bool {
        matches!(self.method, Method::Each(..))
    }

    /// What it looks at, unless that is the whole board.
    pub fn items<'a>(&self, position: &'a Position) -> Option<&'a [usize]> {
        if let Method::Each(items, _) = self.method { Some(items(position.survey())) } else { None }
    }

    pub fn deduce(&self, position: &Position, item: usize) -> Option<Deduction> {
        if let Method::Each(_, deduce) = self.method { deduce(position, item) } else { None }
    }

    pub fn find_at(&self, position: &Position, item: usize) -> Option<Finding> {
        Some(self.deduce(position, item)?.conclude(position, self.techniques[0], self.lowest))
    }

    /// Applies what it makes of each of its items, if that is `wanted`. Says whether anything was.
    pub fn sweep(
        &self,
        position: &mut Position,
        mut wanted: impl FnMut(&Position, &Deduction) -> bool,
    ) -> bool {
        let mut is_changed = false;
        for at in 0..self.items(position).map_or(0, <[_]>::len) {
            let found = self.items(position).and_then(|items| self.deduce(position, items[at]));
            if let Some(found) = found.filter(|found| wanted(position, found)) {
                position.apply(&found.conclusion);
                is_changed = true;
            }
        }
        is_changed
    }
}
