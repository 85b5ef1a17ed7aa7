//! The generator, beside drawing fresh boards until one fits. The oracle checks every level.

use crate::support::generated::judge;
use crate::{duration, is_wanted, rng, table_head};
use fastrand::Rng;
use maze3::{Board, Cell, Demands, Generator, Grid, Par, Piece, Query, Request, Solver, Tile};
use std::time::{Duration, Instant};

const SEEDS: u64 = 20;
/// Drawing fresh boards is stopped after this long for each row.
const PATIENCE: Duration = Duration::from_secs(10);

/// The nanoseconds that each seed takes, from a new generator, in order; and how many gave no
/// level that `fits`.
pub fn times(mut request: Request, fits: impl Fn(&Board) -> bool) -> (Vec<f64>, usize) {
    let (first, mut missed) = (rng().u64(..u64::MAX - SEEDS), 0);
    let mut times = Vec::new();
    for seed in first..first + SEEDS {
        request.seed = seed;
        let (began, mut generator) = (Instant::now(), Generator::new());
        generator.start(&request).unwrap();
        generator.run(u64::MAX).unwrap();
        times.push(began.elapsed().as_secs_f64() * 1e9);
        missed += usize::from(!generator.level().is_some_and(&fits));
    }
    times.sort_by(f64::total_cmp);
    (times, missed)
}

/// Draws boards of 8% to 23% walls, with the goal on the hardest cell, until one has at least
/// `par`, one best route and no soft-locks. It uses maze3's own solver. `None` is out of time.
fn draw_fresh(rng: &mut Rng, rows: usize, cols: usize, par: u32, until: Instant) -> Option<()> {
    let (mut board, mut solver) = (Board::new(), Solver::new());
    let (mut walls, mut costs) = (vec![0; rows * cols], vec![0; rows * cols]);
    let cell = |index: usize| Cell::new((index / cols) as u32, (index % cols) as u32);
    while Instant::now() < until {
        for _ in 0..1000 {
            let (density, start) = (rng.u8(20..60), rng.usize(..walls.len()));
            rng.fill(&mut walls);
            walls.iter_mut().for_each(|wall| *wall = u8::from(*wall < density));
            walls[start] = 0;
            board.load_walls(&Grid::new(&walls, rows, cols).unwrap()).unwrap();
            let query = Query::new(cell(start), &[]).cost_rule(maze3::CostRule::Moves);
            solver.costs_from_start(&board, &query, &mut costs).unwrap();
            // As a signed number, "unreachable" is the least.
            let most = costs.iter().map(|cost| cost.cast_signed()).max().unwrap().cast_unsigned();
            if most >= par {
                let goals = &[cell(costs.iter().position(|&cost| cost == most).unwrap())];
                let report = solver.analyze(&board, &Query { goals, ..query }, None).unwrap();
                if report.optimal_routes == 1 && report.soft_locks == 0 {
                    return Some(());
                }
            }
        }
    }
    None
}

