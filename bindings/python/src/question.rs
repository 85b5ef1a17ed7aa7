//! The arguments that all questions share.

use crate::cells::{Place, Places};
use crate::{errors, types};
use maze3::{Board, CostRule, Error, GoalRule, Query};
use pyo3::prelude::*;

/// What the caller gave in place of the level's own start, goals and rules.
#[derive(Default)]
pub struct Question {
    start: Option<Place>,
    goals: Option<Places>,
    goal_rule: Option<GoalRule>,
    cost_rule: Option<CostRule>,
}

impl Question {
    #[inline(always)]
    pub fn new(
        start: Option<Place>,
        goals: Option<Places>,
        goal_rule: Option<&Bound<PyAny>>,
        cost_rule: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let types = types::get();
        let goal_rule = types.goal_rule.optional(goal_rule)?;
        Ok(Self { start, goals, goal_rule, cost_rule: types.cost_rule.optional(cost_rule)? })
    }

    #[inline(always)]
    pub fn query<'a>(&'a self, board: &'a Board) -> Query<'a> {
        let mut query = board.query();
        query.start = self.start.as_ref().map_or(query.start, |start| start.cell);
        query.goals = self.goals.as_ref().map_or(query.goals, Places::cells);
        query.goal_rule = self.goal_rule.unwrap_or(query.goal_rule);
        query.cost_rule = self.cost_rule.unwrap_or(query.cost_rule);
        query
    }

    /// The exception for an error, with the start, goal, ball or letter at fault.
    #[cold]
    pub fn refusal(self, error: Error, board: &Board, moves: &str) -> PyErr {
        let fault = board.explain(error, &self.query(board), moves.as_bytes());
        // All that comes before a refused letter is ASCII.
        if let Some((index, letter)) = fault.letter.and_then(|at| moves.char_indices().nth(at)) {
            return errors::worded(error, format!("{error}: {letter:?} at index {index}"));
        }
        let Some(cell) = fault.cell else { return errors::plain(error) };
        let given = match (error, fault.ball) {
            (Error::StartOutside | Error::StartBlocked, _) => self.start,
            (_, Some(name)) => return errors::about_ball(error, name, cell),
            _ => self.goals.map(|goals| goals.into_place(cell)),
        };
        given.unwrap_or(cell.into()).refusal(error, crate::level::shape(board))
    }
}
