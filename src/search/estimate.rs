//! The work of a question about a board that needs no search over states, for the generator.
//!
//! Those searches count nothing, and which of them runs depends on the CPU. So the work is worked
//! out from the answer, as the nanoseconds that it takes with AVX2. `cargo bench -- slices` checks it.

use super::{UNREACHABLE, planes};
use crate::board::{Board, CostRule, Features, GoalRule, Query};
use crate::simd::with_narrow_simd;

/// How far a search had to go.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    /// The greatest cost. Planes take a round for each.
    pub depth: u32,
    /// How many cells it reached. The other searches take a step for each.
    pub cells: u32,
}

impl Span {
    pub fn of_table(costs: &[u32], query: &Query) -> Self {
        let (depth, reached) = with_narrow_simd!(_simd => {
            costs.iter().fold((0, 0), |(depth, reached), &cost| {
                // As a signed number, `UNREACHABLE` is the least.
                (cost.cast_signed().max(depth), reached + u32::from(cost != UNREACHABLE))
            })
        });
        // Such a table has only the rests, and the ball passed about three times as many cells.
        let cells = if query.goal_rule == GoalRule::Rest { 3 * reached } else { reached };
        Self { depth: depth.cast_unsigned(), cells: cells.min(costs.len() as u32) }
    }

    /// The work of a route or a table, or with `analyzes` of an analysis.
    pub fn work(self, board: &Board, cost_rule: CostRule, analyzes: bool) -> u64 {
        let set_up = 150 + 5 * board.extent().cells() as u64 / 4;
        let (search, for_analysis) = match planes::work_of_round(board, cost_rule) {
            Some(round) => (u64::from(self.depth) * round, 2),
            None if board.features().is_within(Features::ICE_AND_WALLS) => {
                (12 * u64::from(self.cells), 2)
            }
            None => (55 * u64::from(self.cells), 1),
        };
        if analyzes { 500 + for_analysis * (set_up + search) } else { set_up + search }
    }
}
