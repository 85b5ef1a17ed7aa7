//! A state as a few words of bits.
//!
//! ```text
//! S$.=k     lock  key  gate  gem  position
//! ...L.       0    1     0    1     0101
//! ```
//!
//! The lowest bits number the ball's position. Above them each gem, key, lock, gate and crack has
//! a bit, which is set once that thing has been taken or has changed. Bits are only ever set, so a
//! move is a new position and an OR. The keys held follow from the keys taken and the locks opened.

use super::cell_table::CellTable;
use crate::bits::set_bits;
use crate::board::{Board, Features, Tile, special};
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;

const WORK_PER_SPECIAL_TILE: usize = 10;

#[inline(always)]
pub(super) fn has_bit(words: &[u64], bit: u32) -> bool {
    words[bit as usize / 64] >> (bit % 64) & 1 != 0
}

/// Says whether the bit was new.
#[inline(always)]
pub(super) fn set_bit(words: &mut [u64], bit: u32) -> bool {
    let was_new = !has_bit(words, bit);
    words[bit as usize / 64] |= 1 << (bit % 64);
    was_new
}

/// The three things that a cell can have a bit for, in the order of those bits.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Gem,
    Key,
    Kind,
}

#[derive(Default)]
pub(super) struct Encoding {
    pub bits: u32,
    pub words: usize,
    /// The bits of the first word that hold the position.
    pub position_mask: u64,
    /// Each gem's bit.
    pub gems: List<u32>,
    /// For each cell that has bits, the first.
    first_bits: CellTable,
    /// For each word, its bits of gems, of keys and of locks.
    masks: List<[u64; 3]>,
    /// Keys get no bits on a board without locks.
    pub counts_keys: bool,
    keys_at_start: u32,
}

impl Encoding {
    /// What a transition's `effect` does to each word of a state.
    #[inline(always)]
    pub fn change(&self, effect: &[u64]) -> impl Fn(usize, u64) -> u64 {
        move |word, before| before & !if word == 0 { self.position_mask } else { 0 } | effect[word]
    }

    pub fn reset(&mut self, board: &Board, budget: &mut Budget) -> Result<()> {
        let tiles = board.tile_bits();
        self.gems.reset();
        self.masks.reset();
        self.counts_keys = board.features().intersects(Features::LOCKED);
        self.keys_at_start = board.keys();
        budget.work(tiles.len() / 4)?;
        self.first_bits.reset(tiles.len(), budget)?;
        self.masks.push([0; 3], budget)?;

        // Position 0 is not a cell.
        let mut bit = tiles.len().ilog2() + 1;
        self.position_mask = (1 << bit) - 1;
        for index in special::indexes(tiles) {
            let tile = Tile(tiles[index]);
            budget.work(WORK_PER_SPECIAL_TILE)?;
            *self.first_bits.slot(index, budget)? = bit;
            for (part, _) in self.parts(tile).into_iter().enumerate().filter(|&(_, has)| has) {
                if bit.is_multiple_of(64) {
                    self.masks.push([0; 3], budget)?;
                }
                let is_masked = part != Part::Kind as usize || tile.is(Features::LOCKED);
                self.masks[bit as usize / 64][part] |= u64::from(is_masked) << (bit % 64);
                if part == Part::Gem as usize {
                    self.gems.push(bit, budget)?;
                }
                bit += 1;
            }
        }
        (self.bits, self.words) = (bit, self.masks.len());
        Ok(())
    }

    #[inline(always)]
    fn parts(&self, tile: Tile) -> [bool; 3] {
        let changes_kind = tile.is(Features::LOCKED | Features::FRAGILE);
        [tile.has(Tile::GEM), tile.has(Tile::KEY) & self.counts_keys, changes_kind]
    }

    #[inline(always)]
    pub fn position(&self, state: &[u64]) -> u32 {
        (state[0] & self.position_mask) as u32
    }

    /// The bit of a part that the cell with this index and tile has.
    #[inline(always)]
    pub fn bit(&self, index: usize, tile: Tile, part: Part) -> u32 {
        let before = self.parts(tile).into_iter().take(part as usize);
        self.first_bits.get(index) + before.map(u32::from).sum::<u32>()
    }

    /// The bits of a state's word that are gems'.
    #[inline(always)]
    pub fn gems_in(&self, word: usize) -> u64 {
        self.masks[word][Part::Gem as usize]
    }

    /// Those that are keys'.
    #[inline(always)]
    pub fn keys_in(&self, word: usize) -> u64 {
        self.masks[word][Part::Key as usize]
    }

    /// How many things a ball can change.
    pub fn things(&self) -> usize {
        (self.bits - self.position_mask.count_ones()) as usize
    }

    /// The gems whose bits are set, as their indexes in `gems`.
    pub fn gems_among(&self, bits: &[u64]) -> impl Iterator<Item = usize> {
        let mut before = 0;
        bits.iter().zip(self.masks.iter()).flat_map(move |(word, &[gems, ..])| {
            let first = before;
            before += gems.count_ones();
            set_bits(word & gems)
                .map(move |bit| (first + (gems & !(u64::MAX << bit)).count_ones()) as usize)
        })
    }

    /// Whether no gem is left, once the bits of `more` are added to `state`.
    #[inline(always)]
    pub fn has_all_gems(&self, state: &[u64], more: &[u64]) -> bool {
        let words = state.iter().zip(more).zip(&self.masks[..state.len()]);
        words.fold(0, |left, ((state, more), [gems, ..])| left | gems & !(state | more)) == 0
    }

    /// Whether there is a key for each opened lock, likewise.
    #[inline(always)]
    pub fn has_enough_keys(&self, state: &[u64], more: &[u64]) -> bool {
        let words = state.iter().zip(more).zip(&self.masks[..state.len()]);
        let held = words.fold(i64::from(self.keys_at_start), |held, ((state, more), masks)| {
            let [_, keys, locks] =
                masks.map(|mask| i64::from((mask & (state | more)).count_ones()));
            held + keys - locks
        });
        held >= 0
    }
}
