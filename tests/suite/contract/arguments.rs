//! Bad arguments, unwanted outputs and short buffers.

use super::calls::{ARRAYS, Arguments, CANARY, EXPORTS, Export, OUTPUTS};
use crate::support::capi::{Engine, cell, packed_grid};
use crate::support::layout::Layout;
use crate::support::oracle::{EDGE_FALL, EDGE_WRAP, Level, NOWHERE, PIT, STOP, WALL};
use crate::support::{header, levels, on_every_path, script};
use maze3::ffi::*;
use std::collections::BTreeSet;
use std::ffi::CStr;
use std::ptr::{null, null_mut};

const A_WALL: (u32, u32) = (1, 0);
const A_PIT: (u32, u32) = (3, 3);

/// It has a link and an edge rule, which a refused load must not reset.
pub fn level() -> Level {
    let mut level = Level { goals: vec![(2, 4)], edge: EDGE_FALL, ..levels::serpent(4, 5) };
    (level.tiles[4], level.tiles[18]) = (STOP, PIT);
    level.links.insert((2, 1), ((0, 0), false));
    assert_eq!(level.tiles[level.index(A_WALL)], WALL);
    level
}

struct Fault {
    /// The parameter at fault, or the part of the query: `start` or `goals`.
    target: &'static str,
    status: maze3_status,
    spoil: Box<dyn Fn(&mut Arguments)>,
}

impl Fault {
    fn affects(&self, export: &Export) -> bool {
        // A drawing shows what it can of any start and goals.
        let checks_cells =
            export.takes("query") && !export.takes("layers") && !export.takes("refusal");
        match self.target {
            "start" => checks_cells && export.name != "maze3_solver_costs_to_goal",
            "goals" => checks_cells && export.name != "maze3_solver_costs_from_start",
            "goal list" => export.takes("query") && export.name != "maze3_solver_costs_from_start",
            "no goals" => {
                checks_cells
                    && export.takes("solver")
                    && export.name != "maze3_solver_costs_from_start"
            }
            "letters" => export.takes("moves") && !export.takes("refusal"),
            "legend entries" => export.takes("legend") && export.takes("board"),
            "name to place" => export.takes("role"),
            "name to remove" => export.takes("name") && !export.takes("role"),
            "values" => export.takes("legend"),
            parameter => export.takes(parameter),
        }
    }
}

const BYTE_POINTERS: [&str; 3] = ["moves", "source", "saved"];
const ALIGNED_POINTERS: [&str; 12] = [
    "ints",
    "board",
    "solver",
    "grid",
    "legend",
    "query",
    "cells",
    "symbols",
    "original",
    "generator",
    "finished",
    "request",
];
/// Parameters that have no wrong value.
const UNRESTRICTED: [&str; 9] = [
    "is_signed",
    "refusal",
    "keys",
    "work",
    "bytes",
    "slice",
    "wanted_rows",
    "wanted_cols",
    "wanted_par",
];

