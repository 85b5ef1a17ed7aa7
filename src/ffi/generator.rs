//! Making levels.

use super::convert::{if_given, tile};
use super::pointers::{Out, borrow, borrow_mut, free_handle, items, new_handle};
use super::status::{answer, guard};
use super::{c_char, maze3_board, maze3_cell, size_t};
use crate::error::Error;
use crate::generate::refuse_if;
use crate::memory::TryGrow;
use crate::numbers::*;
use crate::{Demands, Family, Generator, Par, Piece, Progress, Request, RequestError};
use std::ptr;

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
    /// NULL, or a board whose links, balls, goals, keys and tiles other than bare ice are kept.
    pub template_board: *const maze3_board,
    /// Cells on which nothing is placed.
    pub keep_bare: *const maze3_cell,
    pub keep_bare_count: size_t,
    /// The work after which to give up.
    pub budget: u64,
    /// A board that changes or has several balls is passed over if a question about it needs more
    /// work than this.
    pub board_budget: u64,
    /// How many players to place beside 'A', and how many helpers.
    pub players: u32,
    pub helpers: u32,
    /// A MAZE3_MOVE_ value and a MAZE3_WIN_ value. Each is 0 at first, which means MAZE3_INHERIT.
    pub move_rule: u32,
    pub win_rule: u32,
    /// The least number of decisions that the route must have.
    pub min_decisions: u32,
    /// A MAZE3_SYMMETRY_ value, for the placed walls.
    pub symmetry: u32,
    /// Room for later fields. It must be 0.
    pub reserved: [u64; 1],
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
        Self {
            work,
            budget,
            boards,
            state: state.number(),
            par: par.unwrap_or(0),
            unmet: unmet.bits(),
        }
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
        players: 0,
        helpers: 0,
        move_rule: 0,
        win_rule: 0,
        min_decisions: 0,
        symmetry: MAZE3_SYMMETRY_NONE,
        reserved: [0],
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
    refuse_if(asked.reserved != [0], c"a reserved field is set: use maze3_request_init()")?;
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
        par: Par::new(
            Some(asked.par).filter(|&par| par != MAZE3_HARDEST),
            Some(asked.max_par).filter(|&most| most != 0),
        ),
        seed: asked.seed,
        pieces,
        portal_pairs: asked.portal_pairs,
        portal_rule: Family::from_number(asked.portal_rule)?,
        players: asked.players,
        helpers: asked.helpers,
        move_rule: if asked.move_rule == 0 { None } else { if_given(asked.move_rule)? },
        win_rule: if asked.win_rule == 0 { None } else { if_given(asked.win_rule)? },
        edge: if_given(asked.edge)?,
        goal_rule: if_given(asked.goal_rule)?,
        cost_rule: Family::from_number(asked.cost_rule)?,
        demands: Demands::from_bits(asked.demands)?,
        min_decisions: asked.min_decisions,
        symmetry: Family::from_number(asked.symmetry)?,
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
/// unmet. MAZE3_ERR_NO_LEVEL: no board has been both solvable and within the board budget.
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

/// A static sentence that says why no level meets the request so far, and what would help. It is
/// empty if a level does, or no board has been tried.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_generator_advice(
    generator: *const maze3_generator,
    out_advice: *mut *const c_char,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out_advice = unsafe { Out::new(out_advice, c"".as_ptr()) };
    guard(|| {
        out_advice.check()?;
        // SAFETY: as above.
        out_advice.set(unsafe { borrow(generator) }?.0.advice_for_c().as_ptr());
        Ok(MAZE3_OK)
    })
}
