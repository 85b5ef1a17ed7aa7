//! The positions and soft-locks of several balls: a breadth-first search lists every state. A cell
//! gets the marks of all the states that have a player on it.

use super::routes::mark_players;
use super::states::States;
use crate::board::Lineup;
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::mark;
use crate::search::soft_locks::SoftLocks;

/// What [`SoftLocks`] spends.
const WORK_PER_MOVE: usize = 8;
const BYTES_PER_MOVE: u64 = 10;

/// Its nodes count from 0, and states from 1.
#[derive(Default)]
pub(super) struct Listing {
    /// For each node and move, the node that it leads to.
    ends: List<u32>,
    goals: List<u32>,
    soft_locks: SoftLocks,
}

impl Listing {
    /// Says whether the level can be won.
    pub fn mark(
        &mut self,
        states: &mut States,
        start: &Lineup,
        marks: &mut [u8],
        budget: &mut Budget,
    ) -> Result<bool> {
        let Self { ends, goals, soft_locks } = self;
        ends.reset();
        goals.reset();
        let (mut node, mut nodes) = (0, states.number(start, budget)?.0);
        let moves = states.moves(&states.lineup(1));
        while node < nodes {
            budget.work(WORK_PER_MOVE * moves)?;
            budget.memory(BYTES_PER_MOVE * moves as u64, 0)?;
            let from = states.lineup(node + 1);
            ends.extend(moves, budget)?.fill(node as u32);
            if states.has_won(&from) {
                goals.push(node as u32, budget)?;
            } else {
                for number in 0..moves {
                    let Some(next) = states.after(&from, number, budget)? else { continue };
                    let (state, _) = states.number(&next.lineup, budget)?;
                    (ends[node * moves + number], nodes) = (state as u32 - 1, nodes.max(state));
                }
            }
            node += 1;
        }
        soft_locks.find(ends, moves as u32, goals)?;
        for (state, &of_state) in (1..).zip(&soft_locks.marks) {
            mark_players(&states.lineup(state), of_state, states.board().extent(), marks);
        }
        Ok(soft_locks.marks[0] & mark::SOFT_LOCK == 0)
    }
}
