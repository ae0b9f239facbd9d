//! How much memory rules take.

use super::{Kind, Rule, Rules, Shape};

impl Rules {
    /// No less than the bytes of memory that they take, for a program that bounds how many it holds.
    pub fn weight(&self) -> usize {
        let description = self.description();
        let of_rule = |rule: &Rule| match rule.shape() {
            Shape::Everywhere(_) => 4 << 10,
            shape => 128 + 64 * shape.cells().len(),
        };
        let constraints =
            self.constraints().iter().map(|each| match (&each.kind, description.rules[each.rule].shape()) {
                (Kind::Cases(_), Shape::Outside(_)) => 24 << 10,
                (Kind::Cases(_), _) => 2 << 10,
                _ => 256 + 32 * each.cells.len(),
            });
        let words = description.text.as_ref().map_or(0, String::len) + 256 * description.drawings.len();
        (8 << 10) + words + description.rules.iter().map(of_rule).chain(constraints).sum::<usize>()
    }
}
