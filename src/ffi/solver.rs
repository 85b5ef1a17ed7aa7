//! Questions about a board.

use super::pointers::{Out, OutString, borrow, borrow_mut, free_handle, new_handle, table};
use super::status::{answer, guard};
use super::types::{read_query, read_query_without_goals};
use super::{
    MAZE3_OK, MAZE3_UNREACHABLE, c_char, maze3_board, maze3_query, maze3_report, maze3_status,
    size_t,
};
use crate::error::{Error, Result};
use crate::{Board, MAX_CELLS, Report, Solver};

/// Scratch memory for questions: one for each thread, for any boards. It only grows, and is reused.
#[derive(Default)]
pub struct maze3_solver(Solver);

/// A new solver, or NULL when out of memory.
#[unsafe(no_mangle)]
#[must_use]
pub extern "C" fn maze3_solver_new() -> *mut maze3_solver {
    new_handle()
}

/// Frees a solver. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze3_solver_free(solver: *mut maze3_solver) {
    // SAFETY: the caller follows the header's conventions.
    unsafe { free_handle(solver) }
}

#[inline(always)]
unsafe fn handles<'a>(
    solver: *mut maze3_solver,
    board: *const maze3_board,
) -> Result<(&'a mut Solver, &'a Board)> {
    // SAFETY: the solver is this thread's, and no thread is changing the board.
    unsafe { Ok((&mut borrow_mut(solver)?.0, &borrow(board)?.0)) }
}

/// The route and its cost. If there is none: MAZE3_IMPOSSIBLE, an empty string and
/// MAZE3_UNREACHABLE. Asking for the cost alone is fastest.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_solver_route(
    solver: *mut maze3_solver,
    board: *const maze3_board,
    query: *const maze3_query,
    out: *mut c_char,
    out_cap: size_t,
    out_len: *mut size_t,
    out_cost: *mut u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let (mut out, out_len, out_cost) = unsafe {
        (OutString::new(out, out_cap), Out::new(out_len, 0), Out::new(out_cost, MAZE3_UNREACHABLE))
    };
    guard(|| {
        out_len.check().and(out_cost.check())?;
        // SAFETY: as above.
        let ((solver, board), query) = unsafe { (handles(solver, board)?, read_query(query)?) };
        let (cost, len) = if out.letters().is_none() && !out_len.is_wanted() {
            (solver.cost(board, &query)?, 0)
        } else {
            let route = solver.route_into(board, &query, out.letters().unwrap_or_default())?;
            route.map_or((None, 0), |route| (Some(route.cost), route.moves))
        };
        out_cost.set(cost.unwrap_or(MAZE3_UNREACHABLE));
        out_len.set(len);
        out.finish(len)?;
        Ok(answer(cost.is_some()))
    })
}

/// costs[c] is the cost if cell c were the only goal; len must be at least rows * cols.
/// The query's goals are not read.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_solver_costs_from_start(
    solver: *mut maze3_solver,
    board: *const maze3_board,
    query: *const maze3_query,
    costs: *mut u32,
    len: size_t,
) -> maze3_status {
    guard(|| {
        // SAFETY: the caller follows the header's conventions.
        let ((solver, board), query, costs) = unsafe {
            (
                handles(solver, board)?,
                read_query_without_goals(query)?,
                table(costs, len, MAX_CELLS)?,
            )
        };
        match costs {
            Some(costs) => solver.costs_from_start(board, &query, costs)?,
            None => board.check_start(query.start)?,
        }
        Ok(MAZE3_OK)
    })
}

/// costs[c] is the cost if cell c were the start, and hints[c] that route's first letter, else 0;
/// len must be at least rows * cols. The query's start is not read.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_solver_costs_to_goal(
    solver: *mut maze3_solver,
    board: *const maze3_board,
    query: *const maze3_query,
    costs: *mut u32,
    hints: *mut c_char,
    len: size_t,
) -> maze3_status {
    guard(|| {
        // SAFETY: the caller follows the header's conventions.
        let ((solver, board), query, costs, hints) = unsafe {
            let (costs, hints) =
                (table(costs, len, MAX_CELLS)?, table(hints.cast(), len, MAX_CELLS)?);
            (handles(solver, board)?, read_query(query)?, costs, hints)
        };
        solver.costs_to_goal(board, &query, costs, hints).map(|()| MAZE3_OK)
    })
}

/// Counts optimal routes, positions and soft-locks. marks[c] gets cell c's MAZE3_MARK_ bits; len
/// must be at least rows * cols. An unsolvable level is MAZE3_IMPOSSIBLE, with everything set.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_solver_analyze(
    solver: *mut maze3_solver,
    board: *const maze3_board,
    query: *const maze3_query,
    out: *mut maze3_report,
    marks: *mut u8,
    len: size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out = unsafe { Out::new(out, Report::default().into()) };
    guard(|| {
        out.check()?;
        // SAFETY: as above.
        let ((solver, board), query, marks) =
            unsafe { (handles(solver, board)?, read_query(query)?, table(marks, len, MAX_CELLS)?) };
        let too_small = marks.is_some() && len < board.loaded_size()?.cells();
        let report = solver.analyze(board, &query, marks.filter(|_| !too_small))?;
        out.set(report.into());
        if too_small { Err(Error::BufferTooSmall) } else { Ok(answer(report.cost.is_some())) }
    })
}