fn faults() -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut add = |target, status, spoil: Box<dyn Fn(&mut Arguments)>| {
        faults.push(Fault { target, status, spoil })
    };
    macro_rules! each {
        ($target:expr, $status:ident, $values:expr, |$all:ident, $value:ident| $spoil:expr) => {
            for $value in $values {
                add($target, $status, Box::new(move |$all| $spoil));
            }
        };
        ($names:expr, $status:ident, $values:expr) => {
            for name in $names {
                each!(name, $status, $values, |all, value| all.set(name, value));
            }
        };
    }
    // Each of these is a sound coordinate or size in its low 32 bits.
    let [huge, most] = [(1 << 32) + 2, usize::MAX];
    let outside = [5, u32::MAX as usize];

    each!(BYTE_POINTERS, MAZE3_ERR_NULL_POINTER, [0]);
    each!(ALIGNED_POINTERS, MAZE3_ERR_NULL_POINTER, [0]);
    for name in ALIGNED_POINTERS {
        each!(name, MAZE3_ERR_BAD_LAYOUT, [1], |all, by| all.set(name, all.values[name] + by));
    }
    each!(["m", "n"], MAZE3_ERR_EMPTY_GRID, [0]);
    each!(["m", "n"], MAZE3_ERR_TOO_LARGE, [32769, huge, 1 << 63, most]);
    each!("m", MAZE3_ERR_TOO_LARGE, [(16384, 16385), (1 << 32, 1 << 32)], |all, size| {
        all.set("m", size.0);
        all.set("n", size.1);
    });
    each!(["ball_row", "ball_col"], MAZE3_ERR_START_OUTSIDE, [5, huge, most]);
    each!(["hole_row", "hole_col"], MAZE3_ERR_GOAL_OUTSIDE, [5, huge, most]);
    each!(["ball_row"], MAZE3_ERR_START_BLOCKED, [1]);
    each!(["hole_row"], MAZE3_ERR_GOAL_OUTSIDE, [4]);
    each!("hole_row", MAZE3_ERR_GOAL_BLOCKED, [-1, i32::MIN, 256], |all, wall| all.ints[14] = wall);
    each!(["row", "col", "to_row", "to_col"], MAZE3_ERR_CELL_OUTSIDE, outside);
    each!(["tile"], MAZE3_ERR_BAD_TILE, [13, 15, 0x4000, 0x8001]);
    each!(["edge_rule"], MAZE3_ERR_BAD_RULE, [0, 9, 13, 20, 0x10a]);
    each!(["portal_rule"], MAZE3_ERR_BAD_RULE, [0, 10, 22, 30]);
    each!(["goal_rule"], MAZE3_ERR_BAD_RULE, [0, 29, 32, 40]);
    each!(["cost_rule"], MAZE3_ERR_BAD_RULE, [0, 30, 39, 42]);
    each!(["move_rule", "win_rule"], MAZE3_ERR_BAD_RULE, [0, 49, 52, 62]);
    each!(["role"], MAZE3_ERR_BAD_BALL, [0, 2, MAZE3_ROLE_HELPER.into(), 6]);
    each!("name to place", MAZE3_ERR_BAD_BALL, *b"@[a", |all, it| all.set("name", it.into()));
    each!("name to remove", MAZE3_ERR_NO_SUCH_BALL, *b"\0Ba", |all, it| all.set("name", it.into()));
    each!(["parts"], MAZE3_ERR_BAD_RULE, [16, 17, 1 << 31]);
    each!(["layers"], MAZE3_ERR_BAD_RULE, [4, 7, 1 << 31]);
    each!(["start_row", "start_col"], MAZE3_ERR_START_OUTSIDE, [5, 1 << 31, u32::MAX as usize]);
    each!(["letter"], MAZE3_ERR_BAD_LETTER, [0, b'D'.into(), 0xe4]);
    each!(["saved_len"], MAZE3_ERR_BAD_SAVE, [0, 8, 70]);
    each!("saved", MAZE3_ERR_BAD_SAVE, [0, 5, 6, 9, 16, 25], |all, at| all.saved[at] = 0x7f);
    each!(["source_len"], MAZE3_ERR_BAD_TEXT, [0, 8]);
    each!("source", MAZE3_ERR_BAD_TEXT, [0, b'?', 0xff], |all, byte| all.source[8] = byte);
    each!("symbols", MAZE3_ERR_BAD_TEXT, [0xd800, 0x11_0000], |all, it| all.symbols[0].character =
        it);
    each!("symbols", MAZE3_ERR_BAD_TILE, [13, 0x4000], |all, tile| all.symbols[0].tile = tile);
    each!("symbols", MAZE3_ERR_BAD_RULE, [6, 255], |all, role| all.symbols[0].role = role);
    let counts =
        ["legend_len", "move_count", "cell_count", "source_len", "saved_len", "symbol_count"];
    each!(counts, MAZE3_ERR_TOO_LARGE, [most]);
    each!(["legend_len"], MAZE3_ERR_NOT_IN_LEGEND, [0, 3]);
    each!("legend entries", MAZE3_ERR_BAD_TILE, [13, 0x4000], |all, tile| all.legend[9] = tile);
    each!("values", MAZE3_ERR_NOT_IN_LEGEND, [13, 256, u16::MAX], |all, value| all.tiles[19] =
        value);
    each!("values", MAZE3_ERR_BAD_TILE, [13, 0x4000], |all, value| {
        all.tiles[19] = value;
        all.set("legend", 0);
        all.set("legend_len", 0);
    });
    each!("letters", MAZE3_ERR_BAD_LETTER, [0, b'D', b' ', 0xe4], |all, letter| *all
        .moves
        .last_mut()
        .unwrap() =
        letter);

    each!("grid", MAZE3_ERR_NULL_POINTER, [null()], |all, data| all.grid.data = data);
    each!("grid", MAZE3_ERR_EMPTY_GRID, [(0, 5), (4, 0)], |all, size| (
        all.grid.rows,
        all.grid.cols
    ) = size);
    each!(
        "grid",
        MAZE3_ERR_TOO_LARGE,
        [(32769, 1), (4, huge), (16385, 16384), (most, most)],
        |all, size| (all.grid.rows, all.grid.cols) = size
    );
    each!("grid", MAZE3_ERR_BAD_LAYOUT, [0, 3, 16, huge], |all, size| all.grid.item_size = size);
    let strides = [0, 1, -1, isize::MAX, isize::MIN, isize::MAX / 2, -1 << 60];
    each!("grid", MAZE3_ERR_BAD_LAYOUT, strides, |all, stride| all.grid.row_stride = stride);
    each!("grid", MAZE3_ERR_BAD_LAYOUT, strides, |all, stride| all.grid.col_stride = stride);

    each!("query", MAZE3_ERR_BAD_RULE, [0, 29, 32, 40], |all, rule| all.query.goal_rule = rule);
    each!("query", MAZE3_ERR_BAD_RULE, [0, 30, 39, 42], |all, rule| all.query.cost_rule = rule);
    let off_board = [(4, 0), (0, 5), (u32::MAX, u32::MAX)];
    each!("start", MAZE3_ERR_START_OUTSIDE, off_board, |all, at| all.query.start = cell(at));
    each!("start", MAZE3_ERR_NO_START, [NOWHERE], |all, at| all.query.start = cell(at));
    each!("cells", MAZE3_ERR_GOAL_OUTSIDE, off_board, |all, at| all.goals[0] = cell(at));
    each!("start", MAZE3_ERR_START_BLOCKED, [A_WALL, A_PIT], |all, at| all.query.start = cell(at));
    each!("goals", MAZE3_ERR_GOAL_OUTSIDE, off_board, |all, at| all.goals[0] = cell(at));
    each!("goals", MAZE3_ERR_GOAL_BLOCKED, [A_WALL, A_PIT], |all, at| all.goals[0] = cell(at));
    each!("goal list", MAZE3_ERR_NULL_POINTER, [null()], |all, goals| all.query.goals = goals);
    each!("goal list", MAZE3_ERR_BAD_LAYOUT, [1], |all, by| all.query.goals =
        all.query.goals.wrapping_byte_add(by));
    each!("goal list", MAZE3_ERR_TOO_LARGE, [most, most / 8], |all, count| all.query.goal_count =
        count);
    each!("no goals", MAZE3_ERR_NO_GOAL, [0], |all, count| all.query.goal_count = count);

    type Spoil = fn(&mut maze3_request);
    let in_requests: [(maze3_status, Spoil); 21] = [
        (MAZE3_ERR_NULL_POINTER, |it| it.pieces = null()),
        (MAZE3_ERR_NULL_POINTER, |it| it.keep_bare = null()),
        (MAZE3_ERR_BAD_LAYOUT, |it| it.pieces = it.pieces.wrapping_byte_add(1)),
        (MAZE3_ERR_BAD_LAYOUT, |it| it.keep_bare = it.keep_bare.wrapping_byte_add(1)),
        (MAZE3_ERR_BAD_LAYOUT, |it| it.template_board = it.template_board.wrapping_byte_add(1)),
        (MAZE3_ERR_TOO_LARGE, |it| it.piece_count = usize::MAX),
        (MAZE3_ERR_TOO_LARGE, |it| it.keep_bare_count = usize::MAX),
        (MAZE3_ERR_BAD_REQUEST, |it| (it.template_board, it.rows) = (null(), u32::MAX)),
        (MAZE3_ERR_EMPTY_GRID, |it| (it.template_board, it.rows) = (null(), 0)),
        (MAZE3_ERR_BAD_RULE, |it| it.portal_rule = 0),
        (MAZE3_ERR_BAD_RULE, |it| it.edge = 0),
        (MAZE3_ERR_BAD_RULE, |it| it.goal_rule = 0),
        (MAZE3_ERR_BAD_RULE, |it| it.cost_rule = MAZE3_INHERIT),
        (MAZE3_ERR_BAD_REQUEST, |it| it.demands = 64),
        (MAZE3_ERR_BAD_REQUEST, |it| it.reserved[0] = 1),
        (MAZE3_ERR_BAD_RULE, |it| it.symmetry = 4),
        (MAZE3_ERR_BAD_REQUEST, |it| it.min_decisions = u32::MAX),
        (MAZE3_ERR_BAD_RULE, |it| it.move_rule = MAZE3_WIN_ALL),
        (MAZE3_ERR_BAD_RULE, |it| it.win_rule = 1),
        (MAZE3_ERR_BAD_REQUEST, |it| it.max_par = it.par - 1),
        (MAZE3_ERR_BAD_REQUEST, |it| it.portal_pairs = 1 << 31),
    ];
    for (status, spoil) in in_requests {
        each!("request", status, [spoil], |all, spoil| spoil(&mut all.generating.request));
    }
    each!("request", MAZE3_ERR_BAD_TILE, [13], |all, it| all.generating.pieces[0].tile = it);
    each!("request", MAZE3_ERR_BAD_REQUEST, [30, u32::MAX - 1], |all, it| all.generating.pieces
        [0]
    .count = it);
    each!("request", MAZE3_ERR_BAD_REQUEST, [(5, 0), (0, u32::MAX)], |all, at| all
        .generating
        .keep_bare[0] =
        cell(at));
    faults
}

