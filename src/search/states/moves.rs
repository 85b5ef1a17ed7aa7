//! Every move from every position, rolled once and kept for all states.
//!
//! A move's way can depend on the state, so it is kept as a decision tree whose leaves are
//! *transitions*. Most moves are a single leaf.
//!
//! ```text
//! S$=.L.#     r:  has the gate closed? ── yes ── rest on the gem; take it
//!                  │ no
//!                 is there a key? ── no ── rest before the lock; take the gem, close the gate
//!                  │ yes
//!                 rest by the wall; take the gem, close the gate, open the lock
//! ```
//!
//! All the transitions together, with their conditions forgotten, are the *relaxed graph*. It
//! allows every real route and more, so costs in it are lower bounds.

use super::cell_table::CellTable;
use super::encoding::{Encoding, has_bit};
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::visited::nth;
use std::ops::Range;

const WORK_PER_TEST: usize = 2;

/// One way that a move can go.
#[derive(Clone, Copy, Default)]
pub(super) struct Transition {
    pub from: u32,
    pub to: u32,
    pub cost: u32,
    /// It wins if it leaves no gem: it ends on a goal, or the last gem wins as it is taken.
    pub wins: bool,
    /// A goal cuts the move short, which it does only if that wins.
    pub is_caught: bool,
}

/// What a move's way can depend on. The last two count the bits that the move has set so far, which
/// are in [`Moves::so_far`] at this index.
#[derive(Clone, Copy)]
pub(super) enum Condition {
    BitIsSet(u32),
    HasEnoughKeys(u32),
    HasAllGems(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Test {
    pub condition: Condition,
    /// Where the tree goes on if it is false, and if it is true.
    pub next: [Branch; 2],
}

impl Default for Test {
    fn default() -> Self {
        Self { condition: Condition::BitIsSet(0), next: [Branch::DEAD; 2] }
    }
}

/// The index of a transition or, with the top bit, of a test.
#[derive(Clone, Copy, Default)]
pub(super) struct Branch(u32);

impl Branch {
    const TEST: u32 = 1 << 31;
    pub const DEAD: Self = Self(Moves::DEAD as u32);

    pub fn transition(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn test(index: usize) -> Self {
        Self(index as u32 | Self::TEST)
    }

    #[inline(always)]
    pub fn is_test(self) -> bool {
        self.0 & Self::TEST != 0
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 & !Self::TEST) as usize
    }
}

/// A cell that the ball can rest on.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    /// Its index on the board.
    pub cell: u32,
    /// Its transitions are `first_transition..end_transition`. That is 0 until its moves are
    /// rolled.
    pub first_transition: u32,
    pub end_transition: u32,
    pub moves: [Branch; 4],
}

#[derive(Default)]
pub(super) struct Moves {
    pub positions: List<Position>,
    pub transitions: List<Transition>,
    /// For each transition, a state's worth of words: its end's position, and the bits that it
    /// sets.
    pub effects: List<u64>,
    words: usize,
    pub tests: List<Test>,
    pub so_far: List<u64>,
    /// For each cell, the number of its position. A number counts only if that position names the
    /// cell in return, so the table never needs clearing.
    numbers: CellTable,
}

impl Moves {
    /// Where the ball is before the game, and after a transition that ends it. Its one move, which no
    /// search makes twice, leads onto the start.
    pub const NOWHERE: u32 = 0;
    pub const START: u32 = 1;
    /// The transition of all moves that lead nowhere and cannot win.
    pub const DEAD: usize = 0;
    /// The transition that puts the ball on the start, where it takes what lies there.
    pub const ONTO_START: usize = 1;
    /// The transitions from here on are moves.
    pub const FIRST_MOVE: usize = 2;

    pub fn reset(&mut self, cells: usize, words: usize, budget: &mut Budget) -> Result<()> {
        self.words = words;
        self.positions.reset();
        self.transitions.reset();
        self.effects.reset();
        self.tests.reset();
        self.so_far.reset();
        self.numbers.reset(cells, budget)?;
        let nowhere = Position {
            cell: u32::MAX,
            first_transition: Self::ONTO_START as u32,
            end_transition: Self::FIRST_MOVE as u32,
            moves: [Branch::transition(Self::ONTO_START); 4],
        };
        self.positions.push(nowhere, budget)?;
        self.transitions.push(Transition::default(), budget)?;
        self.effects.extend(words, budget)?.fill(0);
        Ok(())
    }

    /// The position of the cell with this index, which is added if it is new.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn position_of(&mut self, cell: usize, budget: &mut Budget) -> Result<u32> {
        self.positions.make_room(1, budget)?;
        let (count, number) = (self.positions.len() as u32, self.numbers.slot(cell, budget)?);
        let is_new = self.positions[(*number).min(count - 1) as usize].cell != cell as u32;
        *number = std::hint::select_unpredictable(is_new, count, (*number).min(count - 1));
        self.positions.push_if(is_new, Position { cell: cell as u32, ..Position::default() });
        Ok(*number)
    }

    #[inline(always)]
    pub fn effect(&self, transition: usize) -> &[u64] {
        nth(&self.effects, self.words, transition)
    }

    #[inline(always)]
    pub fn transitions_from(&self, position: u32) -> Range<usize> {
        let Position { first_transition, end_transition, .. } = self.positions[position as usize];
        first_transition as usize..end_transition as usize
    }

    #[inline(always)]
    pub fn are_rolled(&self, position: u32) -> bool {
        self.positions[position as usize].end_transition != 0
    }

    /// Follows a move's tree for a state, and gives its transition's index.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn follow(
        &self,
        mut at: Branch,
        state: &[u64],
        encoding: &Encoding,
        budget: &mut Budget,
    ) -> Result<usize> {
        while at.is_test() {
            let test = &self.tests[at.index()];
            at = test.next[usize::from(self.holds(test.condition, state, encoding, budget)?)];
        }
        Ok(at.index())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn holds(
        &self,
        condition: Condition,
        state: &[u64],
        encoding: &Encoding,
        budget: &mut Budget,
    ) -> Result<bool> {
        let (words, so_far) = (state.len(), |index| nth(&self.so_far, state.len(), index as usize));
        let (holds, work) = match condition {
            Condition::BitIsSet(bit) => (has_bit(state, bit), 0),
            Condition::HasEnoughKeys(index) => {
                (encoding.has_enough_keys(state, so_far(index)), 2 * words)
            }
            Condition::HasAllGems(index) => {
                (encoding.has_all_gems(state, so_far(index)), words / 2)
            }
        };
        budget.work(WORK_PER_TEST + work).map(|()| holds)
    }
}