pub fn median(sorted: &[f64]) -> f64 {
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

/// The median time of drawing fresh boards, and its ratio to `ours`.
fn against_fresh_boards(rows: u32, cols: u32, par: u32, ours: f64) -> String {
    let (mut rng, until, mut times) = (rng(), Instant::now() + PATIENCE, Vec::new());
    let mut began = Instant::now();
    while times.len() < SEEDS as usize
        && draw_fresh(&mut rng, rows as usize, cols as usize, par, until).is_some()
    {
        times.push(std::mem::replace(&mut began, Instant::now()).elapsed().as_secs_f64() * 1e9);
    }
    times.sort_by(f64::total_cmp);
    match times.len() {
        0 => format!("none in {} s |", PATIENCE.as_secs()),
        count => {
            let theirs = median(&times);
            format!("{} ({count} levels) | {:.0}×", duration(theirs), theirs / ours)
        }
    }
}

/// Times a request, and prints its row. `more` makes any further columns from the median.
fn row(name: &str, request: Request, par: u32, more: impl FnOnce(f64) -> String) {
    let name = format!("{}×{}, {name}par {par}", request.rows, request.cols);
    if is_wanted(&name) {
        let (times, missed) =
            times(request, |level| judge(&request, level) == (par, Demands::NONE));
        let (median, slowest) = (median(&times), duration(*times.last().unwrap()));
        println!("| {name} | {missed} | {} | {slowest} |{}", duration(median), more(median));
    }
}

pub fn levels_to_order() {
    table_head(&["Level", "Seeds missed", "Median", "Slowest", "Fresh boards", "Ratio"]);
    for (rows, cols, par) in [(10, 10, 25), (15, 20, 40), (15, 20, 60), (30, 30, 100)] {
        row("", Request::new(rows, cols, Par::Exactly(par)), par, |ours| {
            format!(" {} |", against_fresh_boards(rows, cols, par, ours))
        });
    }
    let arrows = [Tile::ARROW_DOWN, Tile::ARROW_LEFT, Tile::ARROW_RIGHT, Tile::ARROW_UP];
    let mut pieces = arrows.map(|tile| Piece { tile, count: 1 }).to_vec();
    pieces.push(Piece { tile: Tile::GEM.into(), count: 3 });
    let mut request = Request::new(12, 12, Par::Exactly(20));
    (request.pieces, request.portal_pairs) = (&pieces, 1);
    row("4 arrows, a portal pair, 3 gems, ", request, 20, |_| " | |".into());
    request.demands = request.demands | Demands::ALL_USED;
    row("the same all used, ", request, 20, |_| " | |".into());

    let (key, mut request) = (Tile::KEY.into(), Request::new(8, 8, Par::Exactly(12)));
    let pieces = [key, Tile::LOCK].map(|tile| Piece { tile, count: 1 });
    (request.pieces, request.demands) = (&pieces, request.demands | Demands::ALL_USED);
    row("a key and a lock that matter, ", request, 12, |_| " | |".into());

    let mut request = Request::new(20, 20, Par::Exactly(55));
    let pieces = [Piece { tile: Tile::GEM.into(), count: 20 }];
    request.pieces = &pieces;
    large_row("20×20, 20 gems, par 55", request, 55..=55);
    let pieces = [
        Piece { tile: Tile::GEM.into(), count: Piece::FILL },
        Piece { tile: Tile::WALL, count: 58 },
    ];
    for (name, count) in [("12×12 to paint, 58 walls", 2), ("12×12 to paint", 1)] {
        let mut request = Request::new(12, 12, Par::Between(20, 60));
        (request.pieces, request.last_gem_wins, request.demands) =
            (&pieces[..count], true, Demands::NO_SOFT_LOCKS);
        large_row(&format!("{name}, par 20 to 60, any number of routes"), request, 20..=60);
    }
}

/// These levels have too many states for the oracle, so the solver checks them.
fn large_row(name: &str, request: Request, pars: std::ops::RangeInclusive<u32>) {
    let fits = |level: &Board| {
        let report = Solver::new().analyze(level, &level.query(), None).unwrap();
        let has_routes =
            report.optimal_routes == 1 || !request.demands.contains(Demands::ONE_ROUTE);
        report.cost.is_some_and(|par| pars.contains(&par)) && report.soft_locks == 0 && has_routes
    };
    if is_wanted(name) {
        let (times, missed) = times(request, fits);
        println!(
            "| {name} | {missed} | {} | {} | | |",
            duration(median(&times)),
            duration(times[times.len() - 1])
        );
    }
}

/// Each search has the default budget, and is stopped when it reaches the row's par.
pub fn hardest_levels() {
    table_head(&["Level", "Seeds missed", "Median", "Slowest"]);
    for (rows, cols, count, par) in [(6, 7, 8, 20), (10, 10, 15, 36), (16, 16, 30, 64)] {
        let (mut request, walls) =
            (Request::new(rows, cols, Par::HardestUpTo(par)), [Piece { tile: Tile::WALL, count }]);
        request.pieces = &walls;
        row(&format!("{count} walls, "), request, par, |_| String::new());
    }
}
