//! A board and a solver of the C API, which take and give the oracle's types.

use super::capi::{cell, goal_cells, ok, packed_grid, portal_rule, query, text};
use super::oracle::{Analysis, Answers, At, Balls, Lap, Level, Played, Step};
use maze3::ffi::*;
use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

pub type Route = Option<(String, u32)>;
pub type Refusable<T> = Result<T, maze3_status>;

/// Why a text was refused: the status, line, column and message.
pub type TextFault = (maze3_status, u32, u32, String);

pub struct Engine {
    pub board: *mut maze3_board,
    pub solver: *mut maze3_solver,
}

fn refusable(status: maze3_status) -> Refusable<maze3_status> {
    if status < 0 { Err(status) } else { Ok(status) }
}

fn at(cell: maze3_cell) -> At {
    (cell.row, cell.col)
}

fn byte(letter: c_char) -> u8 {
    letter.to_ne_bytes()[0]
}

fn steps(trail: &[maze3_step]) -> Vec<Step> {
    trail
        .iter()
        .map(|step| {
            (at(step.at), byte(step.heading), step.how, step.events, byte(step.ball) - b'A')
        })
        .collect()
}

fn played(outcome: maze3_outcome, trail: &[maze3_step]) -> Played {
    let maze3_outcome { moves, cells, end, heading, events, .. } = outcome;
    let (at, heading, trail) = (at(outcome.at), byte(heading), steps(trail));
    Played { at, moves, cells, end, heading, events, ball: byte(outcome.ball) - b'A', trail }
}

/// The output of a call that is first asked for its length, and then given just enough room.
fn sized<T: Clone>(
    (blank, spare): (T, usize),
    call: impl Fn(*mut T, usize, &mut usize) -> maze3_status,
) -> Vec<T> {
    let (mut wanted, mut len) = (0, 0);
    assert!(call(null_mut(), 0, &mut wanted) >= 0);
    let mut items = vec![blank; wanted + spare];
    assert!(call(items.as_mut_ptr(), items.len(), &mut len) >= 0);
    assert_eq!(len, wanted);
    items
}

fn sized_text(call: impl Fn(*mut c_char, usize, &mut usize) -> maze3_status) -> String {
    let bytes = sized((b'?', 1), |out, cap, len| call(out.cast(), cap, len));
    text(&bytes, bytes.len() - 1)
}

/// Runs `ask` on a level's query.
fn asking<R>(level: &Level, ask: impl FnOnce(&maze3_query) -> R) -> R {
    ask(&query(level, &goal_cells(level)))
}

// Every `unsafe` block here passes the engine's own live handles, and arrays as long as stated.
#[allow(clippy::undocumented_unsafe_blocks)]
impl Engine {
    pub fn new() -> Self {
        Self { board: maze3_board_new(), solver: maze3_solver_new() }
    }

    /// One that has loaded a cell of ice.
    pub fn blank() -> Self {
        let engine = Self::new();
        ok(unsafe { maze3_board_load_blank(engine.board, 1, 1) });
        engine
    }

    pub fn with(level: &Level) -> Self {
        let engine = Self::new();
        engine.load(level);
        engine
    }

    pub fn load(&self, level: &Level) {
        let (board, grid) = (self.board, packed_grid(&level.tiles, level.rows, level.cols));
        asking(level, |own| unsafe {
            ok(maze3_board_load_tiles(board, &grid, null(), 0));
            ok(maze3_board_set_edge(board, level.edge));
            for (from, &(to, stops)) in &level.links {
                ok(maze3_board_link(board, from.0, from.1, to.0, to.1, portal_rule(stops)));
            }
            ok(maze3_board_set_keys(board, level.keys));
            ok(maze3_board_set_start(board, level.start.0, level.start.1));
            ok(maze3_board_set_goals(board, own.goals, own.goal_count));
            ok(maze3_board_set_rules(board, own.goal_rule, own.cost_rule));
        });
        self.set_ball_rules(level.tilts, level.any_wins);
        for (name, ball) in level.all_balls() {
            assert_eq!(self.place_ball(name, ball), Ok(name));
        }
    }

    pub fn set_ball_rules(&self, tilts: bool, any_wins: bool) {
        let (moving, winning) =
            (MAZE3_MOVE_ONE + u32::from(tilts), MAZE3_WIN_ALL + u32::from(any_wins));
        ok(unsafe { maze3_board_set_ball_rules(self.board, moving, winning) });
    }

    pub fn place_ball(&self, name: u8, ((row, col), role): (At, u8)) -> Refusable<u8> {
        let mut given = 7;
        let status =
            unsafe { maze3_board_place_ball(self.board, row, col, role, name as _, &mut given) };
        refusable(status).map(|_| byte(given))
    }

