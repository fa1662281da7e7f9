//! Looking for moves after which a case can no longer be won, or a key clue no longer found.
//!
//! Each choice that can change anything is taken as early as it can be, then every offence to that witness on top of
//! it; and each thing that a condition asks to be absent is fetched first. Then the solver tries to recover.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    blocker,
    proof::{Route, budget},
    terms,
};
use crate::{
    case::{
        Case, Diagnostic, EntityId, Kind,
        condition::{Fact, Quantity},
    },
    game::{
        Game,
        plan::{Chart, Leeway, Need, Node, Outlook, Planner, Position, Search, Step},
    },
};

/// How many steps may be tried to get to one risky move.
const APPROACH: usize = 300;
const NEARBY: usize = 12;
/// How often a choice that stays open is taken again.
const REPEATS: usize = 20;

struct Hunt<'a> {
    planner: Planner<'a>,
    start: Position,
    /// What the goals rest on.
    behind: Vec<Node>,
    behind_win: Vec<Node>,
    /// The key clues that the proven route got.
    clues: Vec<Node>,
    /// Steps left for the whole hunt.
    left: usize,
    is_unfinished: bool,
    found: Vec<Diagnostic>,
}

pub fn find(case: &Arc<Case>, chart: &Chart, route: &Route) -> Vec<Diagnostic> {
    let planner = Planner::new(case, chart, 0);
    let at_end = planner.outlook(&route.end, &chart.goals());
    let mut hunt = Hunt {
        start: Game::new(case.clone(), 0).position(chart),
        behind: chart.behind(&chart.goals()),
        behind_win: chart.behind(&[chart.win]),
        clues: chart.key_clues.iter().copied().filter(|node| at_end.cost(*node) == Some(0)).collect(),
        left: 3 * budget(chart),
        is_unfinished: false,
        found: Vec::new(),
        planner,
    };
    for id in chart.tales.keys() {
        let is_theirs =
            |node: &Node| matches!(&chart.needs[*node], Need::Block(of, _) | Need::Audience(of) if of == id);
        let is_gift = |node: &&Node| {
            let mut ways = chart.ways_to[**node].iter().map(|way| &chart.ways[*way]);
            !is_theirs(node)
                && ways.any(|way| way.needs.iter().any(is_theirs))
                && route.end.has(case, &chart.needs[**node])
        };
        let gifts: Vec<Node> = hunt.behind.iter().filter(is_gift).copied().collect();
        if hunt.behind.iter().any(is_theirs) {
            hunt.offend(id, &gifts);
        }
    }
    for limit in hunt.behind.clone() {
        hunt.overstep(limit, &route.end);
    }
    if hunt.is_unfinished {
        hunt.found.push(case.origins.of(Kind::Section, "solution").warning(
            "traps-unfinished",
            "the search for traps did not finish, so there may be some",
            "gate what matters with `holds` and tags, which the solver can read, and not with a story's variables",
        ));
    }
    hunt.found
}

