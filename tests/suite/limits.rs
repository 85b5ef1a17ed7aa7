//! The solver's limit on work and memory, and the limit on a trail.

use crate::support::capi::{Engine, goal_cells, query};
use crate::support::heap::{Limits, limited};
use crate::support::oracle::*;
use crate::support::{levels, worst};
use maze3::ffi::*;
use maze3::hooks::{self, Hooks};
use std::ptr::null_mut;

const REACHED: maze3_status = MAZE3_ERR_LIMIT_REACHED;

fn check_still_usable(engine: &Engine) {
    for level in [levels::there_and_back(9), levels::serpent(9, 9)] {
        engine.load(&level);
        assert_eq!(engine.answers(&level), level.answers());
    }
}

/// Balls on open ice, with the goal in the middle.
fn balls_in_the_open(side: u32, count: u32, mix: u32) -> Level {
    let open =
        Level { catching: false, goals: vec![(side / 2, side / 2)], ..Level::blank(side, side) };
    Level {
        counts_moves: true,
        ..levels::with_balls(&mut fastrand::Rng::with_seed(7), open, count, mix)
    }
}

#[test]
fn a_hopeless_level_reaches_the_default_limit_within_256_mib() {
    let level = levels::hopeless(40, 60);
    let engine = Engine::with(&level);
    let (answer, used) = limited(Limits::NONE, || engine.try_route(&level));
    assert_eq!(answer, Err(REACHED));
    assert!(used.peak <= 256 << 20, "{}", used.peak);
    check_still_usable(&engine);
}

#[test]
fn memory_stays_within_the_limit() {
    let mut with_gates = levels::hopeless(30, 25);
    with_gates.tiles.iter_mut().step_by(7).for_each(|tile| *tile = *tile & GEM | GATE);
    let mut large = Level { tiles: vec![STOP; 200 * 200], ..Level::blank(200, 200) };
    large.tiles.iter_mut().step_by(997).for_each(|tile| *tile |= GEM);
    let balls =
        [(16, 4, 0), (16, 25, 4), (300, 5, 0)].map(|it| balls_in_the_open(it.0, it.1, it.2));
    let items = [levels::hopeless(40, 60), levels::hopeless(20, 300), with_gates, large];
    for level in items.into_iter().chain(balls) {
        for bytes in [0, 1 << 10, 100 << 10, 1 << 20, 5 << 20] {
            for analyzes in [false, true] {
                let engine = Engine::with(&level);
                engine.set_limit(u64::MAX, bytes);
                let (refusal, used) = limited(Limits::NONE, || match analyzes {
                    true => engine.analysis(&level).err(),
                    false => engine.try_route(&level).err(),
                });
                assert_eq!(refusal, Some(REACHED));
                // The first few KiB of each list are not counted against the limit.
                let allowed = bytes + (256 << 10);
                assert!(used.peak as u64 <= allowed, "{} for {bytes}, {analyzes}", used.peak);
                engine.set_limit(u64::MAX, u64::MAX);
                check_still_usable(&engine);
            }
        }
    }
}

/// The least limit under which `succeeds`, by bisection.
fn least_limit(succeeds: impl Fn(u64) -> bool) -> u64 {
    let (mut failed, mut enough) = (0, 1);
    while !succeeds(enough) {
        (failed, enough) = (enough, 4 * enough);
    }
    while enough - failed > 1 {
        let middle = failed.midpoint(enough);
        *if succeeds(middle) { &mut enough } else { &mut failed } = middle;
    }
    enough
}

