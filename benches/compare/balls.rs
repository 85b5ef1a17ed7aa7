//! Several balls: fewest moves beside the searches of `robots`, and generating.

use crate::robots::{Baseline, Level};
use crate::{duration, is_wanted, race, rng, table_head};
use fastrand::Rng;
use maze3::{Board, CostRule, GoalRule, Limit, MoveRule, Par, Request, Role, Solver, Tile};
use std::ops::RangeInclusive;
use std::time::Instant;

#[derive(Clone, Copy)]
struct Game {
    side: u32,
    players: usize,
    helpers: usize,
    goal_rule: GoalRule,
    move_rule: MoveRule,
}

const ROBOTS: Game =
    Game { side: 16, players: 1, helpers: 3, goal_rule: GoalRule::Rest, move_rule: MoveRule::One };
const HOLES: Game = Game { side: 8, players: 3, helpers: 2, goal_rule: GoalRule::Catch, ..ROBOTS };
const TILT: Game = Game { move_rule: MoveRule::Tilt, ..HOLES };

/// Robots get a corner of thin walls for each 14 cells, with the goal in one. Holes get 12% walls.
fn deal(rng: &mut Rng, game: Game) -> Board {
    let mut board = Board::blank(game.side as usize, game.side as usize).unwrap();
    let mut cells: Vec<_> =
        (0..game.side.pow(2)).map(|at| (at / game.side, at % game.side)).collect();
    rng.shuffle(&mut cells);
    let (obstacles, rest) =
        cells.split_at(cells.len() / if game.goal_rule == GoalRule::Rest { 14 } else { 8 });
    for &cell in obstacles {
        let across =
            [Tile::NO_EXIT_TOP | Tile::NO_ENTRY_TOP, Tile::NO_EXIT_BOTTOM | Tile::NO_ENTRY_BOTTOM];
        let along =
            [Tile::NO_EXIT_LEFT | Tile::NO_ENTRY_LEFT, Tile::NO_EXIT_RIGHT | Tile::NO_ENTRY_RIGHT];
        let corner = Tile::ICE | across[rng.usize(..2)] | along[rng.usize(..2)];
        board
            .set(cell, if game.goal_rule == GoalRule::Rest { corner } else { Tile::WALL })
            .unwrap();
    }
    let goal = if game.goal_rule == GoalRule::Rest { cells[0] } else { cells[cells.len() - 1] };
    board.set_goals(&[goal.into()]).unwrap();
    board.set_start(rest[0]).unwrap();
    for (ball, &cell) in rest.iter().enumerate().take(game.players + game.helpers).skip(1) {
        board
            .add_ball(cell, if ball < game.players { Role::Player } else { Role::Helper })
            .unwrap();
    }
    board.set_rules(game.goal_rule, CostRule::Moves);
    board.set_move_rule(game.move_rule);
    board
}

fn row(name: &str, game: Game, pars: RangeInclusive<u32>, count: usize) {
    let name = format!("{0}×{0}, {name}, par {1} to {2}", game.side, pars.start(), pars.end());
    if !is_wanted(&name) {
        return;
    }
    let (mut rng, mut solver, mut baseline) = (rng(), Solver::new(), Baseline::new());
    solver.set_limit(Limit { work: 300_000_000, ..Limit::DEFAULT });
    let deals = std::iter::repeat_with(|| deal(&mut rng, game));
    let with_par = deals.filter_map(|board| Some((solver.par(&board).ok()??, board)));
    let boards: Vec<_> = with_par.filter(|(par, _)| pars.contains(par)).take(count).collect();
    let levels: Vec<_> = boards.iter().map(|(_, board)| Level::of(board)).collect();
    solver.set_limit(Limit::DEFAULT);
    let mut ours = |index: usize| {
        let (par, board) = &boards[index];
        assert_eq!(
            solver.route_into(board, &board.query(), &mut [0; 80]).unwrap().unwrap().cost,
            *par
        );
    };
    let mut theirs = |index: usize| assert_eq!(baseline.par(&levels[index]), Some(boards[index].0));
    let [ours, theirs] = race(count, [&mut ours, &mut theirs]);
    println!("| {name} | {} | {:.1}× |", duration(ours), theirs / ours);
}

