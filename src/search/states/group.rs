//! Picks the gems for a pattern database. The choice changes only the speed, never the answer.
//!
//! Most gems are taken on the way to a few awkward ones, and only those need to be in the group. So
//! it follows the best route for the group so far, and adds the gem that this route misses by most.

use super::bound::Bound;
use super::distances::{Distances, NEVER};
use super::encoding::{Encoding, has_bit};
use super::moves::Moves;
use super::patterns::Patterns;
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::visited::nth;
use crate::simd::with_narrow_simd;

#[derive(Clone, Copy, Default)]
struct Gem {
    /// How many transitions take it.
    takers: u32,
    /// The cost of taking it from the nearest position that the route is known to have.
    distance: u16,
    need: Need,
}

/// How much the group would gain from a gem, from least to most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// It is in the group, or is taken with one that is.
    Covered,
    OnTheWay,
    #[default]
    Missed,
}

#[derive(Default)]
pub(super) struct Picker {
    gems: List<Gem>,
    /// With a target for each gem.
    distances: Distances,
    /// A state's worth of words.
    bits: List<u64>,
}

impl Picker {
    pub fn reset(&mut self) {
        self.gems.reset();
        self.distances.reset();
        self.bits.reset();
    }

    /// Adds gems until the group has `size`, or covers them all. False if it covered them already.
    pub fn enlarge(
        &mut self,
        patterns: &mut Patterns,
        (size, minor_gems): (usize, &[u64]),
        (moves, encoding): (&Moves, &Encoding),
        budget: &mut Budget,
    ) -> Result<bool> {
        let before = patterns.group.len();
        if before == 0 && encoding.gems.len() <= size {
            patterns.group.renew(encoding.gems.len(), budget)?.copy_from_slice(&encoding.gems);
            return Ok(!encoding.gems.is_empty());
        } else if self.gems.is_empty() {
            self.survey(moves, encoding, budget)?;
        }
        for gem in self.gems.iter_mut() {
            gem.distance = NEVER;
            gem.need = if gem.need == Need::Covered { Need::Covered } else { Need::Missed };
        }
        self.visit(Moves::START);
        self.mark(nth(&moves.effects, encoding.words, Moves::ONTO_START), Need::Covered, encoding);
        self.mark(minor_gems, Need::Covered, encoding);
        if before > 0 {
            with_narrow_simd!(simd => self.follow(&patterns.bound(simd), moves, encoding, budget))?;
        }
        while patterns.group.len() < size {
            let merit = |gem: &Gem| (gem.need, gem.distance, std::cmp::Reverse(gem.takers));
            let best = self.gems.iter().zip(encoding.gems.iter()).max_by_key(|(gem, _)| merit(gem));
            let Some((_, &bit)) = best.filter(|(gem, _)| gem.need != Need::Covered) else { break };
            patterns.group.push(bit, budget)?;
            self.cover(bit, moves, encoding, budget)?;
        }
        Ok(patterns.group.len() > before)
    }

    /// Finds each gem's distance from each position.
    fn survey(&mut self, moves: &Moves, encoding: &Encoding, budget: &mut Budget) -> Result<()> {
        self.gems.renew(encoding.gems.len(), budget)?.fill(Gem::default());
        self.bits.renew(encoding.words, budget)?;
        self.distances.clear(moves, self.gems.len(), NEVER - 1, budget)?;
        for (index, transition) in moves.transitions.iter().enumerate().skip(Moves::FIRST_MOVE) {
            budget.work(encoding.words)?;
            for gem in encoding.gems_among(nth(&moves.effects, encoding.words, index)) {
                budget.work(4)?;
                self.gems[gem].takers += u32::from(transition.to != Moves::NOWHERE);
                self.distances.add(gem, transition);
            }
        }
        self.distances.settle(&moves.transitions[Moves::FIRST_MOVE..], budget)
    }

    /// Walks a best route of the relaxed graph for the present group.
    #[inline(always)]
    fn follow(
        &mut self,
        bound: &impl Bound,
        moves: &Moves,
        encoding: &Encoding,
        budget: &mut Budget,
    ) -> Result<()> {
        let mut at = Moves::START;
        let mut left = bound.summary_after(bound.summary_at_start(), Moves::ONTO_START);
        // Capped costs need not fall at each move, so the moves are counted too.
        for _ in 0..bound.cost(at, left).unwrap_or(0) {
            let transitions = moves.transitions_from(at);
            budget.work(transitions.len() * bound.work() + self.gems.len())?;
            let totals = transitions.filter_map(|index| {
                let (transition, left) =
                    (&moves.transitions[index], bound.summary_after(left, index));
                let to_go = if left == 0 && transition.wins {
                    0
                } else {
                    bound.cost(transition.to, left)?
                };
                Some((transition.cost + to_go, index, to_go))
            });
            let Some((_, index, to_go)) = totals.min() else { break };
            (at, left) = (moves.transitions[index].to, bound.summary_after(left, index));
            self.visit(at);
            self.mark(nth(&moves.effects, encoding.words, index), Need::OnTheWay, encoding);
            if to_go == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Notes that the route will take the gem with this bit.
    fn cover(
        &mut self,
        bit: u32,
        moves: &Moves,
        encoding: &Encoding,
        budget: &mut Budget,
    ) -> Result<()> {
        budget.work(moves.transitions.len() + 4 * self.gems.len())?;
        let mut always = std::mem::take(&mut self.bits);
        always.fill(u64::MAX);
        for (transition, effect) in
            moves.transitions.iter().zip(moves.effects.chunks_exact(encoding.words))
        {
            if has_bit(effect, bit) && transition.to != Moves::NOWHERE {
                always.iter_mut().zip(effect).for_each(|(always, word)| *always &= word);
                budget.work(encoding.words + self.gems.len())?;
                self.visit(transition.to);
            }
        }
        self.mark(&always, Need::Covered, encoding);
        self.bits = always;
        Ok(())
    }

    fn visit(&mut self, position: u32) {
        for (gem, &cost) in self.gems.iter_mut().zip(self.distances.from(position).as_flattened()) {
            gem.distance = gem.distance.min(cost);
        }
    }

    fn mark(&mut self, bits: &[u64], need: Need, encoding: &Encoding) {
        for gem in encoding.gems_among(bits) {
            self.gems[gem].need = self.gems[gem].need.min(need);
        }
    }
}
