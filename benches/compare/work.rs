//! The time of a unit of work, on boards and requests that are designed against the counting.

use crate::support::levels::hopeless;
use crate::support::oracle::Level;
use crate::support::worst;
use crate::{duration, is_wanted, table_head};
use maze3::{Board, Cell, CostRule, Generator, Grid, Limit, Par, Piece, Request};
use maze3::{Solver, State, Tile};
use std::time::Instant;

/// Enough to outgrow every cache, and a tenth of the default.
const WORK: u64 = 300_000_000;
const SLICES: usize = 100;

fn board_of(level: &Level) -> Board {
    let mut board = Board::new();
    let grid = Grid::new(&level.tiles, level.rows as usize, level.cols as usize).unwrap();
    board.load_tiles(&grid, None).unwrap();
    for (&from, &(to, _)) in &level.links {
        board.link(from, to, maze3::Portal::Roll).unwrap();
    }
    board.set_keys(level.keys).unwrap();
    board.set_start(level.start).unwrap();
    board.set_goals(&level.goals.iter().map(|&goal| Cell::from(goal)).collect::<Vec<_>>()).unwrap();
    board.set_cost_rule(if level.counts_moves { CostRule::Moves } else { CostRule::Cells });
    board
}

pub fn searches() {
    table_head(&["Level", "Route: work", "ns a unit", "Analysis: work", "ns a unit"]);
    let usual = [("60 gems on 40×40", hopeless(40, 60)), ("25 gems on 20×20", hopeless(20, 25))];
    for (name, level) in usual.into_iter().chain(worst::against_the_limit()) {
        if !is_wanted(name) {
            continue;
        }
        let (board, mut solver) = (board_of(&level), Solver::new());
        solver.set_limit(Limit { work: WORK, ..Limit::DEFAULT });
        print!("| {name} |");
        for analyzes in [false, true] {
            let mut least = f64::MAX;
            for _ in 0..2 {
                let began = Instant::now();
                _ = match analyzes {
                    true => solver.analyze(&board, &board.query(), None).map(drop),
                    false => solver.par(&board).map(drop),
                };
                least = least.min(began.elapsed().as_secs_f64() * 1e9);
            }
            let work = solver.work_done() as f64;
            print!(" {:.1} million | {:.2} |", work / 1e6, least / work);
        }
        println!();
    }
}

/// Each request is for the hardest level, whose routes are the longest that the generator makes.
pub fn slices() {
    let piece = |tile: Tile, count| Piece { tile, count };
    let arrows =
        |count| [Tile::ARROW_DOWN, Tile::ARROW_LEFT, Tile::MIRROR_SLASH].map(|it| piece(it, count));
    let names = [
        "Walls",
        "Stops",
        "A few arrows",
        "Many arrows",
        "Portals",
        "4 gems",
        "Key, lock and gates",
    ];
    table_head(&[&["Median slice"][..], &names].concat());
    for (rows, cols) in [(6, 7), (15, 20), (33, 33), (64, 64), (100, 100), (150, 150)] {
        for (rule, unit) in [(CostRule::Moves, "moves"), (CostRule::Cells, "cells")] {
            let (name, cells) = (format!("{rows}×{cols}, {unit}"), rows * cols);
            if !is_wanted(&name) {
                continue;
            }
            let mixes: [(&[Piece], u32); 7] = [
                (&[], 0),
                (&[piece(Tile::STOP, cells / 3)], 0),
                (&arrows(1), 0),
                (&arrows(cells / 12), 0),
                (&[], cells / 16),
                (&[piece(Tile::GEM.into(), 4)], 0),
                (&[piece(Tile::KEY.into(), 1), piece(Tile::LOCK, 1), piece(Tile::GATE, 2)], 0),
            ];
            print!("| {name} |");
            for (pieces, portal_pairs) in mixes {
                let mut request = Request::new(rows, cols, Par::Hardest);
                (request.pieces, request.portal_pairs, request.cost_rule) =
                    (pieces, portal_pairs, rule);
                print!(" {} |", duration(median_slice(&request)));
            }
            println!();
        }
    }
}

/// In nanoseconds. A slice can overrun by a board, so each time is scaled to a whole slice's work.
fn median_slice(request: &Request) -> f64 {
    let (mut generator, mut times, mut before) = (Generator::new(), Vec::new(), 0);
    generator.start(request).unwrap();
    while times.len() < SLICES {
        let began = Instant::now();
        let progress = generator.run(Generator::SLICE).unwrap();
        let share = Generator::SLICE as f64 / (progress.work - before) as f64;
        times.push(began.elapsed().as_secs_f64() * 1e9 * share);
        before = progress.work;
        if progress.state != State::Searching {
            break;
        }
    }
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
