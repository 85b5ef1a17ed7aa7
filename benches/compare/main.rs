//! Times maze3, through its C API, beside the searches that people write by hand. Every answer
//! is checked. `cargo bench -- SECTION [WORD]` runs one section, and only its rows with that word.

mod analysis;
mod balls;
mod boards;
mod changing;
mod chart;
mod dijkstra;
mod generator;
mod grids;
mod mazes;
mod plain;
mod robots;
mod scaling;
#[path = "../../tests/suite/support/mod.rs"]
#[allow(dead_code, reason = "shared with the tests")]
mod support;
mod work;

use std::time::Instant;

fn main() {
    let sections = [
        ("mazes", mazes::against_three_searches as fn()),
        ("shapes", mazes::awkward_shapes),
        ("sides", mazes::sweep_of_sides),
        ("boards", boards::each_question),
        ("changing", changing::fewest_moves),
        ("analysis", analysis::real_sizes),
        ("balls", balls::fewest_moves),
        ("dealing", balls::levels_to_order),
        ("units", balls::units_of_work),
        ("generator", generator::levels_to_order),
        ("hardest", generator::hardest_levels),
        ("limit", work::searches),
        ("slices", work::slices),
        ("threads", boards::two_threads),
        ("scaling", scaling::worst_cases),
        ("largest", scaling::largest_grid),
    ];
    let wanted = argument(0);
    assert!(
        sections.iter().any(|(name, _)| name.contains(&wanted)),
        "no section is called {wanted}"
    );
    for (name, run) in sections.into_iter().filter(|(name, _)| name.contains(&wanted)) {
        println!("\n## {name}\n");
        run();
    }
}

fn argument(index: usize) -> String {
    std::env::args().skip(1).filter(|word| !word.starts_with("--")).nth(index).unwrap_or_default()
}

fn is_wanted(row: &str) -> bool {
    row.contains(&argument(1))
}

/// `SEED` picks other inputs.
fn rng() -> fastrand::Rng {
    fastrand::Rng::with_seed(
        std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number")),
    )
}

/// The nanoseconds an item that each contender takes over `items` items. They take five turns, and
/// each slice of the items counts with its best time, so that other programs disturb it less.
fn race<const N: usize>(items: usize, mut contenders: [&mut dyn FnMut(usize); N]) -> [f64; N] {
    let slices = items.min(16);
    let mut best = [(); N].map(|()| vec![f64::MAX; slices]);
    for _ in 0..5 {
        for (best, contender) in best.iter_mut().zip(&mut contenders) {
            for (slice, best) in best.iter_mut().enumerate() {
                let began = Instant::now();
                (items * slice / slices..items * (slice + 1) / slices).for_each(&mut *contender);
                *best = best.min(began.elapsed().as_secs_f64());
            }
        }
    }
    best.map(|best| best.iter().sum::<f64>() * 1e9 / items as f64)
}

fn duration(nanoseconds: f64) -> String {
    let (value, unit) = match nanoseconds {
        ..1e3 => (nanoseconds, "ns"),
        ..1e6 => (nanoseconds / 1e3, "µs"),
        _ => (nanoseconds / 1e6, "ms"),
    };
    format!("{value:.*} {unit}", usize::from(value < 20.0))
}

fn table_head(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
