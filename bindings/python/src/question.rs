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

    /// The exception for an error, with the start or goal at fault.
    #[cold]
    pub fn refusal(self, error: Error, board: &Board) -> PyErr {
        let Some(cell) = board.explain(error, &self.query(board), &[]).cell else {
            return errors::plain(error);
        };
        let given = match error {
            Error::StartOutside | Error::StartBlocked => self.start,
            _ => self.goals.map(|goals| goals.into_place(cell)),
        };
        given.unwrap_or(cell.into()).refusal(error, crate::level::shape(board))
    }
}