    pub fn remove_ball(&self, name: u8) -> maze3_status {
        unsafe { maze3_board_remove_ball(self.board, name as _) }
    }

    pub fn balls(&self) -> Balls {
        let list = |out, cap, len: &mut _| unsafe { maze3_board_balls(self.board, out, cap, len) };
        let balls = sized((maze3_ball::default(), 0), list);
        assert!(balls.is_sorted_by(|first, next| first.name < next.name));
        balls.iter().map(|ball| (byte(ball.name), (at(ball.at), ball.role))).collect()
    }

    /// The status of play, and the cell, the letter and the ball that it is explained by.
    pub fn refusal(&self, level: &Level, letters: &[u8]) -> (maze3_status, At, usize, u8) {
        let (board, moves, count) = (self.board, letters.as_ptr().cast(), letters.len());
        let mut fault = maze3_fault::default();
        asking(level, |query| unsafe {
            let status =
                maze3_board_play(board, query, moves, count, null_mut(), null_mut(), 0, null_mut());
            ok(maze3_board_explain(board, query, moves, count, status, &mut fault));
            (status, at(fault.cell), fault.letter, byte(fault.ball))
        })
    }

    pub fn set(&self, (row, col): At, tile: u16) {
        ok(unsafe { maze3_board_set(self.board, row, col, tile) });
    }

    pub fn set_start(&self, (row, col): At) {
        ok(unsafe { maze3_board_set_start(self.board, row, col) });
    }

    pub fn set_limit(&self, work: u64, bytes: u64) {
        ok(unsafe { maze3_solver_set_limit(self.solver, work, bytes) });
    }

    /// The board's tiles, row by row.
    pub fn tiles(&self) -> Vec<u16> {
        let (mut rows, mut cols, mut tile) = (0, 0, 0);
        ok(unsafe { maze3_board_size(self.board, &mut rows, &mut cols) });
        let mut tiles = vec![7; (rows * cols) as usize];
        ok(unsafe { maze3_board_tiles(self.board, tiles.as_mut_ptr(), tiles.len()) });
        for (index, &listed) in (0..).zip(&tiles) {
            ok(unsafe { maze3_board_get(self.board, index / cols, index % cols, &mut tile) });
            assert_eq!(tile, listed);
        }
        tiles
    }

    /// All that the board holds. It equals the [`Level::tidied`] form of what was loaded.
    pub fn level(&self) -> Level {
        let (board, mut level, mut gems) = (self.board, Level::blank(1, 1), 0);
        let no_link = maze3_link { from: cell((0, 0)), to: cell((0, 0)), portal_rule: 0 };
        let links =
            sized((no_link, 0), |out, cap, len| unsafe { maze3_board_links(board, out, cap, len) });
        assert!(links.is_sorted_by(|first, next| at(first.from) < at(next.from)));
        let link = |link: &maze3_link| {
            (at(link.from), (at(link.to), link.portal_rule == MAZE3_PORTAL_STOP))
        };
        (level.tiles, level.links) = (self.tiles(), links.iter().map(link).collect());
        let (mut own, mut moving, mut winning) = (MaybeUninit::uninit(), 0, 0);
        let own = unsafe {
            ok(maze3_board_size(board, &mut level.rows, &mut level.cols));
            ok(maze3_board_edge(board, &mut level.edge));
            ok(maze3_board_keys(board, &mut level.keys));
            ok(maze3_board_ball_rules(board, &mut moving, &mut winning));
            ok(maze3_board_gems(board, &mut gems));
            ok(maze3_board_query(board, own.as_mut_ptr()));
            own.assume_init()
        };
        assert_eq!(gems, level.gems());
        level = level.with_balls(self.balls());
        assert_eq!(level.start, at(own.start));
        Level {
            tilts: moving == MAZE3_MOVE_TILT,
            any_wins: winning == MAZE3_WIN_ANY,
            goals: (0..own.goal_count).map(|index| at(unsafe { *own.goals.add(index) })).collect(),
            catching: own.goal_rule == MAZE3_GOAL_CATCH,
            counts_moves: own.cost_rule == MAZE3_COST_MOVES,
            ..level
        }
    }

    pub fn read(&self, source: impl AsRef<[u8]>, extra: &[maze3_symbol]) -> Result<(), TextFault> {
        let (source, mut error) = (source.as_ref(), MaybeUninit::uninit());
        let (text, len, out) = (source.as_ptr().cast(), source.len(), error.as_mut_ptr());
        let (status, error) = unsafe {
            let status = maze3_board_read(self.board, text, len, extra.as_ptr(), extra.len(), out);
            (status, error.assume_init())
        };
        let message = error.message.map(byte);
        let message = CStr::from_bytes_until_nul(&message).unwrap().to_str().unwrap();
        assert_eq!(message.is_empty(), status == MAZE3_OK, "{status}: {message}");
        if status == MAZE3_OK {
            Ok(())
        } else {
            Err((status, error.line, error.column, message.into()))
        }
    }

