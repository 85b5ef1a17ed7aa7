//! Finds numbered items by their hashes: a table with linear probing. The items are kept elsewhere.

use super::limit::Budget;
use super::list::List;
use crate::error::Result;

const FIRST_SLOTS: usize = 128;

/// The top half of an item's hash, then its number, which is not 0. An empty slot is 0.
type Slot = u64;

#[derive(Default)]
pub(super) struct Index {
    slots: List<Slot>,
    /// The other table, while it grows.
    spare: List<Slot>,
}

/// The hash of some words, given that of all but the last.
#[inline(always)]
pub(super) fn hash(so_far: u64, word: u64) -> u64 {
    (so_far.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Index {
    pub fn reset(&mut self) {
        self.slots.reset();
        self.spare.reset();
    }

    /// Empties it, and leaves room for about `items`.
    #[inline(always)]
    pub fn clear(&mut self, items: usize, budget: &mut Budget) -> Result<()> {
        self.slots.renew(FIRST_SLOTS.max(2 * items).next_power_of_two(), budget)?.fill(0);
        Ok(())
    }

    /// Must come before it has this many items.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn make_room(&mut self, items: usize, budget: &mut Budget) -> Result<()> {
        while 2 * items > self.slots.len() {
            self.grow(budget)?;
        }
        Ok(())
    }

    /// The slot of the item that `is_it` accepts, and its number. If there is none, an empty slot
    /// and 0. `is_it` may be asked about 0.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn find(&self, hash: u64, is_it: impl Fn(usize) -> bool) -> (usize, usize) {
        let slots = &self.slots[..];
        let mut at = home(hash, slots);
        loop {
            // Whether an item is new is hard to predict, so no branch depends on that.
            let number = slots[at] as u32 as usize;
            if number.min(((slots[at] ^ hash) >> 32) as usize) == 0 && (number == 0) | is_it(number)
            {
                return (at, number);
            }
            at = (at + 1) & (slots.len() - 1);
        }
    }

    /// The number that [`find`](Self::find) would try first, or 0. It takes no branch.
    #[inline(always)]
    pub fn guess(&self, hash: u64) -> usize {
        self.slots[home(hash, &self.slots)] as u32 as usize
    }

    /// Puts a number in the slot that [`find`](Self::find) gave.
    #[inline(always)]
    pub fn set(&mut self, slot: usize, hash: u64, number: usize) {
        self.slots[slot] = hash >> 32 << 32 | number as u64;
    }

    #[cold]
    fn grow(&mut self, budget: &mut Budget) -> Result<()> {
        let factor = if self.slots.len() < 1 << 16 { 4 } else { 2 };
        budget.work(2 * self.slots.len())?;
        let larger = self.spare.renew(factor * self.slots.len(), budget)?;
        larger.fill(0);
        for &slot in self.slots.iter().filter(|&&slot| slot != 0) {
            let mut at = home(slot, larger);
            while larger[at] != 0 {
                at = (at + 1) & (larger.len() - 1);
            }
            larger[at] = slot;
        }
        std::mem::swap(&mut self.slots, &mut self.spare);
        Ok(())
    }
}

/// The slot where the search for a hash begins.
#[inline(always)]
fn home(hash: u64, slots: &[Slot]) -> usize {
    (((hash >> 32) * slots.len() as u64) >> 32) as usize
}
