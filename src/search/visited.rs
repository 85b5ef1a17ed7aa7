//! The states that a search has met, numbered in that order. Each is a few words.

use super::index::{Index, hash};
use super::limit::Budget;
use super::list::List;
use crate::error::Result;

/// The `index`th of a list of states, or of anything else that has a state's `words`.
#[inline(always)]
pub(super) fn nth(list: &[u64], words: usize, index: usize) -> &[u64] {
    &list[index * words..][..words]
}

#[derive(Default)]
pub(super) struct Visited {
    /// A state's worth of words for each.
    states: List<u64>,
    words: usize,
    count: usize,
    index: Index,
}

impl Visited {
    pub fn reset(&mut self) {
        self.states.reset();
        self.index.reset();
    }

    /// Leaves only state 0, which is all zeros and is never found: the game before a ball is put
    /// on the board.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn restart(&mut self, words: usize, budget: &mut Budget) -> Result<()> {
        self.states.clear();
        self.states.extend(words, budget)?.fill(0);
        (self.count, self.words) = (1, words);
        self.index.clear(0, budget)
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

    /// The number of a state, and whether it is new. `change` gives each of its words, from that
    /// word's place and its value in state `from`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn insert(
        &mut self,
        from: usize,
        change: impl Fn(usize, u64) -> u64,
        budget: &mut Budget,
    ) -> Result<(usize, bool)> {
        self.index.make_room(self.count + 1, budget)?;
        let words = self.words;
        self.states.extend(words, budget)?;
        let (known, state) = self.states.split_at_mut(self.count * words);
        let (state, before, mut hashed) = (&mut state[..words], nth(known, words, from), 0);
        for word in 0..words {
            state[word] = change(word, before[word]);
            hashed = hash(hashed, state[word]);
        }
        let (slot, number) = self.index.find(hashed, |number| nth(known, words, number) == state);
        if number != 0 {
            self.states.truncate(self.count * words);
            return Ok((number, false));
        }
        self.index.set(slot, hashed, self.count);
        self.count += 1;
        Ok((self.count - 1, true))
    }
}