pub fn fewest_moves() {
    table_head(&["Level", "Route", "Against a hand-written search"]);
    for (pars, count) in [(2..=5, 400), (6..=8, 200), (9..=11, 48), (12..=16, 16)] {
        row("a player and 3 helpers", ROBOTS, pars, count);
    }
    row("a player and 4 helpers", Game { helpers: 4, ..ROBOTS }, 9..=12, 16);
    row("a player and 4 helpers", Game { side: 8, helpers: 4, ..ROBOTS }, 7..=14, 48);
    row("a player and 14 helpers", Game { side: 8, helpers: 14, ..ROBOTS }, 6..=6, 48);
    row("3 players and 2 helpers", HOLES, 8..=12, 16);
    row("8 players and 7 helpers, tilting", Game { players: 8, helpers: 7, ..TILT }, 6..=20, 16);
    row("3 players and 2 helpers, tilting", TILT, 8..=20, 100);
    row("2 players and 2 helpers, tilting", Game { side: 5, players: 2, ..TILT }, 5..=20, 200);
}

/// Each row is 20 seeds with the default demands. The hand-written search checks each level's par.
pub fn levels_to_order() {
    table_head(&["Level", "Seeds missed", "Median", "Slowest"]);
    for (name, game) in [
        ("a player and 4 helpers", Game { players: 1, helpers: 4, ..HOLES }),
        ("the same, resting on the goal", Game { side: 8, helpers: 4, ..ROBOTS }),
        ("2 players and 3 helpers", Game { players: 2, helpers: 3, ..HOLES }),
        ("2 players and 3 helpers, tilting", Game { players: 2, helpers: 3, ..TILT }),
    ] {
        let mut request = Request::new(game.side, game.side, Par::Exactly(12));
        (request.players, request.helpers) = (game.players as u32 - 1, game.helpers as u32);
        (request.goal_rule, request.move_rule) = (Some(game.goal_rule), Some(game.move_rule));
        let (times, missed) = crate::generator::times(request, |level| {
            Baseline::new().par(&Level::of(level)) == Some(12)
        });
        let [median, slowest] =
            [crate::generator::median(&times), times[times.len() - 1]].map(duration);
        println!("| 8×8, {name}, par 12 | {missed} | {median} | {slowest} |");
    }
}

/// The time of a unit of work, on levels whose goal is in the open and too far to reach.
pub fn units_of_work() {
    table_head(&["Level", "Work", "ns a unit"]);
    for (name, game, cost_rule) in [
        ("A player and 3 helpers", ROBOTS, CostRule::Moves),
        ("A player and 3 helpers, by cells", ROBOTS, CostRule::Cells),
        ("6 players on 100×100", Game { side: 100, players: 6, ..HOLES }, CostRule::Moves),
        ("26 balls", Game { side: 16, players: 13, helpers: 13, ..HOLES }, CostRule::Moves),
        ("26 balls, tilting", Game { side: 16, players: 13, helpers: 13, ..TILT }, CostRule::Moves),
    ] {
        let (mut rng, mut solver) = (rng(), Solver::new());
        solver.set_limit(Limit { work: 300_000_000, ..Limit::DEFAULT });
        let timed = (0..40).map(|_| {
            let (mut board, began) = (deal(&mut rng, game), Instant::now());
            board.set_cost_rule(cost_rule);
            board.set_goals(&[(game.side / 2, game.side / 2).into()]).unwrap();
            _ = solver.par(&board);
            (solver.work_done() as f64, began.elapsed().as_secs_f64() * 1e9)
        });
        let long = timed.filter(|&(work, _)| work > 1e7).take(3);
        let (work, time) = long.fold((0.0, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        println!("| {name} | {:.1} million | {:.2} |", work / 1e6, time / work);
    }
}