#[test]
fn each_fault_gets_its_status_and_spoils_nothing() {
    let (level, faults) = (level(), faults());
    for export in EXPORTS {
        assert_eq!((export.call)(&Arguments::new(&level)), MAZE3_OK, "{}", export.name);
        for (number, fault) in faults.iter().enumerate() {
            let is_in_query = ["start", "goals", "goal list", "no goals"].contains(&fault.target);
            if !(fault.affects(export) || is_in_query && export.takes("query")) {
                continue;
            }
            let (mut all, why) =
                (Arguments::new(&level), format!("fault {number}, in {}", fault.target));
            if fault.affects(export) {
                (fault.spoil)(&mut all);
                assert_eq!((export.call)(&all), fault.status, "{}: {why}", export.name);
                all.check_refusal(export, &level, &why);
            } else {
                (fault.spoil)(&mut all);
                assert_eq!(
                    (export.call)(&all),
                    MAZE3_OK,
                    "{} read what it has no use for: {why}",
                    export.name
                );
            }
        }
    }
}

#[test]
fn every_parameter_has_a_fault_or_is_an_output() {
    let mut known: BTreeSet<_> = faults().iter().map(|fault| fault.target).collect();
    known.extend(UNRESTRICTED.into_iter().chain(["name"]));
    known.extend(OUTPUTS.map(|output| output.0).into_iter().chain(ARRAYS.map(|array| array.1)));
    for export in EXPORTS {
        assert!(export.parameters.iter().all(|name| known.contains(name)), "{}", export.name);
    }
}

