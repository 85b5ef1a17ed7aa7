//! The solver's questions, each by Dijkstra's algorithm over whole moves.

use super::play::{Goals, State};
use super::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub cost: u32,
    pub optimal_routes: u64,
    pub positions: u32,
    pub soft_locks: u32,
    pub decisions: u32,
    pub marks: Vec<u8>,
}

impl Analysis {
    pub(super) fn new(cost: u32, optimal_routes: u64, marks: Vec<u8>) -> Self {
        let count = |bit: u8| marks.iter().filter(|&&marks| marks & bit != 0).count() as u32;
        Self {
            cost,
            optimal_routes,
            positions: count(1),
            soft_locks: count(2),
            decisions: 0,
            marks,
        }
    }

    /// With only these parts, as the C API numbers them.
    pub fn only(&self, parts: u32) -> Self {
        let has = |part: u32| u8::from(parts & part != 0);
        let kept = 4 * has(1) + 2 * has(2) + has(4);
        let marks = self.marks.iter().map(|marks| marks & kept).collect();
        let (cost, routes) = if has(1) == 1 { (self.cost, self.optimal_routes) } else { (NONE, 0) };
        Self { decisions: self.decisions * u32::from(has(8)), ..Self::new(cost, routes, marks) }
    }
}

/// What the four questions give. A board that changes or has several balls has empty tables.
#[derive(Clone, Debug, PartialEq)]
pub struct Answers {
    pub route: Option<(String, u32)>,
    pub from_start: Vec<u32>,
    pub to_goal: Vec<u32>,
    pub hints: Vec<u8>,
    pub analysis: Analysis,
}

/// For each node, the other end and the cost of each of its edges.
type Graph = Vec<Vec<(usize, u32)>>;

fn reversed(graph: &Graph) -> Graph {
    let mut into = vec![Vec::new(); graph.len()];
    for (from, edges) in graph.iter().enumerate() {
        edges.iter().for_each(|&(to, cost)| into[to].push((from, cost)));
    }
    into
}

fn least_costs(graph: &Graph, sources: impl IntoIterator<Item = usize>) -> Vec<u32> {
    let mut costs = vec![NONE; graph.len()];
    let mut heap: BinaryHeap<_> = sources.into_iter().map(|node| Reverse((0, node))).collect();
    while let Some(Reverse((cost, node))) = heap.pop() {
        if costs[node] == NONE {
            costs[node] = cost;
            heap.extend(graph[node].iter().map(|&(to, more)| Reverse((cost + more, to))));
        }
    }
    costs
}

impl Level {
    fn has_won(&self, state: &State, goals: Goals) -> bool {
        if self.has_several() { self.is_won_by(&state.balls) } else { goals.are_reached(state) }
    }

    /// The letters, end and cost of each move that a route can make.
    fn moves(&self, from: &State, goals: Goals) -> Vec<(Vec<u8>, State, u32)> {
        if self.has_won(from, goals) {
            return Vec::new();
        }
        let moves = self.moves_of(&from.balls).into_iter().filter_map(|letters| {
            let (end, to, cells) = if self.has_several() {
                let ((played, balls), mut to) =
                    (self.move_balls(&from.balls, &letters), from.clone());
                to.balls = balls;
                (played.end, to, played.cells)
            } else {
                let ball = self.roll(from, letters[0], goals);
                (ball.end, ball.to, ball.cells)
            };
            let cost = if self.counts_moves { 1 } else { cells };
            [END_REST, END_GOAL].contains(&end).then_some((letters, to, cost))
        });
        moves.collect()
    }

    pub fn route(&self) -> Option<(String, u32)> {
        self.route_within(usize::MAX).unwrap()
    }

    /// The route, unless finding it takes more than `most` states.
    pub fn route_within(&self, most: usize) -> Option<Option<(String, u32)>> {
        let (goals, mut done) = (self.own_goals(), HashSet::new());
        let mut heap = BinaryHeap::from([Reverse((0, String::new(), self.first_state().0))]);
        while let Some(Reverse((cost, letters, state))) = heap.pop() {
            if self.has_won(&state, goals) {
                return Some(Some((letters, cost)));
            }
            if done.len() > most {
                return None;
            }
            if !done.contains(&state) {
                for (one, to, more) in self.moves(&state, goals) {
                    let letters = letters.clone() + str::from_utf8(&one).unwrap();
                    heap.push(Reverse((cost + more, letters, to)));
                }
                done.insert(state);
            }
        }
        Some(None)
    }

    /// Every state that moves from the start reach, unless there are more than `most`.
    fn explore(&self, goals: Goals, most: usize) -> Option<(Vec<State>, Graph)> {
        let (mut states, mut graph) = (vec![self.first_state().0], Graph::new());
        let mut numbers = HashMap::from([(states[0].clone(), 0)]);
        while let Some(from) = states.get(graph.len()) {
            let edges = self.moves(from, goals).into_iter().map(|(_, to, cost)| {
                let number = numbers.entry(to).or_insert_with_key(|to| {
                    states.push(to.clone());
                    states.len() - 1
                });
                (*number, cost)
            });
            graph.push(edges.collect());
            if states.len() > most {
                return None;
            }
        }
        Some((states, graph))
    }

    pub fn analysis(&self) -> Analysis {
        self.analysis_within(usize::MAX).unwrap()
    }

