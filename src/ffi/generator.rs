//! Making levels.

use super::convert::{Rule, tile};
use super::pointers::{Out, borrow, borrow_mut, free_handle, items, new_handle};
use super::status::{answer, guard};
use super::{
    MAZE3_COST_MOVES, MAZE3_OK, MAZE3_PORTAL_ROLL, c_char, maze3_board, maze3_cell, maze3_status,
    maze3_tile, size_t,
};
use crate::error::Error;
use crate::generate::refuse_if;
use crate::memory::TryGrow;
use crate::{Demands, Generator, Par, Piece, Progress, Request, RequestError, State};
use std::ptr;

/// The most cells that a generated level may have.
pub const MAZE3_MAX_GENERATED_CELLS: u32 = 262144;
/// A request's budget at first. A unit of work is roughly a nanosecond.
pub const MAZE3_DEFAULT_BUDGET: u64 = 2000000000;
/// A request's board_budget at first.
pub const MAZE3_DEFAULT_BOARD_BUDGET: u64 = 2000000;
/// Work for about 2 ms: a slice that fits in a frame.
pub const MAZE3_SLICE: u64 = 2000000;

/// As a par: the greatest that is found within the budget.
pub const MAZE3_HARDEST: u32 = 0xffffffff;
/// As a piece's count: every free cell that is left over.
pub const MAZE3_FILL: u32 = 0xffffffff;
/// As a request's edge or goal rule: the template's, or without one a wall and MAZE3_GOAL_CATCH.
pub const MAZE3_INHERIT: u32 = 0xffffffff;

/// Only one string of letters has the least cost.
pub const MAZE3_DEMAND_ONE_ROUTE: u32 = 1;
/// The level can be won from wherever the ball comes to rest.
pub const MAZE3_DEMAND_NO_SOFT_LOCKS: u32 = 2;
/// The best route goes through every placed portal pair, is turned by every placed arrow, and
/// enters every other placed tile but walls, pits and ice with only side flags.
pub const MAZE3_DEMAND_ALL_USED: u32 = 4;
/// Par is as requested. It is always demanded.
pub const MAZE3_DEMAND_PAR: u32 = 8;

/// The generator has more to do.
pub const MAZE3_STATE_SEARCHING: u32 = 0;
/// It has ended with a level that meets the request.
pub const MAZE3_STATE_FOUND: u32 = 1;
/// Its budget is spent, and no level meets the request.
pub const MAZE3_STATE_GAVE_UP: u32 = 2;

const _: () = assert!(
    MAZE3_MAX_GENERATED_CELLS == Request::MAX_CELLS
        && MAZE3_DEFAULT_BUDGET == Request::DEFAULT_BUDGET
        && MAZE3_DEFAULT_BOARD_BUDGET == Request::DEFAULT_BOARD_BUDGET
        && MAZE3_SLICE == Generator::SLICE
        && MAZE3_FILL == Piece::FILL
        && MAZE3_DEMAND_ONE_ROUTE == Demands::ONE_ROUTE.0
        && MAZE3_DEMAND_NO_SOFT_LOCKS == Demands::NO_SOFT_LOCKS.0
        && MAZE3_DEMAND_ALL_USED == Demands::ALL_USED.0
        && MAZE3_DEMAND_PAR == Demands::PAR.0
);

/// A tile to place, and how often.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct maze3_piece {
    /// Any tile. A gem on ice is MAZE3_ITEM_GEM.
    pub tile: maze3_tile,
    /// A number of cells. One piece may have MAZE3_FILL.
    pub count: u32,
}

