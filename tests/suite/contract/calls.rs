//! A table of the exports, and a full set of sound arguments for tests to spoil.

use super::generating::Generating;
use crate::support::capi::{Engine, goal_cells, int_grid, packed_grid, query};
use crate::support::header;
use crate::support::oracle::{END_ENDLESS, Level};
use maze3::ffi::*;
use std::collections::HashMap;

pub struct Export {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    pub call: fn(&Arguments) -> maze3_status,
}

impl Export {
    pub fn searches(&self) -> bool {
        self.takes("ints") || self.takes("solver") && self.takes("board")
    }

    /// Whether it replaces the whole level.
    pub fn loads(&self) -> bool {
        self.takes("board")
            && ["grid", "m", "source", "saved", "original", "finished"]
                .iter()
                .any(|it| self.takes(it))
    }

    pub fn takes(&self, parameter: &str) -> bool {
        self.parameters.contains(&parameter)
    }
}

macro_rules! exports {
    ($($name:ident($($parameter:ident),*);)*) => {[$(Export {
        name: stringify!($name),
        parameters: &[$(stringify!($parameter)),*],
        // SAFETY: an `Arguments` owns all that its pointers lead to, and tests spoil them only in
        // ways that the library must detect.
        call: |arguments| unsafe { $name($(arguments.values[stringify!($parameter)] as _),*) },
    }),*]};
}

/// Every export that returns a status.
pub const EXPORTS: &[Export] = &exports! {
    maze3_solve(ints, m, n, ball_row, ball_col, hole_row, hole_col, text, text_cap, text_len);
    maze3_stop_distance(ints, m, n, ball_row, ball_col, hole_row, hole_col, cost);
    maze3_board_load_walls(board, grid);
    maze3_board_load_tiles(board, grid, legend, legend_len);
    maze3_board_load_blank(board, m, n);
    maze3_board_read(board, source, source_len, symbols, symbol_count, text_error);
    maze3_board_copy(board, original);
    maze3_board_clone(board, original);
    maze3_board_save(board, bytes_out, bytes_cap, bytes_len);
    maze3_board_restore(board, saved, saved_len);
    maze3_board_game_status(board, number);
    maze3_board_size(board, rows, cols);
    maze3_board_get(board, row, col, tile_out);
    maze3_board_set(board, row, col, tile);
    maze3_board_set_edge(board, edge_rule);
    maze3_board_link(board, row, col, to_row, to_col, portal_rule);
    maze3_board_unlink(board, row, col);
    maze3_board_tiles(board, tiles_out, table_len);
    maze3_board_edge(board, number);
    maze3_board_links(board, links, links_cap, links_len);
    maze3_board_query(board, query_out);
    maze3_board_set_start(board, start_row, start_col);
    maze3_board_set_goals(board, cells, cell_count);
    maze3_board_set_rules(board, goal_rule, cost_rule);
    maze3_board_place_ball(board, row, col, role, name, name_out);
    maze3_board_remove_ball(board, name);
    maze3_board_balls(board, balls, balls_cap, balls_len);
    maze3_board_set_ball_rules(board, move_rule, win_rule);
    maze3_board_ball_rules(board, rows, cols);
    maze3_board_keys(board, number);
    maze3_board_set_keys(board, keys);
    maze3_board_gems(board, number);
    maze3_board_check(board, query, cell_out);
    maze3_board_explain(board, query, moves, move_count, refusal, fault);
    maze3_grid_check(grid, is_signed, legend, legend_len, cell_out);
    maze3_board_write(board, text, text_cap, text_len);
    maze3_board_lap(board, query, letter, trail, trail_cap, trail_len, loop_start);
    maze3_board_apply(board, query, moves, move_count, outcome, trail, trail_cap, trail_len);
    maze3_board_play(board, query, moves, move_count, outcome, trail, trail_cap, trail_len);
    maze3_solver_route(solver, board, query, text, text_cap, text_len, cost);
    maze3_solver_last_route(solver, text, text_cap, text_len);
    maze3_solver_par(solver, board, cost);
    maze3_solver_set_limit(solver, work, bytes);
    maze3_solver_draw(solver, board, query, layers, text, text_cap, text_len);
    maze3_solver_costs_from_start(solver, board, query, costs, table_len);
    maze3_solver_costs_to_goal(solver, board, query, costs, hints, table_len);
    maze3_solver_analyze(solver, board, query, report, marks, table_len);
    maze3_solver_analyze_parts(solver, board, query, parts, report, marks, table_len);
    maze3_solver_out_of_reach(solver, board, query, cells_out, cells_cap, cells_len);
    maze3_request_init(request_out, wanted_rows, wanted_cols, wanted_par);
    maze3_generator_start(generator, request, cause);
    maze3_generator_run(generator, slice, progress);
    maze3_generator_level(finished, board);
    maze3_generator_advice(finished, cause);
};