    pub fn write(&self) -> String {
        sized_text(|out, cap, len| unsafe { maze3_board_write(self.board, out, cap, len) })
    }

    pub fn status(&self) -> u32 {
        let mut status = 7;
        ok(unsafe { maze3_board_game_status(self.board, &mut status) });
        status
    }

    pub fn save(&self) -> Vec<u8> {
        sized((7, 0), |out, cap, len| unsafe { maze3_board_save(self.board, out, cap, len) })
    }

    pub fn restore(&self, bytes: &[u8]) -> maze3_status {
        unsafe { maze3_board_restore(self.board, bytes.as_ptr(), bytes.len()) }
    }

    pub fn draw(&self, level: &Level, layers: u32) -> String {
        asking(level, |query| {
            sized_text(|out, cap, len| unsafe {
                maze3_solver_draw(self.solver, self.board, query, layers, out, cap, len)
            })
        })
    }

    /// The least cost of the board's own query.
    pub fn par(&self) -> Refusable<u32> {
        let mut cost = 0;
        let status = refusable(unsafe { maze3_solver_par(self.solver, self.board, &mut cost) })?;
        assert_eq!(status, i32::from(cost == MAZE3_UNREACHABLE));
        Ok(cost)
    }

    /// One search, as a binding makes it: a route that does not fit is fetched from the solver.
    pub fn try_route(&self, level: &Level) -> Refusable<Route> {
        let (Self { board, solver }, mut out) = (self, vec![b'?'; level.tiles.len()]);
        let (mut len, mut cost) = (1, 0);
        let mut status = asking(level, |query| unsafe {
            let (cap, out) = (out.len(), out.as_mut_ptr().cast());
            maze3_solver_route(*solver, *board, query, out, cap, &mut len, &mut cost)
        });
        if status == MAZE3_ERR_BUFFER_TOO_SMALL && !level.has_tables() {
            out.resize(len + 1, b'?');
            let (cap, out) = (out.len(), out.as_mut_ptr().cast());
            status = unsafe { maze3_solver_last_route(*solver, out, cap, null_mut()) };
        }
        assert_eq!(refusable(status)?, i32::from(cost == MAZE3_UNREACHABLE));
        assert!(cost != MAZE3_UNREACHABLE || len == 0);
        Ok(Some((text(&out, len), cost)).filter(|_| cost != MAZE3_UNREACHABLE))
    }

    /// The route, whose cost must be the same when it is asked for alone.
    pub fn route(&self, level: &Level) -> Route {
        let (route, mut cost) = (self.try_route(level).unwrap(), 0);
        let status = asking(level, |query| unsafe {
            maze3_solver_route(self.solver, self.board, query, null_mut(), 0, null_mut(), &mut cost)
        });
        let expected = route.as_ref().map_or(MAZE3_UNREACHABLE, |route| route.1);
        assert_eq!((status, cost), (i32::from(route.is_none()), expected), "{level:?}");
        route
    }

    pub fn costs_from_start(&self, level: &Level) -> Refusable<Vec<u32>> {
        let (Self { board, solver }, mut costs) = (self, vec![7; level.tiles.len()]);
        ok(refusable(asking(level, |query| unsafe {
            maze3_solver_costs_from_start(*solver, *board, query, costs.as_mut_ptr(), costs.len())
        }))?);
        Ok(costs)
    }

    pub fn costs_to_goal(&self, level: &Level) -> Refusable<(Vec<u32>, Vec<u8>)> {
        let len = level.tiles.len();
        let (mut costs, mut hints) = (vec![7; len], vec![7u8; len]);
        ok(refusable(asking(level, |query| unsafe {
            let (costs, hints) = (costs.as_mut_ptr(), hints.as_mut_ptr().cast());
            maze3_solver_costs_to_goal(self.solver, self.board, query, costs, hints, len)
        }))?);
        Ok((costs, hints))
    }

    pub fn analysis(&self, level: &Level) -> Refusable<Analysis> {
        let (mut report, mut marks) = (maze3_report::default(), vec![7; level.tiles.len()]);
        let status = refusable(asking(level, |query| unsafe {
            let (len, marks) = (marks.len(), marks.as_mut_ptr());
            maze3_solver_analyze(self.solver, self.board, query, &mut report, marks, len)
        }))?;
        assert_eq!(status, i32::from(report.cost == MAZE3_UNREACHABLE));
        Ok(analysis(report, marks))
    }

