//! A* over states, with ties broken by the order of the search itself.
//!
//! ```text
//! open = [the start]
//! for each total cost, from the least:
//!     for each entry of open, in order:
//!         if its total cost is greater, keep it
//!         else if it has won, return it
//!         else if its state is new, put its four moves in its place, and look at those next
//! ```
//!
//! The open list stays in the alphabetical order of its routes, and the bound is consistent. So
//! states are met by total cost and then by route, and the first route to any of them is the best.

use super::bound::Bound;
use super::moves::Moves;
use super::recorder::Recorder;
use crate::board::Heading;
use crate::error::{Error, Result};
use crate::search::limit::MOST_COST;
use crate::search::list::List;
use crate::search::path::{Arrival, Attempt, Path};
use crate::search::visited::Visited;

const WORK_PER_STATE: usize = 20;

/// How a visited state was first reached.
#[derive(Clone, Copy, Default)]
struct Node {
    path: Path,
    cost: u32,
    summary: u32,
}

/// A move that is waiting for its turn.
#[derive(Clone, Copy, Default)]
struct Waiting {
    path: Path,
    transition: u32,
    /// The cost after it, plus the bound.
    total: u32,
    wins: bool,
}

#[derive(Default)]
pub(super) struct AStar {
    nodes: List<Node>,
    /// The open list is `kept`, then `stack` from its top, then the unread part of `open`.
    open: List<Waiting>,
    stack: List<Waiting>,
    kept: List<Waiting>,
}

impl AStar {
    pub fn reset(&mut self) {
        self.nodes.reset();
        self.open.reset();
        self.stack.reset();
        self.kept.reset();
    }

    /// Searches from the start, until it has done about `work`.
    #[inline(always)]
    pub fn search(
        &mut self,
        recorder: &mut Recorder,
        visited: &mut Visited,
        bound: &impl Bound,
        work: u64,
    ) -> Result<Attempt> {
        let Self { nodes, open, stack, kept } = self;
        let encoding = recorder.encoding;
        let until = recorder.budget.work_done().saturating_add(work);
        visited.restart(recorder.words, recorder.budget)?;
        nodes.clear();
        stack.clear();
        kept.clear();
        nodes
            .push(Node { summary: bound.summary_at_start(), ..Node::default() }, recorder.budget)?;
        let first = waiting(
            recorder,
            bound,
            (Path::default(), Moves::ONTO_START),
            &nodes[0],
            visited.state(0),
        );
        kept.push(first.0, recorder.budget)?;
        kept.truncate(first.1.into());

        while let Some(now) = kept.iter().map(|entry| entry.total).min() {
            if now >= MOST_COST {
                return Err(Error::LimitReached);
            }
            std::mem::swap(open, kept);
            kept.clear();
            recorder.budget.work(2 * open.len())?;
            let mut unread = open.iter();
            while let Some(entry) = stack.pop().or_else(|| unread.next().copied()) {
                debug_assert!(entry.total >= now, "the bound is consistent");
                if entry.total > now {
                    kept.push(entry, recorder.budget)?;
                    continue;
                } else if entry.wins {
                    return Ok(Attempt::Ended(Some(Arrival { path: entry.path, cost: now })));
                }
                crate::hooks::checkpoint();
                recorder.budget.work(visited.work_per_state())?;
                let (from, transition) = (entry.path.place(), entry.transition as usize);
                let effect = recorder.moves.effect(transition);
                let (state, is_new) =
                    visited.insert(from, encoding.change(effect), recorder.budget)?;
                if !is_new {
                    continue;
                } else if recorder.budget.work_done() > until {
                    return Ok(Attempt::OutOfWork);
                }

                let (before, step) = (nodes[from], recorder.moves.transitions[transition]);
                let summary = bound.summary_after(before.summary, transition);
                let node = Node { path: entry.path, cost: before.cost + step.cost, summary };
                nodes.push(node, recorder.budget)?;
                if !recorder.moves.are_rolled(step.to) {
                    recorder.roll_moves(step.to)?;
                }
                recorder.budget.work(WORK_PER_STATE + 4 * (bound.work() + recorder.words))?;
                stack.make_room(4, recorder.budget)?;
                let bits = visited.state(state);
                let moves = &recorder.moves.positions[step.to as usize].moves;
                for heading in (0..4).rev().map(Heading::from_bits) {
                    let transition = recorder.moves.follow(
                        moves[heading as usize],
                        bits,
                        encoding,
                        recorder.budget,
                    )?;
                    let path = Path::after(state, heading);
                    let (entry, has_hope) =
                        waiting(recorder, bound, (path, transition), &node, bits);
                    stack.push_if(has_hope, entry);
                }
            }
        }
        Ok(Attempt::Ended(None))
    }

    /// For each state that the last search opened.
    pub fn costs(&self) -> impl Iterator<Item = u32> {
        self.nodes.iter().map(|node| node.cost)
    }

    pub fn path_to(&self, state: usize) -> Path {
        self.nodes[state].path
    }
}

/// The entry for a transition from a state, and whether it can lead to a win.
#[inline(always)]
fn waiting(
    recorder: &Recorder,
    bound: &impl Bound,
    (path, transition): (Path, usize),
    from: &Node,
    state: &[u64],
) -> (Waiting, bool) {
    let (step, effect) =
        (recorder.moves.transitions[transition], recorder.moves.effect(transition));
    let wins = step.wins & recorder.encoding.has_all_gems(state, effect);
    let to_go = bound.cost(step.to, bound.summary_after(from.summary, transition));
    let total = from.cost + step.cost + if wins { 0 } else { to_go.unwrap_or(0) };
    (Waiting { path, transition: transition as u32, total, wins }, wins | to_go.is_some())
}
