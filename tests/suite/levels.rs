//! A board as a whole level: what it holds, and what loads, edits and copies do to that.

use crate::support::capi::{Engine, cell, ok, packed_grid, query};
use crate::support::levels::{self, ITEM_MIXES, RULE_MIXES};
use crate::support::oracle::*;
use fastrand::Rng;
use maze3::ffi::*;

pub fn any_level(rng: &mut Rng) -> Level {
    let (rows, cols, mix) = (rng.u32(1..12), rng.u32(1..12), rng.u32(..RULE_MIXES));
    let (fixed, items) = (levels::with_rules(rng, rows, cols, mix), rng.u32(..ITEM_MIXES));
    levels::changing(rng, fixed, items, 3)
}

#[test]
fn a_copy_is_whole_and_its_own() {
    let (original, copy, mut rng) = (Engine::new(), Engine::new(), Rng::with_seed(70));
    for _ in 0..500 {
        let level = any_level(&mut rng);
        original.load(&level);
        // SAFETY: the boards are live.
        ok(unsafe { maze3_board_copy(copy.board, original.board) });
        original.load(&any_level(&mut rng));
        assert_eq!(copy.level(), level.tidied());
        assert_eq!(copy.route(&level), level.route(), "{level:?}");
    }
    let before = copy.level();
    // SAFETY: the board is live.
    ok(unsafe { maze3_board_copy(copy.board, copy.board) });
    assert_eq!(copy.level(), before);
}

#[test]
fn a_board_takes_back_its_own_goals() {
    let level = Level { goals: vec![(1, 1), (0, 2), (1, 1), (0, 1)], ..Level::blank(2, 3) };
    let (engine, mut own) = (Engine::with(&level), query(&level, &[]));
    // SAFETY: the board is live, and its goals are valid until it is edited.
    unsafe {
        ok(maze3_board_query(engine.board, &mut own));
        ok(maze3_board_set_goals(engine.board, own.goals.add(1), 2));
    }
    assert_eq!(engine.level().goals, [(0, 2), (1, 1)]);
}

#[test]
fn a_load_clears_all_but_the_two_rules() {
    let mut full = Level { keys: 3, edge: EDGE_WRAP, ..Level::blank(3, 3) };
    (full.catching, full.counts_moves) = (false, true);
    full.links.insert((0, 1), ((2, 2), true));
    let blank = Level { start: NOWHERE, goals: Vec::new(), ..Level::blank(2, 4) };
    let grid = packed_grid(&blank.tiles, 2, 4);
    for way in 0..4 {
        for (engine, kept) in [(Engine::with(&full), &full), (Engine::new(), &blank)] {
            // SAFETY: the board is live and the grid is as described.
            unsafe {
                match way {
                    0 => ok(maze3_board_load_blank(engine.board, 2, 4)),
                    1 => ok(maze3_board_load_walls(engine.board, &grid)),
                    2 => ok(maze3_board_load_tiles(engine.board, &grid, std::ptr::null(), 0)),
                    _ => engine.read("....\n....", &[]).unwrap(),
                }
            }
            let Level { catching, counts_moves, .. } = *kept;
            assert_eq!(engine.level(), Level { catching, counts_moves, ..blank.clone() });
            assert_eq!(engine.par(), Err(MAZE3_ERR_NO_START));
        }
    }
}

#[test]
fn a_board_knows_what_it_holds_now() {
    let level = levels::serpent(5, 5);
    let (engine, fixed) = (Engine::with(&level), level.answers());
    for tile in [GEM, KEY, LOCK, GATE, CRACK, GEM | KEY | GATE] {
        let cells = [(0, 2), (2, 2)];
        cells.into_iter().for_each(|at| engine.set(at, tile));
        for at in cells {
            assert_eq!(engine.costs_from_start(&level), Err(MAZE3_ERR_CHANGING_BOARD));
            engine.set(at, 0);
        }
        assert_eq!(engine.answers(&level), fixed);
    }

    let mut used_up = level.clone();
    used_up.tiles[..4].copy_from_slice(&[GATE, KEY, LOCK | GEM, CRACK]);
    engine.load(&used_up);
    engine.apply(&used_up, b"r");
    let left = engine.level();
    assert!(!left.changes());
    assert_eq!(engine.answers(&left), left.answers());
}

