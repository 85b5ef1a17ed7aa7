//! The one-call functions.

use crate::dijkstra::{Tuned, textbook, with_pathfinding};
use crate::grids::Kind::{Corridors, Rocks, Rooms};
use crate::grids::Puzzle;
use crate::{chart, duration, is_wanted, race, rng, table_head};
use maze3::ffi::{maze3_solve, maze3_stop_distance};
use std::hint::black_box;

pub fn solve<'a>(puzzle: &Puzzle, out: &'a mut [u8]) -> &'a [u8] {
    let (&Puzzle { rows, cols, ball, hole, .. }, mut len) = (puzzle, 0);
    let (grid, letters) = (puzzle.walls.as_ptr(), out.as_mut_ptr().cast());
    // SAFETY: the grid and the buffer are as long as stated.
    let status = unsafe {
        maze3_solve(
            grid,
            rows,
            cols,
            ball / cols,
            ball % cols,
            hole / cols,
            hole % cols,
            letters,
            out.len(),
            &mut len,
        )
    };
    assert!(status >= 0);
    &out[..len]
}

fn stop_distance(puzzle: &Puzzle) -> u32 {
    let (&Puzzle { rows, cols, ball, hole, .. }, mut cells) = (puzzle, 0);
    // SAFETY: the grid is as long as stated.
    let status = unsafe {
        maze3_stop_distance(
            puzzle.walls.as_ptr(),
            rows,
            cols,
            ball / cols,
            ball % cols,
            hole / cols,
            hole % cols,
            &mut cells,
        )
    };
    assert!(status >= 0);
    cells
}

/// The times of maze3 and the tuned Dijkstra: to solve, then for the stop distance.
fn against_tuned(puzzles: &[Puzzle]) -> [f64; 4] {
    let (mut out, mut tuned, mut tuned_too) =
        (vec![0; puzzles[0].walls.len() + 11], Tuned::default(), Tuned::default());
    for puzzle in puzzles {
        assert_eq!(solve(puzzle, &mut out), tuned.solve(puzzle).as_bytes());
        assert_eq!(stop_distance(puzzle), tuned.distance(puzzle, false));
    }
    race(
        puzzles.len(),
        [
            &mut |index| _ = black_box(solve(&puzzles[index], &mut out)),
            &mut |index| _ = black_box(tuned.solve(&puzzles[index])),
            &mut |index| _ = black_box(stop_distance(&puzzles[index])),
            &mut |index| _ = black_box(tuned_too.distance(&puzzles[index], false)),
        ],
    )
}

/// The times of maze3, the tuned Dijkstra, the `pathfinding` crate and the textbook.
fn against_all(puzzles: &[Puzzle]) -> [f64; 4] {
    let (mut out, mut tuned) = (vec![0; puzzles[0].walls.len() + 11], Tuned::default());
    for puzzle in puzzles {
        let route = textbook(puzzle);
        assert_eq!(
            [solve(puzzle, &mut out), tuned.solve(puzzle).as_bytes()],
            [route.as_bytes(); 2]
        );
        assert_eq!(with_pathfinding(puzzle).unwrap_or(u32::MAX), tuned.distance(puzzle, true));
    }
    race(
        puzzles.len(),
        [
            &mut |index| _ = black_box(solve(&puzzles[index], &mut out)),
            &mut |index| _ = black_box(tuned.solve(&puzzles[index])),
            &mut |index| _ = black_box(with_pathfinding(&puzzles[index])),
            &mut |index| _ = black_box(textbook(&puzzles[index])),
        ],
    )
}

pub fn against_three_searches() {
    table_head(&["Grid", "`maze3_solve`", "Tuned Dijkstra", "`pathfinding` A*", "Textbook"]);
    for (name, kind) in [("15% rocks", Rocks(15)), ("corridors", Corridors), ("rooms", Rooms)] {
        for side in [10, 30, 60, 120, 1000] {
            let name = format!("{side}×{side}, {name}");
            if is_wanted(&name) {
                let [ours, others @ ..] = against_all(&kind.puzzles(&mut rng(), side, side));
                println!(
                    "| {name} | {} | {} |",
                    duration(ours),
                    others.map(|time| format!("{:.1}×", time / ours)).join(" | ")
                );
            }
        }
    }
}

pub fn awkward_shapes() {
    table_head(&[
        "Grid",
        "`maze3_solve`",
        "Tuned Dijkstra",
        "`maze3_stop_distance`",
        "Tuned Dijkstra",
    ]);
    let row = |name: String, puzzles: &dyn Fn() -> Vec<Puzzle>| {
        if is_wanted(&name) {
            let [solve, tuned, stop, tuned_stop] = against_tuned(&puzzles());
            println!(
                "| {name} | {} | {:.1}× | {} | {:.1}× |",
                duration(solve),
                tuned / solve,
                duration(stop),
                tuned_stop / stop
            );
        }
    };
    let shapes = [
        (5, 5, 15),
        (30, 30, 15),
        (300, 300, 15),
        (1, 30, 0),
        (4, 60, 15),
        (4, 200, 15),
        (1, 32768, 0),
        (32768, 1, 0),
        (4, 8000, 5),
        (8000, 4, 5),
        (4, 8000, 0),
    ];
    for (rows, cols, rocks) in shapes {
        row(format!("{rows}×{cols}, {rocks}% rocks"), &|| {
            Rocks(rocks).puzzles(&mut rng(), rows, cols)
        });
    }
    for side in [10, 30, 60, 120, 1000] {
        row(format!("{side}×{side}, hole one roll away"), &|| {
            let (mut rng, mut puzzles) = (rng(), Rocks(15).puzzles(&mut rng(), side, side));
            puzzles.iter_mut().for_each(|puzzle| {
                puzzle.hole = puzzle.roll(puzzle.ball, rng.usize(..4), usize::MAX).0
            });
            puzzles
        });
    }
}

/// `CHART` names a file to draw the times in.
pub fn sweep_of_sides() {
    table_head(&["Side, 15% rocks", "`maze3_solve`", "Tuned Dijkstra"]);
    let sides =
        [4, 6, 8, 9, 12, 16, 17, 24, 32, 33, 40, 48, 49, 56, 64, 65, 80, 96, 128, 129, 192, 256];
    let times = sides.map(|side| {
        let times = against_all(&Rocks(15).puzzles(&mut rng(), side, side));
        println!("| {side} | {} | {:.1}× |", duration(times[0]), times[1] / times[0]);
        (side, times)
    });
    if let Some(path) = std::env::var_os("CHART") {
        let names = ["maze3_solve", "tuned Dijkstra", "pathfinding A*", "textbook"];
        std::fs::write(path, chart::svg(names, &times)).unwrap();
    }
}
