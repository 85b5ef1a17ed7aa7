//! A pattern database: for a *group* of the gems, the least cost in the relaxed graph of taking at
//! least a given subset of them and then winning. That is a consistent lower bound for the
//! whole level.
//!
//! Transitions that take gems of the group fall into a few *classes*, by where they end and what
//! they take. A route's next such transition is of some class, which gives the Held-Karp
//! recurrence:
//!
//! ```text
//! cost(position, left) = the least, over the classes, of
//!                            distance(position, class) + after(left, class)
//! after(left, class)   = cost(class's end, left without the class's gems), if it takes one of left
//! ```
//!
//! Only `after` is stored, so the table does not grow with the positions, and a cost is one sum of
//! two rows and the least of its lanes. Class 0 is winning, which is all that the empty set needs.

use super::bound::Bound;
use super::distances::{Distances, LANES, Lanes, NEVER};
use super::encoding::has_bit;
use super::moves::Moves;
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::visited::nth;
use crate::simd::with_narrow_simd;
use fearless_simd::{prelude::*, u16x32};

pub(super) const MOST_GEMS: usize = 24;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Class {
    to: u32,
    /// A bit for each gem of the group, as in every subset here.
    gems: u32,
    wins: bool,
}

#[derive(Default)]
pub(super) struct Patterns {
    /// The group's gems, as their bits in a state.
    pub group: List<u32>,
    /// For each transition, the subset that it takes.
    taken: List<u32>,
    classes: List<Class>,
    distances: Distances,
    /// A row for each subset.
    after: List<Lanes>,
}

impl Patterns {
    pub fn reset(&mut self) {
        self.group.reset();
        self.taken.reset();
        self.classes.reset();
        self.distances.reset();
        self.after.reset();
    }

    /// About what a table for so many gems takes, in bytes and in work alike.
    pub fn estimate(gems: usize) -> u64 {
        (size_of::<Lanes>() as u64 * (5 * gems as u64 / 2).div_ceil(LANES as u64)) << gems
    }

    /// Fills the table for the group. If that would take more than `most_bytes`, gems are dropped
    /// from its end until it does not.
    pub fn build(
        &mut self,
        moves: &Moves,
        words: usize,
        most_bytes: u64,
        budget: &mut Budget,
    ) -> Result<()> {
        loop {
            self.classify(moves, words, budget)?;
            let row_bytes = self.classes.len().div_ceil(LANES) * size_of::<Lanes>();
            if (row_bytes as u64) << self.group.len() <= most_bytes || self.group.pop().is_none() {
                break;
            }
        }
        // A cost is a sum of one distance for each gem, and one to win.
        let cap = (NEVER - 1) / (self.group.len() as u16 + 1);
        self.distances.clear(moves, self.classes.len(), cap, budget)?;
        for (transition, &gems) in moves.transitions.iter().zip(self.taken.iter()) {
            if transition.from == Moves::NOWHERE {
                continue;
            }
            if transition.wins {
                self.distances.add(0, transition);
            }
            let class = Class { to: transition.to, gems, wins: transition.wins };
            if gems != 0
                && let Some(index) = self.classes.iter().position(|&it| it == class)
            {
                self.distances.add(index, transition);
            }
        }
        self.distances.settle(&moves.transitions[Moves::FIRST_MOVE..], budget)?;

        let (chunks, subsets) = (self.distances.chunks, 1usize << self.group.len());
        budget.work(subsets.saturating_mul(self.classes.len() * (1 + chunks) / 2 + 16 * chunks))?;
        self.after.renew(subsets * chunks, budget)?;
        with_narrow_simd!(simd => self.fill(simd));
        Ok(())
    }

    fn classify(&mut self, moves: &Moves, words: usize, budget: &mut Budget) -> Result<()> {
        budget.work(moves.transitions.len() * (1 + self.group.len() / 2))?;
        self.taken.renew(moves.transitions.len(), budget)?;
        self.classes.clear();
        self.classes.push(Class::default(), budget)?;
        for (index, transition) in moves.transitions.iter().enumerate() {
            let effect = nth(&moves.effects, words, index);
            let gems = self
                .group
                .iter()
                .rev()
                .fold(0, |gems, &bit| gems << 1 | u32::from(has_bit(effect, bit)));
            self.taken[index] = gems;
            let class = Class { to: transition.to, gems, wins: transition.wins };
            if gems != 0 && transition.from != Moves::NOWHERE {
                budget.work(self.classes.len())?;
                if !self.classes.contains(&class) {
                    self.classes.push(class, budget)?;
                }
            }
        }
        Ok(())
    }

    /// Taking gems makes a subset's number smaller, so each row needs only those before it.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S) {
        let (chunks, distances, classes) =
            (self.distances.chunks, self.distances.rows(), &self.classes[..]);
        let after = &mut self.after[..];
        after.fill([NEVER; LANES]);
        after[0][0] = 0;
        for left in 1..1u32 << self.group.len() {
            let (done, row) = after.split_at_mut(left as usize * chunks);
            let table = Table { simd, chunks, distances, after: done, taken: &[], group: 0 };
            for (after, class) in row.as_flattened_mut().iter_mut().zip(classes) {
                let rest = left & !class.gems;
                if rest == 0 && class.wins {
                    *after = 0;
                } else if rest != left {
                    *after = table.least_sum(class.to, rest);
                }
            }
        }
    }

    #[inline(always)]
    pub fn bound<S: Simd>(&self, simd: S) -> impl Bound {
        let (chunks, distances) = (self.distances.chunks, self.distances.rows());
        let group = (1 << self.group.len()) - 1;
        Table { simd, chunks, distances, after: &self.after, taken: &self.taken, group }
    }
}

/// A view of the [`Patterns`], for inner loops to keep in registers.
struct Table<'a, S> {
    simd: S,
    chunks: usize,
    distances: &'a [Lanes],
    after: &'a [Lanes],
    taken: &'a [u32],
    group: u32,
}

impl<S: Simd> Table<'_, S> {
    #[inline(always)]
    fn least_sum(&self, position: u32, left: u32) -> u16 {
        let (near, far) = (position as usize * self.chunks, left as usize * self.chunks);
        let (mut least, mut chunk) = (u16x32::splat(self.simd, NEVER), 0);
        // There is seldom a second chunk, so this loop is best not unrolled.
        loop {
            let distances = u16x32::simd_from(self.simd, self.distances[near + chunk]);
            let after = u16x32::simd_from(self.simd, self.after[far + chunk]);
            (least, chunk) = (least.min(distances.saturating_add(after)), chunk + 1);
            if chunk >= self.chunks {
                break;
            }
        }
        // Unlike `reduce_min`, this compiles to x86's one instruction for it.
        let (low, high) = least.split();
        low.min(high).as_slice().iter().fold(NEVER, |least, &lane| least.min(lane))
    }
}

impl<S: Simd> Bound for Table<'_, S> {
    fn summary_at_start(&self) -> u32 {
        self.group
    }

    #[inline(always)]
    fn summary_after(&self, left: u32, transition: usize) -> u32 {
        left & !self.taken[transition]
    }

    #[inline(always)]
    fn cost(&self, position: u32, left: u32) -> Option<u32> {
        let cost = self.least_sum(position, left);
        (cost != NEVER).then_some(cost.into())
    }

    #[inline(always)]
    fn work(&self) -> usize {
        1 + 2 * self.chunks
    }
}
