//! The file of test vectors that the library and every binding run.

mod script;
mod words;
mod write;

use crate::support::capi::{cell, ok, packed_grid};
use crate::support::engine::{Engine, Refusable};
use crate::support::oracle::Level;
use crate::support::{on_every_path, root};
use maze3::ffi::*;

const PATH: &str = "tests/vectors/vectors.txt";

fn committed() -> String {
    std::fs::read_to_string(root().join(PATH)).unwrap().replace('\r', "")
}

#[test]
fn the_committed_vectors_are_the_oracles() {
    let made = write::file();
    if std::env::var_os("MAZE3_WRITE_VECTORS").is_some() {
        std::fs::write(root().join(PATH), &made).unwrap();
    }
    assert!(committed() == made, "{PATH} is stale; its head says how to remake it");
}

fn step([engine, spare]: &mut [Engine; 2], verb: &str, text: &str, numbers: &[u32]) {
    let board = engine.board;
    // SAFETY: the handles are live, and each array is as long as stated.
    unsafe {
        match (verb, numbers) {
            ("new", []) => *engine = Engine::blank(),
            ("level", &[rows, cols, ref tiles @ ..]) => {
                ok(maze3_board_load_tiles(
                    board,
                    &packed_grid(tiles, rows, cols),
                    std::ptr::null(),
                    0,
                ));
            }
            ("read", _) => engine.read(text.replace('~', "\n"), &[]).unwrap(),
            ("rules", &[goal, cost]) => ok(maze3_board_set_rules(board, goal, cost)),
            ("ball_rules", &[moving, winning]) => {
                engine.set_ball_rules(moving == 51, winning == 61)
            }
            ("place_ball", &[row, col, role]) => {
                engine.place_ball(text.as_bytes()[0], ((row, col), role as u8)).unwrap();
            }
            ("remove_ball", []) => ok(engine.remove_ball(text.as_bytes()[0])),
            ("edge", &[edge]) => ok(maze3_board_set_edge(board, edge)),
            ("link", &[row, col, to_row, to_col, rule]) => {
                ok(maze3_board_link(board, row, col, to_row, to_col, rule));
            }
            ("keys", &[keys]) => ok(maze3_board_set_keys(board, keys)),
            ("start", &[row, col]) => engine.set_start((row, col)),
            ("goals", cells) => {
                let goals: Vec<_> = cells.chunks(2).map(|it| cell((it[0], it[1]))).collect();
                ok(maze3_board_set_goals(board, goals.as_ptr(), goals.len()));
            }
            ("set", &[row, col, tile]) => engine.set((row, col), tile as u16),
            ("copy", []) => ok(maze3_board_copy(board, spare.board)),
            ("swap", []) => std::mem::swap(engine, spare),
            ("clone", []) => ok(maze3_board_clone(spare.board, board)),
            ("save", []) => ok(spare.restore(&engine.save())),
            ("reread", []) => spare.read(engine.write(), &[]).unwrap(),
            (
                "generate",
                &[
                    rows,
                    cols,
                    par,
                    seed,
                    players,
                    helpers,
                    moving,
                    winning,
                    demands,
                    decisions,
                    symmetry,
                    ref pieces @ ..,
                ],
            ) => {
                let piece = |it: &[u32]| maze3_piece { tile: it[0] as u16, count: it[1] };
                let pieces: Vec<_> = pieces.chunks(2).map(piece).collect();
                let (mut request, generator) = (std::mem::zeroed(), maze3_generator_new());
                ok(maze3_request_init(&mut request, rows, cols, par));
                (request.seed, request.players, request.helpers) = (seed.into(), players, helpers);
                (request.move_rule, request.win_rule) = (moving, winning);
                (request.demands, request.min_decisions, request.symmetry) =
                    (demands, decisions, symmetry);
                (request.pieces, request.piece_count) = (pieces.as_ptr(), pieces.len());
                *spare = Engine::new();
                ok(maze3_generator_start(generator, &request, std::ptr::null_mut()));
                ok(maze3_generator_run(generator, u64::MAX, std::ptr::null_mut()));
                ok(maze3_generator_level(generator, spare.board));
                maze3_generator_free(generator);
            }
            _ => panic!("{verb} {text}"),
        }
    }
}

fn answer(engine: &Engine, verb: &str, text: &str, numbers: &[u32]) -> Refusable<String> {
    let (level, letters) = (&engine.level(), text.trim_matches('-').as_bytes());
    let route = |query: Level| engine.try_route(&query).map(words::route);
    Ok(match (verb, numbers) {
        ("state", _) => words::state(level, engine.status()),
        ("balls", _) => words::balls(level),
        ("add_ball", &[row, col, role]) => {
            char::from(engine.place_ball(0, ((row, col), role as u8))?).into()
        }
        ("play" | "apply", _) if engine.refusal(level, letters).0 < 0 => {
            return Err(engine.refusal(level, letters).0);
        }
        ("route", _) => route(level.clone())?,
        ("route_from", &[row, col]) => route(Level { start: (row, col), ..level.clone() })?,
        ("route_to", &[row, col]) => route(Level { goals: vec![(row, col)], ..level.clone() })?,
        ("route_by", &[goal, cost]) => {
            route(Level { catching: goal == 30, counts_moves: cost == 41, ..level.clone() })?
        }
        ("from_start", _) => words::from_start(&engine.costs_from_start(level)?),
        ("to_goal", _) => words::to_goal(engine.costs_to_goal(level)?),
        ("out_of_reach", _) => words::cells(&engine.out_of_reach(level)),
        ("analyze", &[parts]) => words::analyze(engine.analysis_of(level, parts)?),
        ("analyze", _) => words::analyze(engine.analysis(level)?),
        ("draw", _) => engine.draw(level, MAZE3_DRAW_ROUTE).trim_end().replace('\n', "~"),
        ("play", _) => words::play(&engine.play(level, letters)),
        ("apply", _) => words::play(&engine.apply(level, letters)),
        ("trail", _) => words::trail(&engine.play(level, letters)),
        ("lap", _) => words::lap(engine.try_lap(level, letters[0])?),
        _ => panic!("{verb} {text}"),
    })
}

#[test]
fn the_library_gives_the_transcript() {
    let file = committed();
    let lines = (1..).zip(file.lines()).filter(|line| line.1.starts_with(char::is_alphabetic));
    on_every_path(|path| {
        let mut engines = [Engine::blank(), Engine::blank()];
        for (number, line) in lines.clone() {
            let (call, expected) = line.split_once(" = ").unzip();
            let call = call.unwrap_or(line);
            let (verb, text) = call.split_once(' ').unwrap_or((call, ""));
            let numbers: Vec<_> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
            if let Some(expected) = expected {
                let given = answer(&engines[0], verb, text, &numbers);
                let given = given.unwrap_or_else(|why| format!("error {why}"));
                assert_eq!(given, expected, "line {number}: {call}, {path:?}");
            } else {
                step(&mut engines, verb, text, &numbers);
            }
        }
    });
}
