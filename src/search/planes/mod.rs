//! Searches on boards of up to 64 by 64 cells, held as one bit a cell in vector registers.
//!
//! Every cell is searched at once, so there is no queue and nothing to allocate. The ball must
//! keep its heading and move to a neighbour: no arrows, mirrors, portals or wrapping edge.

mod analysis;
mod costs;
mod fill;
mod masks;
mod plane;
mod sweep;
mod table;
mod vectors;
mod walk;

use super::analysis::{Graph, Report};
use super::letters::{Letters, RouteSize};
use super::pack::Cells;
use crate::board::{Board, Cell, CostRule, GoalRule, Heading, Query};
use crate::error::Result;
use crate::simd::{outlined, with_simd};
use costs::Costs;
use fearless_simd::{Simd, prelude::*, u16x16, u32x16, u64x8};
use masks::Masks;
use plane::Plane;
use vectors::Vectors;

/// The longest side that these searches take on every CPU.
pub(super) const SMALL_SIDE: u32 = 32;

/// Narrower vectors would lose to a search by hops past [`SMALL_SIDE`].
const WIDE_BYTES: usize = 32;

/// The longest side of a board that they take on this CPU.
#[inline(always)]
pub(super) fn max_side() -> u32 {
    if crate::simd::vector_bytes() >= WIDE_BYTES { 64 } else { SMALL_SIDE }
}

#[inline(always)]
const fn is_wide<S: Simd>(_: S) -> bool {
    S::u8s::LEN >= WIDE_BYTES
}

/// Calls a function that is generic over [`Plane`] with the smallest one that holds `$size`.
macro_rules! on_smallest_plane {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        on_smallest_plane!(large: true, $size, $function($($argument),*))
    };
    (large: $large:literal, $size:expr, $function:ident($($argument:expr),*)) => {
        with_simd!(simd => {
            macro_rules! on {
                ($plane:ty) => {
                    outlined(simd, #[inline(always)] || $function::<_, $plane>(simd, $($argument),*))
                };
            }
            match $size.longest_side() {
                ..=16 => on!(Vectors<u16x16<_>, 1, 16>),
                17..=SMALL_SIDE => on!(Vectors<u32x16<_>, 2, 32>),
                _ if !($large && is_wide(simd)) => unreachable!("the side is too long for planes"),
                33..=48 => on!(Vectors<u64x8<_>, 6, 48>),
                _ => on!(Vectors<u64x8<_>, 8, 64>),
            }
        })
    };
}

/// Neither side may be longer than [`SMALL_SIDE`].
#[inline(always)]
pub(super) fn maze_route(
    cells: Cells<i32>,
    start: Cell,
    goal: Cell,
    rule: GoalRule,
    letters: Letters,
) -> Result<Option<RouteSize>> {
    #[inline(always)]
    fn run<S: Simd, P: Plane<S>>(
        simd: S,
        cells: Cells<i32>,
        start: Cell,
        goal: Cell,
        rule: GoalRule,
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        let masks = Masks::of_maze(simd, cells, goal, rule);
        let swept = sweep::backwards_by_cells(&masks, P::of_cell(simd, start), None);
        let Some(cost) = swept.cost else { return Ok(None) };
        // Copies, so that the walk's indexing does not keep the sweep's planes out of registers.
        walk::route(&{ masks.halts }, &{ swept.hints }, start, (cost, CostRule::Cells), letters)
            .map(Some)
    }
    on_smallest_plane!(large: false, cells.size, run(cells, start, goal, rule, letters))
}

#[inline(always)]
pub(super) fn route(board: &Board, query: &Query, letters: Letters) -> Result<Option<RouteSize>> {
    #[inline(always)]
    fn run<S: Simd, P: Plane<S>>(
        simd: S,
        board: &Board,
        query: &Query,
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        let masks = Masks::of_board(simd, board, query.goals, query.goal_rule);
        let swept = sweep::backwards(&masks, query.cost_rule, &P::of_cell(simd, query.start), None);
        let Some(cost) = swept.cost else { return Ok(None) };
        walk::route(&masks.halts, &swept.hints, query.start, (cost, query.cost_rule), letters)
            .map(Some)
    }
    on_smallest_plane!(board.extent(), run(board, query, letters))
}

#[inline(always)]
pub(super) fn costs_from_start(board: &Board, query: &Query, table: &mut [u32]) {
    #[inline(always)]
    fn run<S: Simd, P: Plane<S>>(simd: S, board: &Board, query: &Query, table: &mut [u32]) {
        let masks = Masks::of_board(simd, board, &[], query.goal_rule);
        let (start, mut costs) = (P::of_cell(simd, query.start), Costs::new(P::empty(simd)));
        let reached =
            sweep::forwards(&masks, &start, (query.goal_rule, query.cost_rule), Some(&mut costs));
        costs.write(simd, &reached, board.extent(), table);
    }
    on_smallest_plane!(board.extent(), run(board, query, table));
}

#[inline(always)]
pub(super) fn costs_to_goal(
    board: &Board,
    query: &Query,
    cost_table: Option<&mut [u32]>,
    hint_table: Option<&mut [u8]>,
) {
    #[inline(always)]
    fn run<S: Simd, P: Plane<S>>(
        simd: S,
        board: &Board,
        query: &Query,
        cost_table: Option<&mut [u32]>,
        hint_table: Option<&mut [u8]>,
    ) {
        let masks = Masks::of_board(simd, board, query.goals, query.goal_rule);
        let mut costs = Costs::new(P::empty(simd));
        let swept = sweep::backwards(
            &masks,
            query.cost_rule,
            &P::empty(simd),
            cost_table.is_some().then_some(&mut costs),
        );
        if let Some(table) = cost_table {
            costs.write(simd, &swept.reached, board.extent(), table);
        }
        if let Some(table) = hint_table {
            let ([low, high], hinted) = (&swept.hints, swept.reached & !masks.goals);
            let [down, left, right, up] = Heading::ALL.map(Heading::letter);
            P::spread(
                simd,
                #[inline(always)]
                |word| {
                    let (down_or_left, right_or_up) = (
                        low.bytes(simd, word, down ^ left) ^ down,
                        low.bytes(simd, word, right ^ up) ^ right,
                    );
                    high.mask(simd, word).select(right_or_up, down_or_left)
                        & hinted.bytes(simd, word, 0xff)
                },
                #[inline(always)]
                |bytes| table::write(bytes, board.extent(), table),
            );
        }
    }
    on_smallest_plane!(board.extent(), run(board, query, cost_table, hint_table));
}

pub(super) fn analyze(
    board: &Board,
    query: &Query,
    graph: &mut Graph,
    marks: Option<&mut [u8]>,
) -> Result<Report> {
    use analysis::run;
    on_smallest_plane!(board.extent(), run(board, query, graph, marks))
}
