//! Finds the nodes of a graph from which no moves lead to a goal, by following them all backwards.

use super::list::List;
use super::mark;
use crate::error::Result;
use crate::memory::TryGrow;
use std::hint::select_unpredictable;

const NONE: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct SoftLocks {
    /// For each node, [`mark::POSITION`] and perhaps [`mark::SOFT_LOCK`].
    pub marks: Vec<u8>,
    /// Lists of the moves that end on each node.
    first_into: Vec<u32>,
    next_into: Vec<u32>,
    /// Moves to follow backwards.
    pending: List<u32>,
}

impl SoftLocks {
    /// `ends` has the nodes that the `width` moves of each node lead to. A move that leads nowhere
    /// has its own node there.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn find(&mut self, ends: &[u32], width: u32, goals: &[u32]) -> Result<()> {
        let (Self { marks, first_into, next_into, pending }, nodes) =
            (self, ends.len() / width as usize);
        marks.try_refill(nodes, mark::POSITION | mark::SOFT_LOCK)?;
        if goals.is_empty() {
            return Ok(());
        }
        first_into.try_refill(nodes, NONE)?;
        next_into.try_lengthen(ends.len(), NONE)?;
        for (index, (&to, next)) in (0..).zip(ends.iter().zip(next_into.iter_mut())) {
            *next = first_into[to as usize];
            first_into[to as usize] = select_unpredictable(to == index / width, *next, index);
        }

        pending.reset_for(ends.len() + 2);
        pending.reserve(ends.len() + 2)?;
        // A node's list is taken when it is first met, so that it is followed once.
        let mut meet = |node: u32, pending: &mut List<u32>| {
            let first = std::mem::replace(&mut first_into[node as usize], NONE);
            marks[node as usize] = mark::POSITION;
            pending.push_if(first != NONE, first);
        };
        goals.iter().for_each(|&goal| meet(goal, pending));
        // Lists are followed through the queue too, so that no branch depends on their lengths.
        let mut done = 0;
        while let Some(&index) = pending.get(done) {
            let next = next_into[index as usize];
            pending.push_if(next != NONE, next);
            meet(index / width, pending);
            done += 1;
        }
        Ok(())
    }
}
