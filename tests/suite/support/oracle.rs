//! The rules of `docs/rules.md`, followed to the letter and with no thought for speed. It shares
//! no code with the library.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

pub type At = (u32, u32);
pub const NONE: u32 = u32::MAX;

pub const WALL: u16 = 1;
pub const STOP: u16 = 2;
pub const PIT: u16 = 3;
pub const EDGE_WALL: u32 = 10;
pub const EDGE_FALL: u32 = 11;
pub const EDGE_WRAP: u32 = 12;
const END_REST: u32 = 0;
pub const END_GOAL: u32 = 1;
const END_BLOCKED: u32 = 2;
const END_FELL: u32 = 3;
const END_ENDLESS: u32 = 4;

#[derive(Clone, Debug)]
pub struct Level {
    pub rows: u32,
    pub cols: u32,
    pub tiles: Vec<u16>,
    pub edge: u32,
    /// From an entrance to its exit, and whether the ball rests there.
    pub links: BTreeMap<At, (At, bool)>,
    pub start: At,
    pub goals: Vec<At>,
    pub catching: bool,
    pub counts_moves: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub at: At,
    pub moves: u32,
    pub cells: u32,
    pub end: u32,
    pub heading: u8,
    /// Each step's cell, heading and kind.
    pub trail: Vec<(At, u8, u8)>,
}

/// What the four questions give.
#[derive(Clone, Debug, PartialEq)]
pub struct Answers {
    pub route: Option<(String, u32)>,
    pub from_start: Vec<u32>,
    pub to_goal: Vec<u32>,
    pub hints: Vec<u8>,
    pub optimal_routes: u64,
    pub positions: u32,
    pub soft_locks: u32,
    pub marks: Vec<u8>,
}

impl Level {
    /// Bare ice under the rules of The Maze III, with the ball on the hole.
    pub fn blank(rows: u32, cols: u32) -> Self {
        Self {
            rows,
            cols,
            tiles: vec![0; (rows * cols) as usize],
            edge: EDGE_WALL,
            links: BTreeMap::new(),
            start: (0, 0),
            goals: vec![(0, 0)],
            catching: true,
            counts_moves: false,
        }
    }

    pub fn index(&self, (row, col): At) -> usize {
        (row * self.cols + col) as usize
    }

    pub fn cells(&self) -> impl Iterator<Item = At> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    fn kind(&self, at: At) -> u16 {
        self.tiles[self.index(at)] & 15
    }

    pub fn is_floor(&self, at: At) -> bool {
        self.kind(at) != WALL && self.kind(at) != PIT
    }

    /// One move. `at` and `heading` mean nothing if it is blocked or endless.
    fn roll(&self, at: At, heading: u8, goals: &[At]) -> Played {
        let mut ball = Played { at, moves: 1, cells: 0, end: END_REST, heading, trail: Vec::new() };
        let mut states = BTreeSet::new();
        ball.end = loop {
            if !states.insert((ball.at, ball.heading)) {
                break END_ENDLESS;
            }
            let (down, right, no_exit, no_entry) = match ball.heading {
                b'd' => (1, 0, 0x010, 0x800),
                b'l' => (0, -1, 0x020, 0x400),
                b'r' => (0, 1, 0x040, 0x200),
                _ => (-1, 0, 0x080, 0x100),
            };
            if self.tiles[self.index(ball.at)] & no_exit != 0 {
                break END_REST;
            }
            let (row, col) = (ball.at.0 as i32 + down, ball.at.1 as i32 + right);
            let next =
                (row.rem_euclid(self.rows as i32) as u32, col.rem_euclid(self.cols as i32) as u32);
            let off_board = (row, col) != (next.0 as i32, next.1 as i32);
            if off_board && self.edge != EDGE_WRAP {
                break if self.edge == EDGE_FALL { END_FELL } else { END_REST };
            }
            if self.kind(next) == WALL || self.tiles[self.index(next)] & no_entry != 0 {
                break END_REST;
            }
            (ball.at, ball.cells) = (next, ball.cells + 1);
            ball.trail.push((next, ball.heading, u8::from(off_board)));
            if self.catching && goals.contains(&next) {
                break END_GOAL;
            }
            let link = self.links.get(&next).filter(|(exit, _)| self.kind(*exit) != WALL);
            if let Some(&(exit, _)) = link {
                ball.at = exit;
                ball.trail.push((exit, ball.heading, 2));
                if self.catching && goals.contains(&exit) {
                    break END_GOAL;
                }
            }
            let letter = b"dlru".iter().position(|&letter| letter == ball.heading).unwrap();
            match self.kind(ball.at) {
                PIT => break END_FELL,
                kind if kind == STOP || link.is_some_and(|link| link.1) => break END_REST,
                arrow @ 4..=7 => ball.heading = b"dlru"[arrow as usize - 4],
                8 => ball.heading = b"ldur"[letter],
                9 => ball.heading = b"rudl"[letter],
                _ => {}
            }
        };
        if ball.end == END_REST && ball.cells == 0 {
            ball.end = END_BLOCKED;
        } else if ball.end == END_REST && goals.contains(&ball.at) {
            ball.end = END_GOAL;
        }
        ball
    }

