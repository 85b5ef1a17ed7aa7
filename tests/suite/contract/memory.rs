//! What calls allocate, and what they do when they cannot.

use super::calls::{Arguments, EXPORTS, Export};
use crate::support::capi::Engine;
use crate::support::heap::{Limits, limited, peak_bytes, usage};
use crate::support::levels::{self, PLANE_RULES, QUERY_RULES, RULE_MIXES};
use crate::support::oracle::{CRACK, EDGE_WRAP, GATE, KEY, LOCK, Level};
use crate::support::worst::{self, WORST_CASES};
use crate::support::{on_every_path, outside_data};
use fastrand::Rng;
use maze3::ffi::*;

pub fn varied_levels() -> Vec<Level> {
    let mut rng = Rng::with_seed(30);
    let mixes = [
        (12, 20, PLANE_RULES & !0b10_0000),
        (12, 20, 0b1001_1111),
        (70, 140, 0),
        (70, 140, QUERY_RULES),
        (66, 66, RULE_MIXES - 1),
    ];
    let mut levels: Vec<_> = mixes
        .into_iter()
        .map(|(rows, cols, mix)| levels::with_rules(&mut rng, rows, cols, mix))
        .collect();
    levels.extend([worst::funnel(24), levels::serpent(1201, 3)]);
    let mut with_gates = levels::hopeless(8, 6);
    with_gates.tiles[..4].copy_from_slice(&[GATE, KEY, CRACK, LOCK]);
    with_gates.goals = vec![(7, 7)];
    let looping = Level { edge: EDGE_WRAP, tiles: vec![0, KEY, 0, LOCK], ..Level::blank(1, 4) };
    let looping = Level { goals: vec![(0, 2)], catching: false, ..looping };
    levels.extend([levels::there_and_back(30), levels::hopeless(8, 8), with_gates, looping]);
    // One for each search of several balls.
    let open = Level { catching: false, goals: vec![(1, 2)], ..Level::blank(3, 4) };
    let by_cells = levels::with_balls(&mut rng, open, 2, 0);
    levels.extend([Level { counts_moves: true, ..by_cells.clone() }, by_cells]);
    levels
}

#[test]
fn each_allocation_may_fail() {
    let mut refusals = 0;
    for level in varied_levels() {
        // A load must grow a board to allocate, so it starts from a smaller level.
        let smaller = Level::blank(1, 2);
        for export in EXPORTS {
            let before = if export.loads() { &smaller } else { &level };
            let fresh = || {
                let (mut all, engine) = (Arguments::new(&level), Engine::with(before));
                all.values.extend([
                    ("board", engine.board as usize),
                    ("solver", engine.solver as usize),
                    ("legend", 0),
                    ("legend_len", 0),
                ]);
                all.engine = engine;
                all
            };
            let unlimited = fresh();
            let (answer, needs) = limited(Limits::NONE, || (export.call)(&unlimited));
            assert!(answer >= 0 || answer == MAZE3_ERR_CHANGING_BOARD, "{}", export.name);
            for allocations in 0..needs.allocations {
                let all = fresh();
                let (status, _) =
                    limited(Limits { allocations, ..Limits::NONE }, || (export.call)(&all));
                if status == MAZE3_ERR_OUT_OF_MEMORY {
                    all.check_refusal(export, before, "out of memory");
                    refusals += 1;
                } else {
                    assert_eq!(
                        (status, all.outputs(export)),
                        (answer, unlimited.outputs(export)),
                        "{}",
                        export.name
                    );
                }
            }
        }
    }
    assert!(refusals > 200, "{refusals}");
}

#[test]
fn handles_are_null_without_memory() {
    let make = || (Engine::new(), maze3_generator_new());
    let ((engine, generator), _) = limited(Limits { allocations: 0, ..Limits::NONE }, make);
    assert!(engine.board.is_null() && engine.solver.is_null() && generator.is_null());
}

#[test]
fn sizes_past_the_limits_are_refused_before_any_allocation() {
    for export in EXPORTS.iter().filter(|export| export.takes("m") || export.takes("grid")) {
        let mut all = Arguments::new(&Level::blank(2, 2));
        (all.grid.rows, all.grid.cols) = (16384, 16385);
        all.values.extend([("m", 16384), ("n", 16385)]);
        let (status, used) =
            limited(Limits { bytes: 256 << 20, ..Limits::NONE }, || (export.call)(&all));
        assert_eq!((status, used.allocations, used.refused), (MAZE3_ERR_TOO_LARGE, 0, 0));
    }
}

#[test]
fn nothing_leaks() {
    for level in varied_levels() {
        for export in EXPORTS {
            let used = usage(|| _ = (export.call)(&Arguments::new(&level)));
            assert_eq!(used.live, 0, "{}", export.name);
        }
    }
}

#[test]
fn one_call_allocates_nothing_up_to_32_a_side() {
    let mut rng = Rng::with_seed(31);
    for (rows, cols) in (1..=32).flat_map(|rows| (1..=32).map(move |cols| (rows, cols))) {
        let all = Arguments::new(&levels::with_rules(&mut rng, rows, cols, 0));
        for export in EXPORTS.iter().filter(|export| export.takes("ints")) {
            assert_eq!(usage(|| assert!((export.call)(&all) >= 0)).allocations, 0);
        }
    }
}

