//! Rolls one ball across the planes.

use super::plane::Plane;
use crate::board::{Cell, CostRule, Heading};
use crate::error::Result;
use crate::search::letters::{Letters, RouteSize};
use fearless_simd::Simd;
use std::hint::select_unpredictable;

/// Follows `hints` from `start` until its `cost` is spent.
#[inline(always)]
pub(super) fn route<S: Simd, P: Plane<S>>(
    halts: &[P; 4],
    [low, high]: &[P; 2],
    start: Cell,
    (cost, rule): (u32, CostRule),
    mut letters: Letters,
) -> Result<RouteSize> {
    let (mut at, mut spent, mut moves) = (start, 0, 0);
    if let Some(room) = letters.room(cost as usize)? {
        while spent < cost {
            let heading =
                Heading::from_bits(u32::from(high.contains(at)) << 1 | u32::from(low.contains(at)));
            if let Some(letter) = room.get_mut(moves) {
                *letter = heading.letter();
            }
            let (to, cells) = roll(halts, at, heading);
            (at, spent, moves) = (to, spent + rule.of_move(cells), moves + 1);
        }
    }
    Ok(RouteSize { moves, cost })
}

/// The first cell ahead that halts the ball, and how far it is. With none, it is off the plane.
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
