//! Analysis of a level with few states: a breadth-first search lists them all, and [`RouteGraph`] does the rest.
//!
//! ```text
//! put the ball on the start
//! for each state, in the order in which they were found:
//!     unless it has won, make its four moves, and note the states that are new
//!     add it to the graph as the next node
//! the graph marks each node; a cell gets the marks of all the states that rest on it
//! ```

use super::marks::Marks;
use super::moves::{Moves, Transition};
use super::recorder::Recorder;
use crate::error::{Error, Result};
use crate::search::Report;
use crate::search::limit::MOST_COST;
use crate::search::list::List;
use crate::search::route_graph::RouteGraph;
use crate::search::visited::Visited;

const WORK_PER_STATE: usize = 80;

/// The state before the ball is on the board. It is the only one that is not a node.
const BEFORE_THE_START: usize = 0;

/// The graph numbers the start 0, and [`Visited`] numbers it 1.
fn node_of(state: usize) -> u32 {
    (state - 1) as u32
}

/// What is known of a state from the route that first led to it.
#[derive(Clone, Copy, Default)]
struct Found {
    has_won: bool,
    /// The least cost is no greater, so keeping this under the limit keeps the graph's sums safe.
    cost: u32,
}

#[derive(Default)]
pub(super) struct Listing {
    graph: RouteGraph,
    /// For each state, by its number.
    found: List<Found>,
}

impl Listing {
    /// Marks the positions, and reports on the routes. `None` if there are too many states.
    pub fn run(
        &mut self,
        recorder: &mut Recorder,
        visited: &mut Visited,
        marks: &mut Marks,
        most_states: usize,
    ) -> Result<Option<Report>> {
        if !self.build_graph(recorder, visited, most_states)? {
            return Ok(None);
        }
        let report = self.graph.report(recorder.cost_rule)?;
        self.graph.mark_optimal(report);
        let marks = marks.of_positions(recorder)?;
        for state in BEFORE_THE_START + 1..visited.count() {
            let position = recorder.encoding.position(visited.state(state));
            marks[position as usize] |= self.graph.marks()[node_of(state) as usize];
        }
        Ok(Some(report))
    }

    fn build_graph(
        &mut self,
        recorder: &mut Recorder,
        visited: &mut Visited,
        most_states: usize,
    ) -> Result<bool> {
        visited.reset();
        self.graph.reset();
        self.found.reset();
        self.found.push(Found::default(), recorder.budget)?;
        visited.restart(recorder.words, recorder.budget)?;
        let mut state = self.follow(recorder, visited, BEFORE_THE_START, Moves::ONTO_START)?;
        while state < visited.count() {
            if state > most_states {
                return Ok(false);
            }
            recorder.budget.work(WORK_PER_STATE + 4 * visited.work_per_state())?;
            recorder.budget.memory(RouteGraph::BYTES_PER_NODE, 0)?;
            let has_won = self.found[state].has_won;
            let mut moves = [RouteGraph::no_move(node_of(state)); 4];
            if !has_won {
                self.make_moves(recorder, visited, state, &mut moves)?;
            }
            self.graph.add(moves, has_won, recorder.cost_rule)?;
            state += 1;
        }
        Ok(true)
    }

    /// Sets the node and the cost of each move that leads somewhere.
    #[inline(always)]
    fn make_moves(
        &mut self,
        recorder: &mut Recorder,
        visited: &mut Visited,
        state: usize,
        moves: &mut [(u32, u32); 4],
    ) -> Result<()> {
        let encoding = recorder.encoding;
        let position = encoding.position(visited.state(state));
        if !recorder.moves.are_rolled(position) {
            recorder.roll_moves(position)?;
        }
        for (end, tree) in moves.iter_mut().zip(recorder.moves.positions[position as usize].moves) {
            let taken =
                recorder.moves.follow(tree, visited.state(state), encoding, recorder.budget)?;
            if taken != Moves::DEAD {
                let next = self.follow(recorder, visited, state, taken)?;
                *end = (node_of(next), recorder.moves.transitions[taken].cost);
            }
        }
        Ok(())
    }

    /// The state that a transition leads to from state `from`.
    #[inline(always)]
    fn follow(
        &mut self,
        recorder: &mut Recorder,
        visited: &mut Visited,
        from: usize,
        transition: usize,
    ) -> Result<usize> {
        let (encoding, effect) = (recorder.encoding, recorder.moves.effect(transition));
        let (state, is_new) = visited.insert(from, encoding.change(effect), recorder.budget)?;
        if is_new {
            let Transition { wins, cost, .. } = recorder.moves.transitions[transition];
            let has_won = wins && encoding.has_all_gems(visited.state(state), effect);
            let cost = self.found[from].cost + cost;
            if cost >= MOST_COST {
                return Err(Error::LimitReached);
            }
            self.found.push(Found { has_won, cost }, recorder.budget)?;
        }
        Ok(state)
    }
}
