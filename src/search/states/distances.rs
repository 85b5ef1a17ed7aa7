//! Costs in the relaxed graph from every position to many targets at once.
//!
//! A *target* is a set of transitions, and reaching it means making one of them. Each position has
//! a row with a lane for each target, so one vector operation relaxes a transition for [`LANES`]
//! targets:
//!
//! ```text
//! until nothing changes, for each transition:  row[from] = min(row[from], row[to] + cost)
//! ```

use super::moves::{Moves, Transition};
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::simd::with_narrow_simd;
use fearless_simd::{prelude::*, u16x32};

pub(super) const LANES: usize = 32;
pub(super) const NEVER: u16 = u16::MAX;

pub(super) type Lanes = [u16; LANES];

#[derive(Default)]
pub(super) struct Distances {
    rows: List<Lanes>,
    /// How many vectors a row has.
    pub chunks: usize,
    /// Greater costs count as this. That keeps the triangle inequality, so they stay consistent
    /// lower bounds, and it keeps their sums under [`NEVER`].
    cap: u16,
}

impl Distances {
    pub fn reset(&mut self) {
        self.rows.reset();
    }

    /// About the work of settling them. The sweeps grow with the width of the board.
    pub fn estimate(moves: &Moves) -> u64 {
        moves.transitions.len() as u64 * (8 + moves.positions.len().isqrt() as u64 / 2)
    }

    /// Starts with every target out of reach.
    pub fn clear(
        &mut self,
        moves: &Moves,
        targets: usize,
        cap: u16,
        budget: &mut Budget,
    ) -> Result<()> {
        (self.chunks, self.cap) = (targets.div_ceil(LANES), cap);
        let len = moves.positions.len().saturating_mul(self.chunks);
        self.rows.renew(len, budget)?.fill([NEVER; LANES]);
        budget.work(len)
    }

    /// Makes a transition one of a target's.
    #[inline(always)]
    pub fn add(&mut self, target: usize, transition: &Transition) {
        let cost =
            &mut self.rows[transition.from as usize * self.chunks + target / LANES][target % LANES];
        *cost = (*cost).min(transition.cost.min(self.cap.into()) as u16);
    }

    #[inline(always)]
    pub fn rows(&self) -> &[Lanes] {
        &self.rows
    }

    #[inline(always)]
    pub fn from(&self, position: u32) -> &[Lanes] {
        &self.rows[position as usize * self.chunks..][..self.chunks]
    }

    /// The Bellman-Ford algorithm. Transitions were found in order from the start, so sweeps in
    /// alternate directions carry a cost a long way each.
    pub fn settle(&mut self, transitions: &[Transition], budget: &mut Budget) -> Result<()> {
        for chunk in 0..self.chunks {
            for sweep in 0.. {
                budget.work(2 * transitions.len())?;
                if !with_narrow_simd!(simd => self.sweep(simd, transitions, chunk, sweep % 2 == 0))
                {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Relaxes every transition for one vector of targets, and says whether that changed anything.
    #[inline(always)]
    fn sweep<S: Simd>(
        &mut self,
        simd: S,
        transitions: &[Transition],
        chunk: usize,
        backwards: bool,
    ) -> bool {
        let (rows, chunks, cap) = (&mut self.rows[..], self.chunks, self.cap);
        let mut changed = u16x32::splat(simd, 0);
        for index in 0..transitions.len() {
            let transition =
                &transitions[if backwards { transitions.len() - 1 - index } else { index }];
            let beyond = u16x32::simd_from(simd, rows[transition.to as usize * chunks + chunk]);
            let row = &mut rows[transition.from as usize * chunks + chunk];
            let (before, cost) =
                (u16x32::simd_from(simd, *row), transition.cost.min(cap.into()) as u16);
            // The last `min` caps the sum, unless it is `NEVER`.
            let after = before.min(beyond.saturating_add(cost).min(beyond.max(cap)));
            after.store_slice(row);
            changed |= before ^ after;
        }
        !changed.simd_eq(0).all_true()
    }
}
