//! The searches that people write for several balls, on up to 16 by 16 cells of walls and thin walls.

use maze3::{Board, GoalRule, MoveRule, Role, Tile};
use rustc_hash::{FxHashMap, FxHashSet};

/// Down, left, right and up, for a cell that is 16 * row + col.
const STEPS: [u8; 4] = [16, 255, 1, 240];
const NO_EXIT: [maze3::Flags; 4] =
    [Tile::NO_EXIT_BOTTOM, Tile::NO_EXIT_LEFT, Tile::NO_EXIT_RIGHT, Tile::NO_EXIT_TOP];
const NO_ENTRY: [maze3::Flags; 4] =
    [Tile::NO_ENTRY_TOP, Tile::NO_ENTRY_RIGHT, Tile::NO_ENTRY_LEFT, Tile::NO_ENTRY_BOTTOM];

/// The players' cells and then the helpers'.
type Balls = [u8; 16];

/// A level in the form that such a game would keep it.
pub struct Level {
    /// For each cell, a bit for each way that a ball can leave it.
    exits: [u8; 256],
    goals: [bool; 256],
    catches: bool,
    tilts: bool,
    start: Balls,
    players: usize,
    balls: usize,
}

impl Level {
    pub fn of(board: &Board) -> Self {
        let tile =
            |at: u8| board.get((u32::from(at >> 4), u32::from(at & 15))).unwrap_or(Tile::WALL);
        let is_open = |at: u8, way: usize| {
            let next = at.wrapping_add(STEPS[way]);
            let is_beside = (at >> 4).abs_diff(next >> 4) + (at & 15).abs_diff(next & 15) == 1;
            let is_floor = tile(at).kind() != Tile::WALL && tile(next).kind() != Tile::WALL;
            is_beside && is_floor && !tile(at).has(NO_EXIT[way]) && !tile(next).has(NO_ENTRY[way])
        };
        let mut balls: Vec<_> = board.balls().collect();
        balls.sort_by_key(|ball| ball.role == Role::Helper);
        Self {
            exits: std::array::from_fn(|at| {
                (0..4).map(|way| u8::from(is_open(at as u8, way)) << way).sum()
            }),
            goals: std::array::from_fn(|at| {
                board.goals().contains(&(at as u32 / 16, at as u32 % 16).into())
            }),
            catches: board.query().goal_rule == GoalRule::Catch,
            tilts: board.move_rule() == MoveRule::Tilt,
            start: std::array::from_fn(|n| {
                balls.get(n).map_or(0, |it| (16 * it.at.row + it.at.col) as u8)
            }),
            players: balls.iter().filter(|ball| ball.role == Role::Player).count(),
            balls: balls.len(),
        }
    }
}

pub struct Baseline {
    /// Where a lone ball halts.
    ends: [[u8; 4]; 256],
    /// The moves to a goal of a ball that could stop anywhere.
    bound: [u8; 256],
    moves_left: FxHashMap<u128, u8>,
    seen: FxHashSet<u128>,
    queue: Vec<(Balls, u32)>,
}

impl Baseline {
    pub fn new() -> Self {
        let (moves_left, seen, queue) = Default::default();
        Self { ends: [[0; 4]; 256], bound: [0; 256], moves_left, seen, queue }
    }

    /// The level must be solvable, if it has one player that moves alone.
    pub fn par(&mut self, level: &Level) -> Option<u32> {
        for (way, step) in STEPS.into_iter().enumerate() {
            for index in 0..=255u8 {
                let at = if way.is_multiple_of(2) { !index } else { index };
                let next = usize::from(at.wrapping_add(step));
                self.ends[usize::from(at)][way] = match level.exits[usize::from(at)] >> way & 1 {
                    0 => at,
                    _ if level.catches && level.goals[next] => next as u8,
                    _ => self.ends[next][way],
                };
            }
        }
        if level.players == 1 && !level.tilts {
            Some(self.deepen(level))
        } else {
            self.breadth_first(level)
        }
    }

    /// A ball that is home stays on its goal, where it is in nobody's way.
    fn roll(&self, level: &Level, balls: &Balls, ball: usize, way: usize) -> u8 {
        let (at, line) = (balls[ball], if way == 0 || way == 3 { 15 } else { 240 });
        let flip = if way.is_multiple_of(2) { 0 } else { 255 };
        let mut end = self.ends[usize::from(at)][way] ^ flip;
        for &other in &balls[..level.balls] {
            let is_home = level.catches & level.goals[usize::from(other)];
            let is_ahead = ((other ^ at) & line == 0) & (other ^ flip > at ^ flip) & !is_home;
            end = end.min(if is_ahead { other.wrapping_sub(STEPS[way]) ^ flip } else { 255 });
        }
        end ^ flip
    }

