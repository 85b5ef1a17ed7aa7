//! The rules that a game chooses.

use super::Cell;
use crate::family::family;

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Portal {
    /// It rolls on.
    #[default]
    Roll,
    /// It rests on the exit.
    Stop,
}

/// How a ball reaches a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GoalRule {
    /// The goal is a hole that catches the ball in passing.
    #[default]
    Catch,
    /// The ball must come to rest on it.
    Rest,
}

/// What a route's cost counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CostRule {
    /// Cells rolled.
    #[default]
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

/// What a move rolls, on a level with several balls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MoveRule {
    /// One ball. The move is its name and a letter, as in `Bu`.
    #[default]
    One,
    /// Every ball in turn, beginning with the one that is farthest ahead. The move is a letter.
    Tilt,
}

/// Which players must reach a goal, on a level with several balls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum WinRule {
    /// Every one.
    #[default]
    All,
    /// One is enough.
    Any,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub goal: GoalRule,
    pub cost: CostRule,
    pub moving: MoveRule,
    pub winning: WinRule,
}

family!(Edge: Wall = MAZE3_EDGE_WALL "wall", Fall = MAZE3_EDGE_FALL "fall", Wrap = MAZE3_EDGE_WRAP "wrap");
family!(Portal: Roll = MAZE3_PORTAL_ROLL "roll", Stop = MAZE3_PORTAL_STOP "stop");
family!(GoalRule: Catch = MAZE3_GOAL_CATCH "catch", Rest = MAZE3_GOAL_REST "rest");
family!(CostRule: Cells = MAZE3_COST_CELLS "cells", Moves = MAZE3_COST_MOVES "moves");
family!(MoveRule: One = MAZE3_MOVE_ONE "one", Tilt = MAZE3_MOVE_TILT "tilt");
family!(WinRule: All = MAZE3_WIN_ALL "all", Any = MAZE3_WIN_ANY "any");

/// Where the ball starts, where it should go, and by which rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query<'a> {
    /// The ball's cell. Of several balls, it is that of `A`.
    pub start: Cell,
    /// Reaching any one of these wins, once every gem is taken. With none, and a gem on the board,
    /// every cell is a goal.
    pub goals: &'a [Cell],
    /// How a goal is reached.
    pub goal_rule: GoalRule,
    /// What a route's cost counts.
    pub cost_rule: CostRule,
}

impl<'a> Query<'a> {
    /// A query by the rules of The Maze III: [`GoalRule::Catch`] and [`CostRule::Cells`].
    pub fn new(start: impl Into<Cell>, goals: &'a [Cell]) -> Self {
        Self { start: start.into(), goals, goal_rule: GoalRule::Catch, cost_rule: CostRule::Cells }
    }

    /// The same query under another goal rule.
    #[must_use]
    pub fn goal_rule(self, goal_rule: GoalRule) -> Self {
        Self { goal_rule, ..self }
    }

    /// The same query under another cost rule.
    #[must_use]
    pub fn cost_rule(self, cost_rule: CostRule) -> Self {
        Self { cost_rule, ..self }
    }
}
