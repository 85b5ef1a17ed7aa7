//! The moves that need no decisions, for every cell of a small board at once.
//!
//! Most moves cross only ice and items, and end at a bare wall. One pass along each line, against
//! the heading, finds them all without a branch. For the heading right:
//!
//! ```text
//! cell     0       1      2    3    4     5     6
//! tile     .       $      .    #    .     >     .
//! run      2, $    2      2         ask   ask   6
//! ```

use super::encoding::{Encoding, Part};
use crate::board::{Board, Cell, Edge, Flags, Heading, Tile, special};
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;
use std::hint::select_unpredictable;

/// On a larger board the passes could cost more than the few moves that a search needs.
const MOST_CELLS: usize = 4096;

/// A run is a state's word, with one more than its last cell's index for a position, unless it has
/// this bit.
const ASK_THE_RULE: u64 = 1 << 63;
/// No other cell adds this to a run.
const WALL: u64 = u64::MAX;

#[derive(Default)]
pub(super) struct Runs {
    /// What each cell adds to a run that enters it.
    cells: List<u64>,
    /// For each cell and heading. Empty if the board does not suit.
    runs: List<[u64; 4]>,
    position_mask: u64,
    /// Whether every move is a run.
    pub has_every_move: bool,
}

impl Runs {
    /// Leaves every move to the rule.
    pub fn reset(&mut self) {
        self.cells.reset();
        self.runs.reset();
        self.has_every_move = false;
    }

    /// A move that meets one of `catching` is left to the rule.
    #[inline(always)]
    pub fn find(
        &mut self,
        board: &Board,
        encoding: &Encoding,
        catching: &[Cell],
        budget: &mut Budget,
    ) -> Result<()> {
        let (size, tiles) = (board.extent(), board.tile_bits());
        if tiles.len() > MOST_CELLS || encoding.bits > ASK_THE_RULE.ilog2() {
            return Ok(());
        }
        budget.work(2 * tiles.len())?;
        let cells = self.cells.renew(tiles.len(), budget)?;
        let runs = self.runs.renew(tiles.len(), budget)?;
        self.position_mask = encoding.position_mask;
        self.has_every_move = catching.is_empty() && board.edge() == Edge::Wall;
        for (cell, &tile) in cells.iter_mut().zip(tiles) {
            *cell = if tile == Tile::WALL.0 { WALL } else { 0 };
        }
        for index in special::indexes(tiles) {
            let tile = Tile(tiles[index]);
            let is_plain = tile.without(Flags::ITEMS) == Tile::ICE;
            let bits = encoding.bit(index, tile, Part::Gem)..encoding.bit(index, tile, Part::Kind);
            cells[index] =
                if is_plain { (1 << bits.end) - (1 << bits.start) } else { ASK_THE_RULE };
            self.has_every_move &= is_plain;
        }
        for &goal in catching {
            cells[size.index(goal)] |= ASK_THE_RULE;
        }

        let (rows, cols) = (size.rows as usize, size.cols as usize);
        let at_edge = if board.edge() == Edge::Wall { 0 } else { ASK_THE_RULE };
        for row in 0..rows {
            pass(cells, runs, (row * cols, 1, cols), [Heading::Left, Heading::Right], at_edge);
        }
        for col in 0..cols {
            pass(cells, runs, (col, cols, rows), [Heading::Up, Heading::Down], at_edge);
        }
        Ok(())
    }

    /// `None` is a move that only the rule can make.
    #[inline(always)]
    pub fn from(&self, index: usize, heading: Heading) -> Option<u64> {
        self.runs
            .get(index)
            .map(|runs| runs[heading as usize])
            .filter(|run| run & ASK_THE_RULE == 0)
    }

    /// For a board where it [has every move](Self::has_every_move).
    #[inline(always)]
    pub fn all_from(&self, index: usize) -> &[u64; 4] {
        &self.runs[index]
    }

    /// The run that only enters a cell, likewise.
    pub fn onto(&self, index: usize) -> u64 {
        self.cells[index] | position(index)
    }

    /// The index of a run's last cell.
    #[inline(always)]
    pub fn end(&self, run: u64) -> usize {
        (run & self.position_mask) as usize - 1
    }
}

#[inline(always)]
fn position(index: usize) -> u64 {
    index.wrapping_add(1) as u64
}

/// Goes along one line from both ends at once.
#[inline(always)]
fn pass(
    cells: &[u64],
    runs: &mut [[u64; 4]],
    (first, stride, count): (usize, usize, usize),
    [back, forth]: [Heading; 2],
    at_edge: u64,
) {
    let (mut low, mut high) = (first, first + (count - 1) * stride);
    let (mut backwards, mut forwards) = (at_edge | position(low), at_edge | position(high));
    let runs = &mut runs[..cells.len()];
    for _ in 0..count {
        let (low_cell, high_cell) = (cells[low], cells[high]);
        // Leaving a cell that is not plain is the rule's business too.
        runs[low][back as usize] = backwards | low_cell & ASK_THE_RULE;
        runs[high][forth as usize] = forwards | high_cell & ASK_THE_RULE;
        (low, high) = (low + stride, high.wrapping_sub(stride));
        backwards = select_unpredictable(low_cell == WALL, position(low), backwards | low_cell);
        forwards = select_unpredictable(high_cell == WALL, position(high), forwards | high_cell);
    }
}
