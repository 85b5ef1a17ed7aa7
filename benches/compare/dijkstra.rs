//! Three ways to solve The Maze III without maze3.

use crate::grids::Puzzle;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const LETTERS: [char; 4] = ['d', 'l', 'r', 'u'];

/// The tutorials' solution: the heap carries each route as a string.
pub fn textbook(puzzle: &Puzzle) -> String {
    let mut done = vec![false; puzzle.walls.len()];
    let mut heap = BinaryHeap::from([Reverse((0, String::new(), puzzle.ball))]);
    while let Some(Reverse((cost, route, at))) = heap.pop() {
        if at == puzzle.hole {
            return route;
        }
        if !std::mem::replace(&mut done[at], true) {
            for (heading, letter) in LETTERS.into_iter().enumerate() {
                let (to, cells) = puzzle.roll(at, heading, puzzle.hole);
                if !done[to] {
                    let mut route = route.clone();
                    route.push(letter);
                    heap.push(Reverse((cost + cells, route, to)));
                }
            }
        }
    }
    "impossible".into()
}

/// A* from the `pathfinding` crate. It gives the cells of a shortest route, and breaks no ties.
pub fn with_pathfinding(puzzle: &Puzzle) -> Option<u32> {
    let Puzzle { cols, hole, .. } = *puzzle;
    let moves = |&at: &usize| {
        (0..4).map(move |heading| puzzle.roll(at, heading, hole)).filter(|roll| roll.1 > 0)
    };
    let estimate = |&at: &usize| {
        ((at / cols).abs_diff(hole / cols) + (at % cols).abs_diff(hole % cols)) as u32
    };
    pathfinding::prelude::astar(&puzzle.ball, moves, estimate, |&at| at == hole)
        .map(|(_, cells)| cells)
}

/// Flat arrays kept between calls, a heap of integers, an early exit, and no strings.
#[derive(Default)]
pub struct Tuned {
    costs: Vec<u32>,
    heap: BinaryHeap<Reverse<u64>>,
    /// The rests of the route so far, and the next heading to try from each.
    stack: Vec<(u32, u8)>,
    route: String,
}

impl Tuned {
    /// The fewest cells to the goal, which is a hole if `catching`.
    pub fn distance(&mut self, puzzle: &Puzzle, catching: bool) -> u32 {
        let Self { costs, heap, .. } = self;
        costs.clear();
        costs.resize(puzzle.walls.len(), u32::MAX);
        costs[puzzle.ball] = 0;
        heap.clear();
        heap.push(Reverse(puzzle.ball as u64));
        let hole = if catching { puzzle.hole } else { usize::MAX };
        while let Some(Reverse(key)) = heap.pop() {
            let (cost, at) = ((key >> 32) as u32, key as u32 as usize);
            if at == puzzle.hole {
                break;
            }
            if cost == costs[at] {
                for heading in 0..4 {
                    let (to, cells) = puzzle.roll(at, heading, hole);
                    if cost + cells < costs[to] {
                        costs[to] = cost + cells;
                        heap.push(Reverse(u64::from(cost + cells) << 32 | to as u64));
                    }
                }
            }
        }
        costs[puzzle.hole]
    }

    /// Breaks ties afterwards, depth first along the moves that keep to least costs.
    pub fn solve(&mut self, puzzle: &Puzzle) -> &str {
        let least = self.distance(puzzle, true);
        if least == u32::MAX {
            return "impossible";
        }
        let Self { costs, stack, route, .. } = self;
        stack.clear();
        let (mut at, mut heading) = (puzzle.ball, 0);
        while at != puzzle.hole {
            if heading == 4 {
                costs[at] = u32::MAX;
                let (before, tried) = stack.pop().unwrap();
                (at, heading) = (before as usize, usize::from(tried) + 1);
                continue;
            }
            let (to, cells) = puzzle.roll(at, heading, puzzle.hole);
            if cells > 0 && costs[to] == costs[at] + cells && costs[to] <= least {
                stack.push((at as u32, heading as u8));
                (at, heading) = (to, 0);
            } else {
                heading += 1;
            }
        }
        route.clear();
        route.extend(stack.iter().map(|&(_, heading)| LETTERS[usize::from(heading)]));
        route
    }
}
