//! Searches on boards of game size, held as *planes* of one bit a cell.
//!
//! Every cell is searched at once by vector instructions, so there is no queue and hardly a branch.
//! Each file uses only those in its own row and above:
//!
//! | Files | What they are |
//! |---|---|
//! | `rows`, `layout` | A plane, and where a cell is in it |
//! | `turns`, `fit`, `band`, `arena` | The boards that fit, and the planes that one needs |
//! | `roll`, `portals`, `masks` | How all balls move at once |
//! | `table`, `costs`, `forward_bfs`, `backward_bfs` | The searches, and their tables |
//! | `best_routes`, `walk`, `questions` | The answers |
//!
//! This file picks a layout for the board and the CPU.

mod arena;
mod backward_bfs;
mod band;
mod best_routes;
mod costs;
mod fit;
mod forward_bfs;
mod layout;
mod masks;
mod portals;
mod questions;
mod roll;
mod table;
mod turns;
mod walk;

pub(super) use fit::{SMALL_SIDE, takes, work_of_round};
pub(super) use questions::Planes;

use super::analysis::Report;
use super::letters::{Letters, RouteSize};
use super::pack::Cells;
use super::rows::{Pair, Vector, Word};
use crate::board::{Board, Cell, GoalRule, Query};
use crate::error::Result;
use crate::output::Output;
use crate::simd::{outlined, with_narrow_simd, with_simd};
use fearless_simd::{Simd, prelude::*, u16x8, u16x16};
use fit::{STRAIGHT, max_side};
use layout::{ANY, Layout};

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

impl Planes {
    question!(route(letters: Letters) -> Option<RouteSize>);
    question!(costs_from_start(costs: Output<u32>) -> ());
    question!(costs_to_goal(tables: (Option<Output<u32>>, Option<Output<u8>>)) -> ());
    question!(analyze(wanted: (bool, Option<Output<u8>>)) -> Report);
}