#[test]
fn a_limit_gives_its_status_or_the_best_route_and_is_counted_alike_everywhere() {
    let mut with_gates = levels::hopeless(9, 7);
    with_gates.tiles.iter_mut().step_by(17).for_each(|tile| *tile = *tile & GEM | GATE);
    let mut unsolvable = levels::hopeless(8, 7);
    unsolvable.tiles[63] = WALL | GEM;
    let by_moves = Level { counts_moves: true, ..levels::hopeless(10, 9) };
    let used = Engine::with(&levels::hopeless(12, 12));
    used.par().unwrap();
    let balls =
        [(4, 2, 0), (6, 1, 0), (4, 2, 2), (4, 3, 1)].map(|it| balls_in_the_open(it.0, it.1, it.2));
    let by_cells = Level { counts_moves: false, ..balls[0].clone() };
    for level in [levels::there_and_back(30), by_moves, with_gates, unsolvable, by_cells]
        .into_iter()
        .chain(balls)
    {
        let expected = level.route();
        used.load(&level);
        for limit in [|work| (work, u64::MAX), |bytes| (u64::MAX, bytes)] as [fn(_) -> _; 2] {
            let succeeds = |engine: &Engine, amount: u64| {
                let (work, bytes) = limit(amount);
                engine.set_limit(work, bytes);
                let answer = engine.try_route(&level);
                assert!(answer == Err(REACHED) || answer == Ok(expected.clone()), "{answer:?}");
                answer.is_ok()
            };
            // A solver's history must not move the limit, and nor must the CPU.
            let least = least_limit(|amount| succeeds(&Engine::with(&level), amount));
            for level in hooks::levels() {
                hooks::with(Hooks { level: Some(level), ..Hooks::default() }, || {
                    assert!(succeeds(&used, least), "{least} {level:?}");
                    assert!(least == 1 || !succeeds(&used, least - 1), "{least} {level:?}");
                });
            }
        }
    }
}

#[test]
fn a_board_that_does_not_change_has_no_limit() {
    for level in [levels::serpent(9, 9), levels::serpent(101, 70)] {
        let engine = Engine::with(&level);
        engine.set_limit(0, 0);
        assert_eq!(engine.answers(&level), level.answers());
    }
}

#[test]
fn a_trail_past_its_limit_is_refused_unless_the_buffer_holds_it() {
    let level = Level { goals: Vec::new(), ..Level::blank(1, 1025) };
    let (engine, goals) = (Engine::with(&level), goal_cells(&level));
    let letters = "rl".repeat(513);
    let play = |count: usize, trail: &mut [maze3_step]| {
        let (query, moves, mut len) = (query(&level, &goals), letters.as_ptr().cast(), 7);
        let (cap, trail) = (trail.len(), trail.as_mut_ptr());
        // SAFETY: the board is live and the arrays are as long as stated.
        let status = unsafe {
            maze3_board_play(engine.board, &query, moves, count, null_mut(), trail, cap, &mut len)
        };
        (status, len)
    };
    let most = MAZE3_MAX_TRAIL as usize;
    let mut trail = vec![maze3_step::default(); most + 1024];
    assert_eq!(play(1024, &mut trail[..9]), (MAZE3_ERR_BUFFER_TOO_SMALL, most));
    assert_eq!(play(1025, &mut trail[..9]), (MAZE3_ERR_TRAIL_TOO_LONG, 0));
    assert_eq!(play(1025, &mut trail), (MAZE3_OK, most + 1024));
    assert_eq!(play(1026, &mut trail), (MAZE3_ERR_TRAIL_TOO_LONG, 0));
}

#[test]
fn a_few_items_on_a_huge_board_need_little_memory() {
    let open = Level { goals: vec![(1499, 1499)], ..Level::blank(1500, 1500) };
    let engine = Engine::with(&open);
    engine.set_limit(u64::MAX, 1 << 20);
    for (col, tile) in [(5, KEY), (9, GEM), (700, LOCK)] {
        engine.set((0, col), tile);
        assert_eq!(engine.par(), Ok(2998));
    }
}

#[test]
fn a_lap_that_is_too_long_is_refused_as_its_trail_is() {
    let level = worst::laps_over_gates(1500);
    let (engine, goals) = (Engine::with(&level), goal_cells(&level));
    let (board, query, mut len) = (engine.board, query(&level, &goals), 0);
    // SAFETY: the board is live, and the query's goals and the letters are as many as stated.
    let (statuses, used) = limited(Limits::NONE, || unsafe {
        [
            maze3_board_lap(board, &query, b'r' as _, null_mut(), 0, &mut len, null_mut()),
            maze3_board_play(board, &query, c"r".as_ptr(), 1, null_mut(), null_mut(), 0, &mut len),
        ]
    });
    assert_eq!(statuses, [MAZE3_ERR_TRAIL_TOO_LONG; 2]);
    assert!(used.peak < 1 << 20, "{}", used.peak);
}

#[test]
fn levels_designed_against_the_limit_reach_it() {
    for (name, level) in worst::against_the_limit() {
        let engine = Engine::with(&level);
        engine.set_limit(100_000, u64::MAX);
        assert_eq!(engine.analysis(&level).err(), Some(REACHED), "{name}");
    }
}
