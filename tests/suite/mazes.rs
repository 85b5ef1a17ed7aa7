//! The one-call functions against the oracle.

use crate::support::capi::{expected_one_call, int_grid, one_call};
use crate::support::oracle::Level;
use crate::support::{levels, on_every_path};
use fastrand::Rng;

fn check(level: &Level) -> String {
    let (grid, expected) = (int_grid(level), expected_one_call(level));
    on_every_path(|path| assert_eq!(one_call(level, &grid), expected, "{path:?} {level:?}"));
    expected.0
}

#[test]
fn cases_that_published_solutions_get_wrong() {
    let cases = [
        ("00000/11001/00000/01001/01000", (4, 3), (0, 1), "lul"),
        ("00000/11001/00000/01001/01000", (4, 3), (3, 0), "impossible"),
        ("000/100/000", (0, 0), (2, 2), "rd"),
        ("00", (0, 0), (0, 1), "r"),
        ("0", (0, 0), (0, 0), ""),
    ];
    for (picture, start, hole, answer) in cases {
        let rows: Vec<_> = picture.split('/').collect();
        let tiles = rows.concat().bytes().map(|digit| u16::from(digit - b'0')).collect();
        let blank = Level::blank(rows.len() as u32, rows[0].len() as u32);
        assert_eq!(check(&Level { tiles, start, goals: vec![hole], ..blank }), answer);
    }
}

#[test]
fn every_grid_of_eight_tiny_shapes() {
    for (rows, cols) in [(1, 6), (6, 1), (2, 2), (2, 4), (4, 2), (3, 3), (3, 4), (4, 3)] {
        let mut level = Level::blank(rows, cols);
        for walls in 0..1u16 << (rows * cols) {
            level.tiles = (0..rows * cols).map(|bit| walls >> bit & 1).collect();
            let open: Vec<_> = level.cells().filter(|&at| level.is_floor(at)).collect();
            for (&start, &hole) in
                open.iter().flat_map(|start| open.iter().map(move |hole| (start, hole)))
            {
                (level.start, level.goals[0]) = (start, hole);
                check(&level);
            }
        }
    }
}

#[test]
fn sizes_around_every_word_and_vector_boundary() {
    let sides = [
        1, 2, 3, 7, 8, 9, 15, 16, 17, 23, 24, 25, 31, 32, 33, 39, 40, 41, 47, 48, 49, 63, 64, 65,
        127, 128, 129, 193,
    ];
    let mut rng = Rng::with_seed(1);
    for rows in sides {
        for cols in sides {
            for _ in 0..2 {
                check(&levels::with_rules(&mut rng, rows, cols, 0));
            }
        }
    }
}

#[test]
fn long_rolls_across_many_blocks() {
    let mut rng = Rng::with_seed(2);
    for (rows, cols) in [(1, 32768), (32768, 1), (2, 3000), (3000, 3), (300, 420)] {
        for walls in [0, 1, 3, 40, 400] {
            let mut level = Level::blank(rows, cols);
            for _ in 0..walls {
                let index = level.index(levels::any_cell(&mut rng, &level));
                level.tiles[index] = 1;
            }
            (level.start, level.goals[0]) =
                (levels::any_cell(&mut rng, &level), (0, rng.u32(..cols)));
            if level.is_floor(level.start) && level.is_floor(level.goals[0]) {
                check(&level);
            }
        }
    }
}

#[test]
fn routes_of_thousands_of_moves() {
    assert!(check(&levels::serpent(9001, 3)).len() > 9000);
    assert!(check(&levels::serpent(63, 64)).len() > 60);
}

#[test]
fn lattices_full_of_ties() {
    let mut rng = Rng::with_seed(3);
    for side in [20, 60, 150] {
        for (slope, period) in [(2, 5), (3, 7), (3, 10), (5, 13)] {
            let mut level = levels::drawn(side, side, |row, col| (row + slope * col) % period == 0);
            let open: Vec<_> = level.cells().filter(|&at| level.is_floor(at)).collect();
            for _ in 0..6 {
                (level.start, level.goals[0]) =
                    (*rng.choice(&open).unwrap(), *rng.choice(&open).unwrap());
                check(&level);
            }
        }
    }
}
