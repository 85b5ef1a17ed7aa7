//! The rules that a game chooses.

use super::Cell;

/// What happens to a ball at the edge of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edge {
    /// It rests.
    #[default]
    Wall,
    /// It falls.
    Fall,
    /// It rolls in from the far side.
    Wrap,
}

/// What a ball does when it comes out of a portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Portal {
    /// It rolls on.
    Roll,
    /// It rests on the exit.
    Stop,
}

/// How a ball reaches a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GoalRule {
    /// The goal is a hole that catches the ball in passing.
    Catch,
    /// The ball must come to rest on it.
    Rest,
}

/// What a route's cost counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CostRule {
    /// Cells rolled.
    Cells,
    /// Moves made.
    Moves,
}

impl CostRule {
    /// The cost of one move that rolls `cells` cells.
    #[inline(always)]
    pub(crate) fn of_move(self, cells: u32) -> u32 {
        if self == Self::Cells { cells } else { 1 }
    }
}

/// Where the ball starts, where it should go, and by which rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query<'a> {
    /// The ball's cell.
    pub start: Cell,
    /// Reaching any one of these wins.
    pub goals: &'a [Cell],
    /// How a goal is reached.
    pub goal_rule: GoalRule,
    /// What a route's cost counts.
    pub cost_rule: CostRule,
}
