//! The rules that a game chooses.

use super::{Cell, GameStatus};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub goal: GoalRule,
    pub cost: CostRule,
}

/// One of a few values, which level text gives by a word and a saved board by its place in the list.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// New values go at the end.
    const WORDS: &[(&str, Self)];
    /// The words, as an error lists them.
    const LIST: &str;

    fn place(self) -> u8 {
        Self::WORDS.iter().take_while(|(_, value)| *value != self).count() as u8
    }

    fn word(self) -> &'static str {
        Self::WORDS[usize::from(self.place())].0
    }
}

macro_rules! choices {
    ($($type:ty: $first:literal = $first_value:expr $(, $word:literal = $value:expr)*;)*) => {$(
        impl Choice for $type {
            const WORDS: &[(&str, Self)] = &[($first, $first_value) $(, ($word, $value))*];
            const LIST: &str = concat!($first $(, " or ", $word)*);
        }
    )*};
}

choices! {
    Edge: "wall" = Self::Wall, "fall" = Self::Fall, "wrap" = Self::Wrap;
    Portal: "roll" = Self::Roll, "stop" = Self::Stop;
    GoalRule: "catch" = Self::Catch, "rest" = Self::Rest;
    CostRule: "cells" = Self::Cells, "moves" = Self::Moves;
    GameStatus: "playing" = Self::Playing, "won" = Self::Won, "lost" = Self::Lost;
    bool: "yes" = true, "no" = false;
}

/// Where the ball starts, where it should go, and by which rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query<'a> {
    /// The ball's cell.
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
