//! The schemes that a forcing chain follows, and how each is told.

use super::choice::{Choice, Question};
use super::inference::Inference;
use super::narration::{claim, draw, narrate, seen_via};
use super::network::Network;
use super::node::Node;
use super::warrant::Warrant;
use crate::CellSet;
use crate::logic::Candidate;
use crate::logic::step::Story;
use crate::telling::{Phrase, or, say};

/// How the branches show the conclusion.
#[derive(Clone, Copy)]
pub enum Scheme {
    /// The opposite of the conclusion makes this candidate both true and false.
    Contradiction(Node),
    /// Each member of the choice leads to the conclusion.
    Cases(Choice),
    /// This candidate leads to the conclusion whether it is true or false.
    TrueOrFalse(Node),
}

/// The story of a forcing chain, which has a proof for each of its branches.
pub fn teach(network: &Network, scheme: Scheme, conclusion: Node, proofs: &[Vec<Inference>]) -> Story {
    proofs.iter().fold(tell(network, scheme, conclusion, proofs), |story, proof| draw(story, network, proof))
}

fn tell(network: &Network, scheme: Scheme, conclusion: Node, proofs: &[Vec<Inference>]) -> Story {
    let (Candidate { cell, digit }, holds) = (conclusion.candidate(), conclusion.is_on());
    let members = |choice| network.members(choice).map(Node::candidate);
    let mut story = match scheme {
        Scheme::Contradiction(clash) => {
            let opening = Story::new(say!("chain-look", supposition = conclusion.opposite()), []);
            let story = proofs.iter().fold(opening, |story, proof| {
                let story = narrate(story, network, proof, "only").then(tell_clash(network, proof, clash));
                claim(story, network, proof, |_| true)
            });
            return story.then([say!("supposition-wrong", cell, digit, holds)]);
        }
        Scheme::TrueOrFalse(supposition) => {
            Story::new(say!("true-or-false-look", supposition), [say!("true-or-false", supposition)])
        }
        Scheme::Cases(choice) => match network.question(choice) {
            Question::Cell(cell) => {
                let digits = or(members(choice).map(|member| member.digit));
                Story::new(say!("cell-cases-look", cell), [say!("cell-options", cell, digits)])
            }
            Question::Place(house, digit) => {
                let cases =
                    say!("house-cases", house, digit, cells = or(members(choice).map(|member| member.cell)));
                Story::new(say!("house-cases-look", house, digit), [cases]).houses([house])
            }
        },
    };
    for (index, proof) in proofs.iter().enumerate() {
        // What a clue rules out has a part of its own already.
        let is_untold = |each: &&Inference| {
            !holds && each.node == conclusion && matches!(each.warrant, Warrant::Choice(_))
        };
        let ending = proof.iter().find(is_untold).map(|last| {
            let cells = CellSet::from(cell);
            say!("case-conclusion", cells, digit, via = seen_via(&network.rules, &[last.trigger], cells))
        });
        story = narrate(story, network, proof, if index == 0 { "first" } else { "later" }).then(ending);
        story = claim(story, network, proof, |_| true);
    }
    story.then([say!("cases-agree", cell, digit, holds)])
}

/// None if the proof ends on a clue that cannot be met, which says it all.
fn tell_clash(network: &Network, proof: &[Inference], clash: Node) -> Option<Phrase> {
    if proof.iter().any(|each| matches!(each.warrant, Warrant::Broken(_))) {
        return None;
    }
    let denial = proof.iter().find(|inference| inference.node == clash.opposite())?;
    let (one, Candidate { cell, digit }) = (denial.trigger.candidate(), clash.candidate());
    Some(match denial.warrant {
        Warrant::Supposed => say!("clash-with-supposition"),
        Warrant::Choice(choice) => match network.question(choice) {
            Question::Cell(_) => say!("clash-in-cell", cell, one = one.digit, other = digit),
            Question::Place(house, _) => say!("clash-in-house", house, digit, one = one.cell, other = cell),
        },
        _ => say!("clash-with-clue", cell, digit),
    })
}
