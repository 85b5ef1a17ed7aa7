//! Rolls one ball across the planes.

use super::masks::Masks;
use super::plane::Plane;
use super::sweep::Hints;
use crate::board::{Cell, CostRule, Heading};
use fearless_simd::Simd;
use std::hint::select_unpredictable;

/// Follows the hints from `start` until its `cost` is spent. Returns how many letters that takes.
#[inline(always)]
pub(super) fn write_route<S: Simd, P: Plane<S>>(
    masks: &Masks<S, P>,
    hints: &Hints<P>,
    start: Cell,
    mut cost: u32,
    rule: CostRule,
    letters: &mut [u8],
) -> usize {
    // Copies, so that indexing them does not keep the sweep's planes out of registers.
    let (halts, hints) = (masks.halts, Hints { low: hints.low, high: hints.high });
    let (mut at, mut moves) = (start, 0);
    while cost > 0 {
        let heading = hints.at(at);
        if let Some(letter) = letters.get_mut(moves) {
            *letter = heading.letter();
        }
        let cells;
        (at, cells) = roll(&halts, at, heading);
        (cost, moves) = (cost - if rule == CostRule::Cells { cells } else { 1 }, moves + 1);
    }
    moves
}

/// The first cell ahead that halts the ball, and how far it is. If there is none, it is off the plane.
#[inline(always)]
pub(super) fn roll<S: Simd, P: Plane<S>>(
    halts: &[P; 4],
    from: Cell,
    heading: Heading,
) -> (Cell, u32) {
    let halts = &halts[heading as usize];
    if heading.is_horizontal() {
        let (col, cells) = first_ahead(halts.row(from.row), from.col, heading);
        (Cell { col, ..from }, cells)
    } else {
        let (row, cells) = first_ahead(halts.column(from.col), from.row, heading);
        (Cell { row, ..from }, cells)
    }
}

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