    /// Keeps the balls of each role in order.
    fn moved(level: &Level, mut balls: Balls, mut ball: usize, to: u8) -> Balls {
        let role = if ball < level.players { 0..level.players } else { level.players..level.balls };
        while ball > role.start && balls[ball - 1] > to {
            (balls[ball], ball) = (balls[ball - 1], ball - 1);
        }
        while ball + 1 < role.end && balls[ball + 1] < to {
            (balls[ball], ball) = (balls[ball + 1], ball + 1);
        }
        balls[ball] = to;
        balls
    }

    fn sorted(level: &Level, mut balls: Balls) -> Balls {
        balls[..level.players].sort_unstable();
        balls[level.players..level.balls].sort_unstable();
        balls
    }

    /// Iterative deepening with a table of states, as public Ricochet Robots solvers have it.
    fn deepen(&mut self, level: &Level) -> u32 {
        self.bound = level.goals.map(|is_goal| if is_goal { 0 } else { u8::MAX });
        let mut queue: Vec<u8> = (0..=255).filter(|&at| level.goals[usize::from(at)]).collect();
        let mut head = 0;
        while let Some(&goal) = queue.get(head) {
            for (way, step) in STEPS.into_iter().enumerate() {
                let mut at = goal.wrapping_sub(step);
                while level.exits[usize::from(at)] >> way & 1 != 0 {
                    if self.bound[usize::from(at)] == u8::MAX {
                        self.bound[usize::from(at)] = self.bound[usize::from(goal)] + 1;
                        queue.push(at);
                    }
                    at = at.wrapping_sub(step);
                }
            }
            head += 1;
        }
        self.moves_left = FxHashMap::default();
        let (start, least) =
            (Self::sorted(level, level.start), self.bound[usize::from(level.start[0])]);
        (least..u8::MAX).find(|&moves| self.wins_within(level, start, moves)).unwrap().into()
    }

    fn wins_within(&mut self, level: &Level, balls: Balls, moves: u8) -> bool {
        let movers = if self.bound[usize::from(balls[0])] < moves { level.balls } else { 1 };
        for (ball, way) in (0..movers).flat_map(|ball| (0..4).map(move |way| (ball, way))) {
            let end = self.roll(level, &balls, ball, way);
            let is_on_goal = level.goals[usize::from(end)];
            if ball == 0 && is_on_goal {
                return true;
            }
            let is_hopeless = if ball == 0 {
                self.bound[usize::from(end)] >= moves
            } else {
                level.catches && is_on_goal
            };
            if end == balls[ball] || is_hopeless {
                continue;
            }
            let next = Self::moved(level, balls, ball, end);
            if moves > 2 {
                let known = self.moves_left.entry(u128::from_le_bytes(next)).or_default();
                if std::mem::replace(known, (*known).max(moves - 1)) >= moves - 1 {
                    continue;
                }
            }
            if self.wins_within(level, next, moves - 1) {
                return true;
            }
        }
        false
    }

    fn breadth_first(&mut self, level: &Level) -> Option<u32> {
        self.seen.clear();
        self.queue.clear();
        self.queue.push((Self::sorted(level, level.start), 0));
        let is_on_goal = |at: &u8| level.goals[usize::from(*at)];
        let mut head = 0;
        while let Some(&(balls, moves)) = self.queue.get(head) {
            for (ball, way) in (0..if level.tilts { 1 } else { level.balls })
                .flat_map(|ball| (0..4).map(move |way| (ball, way)))
            {
                let next = if level.tilts {
                    self.tilted(level, balls, way)
                } else if level.catches && is_on_goal(&balls[ball]) {
                    continue;
                } else {
                    Self::moved(level, balls, ball, self.roll(level, &balls, ball, way))
                };
                if level.catches && next[level.players..level.balls].iter().any(is_on_goal) {
                    continue;
                } else if next[..level.players].iter().all(is_on_goal) {
                    return Some(moves + 1);
                } else if next != balls && self.seen.insert(u128::from_le_bytes(next)) {
                    self.queue.push((next, moves + 1));
                }
            }
            head += 1;
        }
        None
    }

    fn tilted(&self, level: &Level, mut balls: Balls, way: usize) -> Balls {
        // Only the order within a line matters, and that is the order of the cells' numbers.
        let mut order: [usize; 16] = std::array::from_fn(|ball| ball);
        order[..level.balls].sort_unstable_by_key(|&ball| {
            if way.is_multiple_of(2) { !balls[ball] } else { balls[ball] }
        });
        for &ball in &order[..level.balls] {
            if !(level.catches && level.goals[usize::from(balls[ball])]) {
                balls[ball] = self.roll(level, &balls, ball, way);
            }
        }
        Self::sorted(level, balls)
    }
}
