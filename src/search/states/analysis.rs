//! Analysis over states: a breadth-first search lists them all, and [`RouteGraph`] does the rest.

use super::encoding::Width;
use super::list::List;
use super::moves::{Edge, MOST_COST, Moves};
use super::recorder::Recorder;
use super::visited::Visited;
use crate::error::{Error, Result};
use crate::output::Output;
use crate::search::route_graph::RouteGraph;
use crate::search::{Report, mark};

const WORK_PER_STATE: usize = 80;

#[derive(Default)]
pub(super) struct Analysis {
    graph: RouteGraph,
    /// For each state, whether it has won, and the cost of the route that found it.
    found: List<(bool, u32)>,
    /// For each position, the marks of all its states.
    marks: List<u8>,
}

impl Analysis {
    pub fn run(
        &mut self,
        recorder: &mut Recorder<impl Width>,
        visited: &mut Visited,
        cell_marks: Option<Output<u8>>,
    ) -> Result<Report> {
        self.found.reset();
        self.marks.reset();
        self.explore(recorder, visited)?;
        let report = self.graph.report(recorder.cost_rule)?;
        if cell_marks.is_some() {
            self.graph.mark_optimal(report);
        }
        let positions = &recorder.moves.positions;
        let marks = self.marks.renew(positions.len(), recorder.budget)?;
        marks.fill(0);
        let states = visited.states.chunks_exact(recorder.width.words()).skip(1);
        for (state, state_marks) in states.zip(self.graph.marks()) {
            marks[(state[0] & recorder.encoding.position_mask) as usize] |= state_marks;
        }
        if let Some(cell_marks) = cell_marks.map(|marks| marks.fill(0)) {
            for (position, &marks) in positions.iter().zip(marks.iter()).skip(1) {
                cell_marks[position.cell as usize] = marks;
            }
        }
        let count = |mark| marks.iter().filter(|&&marks| marks & mark != 0).count() as u32;
        Ok(Report {
            positions: count(mark::POSITION),
            soft_locks: count(mark::SOFT_LOCK),
            ..report
        })
    }

    /// State `n` is the graph's node `n - 1`, since state 0 is before the start.
    fn explore(
        &mut self,
        recorder: &mut Recorder<impl Width>,
        visited: &mut Visited,
    ) -> Result<()> {
        let (encoding, width) = (recorder.encoding, recorder.width);
        visited.restart(width, recorder.budget)?;
        self.graph.reset();
        self.follow(recorder, visited, 0, Moves::START_EDGE)?;
        let mut state = 1;
        while state < visited.count() {
            recorder.budget.work(WORK_PER_STATE + 4 * visited.work_per_state(width))?;
            recorder.budget.memory(RouteGraph::BYTES_PER_NODE, 0)?;
            let (mut ends, has_won) = ([(state as u32 - 1, 0); 4], self.found[state - 1].0);
            if !has_won {
                let at = (width.of(&visited.states, state)[0] & encoding.position_mask) as u32;
                if !recorder.moves.are_rolled(at) {
                    recorder.roll_moves(at)?;
                }
                for (end, tree) in ends.iter_mut().zip(recorder.moves.positions[at as usize].moves)
                {
                    let edge = recorder.moves.follow(
                        tree,
                        width.of(&visited.states, state),
                        encoding,
                        recorder.budget,
                    )?;
                    let cost = recorder.moves.edges[edge].cost;
                    if cost > 0 {
                        *end = (self.follow(recorder, visited, state, edge)? as u32 - 1, cost);
                    }
                }
            }
            self.graph.add(ends, has_won, recorder.cost_rule)?;
            state += 1;
        }
        Ok(())
    }

    /// The state that an edge leads to from state `from`.
    #[inline(always)]
    fn follow(
        &mut self,
        recorder: &mut Recorder<impl Width>,
        visited: &mut Visited,
        from: usize,
        edge: usize,
    ) -> Result<usize> {
        let (encoding, width) = (recorder.encoding, recorder.width);
        let effect = width.of(&recorder.moves.effects, edge);
        let (state, is_new) = visited.insert((from, effect), (encoding, width), recorder.budget)?;
        if is_new {
            let has_all_gems = encoding.has_all_gems(width.of(&visited.states, state), effect);
            let Edge { wins, cost, .. } = recorder.moves.edges[edge];
            let cost = cost + from.checked_sub(1).map_or(0, |node| self.found[node].1);
            if cost >= MOST_COST {
                return Err(Error::LimitReached);
            }
            self.found.push((wins && has_all_gems, cost), recorder.budget)?;
        }
        Ok(state)
    }
}
