//! Tells and draws a proof: a supposition, and the inferences that follow from it.

use super::choice::{Choice, Question};
use super::inference::Inference;
use super::network::Network;
use super::node::{Node, NodeSet};
use super::warrant::Warrant;
use crate::logic::position::CandidateSet;
use crate::logic::step::Story;
use crate::logic::{Candidate, Link, MarkRole};
use crate::telling::{Argument, Phrase, and, clauses, clue, or, say, tag};
use crate::{CellSet, Rules};

/// "r1c1 is 4", "r1c1 is not 4".
impl From<Node> for Argument {
    fn from(node: Node) -> Self {
        let Candidate { cell, digit } = node.candidate();
        if node.is_on() { say!("is", cell, digit) } else { say!("is-not", cell, digit) }.into()
    }
}

/// The supposition, then a part for each digit that the proof places, and for what each clue rules out. Its `turn`
/// is "only", "first" or "later".
pub fn narrate(story: Story, network: &Network, proof: &[Inference], turn: &str) -> Story {
    let Some((supposition, rest)) = proof.split_first() else { return story };
    let opening = say!("chain-suppose", turn = tag(turn), supposition = supposition.node);
    let parts = vec![(opening, vec![supposition.node])];
    let mut narrator =
        Narrator { network, proof, parts, latest: vec![supposition.node], told: NodeSet::default() };
    let is_one_link = |one: &Inference, next: &Inference| {
        let is_alike = match (one.warrant, next.warrant) {
            (_, Warrant::Broken(_)) => false,
            (Warrant::Locked(_), _) => one.warrant == next.warrant,
            _ => one.rule(network).is_some_and(|rule| next.rule(network) == Some(rule)),
        };
        is_alike && (one.trigger, one.depth) == (next.trigger, next.depth)
    };
    for link in rest.chunk_by(is_one_link) {
        match (link[0].warrant, link[0].rule(network)) {
            (_, Some(rule)) => narrator.through_clue(rule, link),
            (Warrant::Locked(choice), _) => narrator.locking(choice, link),
            (Warrant::Choice(choice), _) if link[0].node.is_on() => narrator.placing(link[0], choice),
            _ => {}
        }
    }
    narrator.parts.into_iter().enumerate().fold(story, |mut story, (index, (part, nodes))| {
        story = story.then([part]);
        if (index, turn) == (0, "later") {
            story = story.anew(
                proof.iter().filter(|each| each.node.is_on()).map(|each| each.node.candidate()).collect(),
            );
        }
        claim(story, network, proof, |node| nodes.contains(&node))
    })
}

struct Narrator<'a> {
    network: &'a Network,
    proof: &'a [Inference],
    /// Each with the nodes that it speaks of.
    parts: Vec<(Phrase, Vec<Node>)>,
    /// What the last part arrived at.
    latest: Vec<Node>,
    /// The false candidates that some part has arrived at. Others are said in passing, by the digit that they force.
    told: NodeSet,
}

