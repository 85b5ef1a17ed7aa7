//! Shares a route's work between searching and making the bound stronger.
//!
//! ```text
//! search with no bound
//! while the search runs out of work, with a few times as much in each stage:
//!     add the gems that `group` picks to a pattern database of about that much work
//!     search again, with the bound that it now gives
//! ```
//!
//! So an easy level pays for no tables, and a hard one spends about half of its work on them.

use super::astar::AStar;
use super::distances::Distances;
use super::dominance::Dominance;
use super::group::Picker;
use super::moves::Moves;
use super::patterns::{MOST_GEMS, Patterns};
use super::recorder::Recorder;
use super::ties::{Solved, Ties};
use crate::error::Result;
use crate::search::Report;
use crate::search::path::{Arrival, Attempt, Path};
use crate::search::visited::Visited;
use crate::simd::with_narrow_simd;

const FIRST_STAGE: u64 = 4000;
const GROWTH: u64 = 4;

#[derive(Default)]
pub(super) struct Stages {
    astar: AStar,
    dominance: Dominance,
    picker: Picker,
    patterns: Patterns,
    /// Whether the last stage used `patterns`.
    has_bound: bool,
    pub ties: Ties,
}

impl Stages {
    /// `was_tried` skips the first stage, for a level that the breadth-first search gave up on.
    pub fn search(
        &mut self,
        recorder: &mut Recorder,
        visited: &mut Visited,
        was_tried: bool,
    ) -> Result<Option<Arrival>> {
        self.astar.reset();
        self.picker.reset();
        self.patterns.reset();
        let most_bytes = recorder.budget.bytes_left() / 3;
        let (mut work, mut is_last) = (FIRST_STAGE, false);
        self.has_bound = false;
        if !was_tried && let Attempt::Ended(found) = self.attempt(recorder, visited, work)? {
            return Ok(found);
        }
        loop {
            work = work.saturating_mul(GROWTH);
            // On a large board, even the moves and their distances may be too much for now.
            let may_pay = |moves: &Moves| Distances::estimate(moves) <= work;
            if may_pay(recorder.moves) && recorder.roll_all(work)? && may_pay(recorder.moves) {
                if !self.has_bound {
                    self.dominance.drop_gems(recorder.moves, recorder.encoding, recorder.budget)?;
                }
                is_last = !self.strengthen(recorder, work, most_bytes)?;
                self.has_bound = true;
            }
            let work = if is_last { u64::MAX } else { work };
            if let Attempt::Ended(found) = self.attempt(recorder, visited, work)? {
                return Ok(found);
            }
        }
    }

    /// Follows a [`search`](Self::search) that has found a par of more than 0.
    pub fn count_routes(&mut self, level: Solved) -> Result<Report> {
        let Self { astar, patterns, ties, has_bound, .. } = self;
        with_narrow_simd!(simd => ties.count(level, astar, has_bound.then(|| patterns.bound(simd))))
    }

    #[inline(never)]
    fn attempt(
        &mut self,
        recorder: &mut Recorder,
        visited: &mut Visited,
        work: u64,
    ) -> Result<Attempt> {
        let Self { astar, patterns, has_bound, .. } = self;
        with_narrow_simd!(simd => astar.search(recorder, visited, &has_bound.then(|| patterns.bound(simd)), work))
    }

    pub fn path_to(&self, state: usize) -> Path {
        self.astar.path_to(state)
    }

    /// Makes the best pattern database that it may. False if more work would not better it.
    fn strengthen(&mut self, recorder: &mut Recorder, work: u64, most_bytes: u64) -> Result<bool> {
        let Recorder { moves, encoding, budget, .. } = recorder;
        let fits = |&gems: &usize| Patterns::estimate(gems) <= work.min(most_bytes);
        let size = (1..=MOST_GEMS).take_while(fits).count();
        let is_larger = self.picker.enlarge(
            &mut self.patterns,
            (size, self.dominance.minor_gems()),
            (moves, encoding),
            budget,
        )?;
        if is_larger || !self.has_bound {
            self.patterns.build(moves, encoding.words, most_bytes, budget)?;
        }
        let took_all_it_could = self.patterns.group.len() == size;
        let more_gems_fit = size < encoding.gems.len().min(MOST_GEMS);
        Ok(took_all_it_could && more_gems_fit && work < most_bytes)
    }
}
