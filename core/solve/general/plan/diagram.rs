//! What a list of cases rules out. Cases that start or end alike share those parts, as paths through a diagram.

use std::collections::HashMap;

use super::super::board::Boards;
use super::super::lanes::{Lanes, Vector};
use crate::rules::{Candidates, Cases};

/// The node in which every path ends.
const END: usize = 0;

pub(super) struct Diagram {
    /// Each cell, and the edges that stand for it.
    layers: Vec<(u8, Vec<Edge>)>,
    /// The last one is where every path starts.
    nodes: usize,
}

struct Edge {
    from: u32,
    to: u32,
    digits: i16,
}

/// The nodes so far, each by where it leads and through which digits.
type Nodes = HashMap<Vec<(u32, i16)>, u32>;

impl Diagram {
    pub fn new(cases: &Cases, start: &Candidates) -> Self {
        let mut paths: Vec<_> =
            cases.possible(start).iter().map(|case| case.map(|set| set.bits() as i16)).collect();
        paths.sort_unstable();
        let layers = cases.cells.iter().map(|&cell| (cell.into(), Vec::new())).collect();
        let mut diagram = Self { layers, nodes: 0 };
        diagram.nodes = diagram.node(&paths, 0, &mut Nodes::new()) as usize + 1;
        diagram
    }

    /// The node for what is left of sorted `paths` from the layer `at` on.
    fn node(&mut self, paths: &[[i16; 9]], at: usize, nodes: &mut Nodes) -> u32 {
        if at == self.layers.len() {
            return END as u32;
        }
        let mut edges: Vec<(u32, i16)> = Vec::new();
        for alike in paths.chunk_by(|one, next| one[at] == next[at]) {
            let to = self.node(alike, at + 1, nodes);
            match edges.iter_mut().find(|edge| edge.0 == to) {
                Some(edge) => edge.1 |= alike[0][at],
                None => edges.push((to, alike[0][at])),
            }
        }
        let from = nodes.len() as u32 + 1;
        *nodes.entry(edges).or_insert_with_key(|edges| {
            self.layers[at].1.extend(edges.iter().map(|&(to, digits)| Edge { from, to, digits }));
            from
        })
    }

    pub fn cost(&self) -> usize {
        self.layers.iter().map(|(_, edges)| 4 + 16 * edges.len()).sum()
    }

    /// Keeps the digits on some whole path, and gives a test of whether there is none. `nodes` is room to work in.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, boards: &mut Boards<V>, nodes: &mut Vec<[Lanes<V>; 2]>) -> Lanes<V> {
        // For each node: whether the start leads to it, and whether it leads to the end.
        nodes.clear();
        nodes.resize(self.nodes, [Lanes::zero(); 2]);
        nodes[self.nodes - 1][0] = Lanes::of(-1);
        nodes[END][1] = Lanes::of(-1);
        for (cell, edges) in &self.layers {
            for edge in edges {
                let is_open = nodes[edge.from as usize][0] & boards[*cell].has(edge.digits);
                nodes[edge.to as usize][0] |= is_open;
            }
        }
        for (cell, edges) in self.layers.iter().rev() {
            let (digits, mut kept) = (boards[*cell], Lanes::zero());
            for edge in edges {
                let is_on_a_path = nodes[edge.from as usize][0] & nodes[edge.to as usize][1];
                let through = is_on_a_path & digits & Lanes::of(edge.digits);
                nodes[edge.from as usize][1] |= through.exceeds(Lanes::zero());
                kept |= through;
            }
            boards[*cell] = kept;
        }
        !nodes[END][0]
    }
}
