//! A list for the inner loops of searches, whose conditional push needs no branch.
//!
//! A search on a board that does not change knows the most room that it can need, and says so in
//! [`List::reset_for`]. A search over states does not, so its lists count against a [`Budget`].

use super::limit::Budget;
use crate::error::{Error, Result};
use crate::memory::TryGrow;
use std::ops::{Deref, DerefMut};

/// Each list may use this much without asking, so that a small search never does.
const FREE_BYTES: usize = 8 << 10;
/// Indexes must fit 30 bits.
const MOST_ITEMS: usize = 1 << 29;

/// It keeps its memory between questions, but is *granted* room anew in each. A budget's count is
/// then the same whatever the solver did before. It reads as a slice.
pub(super) struct List<T> {
    slots: Vec<T>,
    len: usize,
    granted: usize,
    /// The lesser of `granted` and the slots.
    room: usize,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), len: 0, granted: 0, room: 0 }
    }
}

impl<T: Copy + Default> List<T> {
    const FREE: usize = FREE_BYTES / size_of::<T>();

    /// Empties it for a new question that has a budget.
    #[inline(always)]
    pub fn reset(&mut self) {
        self.reset_for(Self::FREE);
    }

    /// Empties it for a new question that will [`reserve`](Self::reserve) at most `most` slots.
    #[inline(always)]
    pub fn reset_for(&mut self, most: usize) {
        (self.len, self.granted, self.room) = (0, most, most.min(self.slots.len()));
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Must precede `more` pushes, wanted or not.
    #[inline(always)]
    pub fn reserve(&mut self, more: usize) -> Result<()> {
        crate::hooks::checkpoint();
        if self.len + more > self.room { self.grow_within_grant(self.len + more) } else { Ok(()) }
    }

    /// The same, for a list that counts against a budget.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn make_room(&mut self, more: usize, budget: &mut Budget) -> Result<()> {
        if more > self.room - self.len {
            let needed = self.len.saturating_add(more);
            self.grow(needed, needed.max(self.granted + self.granted / 2), budget)?;
        }
        Ok(())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn push_if(&mut self, wanted: bool, item: T) {
        let len = self.len;
        self.slots[len] = item;
        self.len = len + usize::from(wanted);
    }

    /// Makes room for `more` pushes, in a form that keeps the length in a register between them.
    #[inline(always)]
    pub fn appender(&mut self, more: usize, budget: &mut Budget) -> Result<Appender<'_, T>> {
        self.make_room(more, budget)?;
        Ok(Appender { slots: &mut self.slots, len: self.len, list_len: &mut self.len })
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn push(&mut self, item: T, budget: &mut Budget) -> Result<()> {
        self.make_room(1, budget)?;
        self.push_if(true, item);
        Ok(())
    }

    /// Adds `more` items, which hold whatever was there, and returns them.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn extend(&mut self, more: usize, budget: &mut Budget) -> Result<&mut [T]> {
        self.make_room(more, budget)?;
        self.len += more;
        Ok(&mut self.slots[self.len - more..self.len])
    }

    /// Makes it `len` items long. They hold anything, so old ones are never copied.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn renew(&mut self, len: usize, budget: &mut Budget) -> Result<&mut [T]> {
        self.len = 0;
        if len > self.room {
            self.grow(len, len, budget)?;
        }
        self.len = len;
        Ok(&mut self.slots[..len])
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len])
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[cold]
    fn grow(&mut self, needed: usize, wanted: usize, budget: &mut Budget) -> Result<()> {
        grant(&mut self.granted, [needed, wanted, size_of::<T>()], self.len > 0, budget)?;
        if self.len == 0 && self.slots.capacity() < needed {
            (self.slots, self.room) = (Vec::new(), 0);
        }
        self.grow_within_grant(needed)
    }

    /// Capacities double up to a quarter of the grant, so the last copy needs at most 1.25 times the
    /// grant. Only a little more than is needed gets written.
    #[cold]
    fn grow_within_grant(&mut self, needed: usize) -> Result<()> {
        debug_assert!(needed <= self.granted);
        let (most, len) = (self.granted, needed.next_multiple_of(256).min(self.granted));
        if len > self.slots.capacity() {
            let capacity = if len > most / 4 { most } else { most >> (most / len).ilog2() };
            self.slots.try_reserve_exact(capacity - self.slots.len())?;
        }
        self.slots.try_lengthen(len, T::default())?;
        self.room = len;
        Ok(())
    }
}

/// Grants the `wanted` number of items, if that which is `needed` is more than a list has.
#[inline(never)]
fn grant(
    granted: &mut usize,
    [needed, wanted, item_size]: [usize; 3],
    has_items: bool,
    budget: &mut Budget,
) -> Result<()> {
    let bytes = |items: usize| items as u64 * item_size as u64;
    if needed > MOST_ITEMS {
        return Err(Error::LimitReached);
    } else if needed > *granted {
        // Its items are in two places while they move.
        budget.memory(bytes(wanted - *granted), if has_items { bytes(*granted) } else { 0 })?;
        // The system takes about this long to hand over new memory.
        budget.work(bytes(wanted) as usize / 4)?;
        *granted = wanted;
    }
    Ok(())
}

/// The end of a [`List`], which gets its new length when this is dropped.
pub(super) struct Appender<'a, T> {
    slots: &'a mut [T],
    len: usize,
    list_len: &'a mut usize,
}

impl<T> Appender<'_, T> {
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, item: T) {
        self.slots[self.len] = item;
        self.len += usize::from(wanted);
    }
}

impl<T> Drop for Appender<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.list_len = self.len;
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.slots[..self.len]
    }
}

impl<T> DerefMut for List<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.slots[..self.len]
    }
}
