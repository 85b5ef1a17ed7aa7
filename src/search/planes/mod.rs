//! Searches on boards of game size, held as *planes* of one bit a cell.
//!
//! Every cell is searched at once by vector instructions, so there is no queue and hardly a branch.
//! Read `layout` and `rows` for what a plane is, `masks` and `roll` for how balls move on one, and
//! `forward_bfs` and `backward_bfs` for the searches. `questions` puts them together.

mod arena;
mod backward_bfs;
mod band;
mod best_routes;
mod costs;
mod forward_bfs;
mod layout;
mod masks;
mod portals;
mod questions;
mod roll;
mod rows;
mod table;
mod turns;
mod walk;

use super::analysis::Report;
use super::letters::{Letters, RouteSize};
use super::pack::Cells;
use crate::board::{Board, Cell, CostRule, Features, GoalRule, Query, Tile};
use crate::error::Result;
use crate::output::Output;
use crate::simd::{outlined, vector_bytes, with_narrow_simd, with_simd};
use arena::Arena;
use band::{Band, Store};
use best_routes::BestRoutes;
use fearless_simd::{Simd, prelude::*, u16x8, u16x16};
use layout::{ANY, Layout};
use portals::Link;
use rows::{Pair, Rows, Vector, Word};

/// The longest side that these searches take on every CPU. They take no larger `Maze`.
pub(super) const SMALL_SIDE: u32 = 32;

/// The longest side of a board. Past it, the searches that visit one cell at a time are faster.
const fn max_side(vector_bytes: usize, bends: bool) -> u32 {
    let side = if bends { 2 } else { 4 } * vector_bytes as u32;
    if side < 128 { side } else { 128 }
}

/// Whether these searches can take a board. Portals are crossed a link at a time, so one that is
/// full of them would gain nothing.
#[inline(always)]
pub(super) fn takes(board: &Board) -> bool {
    takes_with(board, vector_bytes)
}

/// About the nanoseconds of one round with AVX2, if these searches then take the board.
pub(super) fn work_of_round(board: &Board, cost_rule: CostRule) -> Option<u64> {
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

/// What they know, with a ball that keeps its heading and moves to a neighbour.
const STRAIGHT: Features = Features::ICE_AND_WALLS
    .with(Features::of_tiles(&[Tile::STOP, Tile::PIT]))
    .with(Features::SIDES)
    .with(Features::EDGE_FALL);

/// All that they know. The rest makes moves *bend*, and takes a slower copy of each search.
const BENDING: Features = STRAIGHT
    .with(Features::of_tiles(&[Tile::ARROW_DOWN, Tile::ARROW_LEFT, Tile::ARROW_RIGHT]))
    .with(Features::of_tiles(&[Tile::ARROW_UP, Tile::MIRROR_SLASH, Tile::MIRROR_BACKSLASH]))
    .with(Features::LINKS)
    .with(Features::EDGE_WRAP);

const _: () = assert!(!BENDING.intersects(turns::UNDESCRIBED));

/// What a search is given.
struct Sweep<'a, R: Rows, const K: usize> {
    layout: Layout<R, K>,
    bands: &'a mut [Band<R>],
    stores: &'a mut [Store<R>],
    links: &'a [Link],
    features: Features,
    /// Whether it keeps every cell's cost.
    counts: bool,
}

/// Calls a function of `questions` with a layout, as a function of its own with its own frame.
macro_rules! ask {
    ($rows:ty, $bands:expr, ($simd:expr, $size:expr), $question:ident($($argument:expr),*)) => {{
        let layout = Layout::<$rows, { $bands }>::new($simd, $size);
        outlined($simd, #[inline(always)] || questions::$question(layout, $($argument),*))
    }};
}

/// Neither side may be longer than [`SMALL_SIDE`].
#[inline(always)]
pub(super) fn maze_route(
    cells: Cells<i32>,
    query: (Cell, Cell, GoalRule),
    letters: Letters,
) -> Result<Option<RouteSize>> {
    #[inline(always)]
    fn with<S: Simd>(
        simd: S,
        cells: Cells<i32>,
        query: (Cell, Cell, GoalRule),
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        macro_rules! on {
            ($rows:ty, $bands:expr) => {
                ask!($rows, $bands, (simd, cells.size), maze_route(cells, query, letters))
            };
        }
        match cells.size.longest_side() {
            ..=16 if const { S::u16s::LEN == 8 } => on!(Vector<S, u16x8<S>>, 2),
            ..=16 if const { S::u16s::LEN > 8 } => on!(Vector<S, u16x16<S>>, 1),
            _ if const { S::u32s::LEN == 16 } => on!(Vector<S, S::u32s>, 2),
            _ if const { S::u32s::LEN == 8 } => on!(Vector<S, S::u32s>, 4),
            _ => on!(Vector<S, S::u32s>, 8),
        }
    }
    with_simd!(simd => with(simd, cells, query, letters))
}

/// Defines a method that asks a question with the widest vectors and the smallest layout. The
/// board must be one that these searches [take](takes).
macro_rules! question {
    ($question:ident($last:ident: $type:ty) -> $answer:ty) => {
        #[inline(always)]
        pub fn $question(&mut self, board: &Board, query: &Query, $last: $type) -> Result<$answer> {
            #[inline(always)]
            fn with<S: Simd>(
                simd: S,
                (planes, board, query): (&mut Planes, &Board, &Query),
                $last: $type,
            ) -> Result<$answer> {
                let size = board.extent();
                macro_rules! on {
                    ($rows:ty, $bands:expr) => {
                        ask!($rows, $bands, (simd, size), $question(planes, board, query, $last))
                    };
                }
                match (size.longest_side(), size.cols) {
                    (..=16, _) if const { S::u16s::LEN == 8 } => on!(Vector<S, u16x8<S>>, 2),
                    (..=16, _) if const { S::u16s::LEN > 8 } => on!(Vector<S, u16x16<S>>, 1),
                    (..=32, _) if const { S::u32s::LEN == 16 } => on!(Vector<S, S::u32s>, 2),
                    (_, ..=32) if const { S::u32s::LEN < 16 } => on!(Vector<S, S::u32s>, ANY),
                    (_, 65..) if const { max_side(S::u8s::LEN, false) > 64 } => {
                        on!(Pair<Vector<S, S::u64s>>, ANY)
                    }
                    _ => on!(Vector<S, S::u64s>, ANY),
                }
            }
            let size = board.extent();
            if size.longest_side() <= 8 && board.features().is_within(STRAIGHT) {
                with_narrow_simd!(simd => {
                    let layout = Layout::<Word<_>, 1>::new(simd, size);
                    questions::$question(layout, self, board, query, $last)
                })
            } else {
                with_simd!(simd => with(simd, (self, board, query), $last))
            }
        }
    };
}

/// The scratch memory of these searches.
#[derive(Default)]
pub(super) struct Planes {
    arena: Arena,
    links: Vec<Link>,
    /// A table on its way to the caller.
    bytes: Vec<u8>,
    best_routes: BestRoutes,
}

impl Planes {
    question!(route(letters: Letters) -> Option<RouteSize>);
    question!(costs_from_start(costs: Output<u32>) -> ());
    question!(costs_to_goal(tables: (Option<Output<u32>>, Option<Output<u8>>)) -> ());
    question!(analyze(marks: Option<Output<u8>>) -> Report);
}
