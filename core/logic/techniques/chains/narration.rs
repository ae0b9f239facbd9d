//! Tells and draws a proof: a supposition, and the inferences that follow from it.

use super::network::{Network, Node, Question};
use super::trail::Inference;
use crate::logic::lesson::Lesson;
use crate::logic::{Candidate, MarkRole};
use crate::telling::{Argument, Phrase, and, or, say, tag};

/// "r1c1 is 4", "r1c1 is not 4".
impl From<Node> for Argument {
    fn from(node: Node) -> Self {
        let Candidate { cell, digit } = node.candidate();
        if node.is_on() { say!("is", cell, digit) } else { say!("is-not", cell, digit) }.into()
    }
}

/// The supposition, then a part for each digit that the proof places. Its `turn` is "only", "first" or "later".
pub fn narrate(network: &Network, proof: &[Inference], turn: &str) -> Vec<Phrase> {
    let Some((supposition, rest)) = proof.split_first() else { return Vec::new() };
    let mut parts = vec![say!("chain-suppose", turn = tag(turn), supposition = supposition.node)];
    let mut latest = supposition.node;
    for &inference in rest.iter().filter(|inference| inference.node.is_on()) {
        let premises = inference.premises(network);
        let causes = proof.iter().filter(|each| premises.clone().any(|premise| premise == each.node));
        // A candidate that was supposed false is its own trigger, and needs no reason.
        let mut causes: Vec<Node> = causes.map(|each| each.trigger).filter(|cause| cause.is_on()).collect();
        causes.dedup();
        let Candidate { cell, digit } = inference.node.candidate();
        // What was just supposed is not said again.
        let link = if premises.clone().eq([latest]) {
            say!("link-restated", cell, digit)
        } else if causes.is_empty() {
            say!("link-supposed", cell, digit)
        } else if causes == [latest] {
            say!("link-next", cell, digit)
        } else {
            say!("link-because", cell, digit, causes = and(causes))
        };
        let rivals = premises.map(Node::candidate);
        parts.push(match inference.choice.question() {
            Question::Cell(_) => {
                link.with("choice", tag("cell")).with("digits", or(rivals.map(|rival| rival.digit)))
            }
            Question::Place(house, _) => link
                .with("choice", tag("house"))
                .with("house", house)
                .with("cells", and(rivals.map(|rival| rival.cell))),
        });
        latest = inference.node;
    }
    parts
}

/// Adds a proof's candidates and links to a lesson.
pub fn draw(mut lesson: Lesson, network: &Network, proof: &[Inference]) -> Lesson {
    for inference in proof {
        let (candidate, is_on) = (inference.node.candidate(), inference.node.is_on());
        lesson = lesson.marks(if is_on { MarkRole::On } else { MarkRole::Off }, candidate);
        for premise in inference.premises(network) {
            lesson = lesson.link(premise.candidate(), candidate, is_on);
        }
    }
    lesson
}
