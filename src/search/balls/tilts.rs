//! The fewest tilts on up to 64 cells of walls and thin walls, by a breadth-first search.
//!
//! A state is two words with a bit for each cell: all the balls, and the players among them. In a
//! tilt, every ball with a free cell ahead takes one step, until none can. That ends as rolling
//! them in turn does. Letters are tried in order, so the first win is the best.

use crate::board::{
    Ahead, Board, Cell, CostRule, Features, GoalRule, Heading, Lineup, Query, WinRule, each_heading,
};
use crate::error::Result;
use crate::search::letters::{Letters, RouteSize};
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::path::{self, Arrival, Path};
use crate::search::visited::Visited;

const WORK_PER_CELL: usize = 4;
const WORK_PER_STEP: usize = 6;

pub(super) fn takes(board: &Board, query: &Query) -> bool {
    !board.moves_have_names()
        && query.cost_rule == CostRule::Moves
        && board.extent().cells() <= u64::BITS as usize
        && board.features().is_within(Features::ICE_AND_WALLS | Features::SIDES)
}

#[derive(Default)]
pub(super) struct Tilts {
    /// For each state, how it was first reached.
    paths: List<Path>,
}

/// The balls in the course of a tilt.
#[derive(Clone, Copy)]
struct Tilted {
    balls: u64,
    players: u64,
    /// The goals that have caught a helper.
    fallen: u64,
}

struct Ground {
    /// For each heading: the cells that a ball can leave, and how far a step turns its bit.
    open: [u64; 4],
    turns: [u32; 4],
    goals: u64,
    /// The goals, if they catch.
    holes: u64,
    win_rule: WinRule,
}

impl Ground {
    fn of(board: &Board, query: &Query) -> Self {
        let size = board.extent();
        let can_leave = |cell, heading| board.ahead(cell, heading) != Ahead::Blocked;
        let goals = bits(board, query.goals.iter().copied());
        Self {
            open: each_heading!(heading => bits(board, size.each_cell().filter(|&it| can_leave(it, heading)))),
            turns: each_heading!(heading => size.stride(heading) as u32),
            goals,
            holes: if query.goal_rule == GoalRule::Catch { goals } else { 0 },
            win_rule: board.win_rule(),
        }
    }

    /// Says whether any ball took a step.
    #[inline(always)]
    fn step(&self, it: &mut Tilted, heading: Heading) -> bool {
        let turn = self.turns[heading as usize];
        let moving = it.balls & self.open[heading as usize] & !it.balls.rotate_right(turn);
        let (entered, by_players) =
            (moving.rotate_left(turn), (it.players & moving).rotate_left(turn));
        it.fallen |= entered & !by_players & self.holes;
        it.balls = it.balls & !moving | entered & !self.holes;
        it.players = it.players & !moving | by_players & !self.holes;
        moving != 0
    }

    /// False if these players could not win even if they could stop wherever they liked.
    fn has_hope(&self, players: u64) -> bool {
        let (mut known, mut near) = (0, self.goals);
        while near != known {
            known = near;
            near = self
                .open
                .into_iter()
                .zip(self.turns)
                .fold(near, |near, (open, turn)| near | open & near.rotate_right(turn));
        }
        self.wins(players, players & !near)
    }

    #[inline(always)]
    fn wins(&self, before: u64, players: u64) -> bool {
        match self.win_rule {
            WinRule::All => players & !self.goals == 0,
            WinRule::Any => (players & !self.goals).count_ones() < before.count_ones(),
        }
    }
}

fn bits(board: &Board, cells: impl Iterator<Item = Cell>) -> u64 {
    cells.fold(0, |bits, cell| bits | 1 << board.extent().index(cell))
}

impl Tilts {
    /// The start must not have won.
    pub fn route(
        &mut self,
        (board, query, start): (&Board, &Query, &Lineup),
        visited: &mut Visited,
        letters: Letters,
        budget: &mut Budget,
    ) -> Result<Option<RouteSize>> {
        budget.work(WORK_PER_CELL * board.extent().cells() + query.goals.len())?;
        let first = [u64::MAX, start.players].map(|balls| bits(board, start.cells_of(balls)));
        let ground = Ground::of(board, query);
        if !ground.has_hope(first[1]) {
            return Ok(None);
        }
        visited.reset();
        visited.restart(first.len(), budget)?;
        visited.insert(0, |word, _| first[word], budget)?;
        self.paths.reset();
        self.paths.extend(visited.count(), budget)?.fill(Path::default());
        let found = self.search(&ground, visited, budget)?;
        path::write(found, |state| self.paths[state], letters)
    }

    fn search(
        &mut self,
        ground: &Ground,
        visited: &mut Visited,
        budget: &mut Budget,
    ) -> Result<Option<Arrival>> {
        let (mut state, mut end_of_layer, mut cost) = (1, 2, 1);
        while state < visited.count() {
            crate::hooks::checkpoint();
            if state == end_of_layer {
                (end_of_layer, cost) = (visited.count(), cost + 1);
            }
            let (balls, players) = (visited.state(state)[0], visited.state(state)[1]);
            let (mut tilts, mut steps) = ([Tilted { balls, players, fallen: 0 }; 4], 1);
            // The four run side by side, so there is only one end of a loop to predict.
            while each_heading!(heading => ground.step(&mut tilts[heading as usize], heading))
                != [false; 4]
            {
                steps += 1;
            }
            budget.work(WORK_PER_STEP * steps + 3 * visited.work_per_state())?;
            self.paths.make_room(4, budget)?;
            for (heading, next) in Heading::ALL.into_iter().zip(tilts) {
                if next.fallen != 0 || next.balls == balls {
                    continue;
                }
                let path = Path::after(state, heading);
                if ground.wins(players, next.players) {
                    return Ok(Some(Arrival { path, cost }));
                }
                let (_, is_new) =
                    visited.insert(0, |word, _| [next.balls, next.players][word], budget)?;
                self.paths.push_if(is_new, path);
            }
            state += 1;
        }
        Ok(None)
    }
}