/// The level to make. Begin with maze3_request_init(), and change the fields that matter.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct maze3_request {
    /// With a template, the size is 0 by 0 or the template's.
    pub rows: u32,
    pub cols: u32,
    /// The cost of the best route, or MAZE3_HARDEST.
    pub par: u32,
    /// Unless it is 0, any par up to this will do, and MAZE3_HARDEST ends on reaching it.
    pub max_par: u32,
    /// Picks one of the levels that fit.
    pub seed: u64,
    /// The tiles to place. Unless MAZE3_TILE_WALL is listed, the generator picks the number of walls.
    pub pieces: *const maze3_piece,
    pub piece_count: size_t,
    /// How many pairs of cells to link both ways.
    pub portal_pairs: u32,
    /// Their rule, at first MAZE3_PORTAL_ROLL.
    pub portal_rule: u32,
    /// A MAZE3_EDGE_ value, or as at first MAZE3_INHERIT.
    pub edge: u32,
    /// A MAZE3_GOAL_ value, or as at first MAZE3_INHERIT.
    pub goal_rule: u32,
    /// What par counts: at first MAZE3_COST_MOVES, whatever the template counts.
    pub cost_rule: u32,
    /// MAZE3_DEMAND_ bits, at first ONE_ROUTE and NO_SOFT_LOCKS.
    pub demands: u32,
    /// Unless it is 0, the level has no goal, and is won by taking every gem.
    pub last_gem_wins: u32,
    /// NULL, or a board whose links, start, goals, keys and tiles other than bare ice are kept.
    pub template_board: *const maze3_board,
    /// Cells on which nothing is placed.
    pub keep_bare: *const maze3_cell,
    pub keep_bare_count: size_t,
    /// The work after which to give up.
    pub budget: u64,
    /// A board that changes is passed over if a question about it needs more work than this.
    pub board_budget: u64,
    /// Room for later fields. It must be 0.
    pub reserved: [u64; 4],
}

/// What a generator has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_progress {
    /// The work spent. The last board can take it a little past the budget.
    pub work: u64,
    pub budget: u64,
    /// How many boards have been tried.
    pub boards: u64,
    /// A MAZE3_STATE_ value.
    pub state: u32,
    /// The par of the nearest level, or 0 until some board has been solvable.
    pub par: u32,
    /// The MAZE3_DEMAND_ bits that it misses. While there is none, MAZE3_DEMAND_PAR.
    pub unmet: u32,
}

impl From<Progress> for maze3_progress {
    fn from(Progress { state, work, budget, boards, par, unmet }: Progress) -> Self {
        let state = match state {
            State::Searching => MAZE3_STATE_SEARCHING,
            State::Found => MAZE3_STATE_FOUND,
            State::GaveUp => MAZE3_STATE_GAVE_UP,
        };
        Self { work, budget, boards, state, par: par.unwrap_or(0), unmet: unmet.0 }
    }
}

/// A search for a level, for one thread at a time. A request gives the same level on every
/// platform, however the work is sliced.
#[derive(Default)]
pub struct maze3_generator(Generator);

/// Sets a request to its defaults: ice and walls, one best route and no soft-locks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze3_request_init(
    out: *mut maze3_request,
    rows: u32,
    cols: u32,
    par: u32,
) -> maze3_status {
    let request = maze3_request {
        rows,
        cols,
        par,
        max_par: 0,
        seed: 0,
        pieces: ptr::null(),
        piece_count: 0,
        portal_pairs: 0,
        portal_rule: MAZE3_PORTAL_ROLL,
        edge: MAZE3_INHERIT,
        goal_rule: MAZE3_INHERIT,
        cost_rule: MAZE3_COST_MOVES,
        demands: MAZE3_DEMAND_ONE_ROUTE | MAZE3_DEMAND_NO_SOFT_LOCKS,
        last_gem_wins: 0,
        template_board: ptr::null(),
        keep_bare: ptr::null(),
        keep_bare_count: 0,
        budget: MAZE3_DEFAULT_BUDGET,
        board_budget: MAZE3_DEFAULT_BOARD_BUDGET,
        reserved: [0; 4],
    };
    // SAFETY: the caller follows the header's conventions.
    let out = unsafe { Out::new(out, request) };
    guard(|| out.check().map(|()| MAZE3_OK))
}

/// A generator with no request, or NULL when out of memory.
#[unsafe(no_mangle)]
#[must_use]
pub extern "C" fn maze3_generator_new() -> *mut maze3_generator {
    new_handle()
}

/// Frees a generator. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze3_generator_free(generator: *mut maze3_generator) {
    // SAFETY: the caller follows the header's conventions.
    unsafe { free_handle(generator) }
}

