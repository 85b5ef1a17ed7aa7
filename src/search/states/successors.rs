//! The two ways in which the breadth-first search can make its moves.
//!
//! It does not care how positions are numbered. The recorder numbers them as it finds them, and
//! runs by their cells.

use super::moves::Moves;
use super::recorder::Recorder;
use super::runs::Runs;
use crate::board::{Cell, Goals, Heading, Size, each_heading};
use crate::error::Result;
use crate::search::limit::Budget;

/// A way to make moves. Position 0 is that of a ball that is out of the game.
pub(super) trait Successors {
    fn budget(&mut self) -> &mut Budget;
    /// The first state, and whether it is on a goal.
    fn start(&mut self) -> (u64, bool);
    /// For each heading, the move's position and the bits that it sets.
    fn effects(&mut self, state: u64, position: usize) -> Result<[u64; 4]>;
    /// Whether that move ends on a goal.
    fn wins(&mut self, state: u64, position: usize, heading: Heading) -> Result<bool>;
}

impl Successors for Recorder<'_> {
    #[inline(always)]
    fn budget(&mut self) -> &mut Budget {
        self.budget
    }

    fn start(&mut self) -> (u64, bool) {
        (self.moves.effects[Moves::ONTO_START], self.moves.transitions[Moves::ONTO_START].wins)
    }

    #[inline(always)]
    fn effects(&mut self, state: u64, position: usize) -> Result<[u64; 4]> {
        if !self.moves.are_rolled(position as u32) {
            self.roll_moves(position as u32)?;
        }
        let (moves, trees) = (&*self.moves, &self.moves.positions[position].moves);
        Ok(each_heading!(heading => {
            moves.effects[moves.follow(trees[heading as usize], &[state], self.encoding, self.budget)?]
        }))
    }

    fn wins(&mut self, state: u64, position: usize, heading: Heading) -> Result<bool> {
        let tree = self.moves.positions[position].moves[heading as usize];
        Ok(self.moves.transitions[self.moves.follow(tree, &[state], self.encoding, self.budget)?]
            .wins)
    }
}

/// A level on which every move is a run, so that none needs to be recorded.
pub(super) struct OnlyRuns<'a> {
    pub runs: &'a Runs,
    pub budget: &'a mut Budget,
    pub size: Size,
    pub start: Cell,
    pub goals: Goals<'a>,
}

impl OnlyRuns<'_> {
    fn is_goal(&mut self, index: usize) -> bool {
        self.goals.is_empty() || self.goals.contain(self.size.cell_at(index))
    }
}

impl Successors for OnlyRuns<'_> {
    #[inline(always)]
    fn budget(&mut self) -> &mut Budget {
        self.budget
    }

    fn start(&mut self) -> (u64, bool) {
        let index = self.size.index(self.start);
        (self.runs.onto(index), self.is_goal(index))
    }

    #[inline(always)]
    fn effects(&mut self, _: u64, position: usize) -> Result<[u64; 4]> {
        Ok(*self.runs.all_from(position - 1))
    }

    fn wins(&mut self, _: u64, position: usize, heading: Heading) -> Result<bool> {
        Ok(self.is_goal(self.runs.end(self.runs.all_from(position - 1)[heading as usize])))
    }
}