    /// The counts must be the same without marks, which takes another way through the library.
    pub fn analysis_of(&self, level: &Level, parts: u32) -> Refusable<Analysis> {
        let (mut reports, mut marks) = ([maze3_report::default(); 2], vec![7; level.tiles.len()]);
        for (report, table) in reports.iter_mut().zip([marks.as_mut_ptr(), null_mut()]) {
            let status = refusable(asking(level, |query| unsafe {
                maze3_solver_analyze_parts(
                    self.solver,
                    self.board,
                    query,
                    parts,
                    report,
                    table,
                    level.tiles.len(),
                )
            }))?;
            assert_eq!(
                status,
                i32::from(report.cost == MAZE3_UNREACHABLE && parts & MAZE3_PART_ROUTES != 0)
            );
        }
        assert_eq!(reports[0], reports[1], "{level:?}");
        Ok(analysis(reports[0], marks))
    }

    pub fn out_of_reach(&self, level: &Level) -> Vec<At> {
        let list = |out, cap, len: &mut _| {
            let len: *mut usize = len;
            asking(level, |query| unsafe {
                maze3_solver_out_of_reach(self.solver, self.board, query, out, cap, len)
            })
        };
        sized((maze3_cell::default(), 0), list).into_iter().map(at).collect()
    }

    pub fn answers(&self, level: &Level) -> Answers {
        let route = self.route(level);
        let (from_start, to_goal) = (self.costs_from_start(level), self.costs_to_goal(level));
        let refusal = (!level.has_tables()).then_some(&MAZE3_ERR_CHANGING_BOARD);
        assert_eq!([from_start.as_ref().err(), to_goal.as_ref().err()], [refusal; 2], "{level:?}");
        let (from_start, (to_goal, hints)) =
            (from_start.unwrap_or_default(), to_goal.unwrap_or_default());
        Answers { route, from_start, to_goal, hints, analysis: self.analysis(level).unwrap() }
    }

    /// The outcome must be the same without a trail, which takes another way through the library.
    pub fn play(&self, level: &Level, letters: &[u8]) -> Played {
        let (board, moves, count) = (self.board, letters.as_ptr().cast(), letters.len());
        let [mut outcome, mut alone] = [maze3_outcome::default(); 2];
        let out = &raw mut outcome;
        let trail = asking(level, |query| unsafe {
            ok(maze3_board_play(board, query, moves, count, &mut alone, null_mut(), 0, null_mut()));
            sized((maze3_step::default(), 0), |trail, cap, len| {
                maze3_board_play(board, query, moves, count, out, trail, cap, len)
            })
        });
        assert_eq!(played(outcome, &[]), played(alone, &[]), "{letters:?} {level:?}");
        played(outcome, &trail)
    }

    pub fn apply(&self, level: &Level, letters: &[u8]) -> Played {
        let (board, moves, count) = (self.board, letters.as_ptr().cast(), letters.len());
        let mut trail = vec![maze3_step::default(); self.play(level, letters).trail.len()];
        let (mut outcome, mut len) = (maze3_outcome::default(), 0);
        ok(asking(level, |query| unsafe {
            let (cap, trail) = (trail.len(), trail.as_mut_ptr());
            maze3_board_apply(board, query, moves, count, &mut outcome, trail, cap, &mut len)
        }));
        played(outcome, &trail[..len])
    }

    pub fn try_lap(&self, level: &Level, letter: u8) -> Refusable<Lap> {
        refusable(asking(level, |query| unsafe {
            maze3_board_lap(self.board, query, letter as _, null_mut(), 0, null_mut(), null_mut())
        }))?;
        Ok(self.lap(level, letter))
    }

    pub fn lap(&self, level: &Level, letter: u8) -> Lap {
        let (letter, mut loop_start) = (c_char::from_ne_bytes([letter]), 7);
        let out = &raw mut loop_start;
        let trail = asking(level, |query| {
            sized((maze3_step::default(), 0), |trail, cap, len| unsafe {
                maze3_board_lap(self.board, query, letter, trail, cap, len, out)
            })
        });
        (steps(&trail), loop_start)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // SAFETY: the handles are this engine's own.
        unsafe {
            maze3_board_free(self.board);
            maze3_solver_free(self.solver);
        }
    }
}

fn analysis(report: maze3_report, marks: Vec<u8>) -> Analysis {
    let maze3_report { optimal_routes, cost, positions, soft_locks, decisions } = report;
    Analysis { cost, optimal_routes, positions, soft_locks, decisions, marks }
}
