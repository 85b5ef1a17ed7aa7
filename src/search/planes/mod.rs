//! Searches on boards of up to 64 by 64 cells, held as one bit a cell in vector registers.
//!
//! Every cell is searched at once, so there is no queue and nothing to allocate. The ball must
//! keep its heading and move to a neighbour: no arrows, mirrors, portals or wrapping edge.

mod analysis;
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
use crate::board::{Board, Cell, CostRule, GoalRule, Query, Size};
use crate::error::Result;
use crate::simd::{outlined, with_simd};
use fearless_simd::{Simd, prelude::*, u16x16, u32x16, u64x8};
use masks::Masks;
use plane::Plane;
use sweep::Hints;
use table::Costs;
use vectors::Vectors;

/// Whether vectors are wide enough for planes of 64 by 64 to beat a search by hops.
#[inline(always)]
const fn is_wide<S: Simd>(_: S) -> bool {
    S::u8s::LEN >= 32
}

/// The longest side that these searches take on this CPU.
#[inline(always)]
pub(super) fn max_side() -> u32 {
    if crate::simd::vector_bytes() >= 32 { 64 } else { 32 }
}

/// Calls a function that is generic over [`Plane`] with the smallest one that holds `$size`.
macro_rules! on_smallest_plane {
    ($size:expr, $function:ident($($argument:expr),*)) => {{
        with_simd!(simd => {
            macro_rules! on {
                ($plane:ty) => {
                    outlined(simd, #[inline(always)] || $function::<_, $plane>(simd, $($argument),*))
                };
            }
            match $size {
                Size { rows: ..=16, cols: ..=16 } => on!(Vectors<u16x16<_>, 1, 16>),
                Size { rows: ..=32, cols: ..=32 } => on!(Vectors<u32x16<_>, 2, 32>),
                _ if !is_wide(simd) => unreachable!("past max_side"),
                Size { rows: ..=48, cols: ..=48 } => on!(Vectors<u64x8<_>, 6, 48>),
                _ => on!(Vectors<u64x8<_>, 8, 64>),
            }
        })
    }};
}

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
        let goals = P::of_cell(simd, goal);
        let masks = Masks::of_walls(simd, cells).with_goals(goals, rule);
        route_on(&masks, start, goals, CostRule::Cells, letters)
    }
    on_smallest_plane!(cells.size, run(cells, start, goal, rule, letters))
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
        let goals = P::of_cells(simd, query.goals);
        let masks = Masks::of_board(simd, board).with_goals(goals, query.goal_rule);
        route_on(&masks, query.start, goals, query.cost_rule, letters)
    }
    on_smallest_plane!(board.extent(), run(board, query, letters))
}

#[inline(always)]
fn route_on<S: Simd, P: Plane<S>>(
    masks: &Masks<S, P>,
    start: Cell,
    goals: P,
    rule: CostRule,
    mut letters: Letters,
) -> Result<Option<RouteSize>> {
    let (target, mut hints) = (P::of_cell(masks.simd, start), Hints::new(masks.simd));
    let Some(cost) = sweep::backwards(masks, goals, rule, Some(target), &mut hints, &mut ()).cost
    else {
        return Ok(None);
    };
    let moves = match letters.room(cost as usize)? {
        Some(room) => walk::write_route(masks, &hints, start, cost, rule, room),
        None => 0,
    };
    Ok(Some(RouteSize { moves, cost }))
}

#[inline(always)]
pub(super) fn costs_from_start(board: &Board, query: &Query, table: &mut [u32]) {
    #[inline(always)]
    fn run<S: Simd, P: Plane<S>>(simd: S, board: &Board, query: &Query, table: &mut [u32]) {
        let (masks, mut costs) = (Masks::of_board(simd, board), Costs::new(simd));
        let reached = sweep::forwards(
            &masks,
            P::of_cell(simd, query.start),
            query,
            P::empty(simd),
            &mut costs,
        );
        costs.write(simd, reached, board.extent(), table);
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
        let goals = P::of_cells(simd, query.goals);
        let masks = Masks::of_board(simd, board).with_goals(goals, query.goal_rule);
        let (mut hints, mut costs) = (Hints::new(simd), Costs::new(simd));
        let reached =
            sweep::backwards(&masks, goals, query.cost_rule, None, &mut hints, &mut costs).reached;
        if let Some(table) = cost_table {
            costs.write(simd, reached, board.extent(), table);
        }
        if let Some(table) = hint_table {
            table::write_hints(simd, &hints, reached & !goals, board.extent(), table);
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