    /// The analysis, unless there are more than `most` states.
    pub fn analysis_within(&self, most: usize) -> Option<Analysis> {
        let goals = self.own_goals();
        let (states, graph) = self.explore(goals, most)?;
        let wins = (0..states.len()).filter(|&node| self.has_won(&states[node], goals));
        let (from_start, to_goal) =
            (least_costs(&graph, [0]), least_costs(&reversed(&graph), wins));

        let mut nearest_first: Vec<_> = (0..states.len()).collect();
        nearest_first.sort_by_key(|&node| to_goal[node]);
        let (mut routes, mut marks) = (vec![0u64; states.len()], vec![0; self.tiles.len()]);
        for node in nearest_first {
            routes[node] = graph[node]
                .iter()
                .filter(|&&(to, cost)| to_goal[to].checked_add(cost) == Some(to_goal[node]))
                .fold(u64::from(to_goal[node] == 0), |sum, &(to, _)| {
                    sum.saturating_add(routes[to])
                });
            let of_state = match to_goal[node] {
                NONE => 1 | 2,
                rest if from_start[node] + rest == to_goal[0] => 1 | 4,
                _ => 1,
            };
            let State { at, balls, .. } = &states[node];
            let alone = [(*at, PLAYER)];
            self.mark(
                &mut marks,
                balls.values().chain(&alone[..balls.is_empty().into()]),
                of_state,
            );
        }
        let (mut node, mut back, mut decisions) = (0, Vec::new(), 0);
        while ![0, NONE].contains(&to_goal[node]) {
            let moves = self.moves(&states[node], goals).into_iter().zip(&graph[node]);
            let (best, worse): (Vec<_>, Vec<_>) = moves.partition(|&(_, &(to, cost))| {
                to_goal[to].checked_add(cost) == Some(to_goal[node])
            });
            decisions += u32::from(worse.iter().any(|((letters, ..), _)| *letters != back));
            let ((letters, ..), &(to, _)) = best.into_iter().min().unwrap();
            let opposite = |&letter: &u8| {
                b"dlru".iter().position(|&it| it == letter).map_or(letter, |at| b"urld"[at])
            };
            (node, back) = (to, letters.iter().map(opposite).collect());
        }
        Some(Analysis { decisions, ..Analysis::new(to_goal[0], routes[0], marks) })
    }

    /// The gems that no play takes, and the goals on which none wins, for one ball.
    pub fn never_reached(&self) -> (Vec<At>, Vec<At>) {
        let (states, _) = self.explore(self.own_goals(), usize::MAX).unwrap();
        let is_left = |at: &At| {
            let tile = |state: &State| {
                state.changed.get(at).copied().unwrap_or(self.tiles[self.index(*at)])
            };
            states.iter().all(|state| tile(state) & GEM != 0)
        };
        let wins_on = |goal: &At| {
            states.iter().any(|it| it.at == *goal && self.has_won(it, self.own_goals()))
        };
        (
            self.cells().filter(is_left).collect(),
            self.goals.iter().copied().filter(|it| !wins_on(it)).collect(),
        )
    }

    /// Gives a state's marks to the cells of its players. One that is home is never soft-locked.
    pub(super) fn mark<'a>(
        &self,
        marks: &mut [u8],
        balls: impl Iterator<Item = &'a (At, u8)>,
        of_state: u8,
    ) {
        for &(at, role) in balls.filter(|ball| ball.1 != HELPER) {
            marks[self.index(at)] |= if role == HOME { of_state & !2 } else { of_state };
        }
    }

    /// For a board that does not change.
    pub fn costs_from_start(&self) -> Vec<u32> {
        let (nowhere, mut costs) = (Goals::Cells(&[]), vec![NONE; self.tiles.len()]);
        let (states, graph) = self.explore(nowhere, usize::MAX).unwrap();
        let mut offer = |at: At, cost: u32| {
            if self.is_floor(at) {
                costs[self.index(at)] = costs[self.index(at)].min(cost);
            }
        };
        for (rest, cost) in states.iter().zip(least_costs(&graph, [0])) {
            offer(rest.at, cost);
            for &letter in b"dlru".iter().filter(|_| self.catching) {
                let mut cells = 0;
                for (passed, _, how, ..) in self.roll(rest, letter, nowhere).trail {
                    cells += u32::from(how != 2);
                    offer(passed, cost + if self.counts_moves { 1 } else { cells });
                }
            }
        }
        costs
    }

    /// The costs and the hints, for a board that does not change.
    pub fn costs_to_goal(&self) -> (Vec<u32>, Vec<u8>) {
        let moves_from = |at| match self.is_floor(at) {
            true => self.moves(&State::on(at), Goals::Cells(&self.goals)),
            false => Vec::new(),
        };
        let moves: Vec<_> = self.cells().map(moves_from).collect();
        let edge = |(_, to, cost): &(Vec<u8>, State, u32)| (self.index(to.at), *cost);
        let graph = moves.iter().map(|moves| moves.iter().map(edge).collect()).collect();
        let costs = least_costs(&reversed(&graph), self.goals.iter().map(|&at| self.index(at)));
        let hints = moves.iter().zip(&costs).map(|(moves, &least)| {
            let is_best = |(to, cost): (usize, u32)| costs[to].checked_add(cost) == Some(least);
            let best = moves.iter().find(|one| least != NONE && is_best(edge(one)));
            best.map_or(0, |best| best.0[0])
        });
        let hints = hints.collect();
        (costs, hints)
    }

    pub fn has_tables(&self) -> bool {
        !self.changes() && !self.has_several()
    }

    pub fn answers(&self) -> Answers {
        let (from_start, (to_goal, hints)) = match !self.has_tables() {
            true => Default::default(),
            false => (self.costs_from_start(), self.costs_to_goal()),
        };
        Answers { route: self.route(), from_start, to_goal, hints, analysis: self.analysis() }
    }
}