impl Hunt<'_> {
    fn search(&mut self, from: &Position, goals: &[Node], most: usize, may_summon: bool) -> Search {
        let allowed = most.min(self.left);
        (self.planner.budget, self.planner.may_summon) = (allowed, may_summon);
        let result = self.planner.search(from, &[goals]);
        self.left -= allowed - self.planner.budget;
        self.is_unfinished |= self.left == 0;
        result
    }

    /// Goes on with a chain of offences, if that is a matter of a few steps.
    fn add_insult(&mut self, from: &Position, node: Node) -> Option<Position> {
        self.summon(from, node).or_else(|| match self.search(from, &[node], NEARBY, true) {
            Search::Reached(there) => Some(*there),
            _ => None,
        })
    }

    /// Sets off the reaction that starts there, if one does.
    fn summon(&mut self, from: &Position, node: Node) -> Option<Position> {
        let chart = self.planner.chart;
        let step = chart.ways_to[node]
            .iter()
            .filter_map(|way| chart.ways[*way].step.as_ref())
            .find(|it| matches!(it, Step::Summon(..)))?;
        self.planner.may_summon = true;
        self.planner.advance(from, step, Some(node))
    }

    /// None if there is no way there. An accusation is no way, since it is no trap.
    fn approach(&mut self, from: &Position, node: Node) -> Option<Position> {
        match self.search(from, &[node], APPROACH, true) {
            Search::Reached(there) => {
                Some(*there).filter(|it| self.planner.route(it).iter().all(|leg| leg.step != Step::Misfire))
            }
            Search::Impossible(_) => None,
            Search::Undecided(_) => {
                self.is_unfinished |= self.planner.budget == 0;
                None
            }
        }
    }

    /// Fetches what a condition asks to be absent.
    fn overstep(&mut self, limit: Node, end: &Position) {
        let (case, chart) = (self.planner.case, self.planner.chart);
        let opposite = match &chart.needs[limit] {
            Need::Not(Fact::SuspectAccused | Fact::RareChance { .. })
            | Need::AtMost(Quantity::FailedAccusations, _) => return,
            Need::Not(fact) => Need::Fact(fact.clone()),
            Need::AtMost(quantity, most) => Need::AtLeast(quantity.clone(), most.saturating_add(1)),
            _ => return,
        };
        let Some(there) = chart.find(&opposite).and_then(|node| self.approach(&self.start.clone(), node)) else {
            return;
        };
        // What is at stake is the first thing that the proven route got on each way onward.
        let is_stake = |node: &Node| *node != limit && (*node == chart.win || end.has(case, &chart.needs[*node]));
        let onward = |node: &Node| {
            let ways = chart.ways_from[*node].iter().filter(|_| !is_stake(node));
            ways.map(|way| chart.ways[*way].to).filter(|to| self.behind.binary_search(to).is_ok()).collect::<Vec<_>>()
        };
        let stakes: Vec<Node> = pathfinding::prelude::bfs_reach(limit, onward).filter(is_stake).collect();
        self.judge(&there, &stakes);
    }

    /// `gifts` are what the proven route got from this witness.
    fn offend(&mut self, id: &EntityId, gifts: &[Node]) {
        let (case, chart) = (self.planner.case, self.planner.chart);
        let tale = &chart.tales[id];
        let is_choice = |step: &Step| step.witness() == Some(id) && !matches!(step, Step::Talk(_));
        let risks = chart.ways.iter().filter(|way| way.step.as_ref().is_some_and(is_choice)).map(|way| way.to);
        let block = |node: Node| if let Need::Block(_, block) = chart.needs[node] { block } else { 0 };
        let risks: BTreeSet<Node> = risks.filter(|node| tale.is_risky(block(*node))).collect();
        let audience = chart.find(&Need::Audience(id.clone())).filter(|_| !risks.is_empty());
        let Some(door) = audience.and_then(|node| self.approach(&self.start.clone(), node)) else { return };

        let mut harmless = Vec::new();
        for risk in risks {
            let Some(after) = self.summon(&door, risk).or_else(|| self.approach(&door, risk)) else { continue };
            if !self.judge(&after, gifts) && tale.offends(block(risk)) {
                harmless.push((risk, after));
            }
        }
        // Offences that do no harm alone may add up. Some shut each other out, so each gets to be the first.
        let mut is_tried = BTreeSet::new();
        for (first, after) in &harmless {
            if !is_tried.insert(*first) {
                continue;
            }
            let mut chain = vec![after.clone()];
            for (risk, _) in &harmless {
                for _ in 0..REPEATS {
                    let last = chain[chain.len() - 1].clone();
                    let is_worse = |next: &Position| next.trust(case, id) < last.trust(case, id);
                    let Some(next) = self.add_insult(&last, *risk).filter(is_worse) else { break };
                    is_tried.insert(*risk);
                    chain.push(next);
                }
            }
            if chain.len() > 1 && !self.recovers(&chain[chain.len() - 1], gifts) {
                // The shortest of them that is a trap is the one to report.
                if chain[1..].iter().any(|position| self.judge(position, gifts)) {
                    return;
                }
            }
        }
    }

    /// The quick test: all that was at stake can still be had.
    fn recovers(&mut self, from: &Position, gifts: &[Node]) -> bool {
        let (case, chart) = (self.planner.case, self.planner.chart);
        let is_hopeful = Outlook::of(case, chart, from, &self.behind_win, Leeway::None).cost(chart.win).is_some();
        is_hopeful && matches!(self.search(from, gifts, APPROACH, false), Search::Reached(_))
    }

    /// Reports a position that is a trap, and says whether it is.
    fn judge(&mut self, position: &Position, gifts: &[Node]) -> bool {
        let (case, chart) = (self.planner.case, self.planner.chart);
        if self.recovers(position, gifts) {
            return false;
        }
        let (goals, most) = ([&self.clues[..], &[chart.win]].concat(), budget(chart) / 2);
        let lost = match self.search(position, &goals, most, false) {
            Search::Reached(_) => return false,
            Search::Undecided(_) => None,
            Search::Impossible(_) => {
                let mut each = goals.iter().rev().copied();
                each.find(|goal| matches!(self.search(position, &[*goal], most, false), Search::Impossible(_)))
            }
        };
        let Some(lost) = lost else {
            self.is_unfinished = true;
            return false;
        };

        let outlook = self.planner.outlook(position, &[lost]);
        let why = outlook.cost(lost).is_none().then(|| blocker::explain(case, chart, &outlook, lost).why);
        let loss = match terms::need(chart, &chart.needs[lost]) {
            Some(clue) => format!("{clue}, which is key evidence, can no longer be found"),
            None => "the case can no longer be won".into(),
        };
        let legs = self.planner.route(position);
        let moves: Vec<String> = legs.iter().map(|leg| terms::step(case, chart, &leg.step)).collect();
        let written = legs.last().and_then(|leg| match &leg.step {
            Step::Choose(id, block) => {
                case.witness(id)?.story.as_ref()?.compiled.place_of_choice(terms::choice(chart, id, *block)?)
            }
            _ => terms::place(case, chart, &chart.needs[leg.toward?]),
        });
        self.found.push(written.unwrap_or_else(|| case.origins.of(Kind::Section, "solution")).warning(
            "trap",
            format!(
                "a trap: after {}, {loss}{}",
                moves.join("; "),
                why.map(|why| format!(": {why}")).unwrap_or_default()
            ),
            "add a way back, such as a choice marked `+` that earns trust again",
        ));
        true
    }
}