/// The others, which have tests of their own.
const WITHOUT_STATUS: [&str; 10] = [
    "maze3_answer_capacity",
    "maze3_board_free",
    "maze3_board_new",
    "maze3_generator_free",
    "maze3_generator_new",
    "maze3_solver_free",
    "maze3_solver_new",
    "maze3_status_message",
    "maze3_tile_flip",
    "maze3_version",
];

#[test]
fn the_table_has_every_export() {
    let mut names: Vec<_> =
        EXPORTS.iter().map(|export| export.name).chain(WITHOUT_STATUS).collect();
    names.sort();
    assert_eq!(names, header::functions());
}

/// Each output, the bytes of one item, and the bytes that it starts with after an error.
pub const OUTPUTS: [(&str, usize, &[u8]); 32] = [
    ("text", 1, &[0]),
    ("text_len", size_of::<usize>(), &0usize.to_ne_bytes()),
    ("cost", 4, &[0xff; 4]),
    ("rows", 4, &[0; 4]),
    ("cols", 4, &[0; 4]),
    ("tile_out", 2, &[0; 2]),
    ("outcome", size_of::<maze3_outcome>(), &[0; 23]),
    ("trail", size_of::<maze3_step>(), &[]),
    ("trail_len", size_of::<usize>(), &0usize.to_ne_bytes()),
    ("costs", 4, &[]),
    ("hints", 1, &[]),
    (
        "report",
        size_of::<maze3_report>(),
        &[0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0, 0, 0, 0, 0],
    ),
    ("marks", 1, &[]),
    ("tiles_out", 2, &[]),
    ("number", 4, &[0; 4]),
    ("links", size_of::<maze3_link>(), &[]),
    ("links_len", size_of::<usize>(), &0usize.to_ne_bytes()),
    ("cells_out", size_of::<maze3_cell>(), &[]),
    ("cells_len", size_of::<usize>(), &0usize.to_ne_bytes()),
    ("name_out", 1, &[0]),
    ("balls", size_of::<maze3_ball>(), &[]),
    ("balls_len", size_of::<usize>(), &0usize.to_ne_bytes()),
    ("bytes_out", 1, &[]),
    ("bytes_len", size_of::<usize>(), &0usize.to_ne_bytes()),
    ("loop_start", size_of::<usize>(), &0usize.to_ne_bytes()),
    ("query_out", size_of::<maze3_query>(), &MAZE3_NOWHERE.to_ne_bytes()),
    ("request_out", size_of::<maze3_request>(), &[]),
    ("cause", size_of::<usize>(), &[]),
    ("progress", size_of::<maze3_progress>(), &[0; 36]),
    ("cell_out", size_of::<maze3_cell>(), &[]),
    ("fault", size_of::<maze3_fault>(), &MAZE3_NOWHERE.to_ne_bytes()),
    ("text_error", size_of::<maze3_text_error>(), &[]),
];

pub fn item_size(output: &str) -> usize {
    OUTPUTS.iter().find(|it| it.0 == output).unwrap().1
}

/// The outputs that are arrays, and the parameter that gives their room.
pub const ARRAYS: [(&str, &str); 10] = [
    ("cells_out", "cells_cap"),
    ("balls", "balls_cap"),
    ("bytes_out", "bytes_cap"),
    ("tiles_out", "table_len"),
    ("links", "links_cap"),
    ("text", "text_cap"),
    ("trail", "trail_cap"),
    ("costs", "table_len"),
    ("hints", "table_len"),
    ("marks", "table_len"),
];

