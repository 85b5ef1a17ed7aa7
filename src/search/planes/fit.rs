//! Which boards fit on planes.

use super::turns;
use crate::board::{Board, CostRule, Features, Tile};
use crate::simd::vector_bytes;

/// The longest side that these searches take on every CPU. They take no larger `Maze`.
pub(in crate::search) const SMALL_SIDE: u32 = 32;

/// The longest side of a board. Past it, the searches that visit one cell at a time are faster.
pub(super) const fn max_side(vector_bytes: usize, bends: bool) -> u32 {
    let side = if bends { 2 } else { 4 } * vector_bytes as u32;
    if side < 128 { side } else { 128 }
}

/// Whether these searches can take a board. Portals are crossed one at a time, so one that is
/// full of them would gain nothing.
#[inline(always)]
pub(in crate::search) fn takes(board: &Board) -> bool {
    takes_with(board, vector_bytes)
}

/// About the nanoseconds of one round with AVX2, if these searches then take the board.
pub(in crate::search) fn work_of_round(board: &Board, cost_rule: CostRule) -> Option<u64> {
    let size = board.extent();
    let vectors = match size.longest_side() {
        ..=16 => 1,
        _ => 1 + size.rows.div_ceil(8) * size.cols.div_ceil(32).next_power_of_two(),
    };
    let each = match (cost_rule, board.features().is_within(STRAIGHT)) {
        (CostRule::Cells, true) => 4,
        (CostRule::Cells, false) | (CostRule::Moves, true) => 8,
        (CostRule::Moves, false) => 24,
    };
    takes_with(board, || 32).then_some(u64::from(vectors * each))
}

#[inline(always)]
fn takes_with(board: &Board, vector_bytes: impl Fn() -> usize) -> bool {
    let (size, features) = (board.extent(), board.features());
    let (side, bends) = (size.longest_side(), !features.is_within(STRAIGHT));
    (side <= SMALL_SIDE || side <= max_side(vector_bytes(), bends))
        && (!bends || features.is_within(BENDING) && board.link_count() <= 16 + size.cells() / 64)
}

/// What these searches know, with a ball that keeps its heading and moves to a neighbour.
pub(super) const STRAIGHT: Features = Features::ICE_AND_WALLS
    .with(Features::of_tiles(&[Tile::STOP, Tile::PIT]))
    .with(Features::SIDES)
    .with(Features::EDGE_FALL);

/// All that they know. The rest makes moves *bend*, and takes a slower copy of each search.
pub(super) const BENDING: Features = STRAIGHT
    .with(Features::of_tiles(&[Tile::ARROW_DOWN, Tile::ARROW_LEFT, Tile::ARROW_RIGHT]))
    .with(Features::of_tiles(&[Tile::ARROW_UP, Tile::MIRROR_SLASH, Tile::MIRROR_BACKSLASH]))
    .with(Features::LINKS)
    .with(Features::EDGE_WRAP);

const _: () = assert!(!BENDING.intersects(turns::UNDESCRIBED));