/// Copies a request in place of any earlier one. One that contradicts itself is
/// MAZE3_ERR_BAD_REQUEST. After any error the generator has no request, and the cause is a static
/// sentence; otherwise that is empty.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_generator_start(
    generator: *mut maze3_generator,
    request: *const maze3_request,
    out_cause: *mut *const c_char,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out_cause = unsafe { Out::new(out_cause, Error::Internal.message().as_ptr()) };
    let start = || {
        // SAFETY: as above.
        let generator = &mut unsafe { borrow_mut(generator) }?.0;
        *generator = Generator::new();
        out_cause.check()?;
        let mut pieces = Vec::new();
        // SAFETY: as above.
        generator.start(&unsafe { read_request(borrow(request)?, &mut pieces) }?)
    };
    guard(|| {
        let started = start();
        out_cause.set(started.map_or_else(|refusal| refusal.cause, |()| c"").as_ptr());
        started.map(|()| MAZE3_OK).map_err(Error::from)
    })
}

unsafe fn read_request<'a>(
    asked: &maze3_request,
    pieces: &'a mut Vec<Piece>,
) -> Result<Request<'a>, RequestError> {
    refuse_if(asked.reserved != [0; 4], c"a reserved field is set: use maze3_request_init()")?;
    refuse_if(asked.demands >= 2 * MAZE3_DEMAND_PAR, c"a demand is not known")?;
    // SAFETY: the request's pointers lead to as much as it says, and `Cell` is laid out as
    // `maze3_cell` is.
    let (listed, keep_bare, template) = unsafe {
        let template = (!asked.template_board.is_null()).then(|| borrow(asked.template_board));
        (
            items(asked.pieces, asked.piece_count)?,
            items(asked.keep_bare.cast(), asked.keep_bare_count)?,
            template.transpose()?.map(|board| &board.0),
        )
    };
    for piece in listed {
        pieces.try_push(Piece { tile: tile(piece.tile)?, count: piece.count })?;
    }
    Ok(Request {
        rows: asked.rows,
        cols: asked.cols,
        par: match (asked.par, asked.max_par) {
            (MAZE3_HARDEST, 0) => Par::Hardest,
            (MAZE3_HARDEST, most) => Par::HardestUpTo(most),
            (par, 0) => Par::Exactly(par),
            (least, most) => Par::Between(least, most),
        },
        seed: asked.seed,
        pieces,
        portal_pairs: asked.portal_pairs,
        portal_rule: Rule::from_c(asked.portal_rule)?,
        edge: Rule::if_given(asked.edge)?,
        goal_rule: Rule::if_given(asked.goal_rule)?,
        cost_rule: Rule::from_c(asked.cost_rule)?,
        demands: Demands(asked.demands),
        last_gem_wins: asked.last_gem_wins != 0,
        template,
        keep_bare,
        budget: asked.budget,
        board_budget: asked.board_budget,
    })
}

/// Tries boards until `work` more is spent or the search ends: UINT64_MAX runs to the end, and 0
/// only reports. It is MAZE3_OK in every state, and MAZE3_ERR_BAD_REQUEST with no request.
/// Running out of memory ends the request.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_generator_run(
    generator: *mut maze3_generator,
    work: u64,
    out: *mut maze3_progress,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out = unsafe { Out::new(out, maze3_progress::default()) };
    guard(|| {
        out.check()?;
        // SAFETY: as above.
        out.set(unsafe { borrow_mut(generator) }?.0.run(work)?.into());
        Ok(MAZE3_OK)
    })
}

/// Copies the nearest level so far into a board, as maze3_board_copy() would. MAZE3_OK: it
/// meets the request. MAZE3_IMPOSSIBLE: it is solvable, but misses what the progress lists as
/// unmet. MAZE3_ERR_NO_LEVEL: no board has been solvable yet.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_generator_level(
    generator: *const maze3_generator,
    board: *mut maze3_board,
) -> maze3_status {
    guard(|| {
        // SAFETY: the caller follows the header's conventions.
        let (generator, board) = unsafe { (&borrow(generator)?.0, &mut borrow_mut(board)?.0) };
        board.copy_from(generator.nearest().ok_or(Error::NoLevel)?)?;
        Ok(answer(generator.level().is_some()))
    })
}
