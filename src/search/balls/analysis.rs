//! Analysis of several balls: a breadth-first search lists every state, and [`RouteGraph`] does
//! the rest. A cell gets the marks of all the states that have a player on it.

use super::states::States;
use crate::board::Lineup;
use crate::error::{Error, Result};
use crate::output::Output;
use crate::search::analysis::marks_of;
use crate::search::limit::{Budget, MOST_COST};
use crate::search::list::List;
use crate::search::route_graph::{BYTES_PER_NODE, RouteGraph, no_move};
use crate::search::{Report, mark};

/// What the graph spends on the four moves of one ball.
const WORK_PER_BALL: usize = 60;

#[derive(Default)]
pub(super) struct Analysis {
    /// Its nodes count from 0, and states from 1.
    graph: RouteGraph<true>,
    /// For each node, the cost of the first route to it. Keeping that low keeps the graph's sums safe.
    costs: List<u32>,
    /// For each cell.
    marks: List<u8>,
}

impl Analysis {
    pub fn run(
        &mut self,
        states: &mut States,
        start: &Lineup,
        cell_marks: Option<Output<u8>>,
        budget: &mut Budget,
    ) -> Result<Report> {
        self.build_graph(states, start, budget)?;
        let report = self.graph.report(states.cost_rule)?;
        self.graph.mark_optimal(report);

        let size = states.board().extent();
        self.marks.reset();
        let marks = self.marks.renew(size.cells(), budget)?;
        marks.fill(0);
        for (state, &of_state) in (1..).zip(self.graph.marks()) {
            for ball in states.lineup(state).balls() {
                marks[size.index(ball.at)] |= marks_of(ball, of_state);
            }
        }
        if let Some(mut cell_marks) = cell_marks {
            cell_marks.write(0, marks);
        }
        // The graph counted states, and the report counts cells.
        let count = |mark| marks.iter().filter(|&&marks| marks & mark != 0).count() as u32;
        Ok(Report {
            positions: count(mark::POSITION),
            soft_locks: count(mark::SOFT_LOCK),
            ..report
        })
    }

    fn build_graph(
        &mut self,
        states: &mut States,
        start: &Lineup,
        budget: &mut Budget,
    ) -> Result<()> {
        states.number(start, budget)?;
        let balls = states.moves(&states.lineup(1)) / 4;
        self.graph.reset(balls);
        self.costs.reset();
        self.costs.push(0, budget)?;
        let mut node = 0;
        while node < self.costs.len() {
            budget.work(WORK_PER_BALL * balls)?;
            budget.memory(BYTES_PER_NODE * balls as u64, 0)?;
            let from = states.lineup(node + 1);
            let has_won = states.has_won(&from);
            for ball in 0..balls {
                let mut moves = [no_move(node as u32); 4];
                for (number, end) in (4 * ball..).zip(&mut moves).filter(|_| !has_won) {
                    let Some(next) = states.after(&from, number, budget)? else { continue };
                    let (state, is_new) = states.number(&next.lineup, budget)?;
                    *end = (state as u32 - 1, next.cost);
                    match self.costs[node] + next.cost {
                        MOST_COST.. if is_new => return Err(Error::LimitReached),
                        cost if is_new => self.costs.push(cost, budget)?,
                        _ => {}
                    }
                }
                self.graph.add(moves, has_won, states.cost_rule)?;
            }
            node += 1;
        }
        Ok(())
    }
}
