//! Levels designed against the searches. Each has about `side * side` cells.

use super::levels::{self, drawn};
use super::oracle::*;
use fastrand::Rng;
use maze3::ffi::{MAZE3_TILE_ARROW_DOWN, MAZE3_TILE_ARROW_LEFT, MAZE3_TILE_ARROW_RIGHT};

type Make = fn(u32) -> Level;

pub const WORST_CASES: [(&str, Make); 11] = [
    ("random", random),
    ("comb", comb),
    ("spiral", spiral),
    ("stairs full of ties", stairs),
    ("parallel staircases", staircases),
    ("staircases in one round", swelling),
    ("strip", |side| drawn(1, (side * side / 31).min(32768), |_, _| false)),
    ("stops everywhere", stops),
    ("a goal on every cell", goals_everywhere),
    ("a portal on every cell", portals_everywhere),
    ("arrow funnel", funnel),
];

/// Walls in the goal with more lanes than a probe tries, so that a search visits all else.
fn sealed(mut level: Level) -> Level {
    let (side, fence) = (level.rows, level.rows - (level.rows / 3).min(64));
    for (row, col) in level.cells().filter(|&(row, col)| row >= fence && col >= fence) {
        level.tiles[(row * side + col) as usize] =
            u16::from(row == fence || col == fence || is_stair(row, col));
    }
    let middle = (side + fence) / 2;
    let goal = level.cells().find(|&at| at >= (middle, middle) && level.is_floor(at)).unwrap();
    Level { goals: vec![goal], ..level }
}

fn is_stair(row: u32, col: u32) -> bool {
    (row + 2 * col).is_multiple_of(5)
}

fn random(side: u32) -> Level {
    let (mut level, mut rng) = (Level::blank(side, side), Rng::with_seed(5));
    level.tiles.fill_with(|| u16::from(rng.u32(..100) < 15));
    level.start =
        level.cells().find(|&at| at >= (side / 2, side / 2) && level.is_floor(at)).unwrap();
    sealed(level)
}

/// Staircases lead to a rest at every step along corridors that run the whole width.
fn comb(side: u32) -> Level {
    sealed(drawn(side, side, |row, col| row % 12 != 0 && is_stair(row, col)))
}

fn spiral(side: u32) -> Level {
    let mut level = drawn(side, side, |row, col| {
        let ring = row.min(col).min(side - 1 - row).min(side - 1 - col);
        // Each ring has one cell swapped, just below its top left corner.
        (ring % 2 == 1) != (col == ring && row == ring + 1)
    });
    level.goals =
        vec![level.cells().find(|&at| at >= (side / 2, side / 2) && level.is_floor(at)).unwrap()];
    level
}

fn stairs(side: u32) -> Level {
    sealed(drawn(side, side, is_stair))
}

/// Stairs cut by open diagonal bands, so that many staircases start side by side.
fn staircases(side: u32) -> Level {
    let mut level = drawn(side, side, |row, col| {
        if row + col < 9 { false } else { is_stair(row, col) && (row + col) % 64 > 2 }
    });
    level.start = (1, 1);
    sealed(level)
}

/// A steep stair from which every staircase is entered by the same detour. A* walks them all at
/// one total cost, and each rest leaves a dearer move waiting in its open list.
fn swelling(side: u32) -> Level {
    sealed(drawn(side, side, |row, col| match (3 * col + 1).checked_sub(row) {
        None | Some(5) => true,
        Some(across) => across > 5 && is_stair(row, col),
    }))
}

fn stops(side: u32) -> Level {
    Level { tiles: vec![STOP; (side * side) as usize], ..drawn(side, side, |_, _| false) }
}

fn goals_everywhere(side: u32) -> Level {
    let level = Level::blank(side, side);
    Level { goals: level.cells().skip(1).collect(), ..level }
}

fn portals_everywhere(side: u32) -> Level {
    let mut level = drawn(side, side, |_, _| false);
    let next = |(row, col)| if col == side - 1 { ((row + 1) % side, 0) } else { (row, col) };
    level.links = level.cells().map(|at| (at, (next(at), (at.0 + at.1) % 3 == 0))).collect();
    level
}

