//! Questions about a board.

use super::convert::{read_query, read_query_without_goals};
use super::pointers::{Out, OutString, borrow, borrow_mut, free_handle, new_handle, table};
use super::status::{answer, guard};
use super::{
    MAZE3_OK, MAZE3_UNREACHABLE, c_char, maze3_board, maze3_cell, maze3_query, maze3_report,
    maze3_status, size_t,
};
use crate::error::{Error, Result};
use crate::numbers::{
    MAZE3_PART_DECISIONS, MAZE3_PART_POSITIONS, MAZE3_PART_ROUTES, MAZE3_PART_SOFT_LOCKS,
};
use crate::{Board, Limit, Parts, Report, Solver};

/// Scratch memory for questions: one for each thread, for any boards. It only grows, and is reused.
#[derive(Default)]
pub struct maze3_solver(Solver);

/// ---- Questions ----
///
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

/// Sets how much each question on a board that changes or has several balls may spend, before it
/// gives MAZE3_ERR_LIMIT_REACHED. A unit of work is about a nanosecond on a fast desktop CPU. Both
/// amounts are counted, not measured, so a question reaches them on every machine or on none.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_solver_set_limit(
    solver: *mut maze3_solver,
    work: u64,
    bytes: u64,
) -> maze3_status {
    guard(|| {
        // SAFETY: the caller follows the header's conventions.
        unsafe { borrow_mut(solver) }?.0.set_limit(Limit { work, bytes });
        Ok(MAZE3_OK)
    })
}

#[inline(always)]
pub(super) unsafe fn handles<'a>(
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
    let (mut out, out_cost) =
        unsafe { (OutString::new(out, out_cap, out_len), Out::new(out_cost, MAZE3_UNREACHABLE)) };
    guard(|| {
        out.check().and(out_cost.check())?;
        // SAFETY: as above.
        let ((solver, board), query) = unsafe { (handles(solver, board)?, read_query(query)?) };
        let cost = if out.is_wanted() {
            solver.trace(board, &query)?.map(|route| route.cost)
        } else {
            solver.cost(board, &query)?
        };
        out_cost.set(cost.unwrap_or(MAZE3_UNREACHABLE));
        out.set(solver.last_letters())?;
        Ok(answer(cost.is_some()))
    })
}

/// The letters of the last route whose letters or length were asked for, so that one that did not
/// fit needs no second search. On a board that changes or has several balls, a route can have more
/// letters than cells.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_solver_last_route(
    solver: *const maze3_solver,
    out: *mut c_char,
    out_cap: size_t,
    out_len: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let mut out = unsafe { OutString::new(out, out_cap, out_len) };
    guard(|| {
        out.check()?;
        // SAFETY: as above.
        out.set(unsafe { borrow(solver) }?.0.last_letters()).map(|()| MAZE3_OK)
    })
}

/// The least cost from the board's own start, by its own goals and rules. If there is no route:
/// MAZE3_IMPOSSIBLE and MAZE3_UNREACHABLE.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_solver_par(
    solver: *mut maze3_solver,
    board: *const maze3_board,
    out_cost: *mut u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out_cost = unsafe { Out::new(out_cost, MAZE3_UNREACHABLE) };
    guard(|| {
        out_cost.check()?;
        // SAFETY: as above.
        let (solver, board) = unsafe { handles(solver, board) }?;
        let cost = solver.par(board)?;
        out_cost.set(cost.unwrap_or(MAZE3_UNREACHABLE));
        Ok(answer(cost.is_some()))
    })
}

/// costs[c] is the cost if cell c were the only goal; len must be at least rows * cols.
/// The query's goals are not read. A board that changes or has several balls has no tables.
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
            (handles(solver, board)?, read_query_without_goals(query)?, table(costs, len)?)
        };
        solver.write_costs_from_start(board, &query, costs).map(|()| MAZE3_OK)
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
            let (costs, hints) = (table(costs, len)?, table(hints.cast(), len)?);
            (handles(solver, board)?, read_query(query)?, costs, hints)
        };
        solver.write_costs_to_goal(board, &query, costs, hints).map(|()| MAZE3_OK)
    })
}

/// Counts optimal routes, positions, soft-locks and decisions. marks[c] gets cell c's MAZE3_MARK_
/// bits; len must be at least rows * cols. An unsolvable level is MAZE3_IMPOSSIBLE, with everything
/// set.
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
    let all =
        MAZE3_PART_ROUTES | MAZE3_PART_SOFT_LOCKS | MAZE3_PART_POSITIONS | MAZE3_PART_DECISIONS;
    // SAFETY: the caller follows the header's conventions.
    unsafe { maze3_solver_analyze_parts(solver, board, query, all, out, marks, len) }
}

/// As maze3_solver_analyze(), but it finds only these MAZE3_PART_ bits, which can take far less
/// work. The other counts and marks are 0. Without MAZE3_PART_ROUTES the cost is MAZE3_UNREACHABLE,
/// and an unsolvable level is MAZE3_OK too.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_solver_analyze_parts(
    solver: *mut maze3_solver,
    board: *const maze3_board,
    query: *const maze3_query,
    parts: u32,
    out: *mut maze3_report,
    marks: *mut u8,
    len: size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out = unsafe { Out::new(out, Report::default().into()) };
    guard(|| {
        out.check()?;
        let parts = Parts::from_bits(parts).ok_or(Error::BadRule)?;
        // SAFETY: as above.
        let ((solver, board), query, marks) =
            unsafe { (handles(solver, board)?, read_query(query)?, table(marks, len)?) };
        let too_small = marks.is_some() && len < board.loaded_size()?.cells();
        let report = solver.write_analysis(board, &query, parts, marks.filter(|_| !too_small))?;
        out.set(report.into());
        if too_small {
            Err(Error::BufferTooSmall)
        } else {
            Ok(answer(report.cost.is_some() || !parts.routes))
        }
    })
}

/// The gems that the ball can never take and the goals on which it can never win, where that is
/// plain to see, in row-major order. A level can lack a route for other reasons too.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_solver_out_of_reach(
    solver: *mut maze3_solver,
    board: *const maze3_board,
    query: *const maze3_query,
    cells: *mut maze3_cell,
    cells_cap: size_t,
    cells_len: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let cells_len = unsafe { Out::new(cells_len, 0) };
    guard(|| {
        cells_len.check()?;
        // SAFETY: as above.
        let ((solver, board), query, cells) =
            unsafe { (handles(solver, board)?, read_query(query)?, table(cells, cells_cap)?) };
        let found = solver.out_of_reach(board, &query)?;
        cells_len.set_list(cells, || found.iter().map(|&cell| cell.into())).map(|()| MAZE3_OK)
    })
}
