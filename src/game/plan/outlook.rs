//! What each need would cost from a position, if no step could ever spoil another.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Chart, Need, Node, Position, Way, When};
use crate::case::{Case, condition::Fact};

/// A need that it has no cost for cannot be met by any route.
pub struct Outlook<'a> {
    chart: &'a Chart,
    costs: Vec<Option<u64>>,
    /// For each node, the first way that counts toward it and is still to be taken.
    support: Vec<Option<usize>>,
    /// The ways that could be taken at once.
    pub ready: Vec<usize>,
    /// For each node, how much of it no way gives.
    pub lacks: Vec<i64>,
}

/// What is taken to go the player's way.
#[derive(Clone, Copy, PartialEq)]
pub enum Leeway {
    None,
    Riddles,
    RiddlesAndLuck,
}

impl<'a> Outlook<'a> {
    /// Looks only at `nodes`, which must hold whatever they rest on.
    pub fn of(case: &Case, chart: &'a Chart, position: &Position, nodes: &[Node], leeway: Leeway) -> Self {
        let size = chart.needs.len();
        let mut outlook =
            Self { chart, costs: vec![None; size], support: vec![None; size], ready: Vec::new(), lacks: vec![0; size] };
        let (mut sums, mut waiting) = (vec![0_u64; size], vec![usize::MAX; chart.ways.len()]);
        let (mut queue, mut settled) = (BinaryHeap::new(), Vec::new());
        let clues = position.state.clues();
        for &node in nodes {
            outlook.lacks[node] = match &chart.needs[node] {
                Need::Fact(Fact::RareChance { percent: 1.., .. })
                | Need::Not(Fact::RareChance { percent: ..100, .. })
                    if leeway == Leeway::RiddlesAndLuck =>
                {
                    0
                }
                Need::Fact(Fact::Evidence(clue)) => (!clues.contains(clue)).into(),
                need => position.lack(case, need),
            };
            if outlook.lacks[node] <= 0 {
                settled.push(node);
                continue;
            }
            for &way in &chart.ways_to[node] {
                waiting[way] = chart.ways[way].needs.len();
                if waiting[way] == 0 {
                    queue.push(Reverse((chart.ways[way].cost, way)));
                }
            }
        }
        loop {
            for node in settled.drain(..) {
                outlook.costs[node] = Some(sums[node]);
                for &index in &chart.ways_from[node] {
                    waiting[index] -= 1;
                    if waiting[index] == 0 {
                        let way = &chart.ways[index];
                        let costs = way.needs.iter().filter_map(|need| outlook.costs[*need]);
                        queue.push(Reverse((costs.fold(way.cost, u64::saturating_add), index)));
                    }
                }
            }
            let Some(Reverse((cost, index))) = queue.pop() else { return outlook };
            let way = &chart.ways[index];
            let is_met = outlook.costs[way.to].is_some();
            if is_met && (cost > way.cost || way.step.is_none()) {
                continue;
            }
            let worth = if leeway != Leeway::None && way.when == When::Riddle {
                1
            } else {
                position.worth(case, chart, &way.when)
            };
            if worth > 0 && cost == way.cost && way.step.is_some() {
                outlook.ready.push(index);
            }
            if worth > 0 && !is_met {
                sums[way.to] = sums[way.to].saturating_add(cost);
                outlook.support[way.to] = outlook.support[way.to].or((cost > 0).then_some(index));
                outlook.lacks[way.to] -= worth;
                settled.extend((outlook.lacks[way.to] <= 0).then_some(way.to));
            }
        }
    }

    pub fn cost(&self, node: Node) -> Option<u64> {
        self.costs[node]
    }

    /// The cheapest way to a need that is not yet met.
    pub fn best_way(&self, node: Node) -> Option<&'a Way> {
        Some(&self.chart.ways[self.support[node]?])
    }

    /// The way to take first on the cheapest road to a need.
    pub fn first_way(&self, mut node: Node) -> Option<&'a Way> {
        loop {
            let way = &self.chart.ways[self.support[node]?];
            match way.needs.iter().find(|need| self.costs[**need] != Some(0)) {
                Some(need) => node = *need,
                None => return Some(way),
            }
        }
    }
}