pub const CANARY: u8 = 0xa5;
const MARGIN: usize = 128;

pub struct Arguments {
    /// Every parameter by name: a number or an address.
    pub values: HashMap<&'static str, usize>,
    pub engine: Engine,
    pub ints: Vec<i32>,
    pub tiles: Vec<u16>,
    pub grid: Box<maze3_grid>,
    pub legend: Vec<u16>,
    pub goals: Vec<maze3_cell>,
    pub query: Box<maze3_query>,
    pub moves: Vec<u8>,
    pub source: Vec<u8>,
    pub saved: Vec<u8>,
    pub symbols: Vec<maze3_symbol>,
    pub generating: Generating,
    /// The board to copy.
    original: Engine,
    /// Each output, between margins of canaries.
    outputs: HashMap<&'static str, Vec<u64>>,
}

impl Arguments {
    pub fn new(level: &Level) -> Self {
        let (tiles, goals, engine) = (level.tiles.clone(), goal_cells(level), Engine::with(level));
        let moves = engine.route(level).map_or(b"rd".to_vec(), |route| route.0.into_bytes());
        let endless = b"dlru"
            .iter()
            .find(|&&it| !level.has_several() && engine.play(level, &[it]).end == END_ENDLESS);
        let source = engine.write().into_bytes();
        let saved = engine.save();
        let room = source
            .len()
            .max(saved.len())
            .max(engine.play(level, &moves).trail.len())
            .max(4 * tiles.len())
            + 11;
        let memory = |(name, bytes, _): (&'static str, usize, _)| {
            let items = if ARRAYS.iter().any(|array| array.0 == name) { room } else { 1 };
            (name, vec![u64::from_ne_bytes([CANARY; 8]); (items * bytes + 2 * MARGIN).div_ceil(8)])
        };
        let mut all = Self {
            values: HashMap::new(),
            ints: int_grid(&Level {
                tiles: level.cells().map(|at| u16::from(!level.is_floor(at))).collect(),
                ..level.clone()
            }),
            grid: Box::new(packed_grid(&tiles, level.rows, level.cols)),
            legend: (0..13).collect(),
            symbols: vec![maze3_symbol { character: '@'.into(), tile: 0, role: MAZE3_ROLE_START }],
            original: Engine::with(level),
            generating: Generating::new(level.gems().min(2)),
            source,
            saved,
            query: Box::new(query(level, &goals)),
            outputs: OUTPUTS.map(memory).into(),
            engine,
            tiles,
            goals,
            moves,
        };
        let numbers = [
            ("m", level.rows),
            ("n", level.cols),
            ("ball_row", level.start.0),
            ("ball_col", level.start.1),
            ("hole_row", level.goals[0].0),
            ("hole_col", level.goals[0].1),
            ("row", level.rows - 1),
            ("col", 0),
            ("to_row", 0),
            ("to_col", level.cols - 1),
            ("tile", MAZE3_TILE_STOP.into()),
            ("edge_rule", MAZE3_EDGE_WRAP),
            ("portal_rule", MAZE3_PORTAL_STOP),
            ("start_row", level.start.0),
            ("start_col", level.start.1),
            ("goal_rule", all.query.goal_rule),
            ("cost_rule", all.query.cost_rule),
            ("role", MAZE3_ROLE_PLAYER.into()),
            ("name", b'A'.into()),
            ("move_rule", MAZE3_MOVE_TILT),
            ("win_rule", MAZE3_WIN_ANY),
            ("keys", 1),
            ("is_signed", 0),
            ("refusal", MAZE3_ERR_START_BLOCKED.cast_unsigned()),
            ("wanted_rows", 5),
            ("wanted_cols", 6),
            ("wanted_par", 7),
            ("slice", u32::MAX),
            ("letter", endless.map_or(b'r', |&letter| letter).into()),
            ("layers", MAZE3_DRAW_ROUTE | MAZE3_DRAW_SOFT_LOCKS),
            ("parts", MAZE3_PART_ROUTES | MAZE3_PART_SOFT_LOCKS),
            ("work", u32::MAX),
            ("bytes", u32::MAX),
        ];
        all.values.extend(numbers.map(|(name, number)| (name, number as usize)));
        all.values.extend(ARRAYS.map(|(_, capacity)| (capacity, room)));
        all.values.extend(
            all.outputs
                .iter_mut()
                .map(|(&name, memory)| (name, memory.as_mut_ptr() as usize + MARGIN)),
        );
        all.values.extend([
            ("ints", all.ints.as_ptr() as usize),
            ("board", all.engine.board as usize),
            ("solver", all.engine.solver as usize),
            ("grid", &raw const *all.grid as usize),
            ("legend", all.legend.as_ptr() as usize),
            ("legend_len", all.legend.len()),
            ("query", &raw const *all.query as usize),
            ("moves", all.moves.as_ptr() as usize),
            ("move_count", all.moves.len()),
            ("cells", all.goals.as_ptr() as usize),
            ("cell_count", all.goals.len()),
            ("source", all.source.as_ptr() as usize),
            ("source_len", all.source.len()),
            ("saved", all.saved.as_ptr() as usize),
            ("saved_len", all.saved.len()),
            ("symbols", all.symbols.as_ptr() as usize),
            ("symbol_count", all.symbols.len()),
            ("request", &raw const *all.generating.request as usize),
            ("generator", all.generating.started as usize),
            ("finished", all.generating.finished as usize),
            ("original", all.original.board as usize),
        ]);
        all
    }

