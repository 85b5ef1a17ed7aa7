//! The open list of A*, kept in the alphabetical order of its routes.
//!
//! It is read in *rounds*, one for each total cost, like a tape that passes a head. An entry that
//! is not due goes to the part already read. One that is due is popped, and what follows from it
//! is pushed in its place. Here routes have their total costs, in the round of cost 5:
//!
//! ```text
//! read                  unread
//!                       d:7  l:5  u:9                d is not due
//! d:7                   l:5  u:9                     l is popped, and leads to ld and lu
//! d:7                   ld:9  lu:5  u:9              lu is popped, and leads nowhere
//! d:7  ld:9  u:9                                     the next round, of cost 7, reads these
//! ```
//!
//! The two parts together are always in alphabetical order, though no routes are ever compared.
//! Both are in one array, the unread part first:
//!
//! ```text
//! ... free | front: unread | round_end: read | back: free ...
//! ```
//!
//! A segment is under 128 cells, so an entry waits through fewer than 256 rounds. That keeps the
//! work linear, and lets 16 bits tell the costs apart.

use super::node::Node;
use crate::error::Result;
use crate::memory::TryGrow;
use crate::search::path::Path;
use fearless_simd::{prelude::*, u16x16, u16x32};

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct OpenEntry {
    pub node: Node,
    pub path: Path,
}

/// How many entries are looked at, and how many moved, at once.
const SCAN: usize = 32;
const MOVE: usize = 8;
/// A list this short is read an entry at a time: a vector load would wait for the stores to it.
const SHORT: usize = 4;
/// The most entries added between two calls of [`OpenList::make_room`].
const BURST: usize = 4;
/// Entries are due less than this long after they are pushed.
const MAX_DELAY: u32 = 256;

#[derive(Default)]
pub(super) struct OpenList {
    entries: Vec<OpenEntry>,
    /// The low bits of each entry's total cost.
    due: Vec<u16>,
    /// This round reads `front..round_end`, and the next has `round_end..back` so far.
    front: usize,
    round_end: usize,
    back: usize,
    /// A bit for each entry from `front` on that is due. Past its highest set bit, nothing is
    /// known.
    window: u64,
    /// The total cost of this round.
    now: u32,
}

impl OpenList {
    pub fn reset(&mut self, now: u32) -> Result<()> {
        (self.front, self.round_end, self.back, self.window, self.now) = (0, 0, 0, 0, now);
        self.recentre()
    }

    #[inline(always)]
    pub fn now(&self) -> u32 {
        self.now
    }

    #[inline(always)]
    pub fn make_room(&mut self) -> Result<()> {
        if self.front < BURST || self.back + u64::BITS as usize + MOVE + BURST > self.entries.len()
        {
            self.recentre()?;
        }
        Ok(())
    }

    /// Adds an entry that is `wanted` before all that this round has yet to read.
    #[inline(always)]
    pub fn push_front_if(&mut self, wanted: bool, entry: OpenEntry, delay: u32) {
        debug_assert!(!wanted || delay < MAX_DELAY);
        self.write(self.front - 1, entry, delay);
        self.front -= usize::from(wanted);
        self.window = self.window << u32::from(wanted) | u64::from(wanted & (delay == 0));
    }

    /// Adds an entry that is `wanted`, and not due, after all that this round has read.
    #[inline(always)]
    pub fn push_back_if(&mut self, wanted: bool, entry: OpenEntry, delay: u32) {
        debug_assert!(!wanted || delay > 0, "an entry that is due must be read in this round");
        self.write(self.back, entry, delay);
        self.back += usize::from(wanted);
    }

    #[inline(always)]
    fn write(&mut self, index: usize, entry: OpenEntry, delay: u32) {
        self.entries[index] = entry;
        self.due[index] = (self.now + delay) as u16;
    }

    /// Takes the first entry of the least total cost, and leaves room for a burst.
    #[inline(always)]
    pub fn pop<S: Simd>(&mut self, simd: S) -> Result<Option<OpenEntry>> {
        debug_assert!(self.front <= self.round_end && self.round_end <= self.back);
        self.make_room()?;
        while self.window == 0 {
            if self.front == self.round_end {
                if self.front == self.back {
                    return Ok(None);
                }
                if self.front + 1 == self.back {
                    return Ok(Some(self.pop_only_entry()));
                }
                self.start_round(simd);
            }
            let unread = SCAN.min(self.round_end - self.front);
            self.window = self.scan(simd, unread);
            if self.window == 0 {
                self.postpone(unread);
                self.make_room()?;
            }
        }
        let waiting = self.window.trailing_zeros();
        let entry = self.entries[self.front + waiting as usize];
        debug_assert_eq!(self.due[self.front + waiting as usize], self.now as u16);
        self.postpone(waiting as usize);
        (self.front, self.window) = (self.front + 1, self.window >> waiting >> 1);
        Ok(Some(entry))
    }

