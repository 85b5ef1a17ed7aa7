//! The open list of A*, kept in the alphabetical order of its routes.
//!
//! It is read in *rounds*, one for each total cost. A round takes the entries that are due from
//! the front and moves the others to the back, so the order never changes. A hop is short, which
//! bounds how many rounds an entry waits.

use super::blocks::Spot;
use super::trail::Path;
use crate::error::Result;
use crate::memory::TryGrow;
use fearless_simd::{prelude::*, u16x16};

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Entry {
    pub spot: Spot,
    pub path: Path,
}

/// How many entries are scanned at once.
const LANES: usize = 16;
/// The most entries added between two calls of [`Frontier::make_room`].
const BURST: usize = 4;

#[derive(Default)]
pub(super) struct Frontier {
    entries: Vec<Entry>,
    /// The low bits of each entry's total cost.
    due: Vec<u16>,
    /// This round reads `front..round_end`, and the next has `round_end..back` so far.
    front: usize,
    round_end: usize,
    back: usize,
    /// The total cost of this round.
    now: u32,
}

impl Frontier {
    pub fn reset(&mut self, now: u32) -> Result<()> {
        (self.front, self.round_end, self.back, self.now) = (0, 0, 0, now);
        self.recentre()
    }

    #[inline(always)]
    pub fn now(&self) -> u32 {
        self.now
    }

    #[inline(always)]
    pub fn make_room(&mut self) -> Result<()> {
        if self.front < BURST || self.back + LANES + BURST > self.entries.len() {
            self.recentre()?;
        }
        Ok(())
    }

    /// Adds an entry that is `wanted` before all that this round has yet to read.
    #[inline(always)]
    pub fn push_front_if(&mut self, wanted: bool, entry: Entry, delay: u16) {
        self.write(self.front - 1, entry, delay);
        self.front -= usize::from(wanted);
    }

    /// Adds an entry that is `wanted`, and not due, after all that this round has read.
    #[inline(always)]
    pub fn push_back_if(&mut self, wanted: bool, entry: Entry, delay: u16) {
        self.write(self.back, entry, delay);
        self.back += usize::from(wanted);
    }

    #[inline(always)]
    fn write(&mut self, index: usize, entry: Entry, delay: u16) {
        self.entries[index] = entry;
        self.due[index] = (self.now as u16).wrapping_add(delay);
    }

    /// Takes the first entry of the least total cost.
    #[inline(always)]
    pub fn pop<S: Simd>(&mut self, simd: S) -> Result<Option<Entry>> {
        loop {
            if self.front == self.round_end {
                if self.front == self.back {
                    return Ok(None);
                }
                self.start_round(simd);
            }
            self.make_room()?;
            let (front, back) = (self.front, self.back);
            let due = u16x16::from_slice(simd, &self.due[front..front + LANES]);
            let unread = LANES.min(self.round_end - front);
            let waiting =
                (due.simd_eq(self.now as u16).to_bitmask() | 1 << unread).trailing_zeros() as usize;
            // Moving a whole vector is faster than counting; the surplus is overwritten later.
            self.entries.copy_within(front..front + LANES, back);
            due.store_slice(&mut self.due[back..back + LANES]);
            (self.front, self.back) = (front + waiting, back + waiting);
            if waiting < unread {
                self.front += 1;
                return Ok(Some(self.entries[front + waiting]));
            }
        }
    }

    #[inline(always)]
    fn start_round<S: Simd>(&mut self, simd: S) {
        self.round_end = self.back;
        let now = self.now as u16;
        let (vectors, rest) = self.due[self.front..self.back].as_chunks::<LANES>();
        let mut wait = u16::MAX;
        if !vectors.is_empty() {
            let mut waits = u16x16::splat(simd, wait);
            for due in vectors {
                waits = waits.min(u16x16::from_slice(simd, due) - now);
            }
            wait = waits.reduce_min();
        }
        for due in rest {
            wait = wait.min(due.wrapping_sub(now));
        }
        self.now += u32::from(wait);
    }

    /// Moves the entries back towards the start, with room on both sides in proportion to them.
    #[cold]
    fn recentre(&mut self) -> Result<()> {
        let len = self.back - self.front;
        let (front, capacity) = (len / 8 + 64, len + len / 2 + 1024);
        self.due.try_lengthen(capacity, 0)?;
        self.entries.try_lengthen(capacity, Entry::default())?;
        self.entries.copy_within(self.front..self.back, front);
        self.due.copy_within(self.front..self.back, front);
        (self.front, self.round_end, self.back) =
            (front, self.round_end - self.front + front, front + len);
        Ok(())
    }
}