#[test]
fn an_unloaded_board_is_an_empty_grid() {
    let before_a_load = [
        "maze3_board_query",
        "maze3_board_set_rules",
        "maze3_board_set_ball_rules",
        "maze3_board_ball_rules",
        "maze3_board_save",
    ];
    for export in EXPORTS.iter().filter(|export| export.takes("board") && !export.loads()) {
        let (mut all, unloaded) = (Arguments::new(&level()), Engine::new());
        all.set("board", unloaded.board as usize);
        if before_a_load.contains(&export.name) {
            assert_eq!((export.call)(&all), MAZE3_OK, "{}", export.name);
            continue;
        }
        assert_eq!((export.call)(&all), MAZE3_ERR_EMPTY_GRID, "{}", export.name);
        all.check_refusal(export, &level(), "unloaded");
    }
}

#[test]
fn a_generator_has_nothing_to_give_before_its_time() {
    let (all, unstarted) = (Arguments::new(&level()), maze3_generator_new());
    // SAFETY: the handles are live.
    unsafe {
        assert_eq!(maze3_generator_run(unstarted, 1, null_mut()), MAZE3_ERR_BAD_REQUEST);
        for generator in [unstarted, all.generating.started] {
            assert_eq!(maze3_generator_level(generator, all.engine.board), MAZE3_ERR_NO_LEVEL);
        }
        maze3_generator_free(unstarted);
    }
    assert_eq!(all.engine.level(), level());
}

#[test]
fn a_misaligned_output_is_refused_and_not_written() {
    for export in EXPORTS {
        for (name, ..) in
            OUTPUTS.into_iter().filter(|&(name, size, _)| size > 1 && export.takes(name))
        {
            let mut all = Arguments::new(&level());
            all.set(name, all.values[name] + 1);
            assert_eq!((export.call)(&all), MAZE3_ERR_BAD_LAYOUT, "{} {name}", export.name);
            all.output(name, 0);
            all.set(name, 0);
            all.check_refusal(export, &level(), name);
        }
    }
}