    pub fn play(&self, letters: &[u8]) -> Played {
        let end = if self.goals.contains(&self.start) { END_GOAL } else { END_REST };
        let mut all =
            Played { at: self.start, moves: 0, cells: 0, end, heading: 0, trail: Vec::new() };
        for &letter in letters {
            if all.end != END_REST {
                break;
            }
            let one = self.roll(all.at, letter, &self.goals);
            all.end = one.end;
            if one.end != END_BLOCKED && one.end != END_ENDLESS {
                (all.at, all.heading) = (one.at, one.heading);
                (all.moves, all.cells) = (all.moves + 1, all.cells + one.cells);
                all.trail.extend(one.trail);
            }
        }
        all
    }

    /// The letter, end and cost of each move that a route can make from `at`.
    fn moves(&self, at: At, goals: &[At]) -> Vec<(u8, At, u32)> {
        if goals.contains(&at) || !self.is_floor(at) {
            return Vec::new();
        }
        let rolls = b"dlru".iter().map(|&letter| (letter, self.roll(at, letter, goals)));
        rolls
            .filter(|(_, ball)| ball.end == END_REST || ball.end == END_GOAL)
            .map(|(letter, ball)| (letter, ball.at, if self.counts_moves { 1 } else { ball.cells }))
            .collect()
    }

    /// Dijkstra's algorithm on (cost, letters).
    pub fn route(&self) -> Option<(String, u32)> {
        let mut done = BTreeSet::new();
        let mut heap = BinaryHeap::from([Reverse((0, String::new(), self.start))]);
        while let Some(Reverse((cost, letters, at))) = heap.pop() {
            if self.goals.contains(&at) {
                return Some((letters, cost));
            }
            if done.insert(at) {
                for (letter, to, more) in self.moves(at, &self.goals) {
                    heap.push(Reverse((cost + more, format!("{letters}{}", letter as char), to)));
                }
            }
        }
        None
    }

    fn least_costs(&self, sources: &[At], edges: impl Fn(At) -> Vec<(At, u32)>) -> Vec<u32> {
        let mut costs = vec![NONE; self.tiles.len()];
        let mut heap: BinaryHeap<_> = sources.iter().map(|&at| Reverse((0, at))).collect();
        while let Some(Reverse((cost, at))) = heap.pop() {
            if costs[self.index(at)] == NONE {
                costs[self.index(at)] = cost;
                heap.extend(edges(at).into_iter().map(|(to, more)| Reverse((cost + more, to))));
            }
        }
        costs
    }

    fn rest_costs(&self, goals: &[At]) -> Vec<u32> {
        self.least_costs(&[self.start], |at| {
            self.moves(at, goals).into_iter().map(|(_, to, cost)| (to, cost)).collect()
        })
    }

    pub fn costs_from_start(&self) -> Vec<u32> {
        let rests = self.rest_costs(&[]);
        let mut costs = rests.clone();
        for at in self.cells().filter(|&at| self.catching && rests[self.index(at)] != NONE) {
            for &letter in b"dlru" {
                let mut cells = 0;
                for (passed, _, how) in self.roll(at, letter, &[]).trail {
                    cells += u32::from(how != 2);
                    let cost = rests[self.index(at)] + if self.counts_moves { 1 } else { cells };
                    if self.is_floor(passed) {
                        costs[self.index(passed)] = costs[self.index(passed)].min(cost);
                    }
                }
            }
        }
        costs
    }

    pub fn answers(&self) -> Answers {
        let moves: Vec<_> = self.cells().map(|at| self.moves(at, &self.goals)).collect();
        let mut moves_into = vec![Vec::new(); moves.len()];
        for from in self.cells() {
            for &(_, to, cost) in &moves[self.index(from)] {
                moves_into[self.index(to)].push((from, cost));
            }
        }
        let to_goal = self.least_costs(&self.goals, |at| moves_into[self.index(at)].clone());
        let best_moves = |from: usize| {
            let to_goal = &to_goal;
            moves[from].iter().filter(move |(_, to, cost)| {
                to_goal[self.index(*to)].checked_add(*cost) == Some(to_goal[from])
            })
        };
        let hints =
            (0..moves.len()).map(|from| best_moves(from).next().map_or(0, |best| best.0)).collect();

        let mut nearest_first: Vec<_> = (0..moves.len()).collect();
        nearest_first.sort_by_key(|&index| to_goal[index]);
        let mut routes = vec![0u64; moves.len()];
        for from in nearest_first {
            let on_goal = u64::from(to_goal[from] == 0);
            routes[from] = best_moves(from)
                .fold(on_goal, |sum, best| sum.saturating_add(routes[self.index(best.1)]));
        }

        let least = to_goal[self.index(self.start)];
        let mark = |(&from_start, &to_goal): (&u32, &u32)| match (from_start, to_goal) {
            (NONE, _) => 0,
            (_, NONE) => 1 | 2,
            _ if from_start + to_goal == least => 1 | 4,
            _ => 1,
        };
        let marks: Vec<u8> = self.rest_costs(&self.goals).iter().zip(&to_goal).map(mark).collect();
        let count = |bit: u8| marks.iter().filter(|&&marks| marks & bit != 0).count() as u32;
        Answers {
            route: self.route(),
            from_start: self.costs_from_start(),
            optimal_routes: routes[self.index(self.start)],
            positions: count(1),
            soft_locks: count(2),
            to_goal,
            hints,
            marks,
        }
    }
}