/// Rows of stops above one track of arrows that winds through the rest of the board.
pub fn funnel(side: u32) -> Level {
    let mut level = Level::blank(side, side);
    let tile = |(row, col)| match (row < side / 8 * 4, row % 2, col) {
        (true, ..) => STOP,
        (_, odd, _) if col == (1 - odd) * (side - 1) => MAZE3_TILE_ARROW_DOWN,
        (_, 0, _) => MAZE3_TILE_ARROW_RIGHT,
        _ => MAZE3_TILE_ARROW_LEFT,
    };
    level.tiles = level.cells().map(tile).collect();
    level.tiles[1] = WALL;
    Level { goals: vec![(side - 1, (side % 2) * (side - 1))], ..level }
}

/// Whether the one-call functions can take it.
pub fn is_maze(level: &Level) -> bool {
    level.tiles.iter().all(|&tile| tile <= WALL)
        && level.links.is_empty()
        && level.goals.len() == 1
        && level.rows > 1
}

/// Gems in a room, and portals from it into one corridor of `tile`.
fn corridor_of(tile: u16, length: u32) -> Level {
    let (room, mut level) = (levels::hopeless(20, 20), Level::blank(22, length + 2));
    for at in level.cells() {
        let index = level.index(at);
        level.tiles[index] = match at {
            (..=19, ..=19) => room.tiles[room.index(at)],
            (21, col) if col > 0 && col <= length => tile,
            (21, _) => 0,
            _ => WALL,
        };
    }
    level.links.extend((1..20).map(|row| ((row, row * 7 % 20), ((21, 0), false))));
    Level { keys: length, ..level }
}

/// Portals lead the ball over `gates` gates, and to one more on each lap.
pub fn laps_over_gates(gates: u32) -> Level {
    let mut level = Level { goals: vec![(1, 2 * gates - 1)], ..Level::blank(2, 2 * gates + 2) };
    for gate in 0..gates {
        let (shortcut, way_back) = ((1, 2 * gate), (1, 2 * gate + 1));
        let index = level.index(shortcut);
        level.tiles[index] = GATE;
        level.links.extend([((0, 2 * gate + 1), (shortcut, false)), (way_back, ((0, 0), false))]);
    }
    Level { goals: vec![(1, 2 * gates + 1)], ..level }
}

/// Levels that change, each of which keeps another loop of the search over states busy.
pub fn against_the_limit() -> Vec<(&'static str, Level)> {
    let with = |mut level: Level, every: usize, tile: u16| {
        level.tiles.iter_mut().skip(1).step_by(every).for_each(|it| *it = *it & GEM | tile);
        level
    };
    let open = |side, every, tile| with(Level::blank(side, side), every, tile);
    let many_goals = levels::hopeless(60, 30);
    let many_goals = Level { goals: many_goals.cells().step_by(2).collect(), ..many_goals };
    let painted = |side| Level { goals: Vec::new(), ..with(open(side, 1, GEM), 7, STOP) };
    vec![
        ("Portals to 3,000 locks", corridor_of(LOCK, 3000)),
        ("Portals to 3,000 gates", corridor_of(GATE, 3000)),
        ("Portals to 3,000 gems", Level { goals: Vec::new(), ..corridor_of(GEM, 3000) }),
        ("Laps over 3,000 gates", with(laps_over_gates(3000), 9999, GEM)),
        ("A gate in every 7 cells", with(levels::hopeless(30, 25), 7, GATE)),
        ("Cracks everywhere", with(open(40, 1, CRACK), 13, STOP | GEM)),
        ("1,800 goals", many_goals),
        ("Painting 30×30", painted(30)),
        ("Painting 30×30 by moves", Level { counts_moves: true, ..painted(30) }),
        ("Painting 1000×1000", painted(1000)),
        ("40 gems on 1000×1000", levels::hopeless(1000, 40)),
        ("Long rolls on 4000×4000", with(open(4000, 3001, STOP), 1_000_003, GEM)),
    ]
}