#[test]
fn check_names_the_cell_that_a_question_refused() {
    let level = Level { tiles: vec![0, WALL, LOCK, PIT, GEM], ..Level::blank(1, 5) };
    let engine = Engine::with(&level);
    for (start, goal, status, culprit) in [
        ((0, 0), (0, 2), MAZE3_OK, NOWHERE),
        (NOWHERE, (0, 2), MAZE3_ERR_NO_START, NOWHERE),
        ((1, 0), (0, 2), MAZE3_ERR_START_OUTSIDE, (1, 0)),
        ((0, 2), (0, 4), MAZE3_ERR_START_BLOCKED, (0, 2)),
        ((0, 0), (0, 5), MAZE3_ERR_GOAL_OUTSIDE, (0, 5)),
        ((0, 0), (0, 3), MAZE3_ERR_GOAL_BLOCKED, (0, 3)),
    ] {
        let asked = Level { start, goals: vec![(0, 4), goal, (0, 0)], ..level.clone() };
        let (goals, mut out) = (crate::support::capi::goal_cells(&asked), cell((7, 7)));
        // SAFETY: the board is live and the query's goals are as many as stated.
        let checked = unsafe { maze3_board_check(engine.board, &query(&asked, &goals), &mut out) };
        assert_eq!((checked, (out.row, out.col)), (status, culprit));
        assert_eq!(engine.try_route(&asked).err().unwrap_or(MAZE3_OK), status);
    }
}

/// Flipping a level's cells and tiles together must flip every move.
#[test]
fn flipped_tiles_make_a_flipped_level() {
    let mut rng = Rng::with_seed(71);
    for flips in (0..8).cycle().take(800) {
        let level = any_level(&mut rng);
        let [diagonal, horizontal, vertical] =
            [MAZE3_FLIP_DIAGONAL, MAZE3_FLIP_HORIZONTAL, MAZE3_FLIP_VERTICAL]
                .map(|flip| flips & flip != 0);
        let swap = |(row, col): At| if diagonal { (col, row) } else { (row, col) };
        let (rows, cols) = swap((level.rows, level.cols));
        let place = |at| {
            let (row, col) = swap(at);
            (
                if vertical { rows - 1 - row } else { row },
                if horizontal { cols - 1 - col } else { col },
            )
        };
        let turn = |letter: u8| {
            let turns = [(diagonal, b"rudl"), (horizontal, b"drlu"), (vertical, b"ulrd")];
            turns.iter().filter(|turn| turn.0).fold(letter, |letter, (_, to)| {
                to[b"dlru".iter().position(|&from| from == letter).unwrap()]
            })
        };
        let link = |(&from, &(to, stops))| (place(from), (place(to), stops));
        let mut flipped = Level {
            rows,
            cols,
            start: place(level.start),
            goals: level.goals.iter().copied().map(place).collect(),
            links: level.links.iter().map(link).collect(),
            ..level.clone()
        };
        for at in level.cells() {
            let index = flipped.index(place(at));
            flipped.tiles[index] = maze3_tile_flip(level.tiles[level.index(at)], flips);
        }
        for start in level.cells().filter(|&at| level.can_start(at)) {
            flipped.start = place(start);
            let letter = levels::letters(&mut rng, 1)[0];
            let plain = Level { start, ..level.clone() }.play(&[letter]);
            let turned = flipped.play(&[turn(letter)]);
            assert_eq!(
                (turned.at, turned.end, turned.cells, turned.events),
                (place(plain.at), plain.end, plain.cells, plain.events),
                "{flips} {level:?}"
            );
        }
    }
}

#[test]
fn a_goal_that_play_closes_is_out_of_reach_whatever_the_query_was() {
    let level = Level { tiles: vec![0, GATE, 0], goals: vec![(0, 1)], ..Level::blank(1, 3) };
    let engine = Engine::with(&level);
    engine.apply(&Level { goals: Vec::new(), ..level }, b"r");
    assert_eq!(engine.par(), Ok(NONE));
    engine.set((0, 1), WALL);
    assert_eq!(engine.par(), Err(MAZE3_ERR_GOAL_BLOCKED));
}

#[test]
fn damaged_saves_are_refused_or_give_a_sound_board() {
    let (mut rng, mut refused) = (Rng::with_seed(72), 0);
    for _ in 0..2000 {
        let (level, engine) = (any_level(&mut rng), Engine::blank());
        let mut saved = Engine::with(&level).save();
        assert_eq!(engine.restore(&saved[..rng.usize(..saved.len())]), MAZE3_ERR_BAD_SAVE);
        ok(engine.restore(&saved));
        let at = rng.usize(..saved.len());
        saved[at] ^= 1 << rng.u32(..8);
        if engine.restore(&saved) == MAZE3_ERR_BAD_SAVE {
            assert_eq!(engine.level(), level.tidied());
            refused += 1;
        } else {
            assert_ne!(engine.par(), Err(MAZE3_ERR_INTERNAL));
            assert_eq!(Engine::new().read(engine.write(), &[]), Ok(()));
        }
    }
    assert!((200..1800).contains(&refused), "{refused}");
}