impl Narrator<'_> {
    fn placing(&mut self, inference: Inference, choice: Choice) {
        let premises = inference.premises(self.network, self.proof);
        let Candidate { cell, digit } = inference.node.candidate();
        let rivals: CandidateSet = premises.iter().map(|premise| premise.candidate()).collect();
        let question = self.network.question(choice);
        let about = |link: Phrase| {
            let link = link.with("cells", rivals.cells()).with("digit", or(rivals.digits().iter()));
            let link = link.with("cell", cell).with("placed", digit);
            match question {
                Question::Cell(_) => link.with("choice", tag("cell")),
                Question::Place(house, _) => link.with("choice", tag("house")).with("house", house),
            }
        };
        let link = if premises.iter().any(|&premise| self.told.contains(premise)) {
            self.bring_up(&premises);
            about(if self.just_said(&premises) { say!("link-restated") } else { say!("link-recalled") })
        } else {
            let causes = self.proof.iter().filter(|each| premises.contains(&each.node));
            // A candidate that was supposed false is its own trigger, and needs no reason.
            let mut causes: Vec<Node> =
                causes.map(|each| each.trigger).filter(|cause| cause.is_on()).collect();
            causes.dedup();
            let via = seen_via(&self.network.rules, &causes, rivals.cells());
            let next = about(say!("link-next", via = via.clone()));
            match causes.is_empty() {
                // What was just supposed is not said again.
                _ if premises == self.latest => about(say!("link-restated")),
                true => about(say!("link-supposed")),
                false if causes == self.latest && rivals.cells() == causes[0].candidate().cell.into() => {
                    about(say!("link-in-cell"))
                }
                false if causes == self.latest => next,
                false => about(say!("link-because", via, causes = and(causes.clone())))
                    .or_else([recall(&causes), next]),
            }
        };
        self.arrive(link, vec![inference.node]);
        if let Some((_, nodes)) = self.parts.last_mut() {
            nodes.extend(premises);
        }
    }

    /// Inferences that one rule makes together.
    fn through_clue(&mut self, rule: usize, link: &[Inference]) {
        let (premises, nodes, victims) = self.lead_up_to(link);
        let (clue, causes) = (clue(rule), facts(&premises));
        let (next, because) = match link[0].warrant {
            Warrant::Broken(_) => (say!("clue-broken-next"), say!("clue-broken-because")),
            _ => (
                say!("clue-next", victims = victims.clone()).spilling("victims", say!("clue-also")),
                say!("clue-because", victims),
            ),
        };
        let next = next.with("clue", clue.clone());
        let part = match self.just_said(&premises) {
            true => next,
            false => because.with("clue", clue).with("causes", causes).or_else([recall(&premises), next]),
        };
        self.arrive(part, nodes);
    }

    /// Inferences that the members left of one choice make together.
    fn locking(&mut self, choice: Choice, link: &[Inference]) {
        let (premises, nodes, victims) = self.lead_up_to(link);
        let left = self
            .network
            .members(choice)
            .filter(|member| !premises.contains(&member.opposite()))
            .map(Node::candidate);
        let part = match self.network.question(choice) {
            Question::Cell(cell) => {
                say!("link-locked-cell", cell, digits = or(left.map(|each| each.digit)), victims)
            }
            Question::Place(house, digit) => {
                say!("link-locked-house", house, digit, cells = or(left.map(|each| each.cell)), victims)
            }
        };
        self.arrive(part.spilling("victims", say!("link-locked-also")), nodes);
    }

    /// Brings up what the inferences of a link rest on. Gives that, their nodes, and those in words.
    fn lead_up_to(&mut self, link: &[Inference]) -> (Vec<Node>, Vec<Node>, Argument) {
        let mut premises =
            Vec::from_iter(link.iter().flat_map(|each| each.premises(self.network, self.proof)));
        premises.sort_by_key(|premise| premise.index());
        premises.dedup();
        self.bring_up(&premises);
        let nodes = Vec::from_iter(link.iter().map(|each| each.node));
        let victims = CandidateSet::from_iter(nodes.iter().map(|node| node.candidate())).listed();
        (premises, nodes, victims)
    }

    /// Says why each false candidate among `premises` is so, unless that has been said.
    fn bring_up(&mut self, premises: &[Node]) {
        let is_new = |each: &&Inference| {
            premises.contains(&each.node) && !each.node.is_on() && !self.told.contains(each.node)
        };
        let new = Vec::from_iter(self.proof[1..].iter().filter(is_new));
        for alike in new.chunk_by(|one, next| one.trigger == next.trigger) {
            let (cause, nodes) = (alike[0].trigger, Vec::from_iter(alike.iter().map(|each| each.node)));
            let part = match self.just_said(&[cause]) {
                true => say!("facts-next", facts = facts(&nodes)),
                false => say!("link-seen", cause, facts = facts(&nodes)),
            };
            self.arrive(part.spilling("facts", say!("facts-also")), nodes);
        }
    }

    fn just_said(&self, nodes: &[Node]) -> bool {
        nodes.iter().all(|node| self.latest.contains(node))
    }

    fn arrive(&mut self, part: Phrase, nodes: Vec<Node>) {
        self.parts.push((part, nodes.clone()));
        for &node in &nodes {
            self.told.insert(node);
        }
        self.latest = nodes;
    }
}

/// "r1c1 is 4, and r1c2 and r1c3 are not 5 or 6".
fn facts(nodes: &[Node]) -> Argument {
    let (on, off): (Vec<Node>, Vec<Node>) = nodes.iter().partition(|node| node.is_on());
    let on = on.iter().map(|node| node.candidate()).map(|Candidate { cell, digit }| say!("is", cell, digit));
    let off = CandidateSet::from_iter(off.iter().map(|node| node.candidate())).alike();
    clauses(on.chain(off.map(|(cells, digits)| say!("are-not", cells, digit = or(digits.iter())))))
}

/// Says again what a link rests on, where that is too much for the link's own sentence.
fn recall(nodes: &[Node]) -> Phrase {
    say!("facts-recalled", facts = facts(nodes)).spilling("facts", say!("facts-also"))
}

/// The house in which one cause sees all of `cells`, if it lies outside them.
pub fn seen_via(rules: &Rules, causes: &[Node], cells: CellSet) -> Argument {
    match causes {
        [cause] if !cells.contains(cause.candidate().cell) => rules.via(cells | cause.candidate().cell),
        _ => Argument::Houses(Vec::new()),
    }
}

/// Adds a proof's candidates, links and rules to a story.
pub fn draw(mut story: Story, network: &Network, proof: &[Inference]) -> Story {
    for inference in proof {
        let house = match inference.question(network) {
            Some(Question::Place(house, _)) => house.kind.rule(),
            _ => None,
        };
        story = story.rules(inference.rule(network).or(house));
        if matches!(inference.warrant, Warrant::Broken(_)) {
            continue;
        }
        let (candidate, is_on) = (inference.node.candidate(), inference.node.is_on());
        story = story.marks(if is_on { MarkRole::On } else { MarkRole::Off }, candidate);
        story = links(network, proof, *inference)
            .fold(story, |story, link| story.link(link.from, link.to, link.strong));
    }
    story
}

/// Has the story's latest part draw some nodes of a proof, and the links that lead to them.
pub fn claim(story: Story, network: &Network, proof: &[Inference], is_told: impl Fn(Node) -> bool) -> Story {
    let told = proof.iter().filter(|each| is_told(each.node) && !matches!(each.warrant, Warrant::Broken(_)));
    let candidates: CandidateSet = told.clone().map(|each| each.node.candidate()).collect();
    story.claim(candidates, told.flat_map(|&each| links(network, proof, each)))
}

/// Those that lead to an inference. What a constraint makes of false candidates is neither a strong link nor a weak one.
fn links(network: &Network, proof: &[Inference], inference: Inference) -> impl Iterator<Item = Link> {
    let (to, strong) = (inference.node.candidate(), inference.node.is_on());
    let premises = inference.premises(network, proof).into_iter();
    premises.filter(move |premise| premise.is_on() != strong).map(move |from| Link {
        from: from.candidate(),
        to,
        strong,
    })
}
