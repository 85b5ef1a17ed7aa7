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
use super::encoding::Width;
use super::list::List;
use super::moves::{MOST_COST, Moves};
use super::path::{Found, Outcome, Path};
use super::recorder::Recorder;
use super::visited::Visited;
use crate::board::Heading;
use crate::error::{Error, Result};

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
    edge: u32,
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
    pub fn search<W: Width>(
        &mut self,
        recorder: &mut Recorder<W>,
        visited: &mut Visited,
        bound: &impl Bound,
        work: u64,
    ) -> Result<Outcome> {
        let Self { nodes, open, stack, kept } = self;
        let (encoding, width) = (recorder.encoding, recorder.width);
        let until = recorder.budget.work_done().saturating_add(work);
        visited.restart(width, recorder.budget)?;
        nodes.clear();
        stack.clear();
        kept.clear();
        nodes
            .push(Node { summary: bound.summary_at_start(), ..Node::default() }, recorder.budget)?;
        let first = waiting(
            recorder,
            bound,
            (Path::default(), Moves::START_EDGE),
            &nodes[0],
            &visited.states,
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
                    return Ok(Outcome::Ended(Some(Found { path: entry.path, cost: now })));
                }
                crate::hooks::checkpoint();
                recorder.budget.work(visited.work_per_state(width))?;
                let (from, edge) = (entry.path.state(), entry.edge as usize);
                let effect = width.of(&recorder.moves.effects, edge);
                let (state, is_new) =
                    visited.insert((from, effect), (encoding, width), recorder.budget)?;
                if !is_new {
                    continue;
                } else if recorder.budget.work_done() > until {
                    return Ok(Outcome::OutOfWork);
                }

                let (before, step) = (nodes[from], recorder.moves.edges[edge]);
                let summary = bound.summary_after(before.summary, edge);
                let node = Node { path: entry.path, cost: before.cost + step.cost, summary };
                nodes.push(node, recorder.budget)?;
                if !recorder.moves.are_rolled(step.to) {
                    recorder.roll_moves(step.to)?;
                }
                recorder.budget.work(WORK_PER_STATE + 4 * (bound.work() + width.words()))?;
                stack.make_room(4, recorder.budget)?;
                let bits = width.of(&visited.states, state);
                let moves = &recorder.moves.positions[step.to as usize].moves;
                for heading in (0..4).rev().map(Heading::from_bits) {
                    let edge = recorder.moves.follow(
                        moves[heading as usize],
                        bits,
                        encoding,
                        recorder.budget,
                    )?;
                    let path = Path::new(state, heading);
                    let (entry, has_hope) = waiting(recorder, bound, (path, edge), &node, bits);
                    stack.push_if(has_hope, entry);
                }
            }
        }
        Ok(Outcome::Ended(None))
    }

    pub fn path_to(&self, state: usize) -> Path {
        self.nodes[state].path
    }
}

/// The entry for an edge from a state, and whether it can lead to a win.
#[inline(always)]
fn waiting<W: Width>(
    recorder: &Recorder<W>,
    bound: &impl Bound,
    (path, edge): (Path, usize),
    from: &Node,
    state: &[u64],
) -> (Waiting, bool) {
    let (step, effect) =
        (recorder.moves.edges[edge], recorder.width.of(&recorder.moves.effects, edge));
    let wins = step.wins & recorder.encoding.has_all_gems(state, effect);
    let to_go = bound.cost(step.to, bound.summary_after(from.summary, edge));
    let total = from.cost + step.cost + if wins { 0 } else { to_go.unwrap_or(0) };
    (Waiting { path, edge: edge as u32, total, wins }, wins | to_go.is_some())
}