#[test]
fn any_outputs_may_be_unwanted() {
    for export in EXPORTS {
        let everything = Arguments::new(&level());
        (export.call)(&everything);
        let outputs = everything.outputs(export);
        for unwanted in 1..1 << outputs.len() {
            let (mut all, mut expected) = (Arguments::new(&level()), outputs.clone());
            for index in (0..outputs.len()).rev().filter(|index| unwanted >> index & 1 != 0) {
                all.set(expected.remove(index).0, 0);
            }
            // A capacity means nothing once its arrays are all unwanted.
            for (_, capacity) in ARRAYS {
                if !ARRAYS.iter().any(|&(name, its)| {
                    its == capacity && expected.iter().any(|output| output.0 == name)
                }) {
                    all.set(capacity, 0);
                }
            }
            assert_eq!(
                ((export.call)(&all), all.outputs(export)),
                (MAZE3_OK, expected),
                "{}",
                export.name
            );
        }
    }
}

#[test]
fn an_impossible_maze_is_so_with_no_outputs() {
    let mut all = Arguments::new(&levels::drawn(3, 3, |row, col| row + col == 2));
    all.values.extend([("text", 0), ("text_len", 0), ("cost", 0)]);
    for export in EXPORTS.iter().filter(|export| export.takes("ints") || export.takes("cost")) {
        assert_eq!((export.call)(&all), MAZE3_IMPOSSIBLE, "{}", export.name);
    }
}

#[test]
fn every_buffer_size_from_none_to_one_past_enough() {
    let unsolvable =
        Level { goals: vec![(2, 2)], ..levels::drawn(3, 3, |row, col| row + col == 2) };
    let one_roll = Level { goals: vec![(0, 2)], ..Level::blank(2, 3) };
    let looping = Level { edge: EDGE_WRAP, goals: vec![(1, 1)], ..Level::blank(3, 2) };
    let others = [levels::serpent(13, 3), Level::blank(1, 1), levels::there_and_back(5)];
    for level in [level(), unsolvable, one_roll, looping].into_iter().chain(others) {
        for (export, (_, capacity)) in EXPORTS
            .iter()
            .flat_map(|export| ARRAYS.map(|array| (export, array)))
            .filter(|(export, array)| export.takes(array.0))
        {
            on_every_path(|_| check_buffer_sizes(export, capacity, &level));
        }
    }
}

fn check_buffer_sizes(export: &Export, capacity: &str, level: &Level) {
    let ample = Arguments::new(level);
    let answer = (export.call)(&ample);
    if answer == MAZE3_ERR_CHANGING_BOARD {
        return;
    }
    let enough = ample.enough(capacity);
    for room in 0..=enough + 1 {
        let mut all = Arguments::new(level);
        all.set(capacity, room);
        assert_eq!(
            (export.call)(&all),
            if room < enough { MAZE3_ERR_BUFFER_TOO_SMALL } else { answer },
            "{} {room}",
            export.name
        );
        if room < enough {
            assert_eq!(all.engine.level(), level.tidied(), "{} {room}", export.name);
        }
        for ((name, bytes), (_, expected)) in
            all.outputs(export).into_iter().zip(ample.outputs(export))
        {
            if room >= enough || !ARRAYS.iter().any(|array| array.0 == name) {
                assert!(expected.starts_with(&bytes), "{} {name} {room}", export.name);
            } else if name == "text" {
                assert!(
                    bytes.first().is_none_or(|&first| first == 0)
                        && bytes.iter().all(|&byte| byte == 0 || byte == CANARY)
                );
            }
        }
    }
}

#[test]
fn seeded_sequences_of_calls() {
    let mut rng = fastrand::Rng::with_seed(20);
    for _ in 0..3000 {
        script::run(&std::iter::repeat_with(|| rng.u8(..)).take(200).collect::<Vec<_>>());
    }
}

#[test]
fn each_status_has_its_own_message() {
    // SAFETY: a message is a static string.
    let message = |status| unsafe { CStr::from_ptr(maze3_status_message(status)) };
    let errors = header::constants().filter(|name| name.starts_with("MAZE3_ERR_")).count();
    let messages: BTreeSet<_> = (-(errors as i32)..=2).map(message).collect();
    assert_eq!(messages.len(), errors + 3);
    assert_eq!([2, -1 - errors as i32, i32::MIN, i32::MAX].map(message), [c"unknown status"; 4]);
    assert_eq!(message(MAZE3_ERR_START_BLOCKED), c"the start is on a wall or a pit");
}

