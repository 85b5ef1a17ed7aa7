//! Analysis of levels with too many states to list. The oracle checks those that it can list.

use crate::changing::Level;
use crate::generator::median;
use crate::support::generated::level_of;
use crate::support::oracle::{Analysis, NONE};
use crate::support::outside_data;
use crate::{duration, is_wanted, rng, table_head};
use maze3::{Board, Solver, Tile};
use std::time::Instant;

const LEVELS: usize = 30;
const MOST_STATES: usize = 40_000;

pub fn real_sizes() {
    let (mut rng, mut solver) = (rng(), Solver::new());
    let mut solvable = |make: &mut dyn FnMut(&mut fastrand::Rng) -> Level| -> Vec<_> {
        let boards = std::iter::repeat_with(|| make(&mut rng).board());
        boards.filter(|board| solver.par(board) != Ok(None)).take(LEVELS).collect()
    };
    let gems = |count| [(Tile::from(Tile::GEM), count)];
    let rows = [
        ("Roller Splat's levels", roller_splat()),
        ("Painting 200 cells of 20×20", solvable(&mut |rng| Level::painted(rng, 20, 200))),
        ("16×16, 10 gems", solvable(&mut |rng| Level::scattered(rng, 16, &gems(10)))),
        ("30×30, 25 gems", solvable(&mut |rng| Level::scattered(rng, 30, &gems(25)))),
    ];
    table_head(&["Levels", "Analysed", "Checked by listing", "Median", "Slowest"]);
    for (name, boards) in rows.iter().filter(|(name, boards)| is_wanted(name) && !boards.is_empty())
    {
        let (mut times, mut checked) = (Vec::new(), 0);
        for board in boards {
            let (mut marks, began) = (vec![0; board.tiles().count()], Instant::now());
            let Ok(report) = solver.analyze(board, &board.query(), Some(&mut marks)) else {
                continue;
            };
            times.push(began.elapsed().as_secs_f64() * 1e9);
            if let Some(listed) = level_of(board).analysis_within(MOST_STATES) {
                let maze3::Report { optimal_routes, positions, soft_locks, decisions, .. } = report;
                let cost = report.cost.unwrap_or(NONE);
                assert_eq!(
                    Analysis { cost, optimal_routes, positions, soft_locks, decisions, marks },
                    listed
                );
                checked += 1;
            }
        }
        times.sort_by(f64::total_cmp);
        let (median, slowest) = (duration(median(&times)), duration(times[times.len() - 1]));
        println!(
            "| {name} | {} of {} | {checked} | {median} | {slowest} |",
            times.len(),
            boards.len()
        );
    }
}

fn roller_splat() -> Vec<Board> {
    let Some(path) = outside_data("levels/rollersplat/levels.jsonl") else { return Vec::new() };
    let read = |line| {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(record["rows"].clone()).unwrap();
        format!("{}\n\ncost-rule: moves", rows.join("\n")).parse().unwrap()
    };
    std::fs::read_to_string(path).unwrap().lines().map(read).collect()
}
