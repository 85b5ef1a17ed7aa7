//! Several balls. Each keeps its name, and rolls as one ball does with the others as walls.

use super::play::{Goals, State};
use super::*;

impl Level {
    pub fn has_several(&self) -> bool {
        !self.balls.is_empty() || self.start_is_home
    }

    pub fn moves_have_names(&self) -> bool {
        self.has_several() && !self.tilts
    }

    /// With `A`, if there is a start.
    pub fn all_balls(&self) -> Balls {
        let first = (b'A', (self.start, if self.start_is_home { HOME } else { PLAYER }));
        self.balls.clone().into_iter().chain((self.start != NOWHERE).then_some(first)).collect()
    }

    pub fn with_balls(&self, mut balls: Balls) -> Self {
        let (start, role) = balls.remove(&b'A').unwrap_or((NOWHERE, PLAYER));
        Self { start, start_is_home: role == HOME, balls, ..self.clone() }
    }

    /// The same level with another start, as a query sees it.
    pub fn from(&self, start: At) -> Self {
        Self { start, start_is_home: self.start_is_home && start == self.start, ..self.clone() }
    }

    /// The cells of the balls that have not left the board, but for the one of this name.
    pub fn occupied(balls: &Balls, but: u8) -> impl Iterator<Item = At> {
        balls.iter().filter(move |(name, ball)| **name != but && ball.1 != HOME).map(|it| it.1.0)
    }

    pub(super) fn first_balls(&self) -> Balls {
        let mut balls = self.all_balls();
        for (at, role) in balls.values_mut() {
            if self.catching && *role == PLAYER && self.goals.contains(at) {
                *role = HOME;
            }
        }
        balls
    }

    pub fn is_won_by(&self, balls: &Balls) -> bool {
        let players = balls.values().filter(|ball| ball.1 != HELPER);
        let mut arrived = players.map(|(at, role)| *role == HOME || self.goals.contains(at));
        if self.any_wins { arrived.any(|it| it) } else { arrived.all(|it| it) }
    }

    /// Every move that can be asked for, in alphabetical order.
    pub fn moves_of(&self, balls: &Balls) -> Vec<Vec<u8>> {
        let names = balls.iter().filter(|it| it.1.1 != HOME).map(|it| vec![*it.0]);
        let names = if self.moves_have_names() { names.collect() } else { vec![vec![]] };
        names
            .iter()
            .flat_map(|name| b"dlru".map(|letter| [&name[..], &[letter]].concat()))
            .collect()
    }

    /// One move, and the balls after it. Those mean nothing if it is endless.
    pub(super) fn move_balls(&self, balls: &Balls, one: &[u8]) -> (Played, Balls) {
        let (mut balls, letter) = (balls.clone(), one[one.len() - 1]);
        let mut names: Vec<u8> = balls.keys().copied().filter(|it| balls[it].1 != HOME).collect();
        names.retain(|&name| one.len() == 1 || name == one[0]);
        names.sort_by_key(|name| {
            let (row, col) = (balls[name].0.0 as i32, balls[name].0.1 as i32);
            let behind =
                [-row, col, -col, row][b"dlru".iter().position(|&it| it == letter).unwrap()];
            (behind, row, col)
        });
        let mut all = Played { end: END_BLOCKED, moves: 1, ..Played::default() };
        for name in names {
            let ((at, mut role), ball) = (balls[&name], name - b'A');
            let mut among = State::on(at);
            among.changed = Self::occupied(&balls, name).map(|at| (at, WALL)).collect();
            let roll = self.roll(&among, letter, Goals::Cells(&self.goals));
            all.end = match roll.end {
                END_BLOCKED => continue,
                END_GOAL if !self.catching => END_REST,
                END_GOAL if role == HELPER => END_FELL,
                END_GOAL => {
                    role = HOME;
                    END_REST
                }
                end => end,
            };
            balls.insert(name, (roll.to.at, role));
            (all.at, all.heading, all.ball) = (roll.to.at, roll.heading, ball);
            all.cells += roll.cells;
            all.trail.extend(roll.trail.iter().map(|step| (step.0, step.1, step.2, step.3, ball)));
            if all.end != END_REST {
                break;
            }
        }
        if all.end == END_REST && self.is_won_by(&balls) {
            all.end = END_GOAL;
        }
        (all, balls)
    }

    /// It is `None` if a move is for a ball that has gone home.
    pub fn play_several(&self, letters: &[u8]) -> Option<(Played, Balls)> {
        let mut balls = self.first_balls();
        let end = if self.is_won_by(&balls) { END_GOAL } else { END_REST };
        let mut all = Played { at: self.start, end, ..Played::default() };
        for one in letters.chunks(if self.tilts { 1 } else { 2 }) {
            if all.end != END_REST {
                break;
            } else if !self.tilts && balls[&one[0]].1 == HOME {
                return None;
            }
            let (made, after) = self.move_balls(&balls, one);
            all.end = made.end;
            if made.end != END_BLOCKED && made.end != END_ENDLESS {
                let (moves, cells) = (all.moves + 1, all.cells + made.cells);
                let trail = [all.trail, made.trail].concat();
                (all, balls) = (Played { moves, cells, trail, ..made }, after);
            }
        }
        Some((all, balls))
    }
}