    pub fn set(&mut self, name: &str, value: usize) {
        *self.values.get_mut(name).unwrap() = value;
    }

    /// The first `items` items of an output, without padding. All around them must be untouched.
    pub fn output(&self, name: &str, items: usize) -> Vec<u8> {
        let bytes: Vec<u8> =
            self.outputs[name].iter().flat_map(|word| word.to_ne_bytes()).collect();
        let size = item_size(name);
        let (before, (inside, after)) = (&bytes[..MARGIN], bytes[MARGIN..].split_at(items * size));
        assert!(before.iter().chain(after).all(|&byte| byte == CANARY), "{name} was overrun");
        let fields = match name {
            "outcome" => 23,
            // Its goals are an address, which differs from board to board.
            "query_out" => 8,
            "report" => 20,
            "progress" => 36,
            "request_out" => 24,
            "balls" => 10,
            "fault" => 17,
            _ => size,
        };
        inside.chunks(size).flat_map(|item| &item[..fields]).copied().collect()
    }

    /// How many items an output has room for.
    pub fn room(&self, name: &str) -> usize {
        ARRAYS.iter().find(|array| array.0 == name).map_or(1, |array| self.values[array.1])
    }

    /// The least capacity that holds what the last call gave.
    pub fn enough(&self, capacity: &str) -> usize {
        let number = |name| usize::from_ne_bytes(self.output(name, 1).try_into().unwrap());
        match capacity {
            "text_cap" => number("text_len") + 1,
            "trail_cap" => number("trail_len"),
            "bytes_cap" => number("bytes_len"),
            "balls_cap" => number("balls_len"),
            "links_cap" => number("links_len"),
            "cells_cap" => number("cells_len"),
            _ => self.tiles.len(),
        }
    }

    /// The outputs that an export has and that are wanted.
    pub fn outputs(&self, export: &Export) -> Vec<(&'static str, Vec<u8>)> {
        let names = OUTPUTS
            .iter()
            .map(|output| output.0)
            .filter(|name| export.takes(name) && self.values[name] != 0);
        names.map(|name| (name, self.output(name, self.room(name)))).collect()
    }

    /// After an error, no output may pass for an answer, and the board and solver must be as good
    /// as before.
    pub fn check_refusal(&self, export: &Export, level: &Level, why: &str) {
        for (name, bytes) in self.outputs(export) {
            let after_error = OUTPUTS.iter().find(|output| output.0 == name).unwrap().2;
            assert!(
                bytes.starts_with(after_error),
                "{} left {name} as {bytes:?}: {why}",
                export.name
            );
        }
        if export.takes("generator") {
            self.generating.check_usable();
        }
        assert_eq!(self.engine.level(), level.tidied(), "{}: {why}", export.name);
        assert_eq!(
            self.engine.answers(level),
            Engine::with(level).answers(level),
            "{}: {why}",
            export.name
        );
    }
}
