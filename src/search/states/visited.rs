//! The states that a search has met, numbered in that order: a hash table with linear probing.

use super::encoding::{Encoding, nth};
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;

const FIRST_SLOTS: usize = 128;

/// The top half of a state's hash, then its number. 0 is an empty slot.
type Slot = u64;

#[derive(Default)]
pub(super) struct Visited {
    /// A state's worth of words for each.
    states: List<u64>,
    words: usize,
    count: usize,
    slots: List<Slot>,
    /// The other table, while it grows.
    spare: List<Slot>,
}

impl Visited {
    pub fn reset(&mut self) {
        self.states.reset();
        self.slots.reset();
        self.spare.reset();
    }

    /// Leaves only state 0, which is all zeros and is in no slot: the game before the ball is put
    /// on the board.
    #[inline(always)]
    pub fn restart(&mut self, words: usize, budget: &mut Budget) -> Result<()> {
        self.states.clear();
        self.states.extend(words, budget)?.fill(0);
        self.slots.renew(FIRST_SLOTS, budget)?.fill(0);
        (self.count, self.words) = (1, words);
        Ok(())
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn state(&self, number: usize) -> &[u64] {
        nth(&self.states, self.words, number)
    }

    /// What looking one state up costs. It rises as the table outgrows each cache.
    #[inline(always)]
    pub fn work_per_state(&self) -> usize {
        self.words + 8 + (self.count >> 12).min(40)
    }

    /// The number of the state that a transition's `effect` makes of `from`, and whether it is new.
    #[inline(always)]
    pub fn insert(
        &mut self,
        (from, effect): (usize, &[u64]),
        encoding: &Encoding,
        budget: &mut Budget,
    ) -> Result<(usize, bool)> {
        if 2 * self.count >= self.slots.len() {
            self.grow(budget)?;
        }
        let words = self.words;
        self.states.extend(words, budget)?;
        let (known, state) = self.states.split_at_mut(self.count * words);
        let (state, before, mut hash) = (&mut state[..words], nth(known, words, from), 0u64);
        for word in 0..words {
            let position = if word == 0 { encoding.position_mask } else { 0 };
            state[word] = before[word] & !position | effect[word];
            hash = (hash.rotate_left(26) ^ state[word]).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        let slots = &mut self.slots[..];
        let mut at = home(hash, slots);
        while slots[at] != 0 {
            let number = slots[at] as u32 as usize;
            if (slots[at] ^ hash) >> 32 == 0 && nth(known, words, number) == state {
                self.states.truncate(self.count * words);
                return Ok((number, false));
            }
            at = (at + 1) & (slots.len() - 1);
        }
        slots[at] = hash >> 32 << 32 | self.count as u64;
        self.count += 1;
        Ok((self.count - 1, true))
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
