//! Drops the gems that cannot be missed, so that states which differ only in those become one.
//!
//! If every transition that takes gem `b` also takes gem `a`, any route that has `b` has `a`. In a
//! maze to be painted, that leaves about one gem for each corridor.
//!
//! A dropped gem counts as taken from the start. The same strings of letters then win, and on the
//! same cell, because a move that a win cuts short is a transition too. A gem that no transition
//! takes drops all the others, and the level stays impossible.

use super::encoding::{Encoding, has_bit, set_bit};
use super::moves::Moves;
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;

#[derive(Default)]
pub(super) struct Dominance {
    /// For each gem, a state's worth of words: what all its transitions have in common.
    common: List<u64>,
    dropped: List<u64>,
}

impl Dominance {
    /// Makes the start's transition take the dropped gems. All moves must have been rolled.
    pub fn drop_gems(
        &mut self,
        moves: &mut Moves,
        encoding: &Encoding,
        budget: &mut Budget,
    ) -> Result<()> {
        self.common.reset();
        self.dropped.reset();
        self.find(moves, encoding, true, budget)?;
        let start = &mut moves.effects[Moves::ONTO_START * encoding.words..];
        start.iter_mut().zip(self.dropped.iter()).for_each(|(word, dropped)| *word |= dropped);
        if moves.transitions.iter().any(|transition| transition.is_caught) {
            self.find(moves, encoding, false, budget)?;
        }
        Ok(())
    }

    /// The gems that could be dropped if no move were cut short. They add little to a lower bound.
    pub fn minor_gems(&self) -> &[u64] {
        &self.dropped
    }

    fn find(
        &mut self,
        moves: &Moves,
        encoding: &Encoding,
        with_caught: bool,
        budget: &mut Budget,
    ) -> Result<()> {
        let words = encoding.words;
        let common = self.common.renew(encoding.gems.len().saturating_mul(words), budget)?;
        common.fill(u64::MAX);
        let effects = moves.transitions.iter().zip(moves.effects.chunks_exact(words));
        for (_, effect) in effects.filter(|(transition, _)| with_caught || !transition.is_caught) {
            budget.work(words)?;
            for gem in encoding.gems_among(effect) {
                budget.work(2 + words)?;
                common[gem * words..].iter_mut().zip(effect).for_each(|(all, word)| *all &= word);
            }
        }
        let dropped = self.dropped.renew(words, budget)?;
        dropped.fill(0);
        for (&bit, common) in encoding.gems.iter().zip(common.chunks_exact(words)) {
            // A gem that is dropped later leaves its own to the gem that drops it.
            budget.work(2 * words)?;
            if !has_bit(dropped, bit) {
                for other in encoding.gems_among(common).filter(|&gem| encoding.gems[gem] != bit) {
                    budget.work(2)?;
                    set_bit(dropped, encoding.gems[other]);
                }
            }
        }
        Ok(())
    }
}
