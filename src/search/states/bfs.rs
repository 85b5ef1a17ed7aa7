//! Fewest moves on a level with few possible states: breadth first, with a bit for each of them.
//!
//! Letters are tried in order, so the queue is in the alphabetical order of its routes and the
//! first win is the best. Nothing here branches on whether a state is new, which is what makes it
//! faster than A* for as long as a level stays small.

use super::encoding::Encoding;
use super::successors::Successors;
use crate::board::{Heading, each_heading};
use crate::error::Result;
use crate::search::list::List;
use crate::search::path::{Arrival, Attempt, Path};

/// The most bits that a state may have.
pub(super) const MOST_BITS: u32 = 20;
const WORK_PER_STATE: usize = 8;

#[derive(Default)]
pub(super) struct Bfs {
    /// Only the bits of the queue's states are set, so it is quick to clear.
    seen: List<u64>,
    /// The states in the order that they were met, after one for the game before the start.
    queue: List<(u32, Path)>,
}

impl Bfs {
    /// Searches until it has done about `work`.
    #[inline(always)]
    pub fn search(
        &mut self,
        moves: &mut impl Successors,
        encoding: &Encoding,
        work: u64,
    ) -> Result<Attempt> {
        debug_assert!(encoding.bits <= MOST_BITS);
        let (Self { seen, queue }, mask) = (self, encoding.position_mask);
        queue.iter().for_each(|&(state, _)| seen[state as usize / 64] = 0);
        queue.reset();
        seen.reset();
        let seen = seen.renew((1usize << encoding.bits).div_ceil(64), moves.budget())?;
        debug_assert!(seen.iter().all(|&word| word == 0));
        let ((start, is_goal), until) = (moves.start(), moves.budget().work_done() + work);
        queue.extend(2, moves.budget())?.fill((start as u32, Path::default()));
        seen[start as usize / 64] = 1 << (start % 64);
        if is_goal && encoding.has_all_gems(&[start], &[0]) {
            return Ok(Attempt::Ended(Some(Arrival { path: Path::default(), cost: 0 })));
        }

        let mut layer = 1..2;
        for cost in 1.. {
            crate::hooks::checkpoint();
            moves.budget().work(WORK_PER_STATE * layer.len())?;
            if layer.is_empty() {
                break;
            } else if moves.budget().work_done() > until {
                return Ok(Attempt::OutOfWork);
            }
            queue.make_room(4 * layer.len(), moves.budget())?;
            for head in layer.clone() {
                let state = u64::from(queue[head].0);
                let (bits, at) = (state & !mask, (state & mask) as usize);
                let effects = moves.effects(state, at)?;
                if encoding
                    .has_all_gems(&[bits], &[effects[0] | effects[1] | effects[2] | effects[3]])
                {
                    for heading in Heading::ALL {
                        if encoding.has_all_gems(&[bits], &[effects[heading as usize]])
                            && moves.wins(state, at, heading)?
                        {
                            let path = Path::after(head, heading);
                            return Ok(Attempt::Ended(Some(Arrival { path, cost })));
                        }
                    }
                }
                each_heading!(heading => {
                    let next = bits | effects[heading as usize];
                    let word = &mut seen[next as usize / 64];
                    let bit = u64::from(next & mask != 0) << (next % 64);
                    queue.push_if(!*word & bit != 0, (next as u32, Path::after(head, heading)));
                    *word |= bit;
                });
            }
            layer = layer.end..queue.len();
        }
        Ok(Attempt::Ended(None))
    }

    pub fn path_to(&self, state: usize) -> Path {
        self.queue[state].1
    }
}
