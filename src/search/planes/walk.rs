//! Follows single moves, once a backward search has found the best ones.

use super::layout::{ANY, Layout, Place};
use crate::bits::set_bits;
use crate::board::{
    Board, Cell, CostRule, Game, Heading, Motion, Rolling, Step, Tile, headings_where,
};
use crate::error::{Error, Result};
use crate::search::letters::{Letters, RouteSize};
use crate::search::rows::Rows;
use std::hint::select_unpredictable;

/// Where the best moves from a cell lead and after how many cells, and a bit for each of their
/// headings. A goal has none.
pub(super) type Successors = ([(Cell, u32); 4], u32);

/// What a backward search has left.
pub(super) struct BestMoves<'a, R: Rows, const K: usize, F> {
    pub layout: Layout<R, K>,
    /// Gives a band's `halts` and best moves.
    pub planes: F,
    /// Given if moves must be made by the move rule: they bend, or the bands are [`ANY`].
    pub by_rule: Option<(&'a Board, CatchingGoals<'a>)>,
}

impl<'a, R: Rows + 'a, const K: usize, F: Fn(usize) -> [&'a [R; 4]; 2]> BestMoves<'_, R, K, F> {
    /// Takes the earliest best move from `start` on, until its `cost` is spent.
    #[inline(always)]
    pub fn route(
        &self,
        start: Cell,
        (cost, rule): (u32, CostRule),
        mut letters: Letters,
    ) -> Result<RouteSize> {
        let (mut at, mut spent, mut moves) = (start, 0, 0);
        if let Some(mut room) = letters.room(cost as usize)? {
            while spent < cost {
                let heading = Heading::from_bits(self.headings(at).trailing_zeros());
                room.put(moves, heading.letter());
                let (to, cells) = self.roll(at, heading)?;
                (at, spent, moves) = (to, spent + rule.of_move(cells), moves + 1);
            }
            debug_assert!(spent == cost && self.headings(at) == 0);
        }
        Ok(RouteSize { moves, cost })
    }

    #[inline(always)]
    pub fn all_from(&self, cell: Cell) -> Result<Successors> {
        let (mut moves, headings) = ([(cell, 0); 4], self.headings(cell));
        for heading in set_bits(headings.into()) {
            moves[heading % 4] = self.roll(cell, Heading::from_bits(heading as u32))?;
        }
        Ok((moves, headings))
    }

    /// A bit for each heading that begins a best route from `cell`.
    #[inline(always)]
    fn headings(&self, cell: Cell) -> u32 {
        let Place { band, lane, col } = self.layout.place(cell);
        let [_, best] = (self.planes)(band);
        headings_where!(heading => best[heading as usize].has(lane, col))
    }

    /// Where one of the best moves ends, and after how many cells.
    #[inline(always)]
    fn roll(&self, from: Cell, heading: Heading) -> Result<(Cell, u32)> {
        if let Some((board, goals)) = self.by_rule {
            return roll_by_rule(board, goals, from, heading);
        }
        assert!(K != ANY);
        Ok(if heading.is_horizontal() {
            let Place { band, lane, col } = self.layout.place(from);
            let [halts, _] = (self.planes)(band);
            let row = halts[heading as usize].piece(lane, col);
            let (col, cells) = first_ahead(row, col, heading);
            (Cell { col, ..from }, cells)
        } else {
            let (row, cells) = first_ahead(self.column(from.col, heading), from.row, heading);
            (Cell { row, ..from }, cells)
        })
    }

    /// Spreads the bits of a byte `K` apart, as the lanes of a band are in a column.
    const SPREAD: [u64; 256] = {
        let (mut table, mut byte) = ([0; 256], 1);
        while byte < 256 {
            table[byte] = table[byte / 2] << K | byte as u64 & 1;
            byte += 1;
        }
        table
    };

    /// The cells of a column that halt a ball, with row 0 in the lowest bit.
    #[inline(always)]
    fn column(&self, col: u32, heading: Heading) -> u64 {
        let mut column = 0;
        for k in 0..K {
            let [halts, _] = (self.planes)(k);
            let lanes = halts[heading as usize].lanes_with(col);
            if K == 1 {
                return lanes;
            }
            for byte in 0..R::LANES.div_ceil(8) {
                column |= Self::SPREAD[(lanes >> (8 * byte)) as u8 as usize] << (8 * byte * K + k);
            }
        }
        column
    }
}

/// The place of the first set bit ahead of `place`, and how far that is.
#[inline(always)]
fn first_ahead(line: u64, place: u32, heading: Heading) -> (u32, u32) {
    let higher = (line >> 1 >> place).trailing_zeros() + 1;
    let lower = (line << 1 << (63 - place)).leading_zeros() + 1;
    select_unpredictable(
        heading.is_ascending(),
        (place + higher, higher),
        (place.wrapping_sub(lower), lower),
    )
}

#[inline(never)]
fn roll_by_rule(
    board: &Board,
    mut goals: CatchingGoals,
    from: Cell,
    heading: Heading,
) -> Result<(Cell, u32)> {
    let mut ball = Motion::on(board, from, heading);
    board.roll(&mut goals, &mut ball)?;
    Ok((ball.at, ball.cells as u32))
}

/// A game on a board that does not change, with the goals that catch the ball, if they do.
#[derive(Clone, Copy)]
pub(super) struct CatchingGoals<'a>(pub Option<&'a dyn Fn(Cell) -> bool>);

impl Game for CatchingGoals<'_> {
    type Error = Error;
    const CHANGES: bool = false;

    #[inline(always)]
    fn arrive(&mut self, step: Step, _: Tile) -> Result<bool> {
        Ok(self.0.is_some_and(|catches| catches(step.at)))
    }
}

impl Rolling for CatchingGoals<'_> {
    #[inline(always)]
    fn cross(&mut self, from: Cell, heading: Heading, cells: u32) -> Result<u32> {
        let Some(catches) = self.0 else { return Ok(cells) };
        Ok((0..cells).find(|&passed| catches(from.moved(heading, passed + 1))).unwrap_or(cells))
    }

    #[inline(always)]
    fn changes(&self) -> usize {
        0
    }
}