/// Text, laps and play on a board that changes or has several balls are left out, as they are of
/// the promise.
#[test]
fn a_warm_loop_over_levels_allocates_nothing() {
    let mut levels: Vec<_> = varied_levels().iter().map(Arguments::new).collect();
    let copy = EXPORTS.iter().find(|export| export.takes("original")).unwrap();
    let allocating = [
        "maze3_board_save",
        "maze3_board_restore",
        "maze3_board_lap",
        "maze3_board_read",
        "maze3_board_write",
        "maze3_solver_draw",
    ];
    let warm: Vec<_> = EXPORTS
        .iter()
        .filter(|export| export.takes("board") || export.takes("solver"))
        .filter(|export| !allocating.contains(&export.name))
        .collect();
    on_every_path(|_| {
        let engine = Engine::new();
        for all in &mut levels {
            all.values.extend([
                ("board", engine.board as usize),
                ("solver", engine.solver as usize),
                ("legend", 0),
                ("legend_len", 0),
            ]);
        }
        // Each call meets the level as loaded, and the questions also meet it as edited.
        let call = |export: &Export, all| {
            let status = (export.call)(all);
            assert!(status >= 0 || status == MAZE3_ERR_CHANGING_BOARD, "{}", export.name);
        };
        let round = || {
            let mut allocating = Vec::new();
            for (all, export) in levels.iter().flat_map(|all| warm.iter().map(move |it| (all, it)))
            {
                let changes = all.tiles.iter().any(|tile| tile & !0xff0 >= LOCK);
                if export.takes("moves")
                    && (changes || all.moves.iter().any(u8::is_ascii_uppercase))
                {
                    continue;
                }
                let used = usage(|| {
                    call(copy, all);
                    call(export, all);
                    if export.takes("edge_rule") || export.takes("portal_rule") {
                        warm.iter().filter(|it| it.searches()).for_each(|it| call(it, all));
                    }
                });
                allocating.extend((used.allocations > 0).then_some(export.name));
            }
            allocating
        };
        round();
        round();
        assert_eq!(round(), [""; 0]);
    });
}

/// The bounds that `docs/guarantees.md` gives in bytes a cell. The first two are for mazes.
const MOST_BYTES: [(&str, usize); 6] = [
    ("maze3_solve", 36),
    ("maze3_stop_distance", 36),
    ("maze3_solver_route", 96),
    ("maze3_solver_costs_from_start", 96),
    ("maze3_solver_costs_to_goal", 72),
    ("maze3_solver_analyze", 264),
];

fn check_memory_bounds(name: &str, level: &Level) {
    let mut all = Arguments::new(level);
    let cells = (level.rows.next_multiple_of(64) * level.cols.next_multiple_of(64)) as usize;
    for cost_rule in [MAZE3_COST_CELLS, MAZE3_COST_MOVES] {
        all.query.cost_rule = cost_rule;
        for (question, most) in &MOST_BYTES[if worst::is_maze(level) { 0 } else { 2 }..] {
            let (export, fresh) = (EXPORTS.iter().find(|it| it.name == *question), Engine::new());
            all.set("solver", fresh.solver as usize);
            let peak = peak_bytes(|| assert!((export.unwrap().call)(&all) >= 0));
            let why = format!("{question}, {name}: {peak} bytes for {cells} cells");
            assert!(peak <= most * cells + (16 << 10), "{why}");
        }
    }
}

#[test]
fn memory_stays_within_its_bound_on_the_worst_boards() {
    for (name, make) in WORST_CASES {
        [64, 128, 192, 320].map(make).iter().for_each(|level| check_memory_bounds(name, level));
    }
}

#[test]
fn memory_stays_within_its_bound_on_a_maze_made_to_swell_the_open_list() {
    let Some(path) = outside_data("cases/swell.txt") else { return };
    let engine = Engine::new();
    engine.read(std::fs::read(path).unwrap(), &[]).unwrap();
    check_memory_bounds("swell.txt", &engine.level());
}

#[test]
fn memory_grows_in_step_with_the_cells() {
    for (name, make) in WORST_CASES {
        let [small, large] = [make(192), make(607)]
            .map(|level| peak_bytes(|| drop(Engine::with(&level).answers(&level))));
        // Ten times the cells; lists that double can add up to twice that.
        assert!(large < 20 * small, "{name}: {small} to {large}");
    }
}

#[test]
fn a_board_takes_two_bytes_a_cell_and_more_for_portals() {
    let bytes_a_cell = |level: &Level| {
        limited(Limits::NONE, || Engine::with(level)).1.live as usize / level.tiles.len()
    };
    for side in [256, 257, 300] {
        let mut level = Level::blank(side, side);
        assert_eq!(bytes_a_cell(&level), 2);
        level.links = level.cells().map(|at| (at, (at, false))).collect();
        assert!((6..=10).contains(&bytes_a_cell(&level)));
    }
}

/// Only a long replay among many goals allocates, for an index that play can do without.
#[test]
fn play_needs_no_memory() {
    let mut level = Level::blank(40, 40);
    level.goals = level.cells().filter(|&(row, col)| row > 0 && col > 0).collect();
    let play = EXPORTS.iter().find(|export| export.name == "maze3_board_play").unwrap();
    let moves = "rl".repeat(20) + "rd";
    let [with, without] = [usize::MAX, 0].map(|allocations| {
        let mut all = Arguments::new(&level);
        all.values.extend([("moves", moves.as_ptr() as usize), ("move_count", moves.len())]);
        let (status, used) = limited(Limits { allocations, ..Limits::NONE }, || (play.call)(&all));
        assert_eq!((status, used.allocations + used.refused), (MAZE3_OK, 1));
        all.outputs(play)
    });
    assert_eq!(with, without);
}
