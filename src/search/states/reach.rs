//! The gems and goals that the ball cannot reach even in the relaxed graph. It opens no more locks
//! in one move than there are keys within reach.

use super::encoding::has_bit;
use super::moves::{Branch, Condition, Moves, Test};
use super::recorder::Recorder;
use crate::board::{Board, Cell, Query, Tile};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::search::list::List;

const WORK_PER_BRANCH: usize = 6;

#[derive(Default)]
pub(super) struct Reach {
    /// For each position: whether the ball can rest there, and whether it can win there.
    reached: List<(bool, bool)>,
    /// The gems and the keys that it can take.
    items: List<u64>,
    pending: List<Branch>,
}

impl Reach {
    /// Adds their cells to `cells`.
    pub fn missed(
        &mut self,
        recorder: &mut Recorder,
        board: &Board,
        query: &Query,
        cells: &mut Vec<Cell>,
    ) -> Result<()> {
        self.spread(recorder)?;
        let (size, encoding) = (board.extent(), recorder.encoding);
        let gems = size.each_cell().filter(|&cell| board.tile(cell).has(Tile::GEM));
        for (cell, &bit) in gems.zip(encoding.gems.iter()) {
            if !has_bit(&self.items, bit) {
                cells.try_push(cell)?;
            }
        }
        for &goal in query.goals {
            let position = recorder.moves.position_of(size.index(goal), recorder.budget)?;
            if !self.reached.get(position as usize).is_some_and(|&(_, wins)| wins) {
                cells.try_push(goal)?;
            }
        }
        Ok(())
    }

    /// Sweeps over the positions until it finds no more of them, and no more keys.
    fn spread(&mut self, recorder: &mut Recorder) -> Result<()> {
        let (Self { reached, items, pending }, encoding) = (self, recorder.encoding);
        reached.reset();
        items.reset();
        pending.reset();
        items.renew(encoding.words, recorder.budget)?.fill(0);
        reached.push((true, false), recorder.budget)?;
        let mut has_news = true;
        while std::mem::take(&mut has_news) {
            let mut from = Moves::NOWHERE;
            while let Some(&(is_rested_on, _)) = reached.get(from as usize) {
                crate::hooks::checkpoint();
                if is_rested_on && !recorder.moves.are_rolled(from) {
                    recorder.roll_moves(from)?;
                }
                let Recorder { moves, budget, .. } = recorder;
                reached.extend(moves.positions.len() - reached.len(), budget)?.fill((false, false));
                budget.work(1)?;
                pending.clear();
                if is_rested_on {
                    pending
                        .extend(4, budget)?
                        .copy_from_slice(&moves.positions[from as usize].moves);
                }
                while let Some(branch) = pending.pop() {
                    budget.work(WORK_PER_BRANCH + items.len())?;
                    if branch.is_test() {
                        let Test { condition, next: [no, yes] } = moves.tests[branch.index()];
                        let is_lock = matches!(condition, Condition::HasEnoughKeys(_));
                        pending.push(no, budget)?;
                        if !is_lock || moves.holds(condition, items, encoding, budget)? {
                            pending.push(yes, budget)?;
                        }
                        continue;
                    }
                    let (step, effect) =
                        (moves.transitions[branch.index()], moves.effect(branch.index()));
                    for (word, (items, bits)) in items.iter_mut().zip(effect).enumerate() {
                        has_news |= bits & !*items & encoding.keys_in(word) != 0;
                        *items |= bits & (encoding.gems_in(word) | encoding.keys_in(word));
                    }
                    let (rests, wins) = &mut reached[step.to as usize];
                    has_news |= !*rests && !step.is_caught && step.to < from;
                    (*rests, *wins) = (*rests || !step.is_caught, *wins || step.wins);
                }
                from += 1;
            }
        }
        Ok(())
    }
}