#[test]
fn the_functions_without_a_status() {
    let version = env!("CARGO_PKG_VERSION")
        .split('.')
        .fold(0, |version, part| 100 * version + part.parse::<u32>().unwrap());
    assert_eq!(maze3_version(), version);
    let sizes = [(0, 0), (1, 1), (3, 4), (16384, 16384), (usize::MAX, 2), (1 << 32, 1 << 32)];
    assert_eq!(sizes.map(|(m, n)| maze3_answer_capacity(m, n)), [11, 11, 12, 1 << 28, 11, 11]);
    let flipped = [(13, 7), (0x4004, 7), (MAZE3_TILE_ARROW_UP, 8)];
    assert!(flipped.iter().all(|&(tile, flips)| maze3_tile_flip(tile, flips) == tile));
    // SAFETY: freeing NULL is allowed.
    unsafe {
        maze3_board_free(null_mut());
        maze3_solver_free(null_mut());
        maze3_generator_free(null_mut());
    }
}

#[test]
fn a_bad_value_is_found_wherever_it_is() {
    let (engine, legend) = (Engine::new(), [MAZE3_TILE_ICE; 10]);
    for (cols, layout) in [1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 33, 70]
        .into_iter()
        .flat_map(|cols| (0..32).map(move |number| (cols, Layout::numbered(number))))
    {
        let mut memory = vec![0; layout.bytes(2, cols)];
        for (index, bad) in (0..2 * cols)
            .flat_map(|index| [(index, 13), (index, 0xff << (8 * layout.item_size - 8))])
        {
            let mut values = vec![9; 2 * cols];
            values[index] = bad;
            let grid = layout.write(&values, cols, &mut memory);
            // SAFETY: the board is live, and the grid and the legend are as described.
            let statuses = unsafe {
                [
                    maze3_board_load_tiles(engine.board, &grid, null(), 0),
                    maze3_board_load_tiles(engine.board, &grid, legend.as_ptr(), legend.len()),
                ]
            };
            assert_eq!(
                statuses,
                [MAZE3_ERR_BAD_TILE, MAZE3_ERR_NOT_IN_LEGEND],
                "{layout:?} {values:?}"
            );
        }
    }
}

#[test]
fn the_library_names_what_it_refused() {
    let mut all = Arguments::new(&level());
    all.query.start = cell(A_WALL);
    all.goals[0] = cell(A_PIT);
    for (refusal, at, letter) in [
        (MAZE3_ERR_START_BLOCKED, A_WALL, 0),
        (MAZE3_ERR_GOAL_BLOCKED, A_PIT, 0),
        (MAZE3_ERR_GOAL_OUTSIDE, NOWHERE, 0),
        (MAZE3_ERR_BAD_LETTER, NOWHERE, 3),
        (MAZE3_OK, NOWHERE, 0),
    ] {
        let (board, mut fault) =
            (all.engine.board, maze3_fault { cell: cell((9, 9)), letter: 9, ball: 0 });
        // SAFETY: every pointer is live, and the moves have four letters.
        let status = unsafe {
            maze3_board_explain(board, &*all.query, c"rdxy".as_ptr(), 4, refusal, &mut fault)
        };
        assert_eq!(
            (status, (fault.cell.row, fault.cell.col), fault.letter),
            (MAZE3_OK, at, letter)
        );
    }

    let (values, legend) = ([0u8, 1, 2, 3, 13, 0x81], [WALL; 256]);
    for (values, is_signed, legend, refusal, at) in [
        (values, 0, &[][..], MAZE3_ERR_BAD_TILE, (1, 1)),
        (values, 0, &legend[..3], MAZE3_ERR_NOT_IN_LEGEND, (1, 0)),
        (values, 0, &legend, MAZE3_OK, NOWHERE),
        (values, 1, &legend, MAZE3_ERR_NOT_IN_LEGEND, (1, 2)),
        ([0x81; 6], 0, &[], MAZE3_OK, NOWHERE),
        ([0x81; 6], 1, &[], MAZE3_ERR_BAD_TILE, (0, 0)),
    ] {
        let (grid, mut found) = (packed_grid(&values, 2, 3), cell((9, 9)));
        let entries = if legend.is_empty() { null() } else { legend.as_ptr() };
        // SAFETY: the grid and the legend are as long as they say.
        let status =
            unsafe { maze3_grid_check(&grid, is_signed, entries, legend.len(), &mut found) };
        assert_eq!((status, (found.row, found.col)), (refusal, at));
    }
}