    /// A round of one entry, as along any corridor, needs no scan.
    #[inline(always)]
    fn pop_only_entry(&mut self) -> OpenEntry {
        self.now += u32::from(self.due[self.front].wrapping_sub(self.now as u16));
        self.back = self.front;
        self.entries[self.front]
    }

    #[inline(always)]
    fn scan<S: Simd>(&self, simd: S, count: usize) -> u64 {
        let (due, now) = (&self.due[self.front..][..SCAN], self.now as u16);
        if count <= SHORT {
            due[..count].iter().rev().fold(0, |window, &due| window << 1 | u64::from(due == now))
        } else {
            u16x32::from_slice(simd, due).simd_eq(now).to_bitmask() & ((1 << count) - 1)
        }
    }

    /// Moves `count` entries from the front to the back.
    #[inline(always)]
    fn postpone(&mut self, count: usize) {
        let (mut from, mut to) = (self.front, self.back);
        (self.front, self.back) = (from + count, to + count);
        // Moving whole vectors is faster than counting; the surplus is overwritten later.
        loop {
            self.entries.copy_within(from..from + MOVE, to);
            self.due.copy_within(from..from + MOVE, to);
            (from, to) = (from + MOVE, to + MOVE);
            if from >= self.front {
                break;
            }
        }
    }

    #[inline(always)]
    fn start_round<S: Simd>(&mut self, simd: S) {
        self.round_end = self.back;
        let (due, now) = (&self.due[self.front..self.back], self.now as u16);
        let wait = match due.first_chunk::<16>() {
            Some(_) => {
                let mut waits = u16x16::splat(simd, u16::MAX);
                for due in due.as_chunks::<16>().0.iter().chain(due.last_chunk()) {
                    waits = waits.min(u16x16::from_slice(simd, due) - now);
                }
                waits.reduce_min()
            }
            None => due.iter().fold(u16::MAX, |wait, due| wait.min(due.wrapping_sub(now))),
        };
        self.now += u32::from(wait);
    }

    /// Moves the entries back towards the start, with room on both sides in proportion to them.
    #[cold]
    fn recentre(&mut self) -> Result<()> {
        let len = self.back - self.front;
        let (front, capacity) = (len / 8 + 32, len + len / 2 + len.min(256) + 256);
        self.due.try_reserve_exact(capacity.saturating_sub(self.due.len()))?;
        self.entries.try_reserve_exact(capacity.saturating_sub(self.entries.len()))?;
        self.due.try_lengthen(capacity, 0)?;
        self.entries.try_lengthen(capacity, OpenEntry::default())?;
        self.entries.copy_within(self.front..self.back, front);
        self.due.copy_within(self.front..self.back, front);
        (self.front, self.round_end, self.back) =
            (front, self.round_end - self.front + front, front + len);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Heading;
    use crate::simd::with_narrow_simd;

    /// The model is a plain list, in which a popped entry is replaced by those pushed after it.
    #[test]
    fn pops_the_first_entry_of_the_least_cost() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut list = OpenList::default();
        // Costs pass 2^16, and lists grow past a scan's width or stay short.
        for (first_cost, spread, most_children) in [(0, 3, 4), (65_000, 256, 4), (9, 40, 2)] {
            list.reset(first_cost).unwrap();
            let (mut model, mut place, mut made) = (Vec::new(), 0, 0);
            loop {
                let fewest = usize::from(model.is_empty());
                let children = if made < 3000 { rng.usize(fewest..=most_children) } else { 0 };
                for _ in 0..children {
                    let (wanted, delay) = (model.is_empty() || rng.u32(..8) > 0, rng.u32(..spread));
                    let path = Path::after(made, Heading::Down);
                    list.push_front_if(wanted, OpenEntry { path, ..OpenEntry::default() }, delay);
                    if wanted {
                        model.insert(place, (list.now() + delay, path));
                    }
                    made += 1;
                }
                let popped = with_narrow_simd!(simd => list.pop(simd)).unwrap();
                let Some(first) = (0..model.len()).min_by_key(|&index| model[index].0) else {
                    assert!(popped.is_none() && made >= 3000);
                    break;
                };
                place = first;
                assert_eq!((list.now(), popped.unwrap().path), model.remove(first));
            }
        }
    }

    #[test]
    fn an_entry_pushed_back_follows_those_read_and_precedes_the_unread() {
        let entry = |rest| OpenEntry { path: Path::after(rest, Heading::Up), ..Default::default() };
        let mut list = OpenList::default();
        list.reset(5).unwrap();
        for (rest, delay) in [(4, 2), (2, 0), (1, 2)] {
            list.push_front_if(true, entry(rest), delay);
        }
        let mut order = Vec::new();
        while let Some(popped) = with_narrow_simd!(simd => list.pop(simd)).unwrap() {
            list.push_back_if(order.is_empty(), entry(3), 2);
            order.push((list.now(), popped.path));
        }
        assert_eq!(order, [(5, 2), (7, 1), (7, 3), (7, 4)].map(|(at, n)| (at, entry(n).path)));
    }
}
