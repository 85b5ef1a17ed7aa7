//! A move, exactly, and plays made of moves.

use super::*;

const TOOK_GEM: u8 = 1;
const TOOK_KEY: u8 = 2;
const UNLOCKED: u8 = 4;
const CLOSED: u8 = 8;
const COLLAPSED: u8 = 16;

/// A cell, the heading on entry, the kind of step, its events, and the ball with 0 for `A`.
pub type Step = (At, u8, u8, u8, u8);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Played {
    pub at: At,
    pub moves: u32,
    pub cells: u32,
    pub end: u32,
    pub heading: u8,
    pub events: u8,
    /// With 0 for `A`.
    pub ball: u8,
    pub trail: Vec<Step>,
}

/// The steps of an endless move, and the first of those that repeat.
pub type Lap = (Vec<Step>, usize);

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct State {
    pub at: At,
    keys: u32,
    gems_left: u32,
    /// The tiles that are no longer as the level has them.
    pub changed: BTreeMap<At, u16>,
    /// All of them, if there are several. Then the other fields mean nothing.
    pub balls: Balls,
}

impl State {
    /// The ball on a board that does not change.
    pub fn on(at: At) -> Self {
        Self { at, ..Self::default() }
    }
}

/// What wins, once no gem is left.
#[derive(Clone, Copy)]
pub(super) enum Goals<'a> {
    Cells(&'a [At]),
    Everywhere,
}

impl Goals<'_> {
    pub fn are_reached(self, state: &State) -> bool {
        match self {
            Self::Cells(cells) => state.gems_left == 0 && cells.contains(&state.at),
            Self::Everywhere => state.gems_left == 0,
        }
    }
}

/// One move. Only `end`, `trail` and `loop_start` mean anything if it is blocked or endless.
#[derive(Default)]
pub(super) struct Move {
    pub to: State,
    pub cells: u32,
    pub end: u32,
    pub heading: u8,
    pub trail: Vec<Step>,
    loop_start: usize,
}

impl Level {
    pub(super) fn own_goals(&self) -> Goals<'_> {
        if self.goals.is_empty() && self.gems() > 0 {
            Goals::Everywhere
        } else {
            Goals::Cells(&self.goals)
        }
    }

    fn tile(&self, state: &State, at: At) -> u16 {
        *state.changed.get(&at).unwrap_or(&self.tiles[self.index(at)])
    }

    /// Puts the ball on a cell, which may be its own, and gives the events.
    fn put(&self, state: &mut State, at: At) -> u8 {
        let (left, mut events) = (self.tile(state, state.at), 0);
        for (kind, becomes, event) in [(GATE, WALL, CLOSED), (CRACK, PIT, COLLAPSED)] {
            if at != state.at && left & 15 == kind {
                state.changed.insert(state.at, left & !15 | becomes);
                events |= event;
            }
        }
        state.at = at;
        let mut tile = self.tile(state, at);
        if tile & 15 == LOCK {
            (tile, state.keys, events) = (tile & !15, state.keys - 1, events | UNLOCKED);
        }
        if tile & GEM != 0 {
            (state.gems_left, events) = (state.gems_left - 1, events | TOOK_GEM);
        }
        if tile & KEY != 0 {
            (state.keys, events) = (state.keys.saturating_add(1), events | TOOK_KEY);
        }
        if events & (UNLOCKED | TOOK_GEM | TOOK_KEY) != 0 {
            state.changed.insert(at, tile & !GEM & !KEY);
        }
        events
    }

    /// The state before the first move, and the events of taking what lay on the start.
    pub(super) fn first_state(&self) -> (State, u8) {
        if self.has_several() {
            return (State { balls: self.first_balls(), ..State::default() }, 0);
        }
        let mut state = State { keys: self.keys, gems_left: self.gems(), ..State::on(self.start) };
        let events = self.put(&mut state, self.start);
        (state, events)
    }

    pub(super) fn roll(&self, from: &State, heading: u8, goals: Goals) -> Move {
        let mut ball = Move { to: from.clone(), heading, ..Move::default() };
        // Each cell and heading since the last change, and the steps taken by then.
        let mut seen = BTreeMap::new();
        ball.end = loop {
            if let Some(steps) = seen.insert((ball.to.at, ball.heading), ball.trail.len()) {
                ball.loop_start = steps;
                break END_ENDLESS;
            }
            let steps = ball.trail.len();
            if let Some(end) = self.step(&mut ball, goals) {
                break end;
            }
            if ball.trail[steps..].iter().any(|step| step.3 != 0) {
                seen.clear();
            }
        };
        if ball.end == END_REST && ball.cells == 0 {
            ball.end = END_BLOCKED;
        } else if ball.end == END_REST && goals.are_reached(&ball.to) {
            ball.end = END_GOAL;
        }
        ball
    }

    /// Rolls the ball one cell, and gives the move's ending if it has come.
    fn step(&self, ball: &mut Move, goals: Goals) -> Option<u32> {
        let Move { to: state, heading, trail, .. } = ball;
        let (down, right, no_exit, no_entry) = match heading {
            b'd' => (1, 0, 0x010, 0x800),
            b'l' => (0, -1, 0x020, 0x400),
            b'r' => (0, 1, 0x040, 0x200),
            _ => (-1, 0, 0x080, 0x100),
        };
        if self.tile(state, state.at) & no_exit != 0 {
            return Some(END_REST);
        }
        let (row, col) = (state.at.0 as i32 + down, state.at.1 as i32 + right);
        let next =
            (row.rem_euclid(self.rows as i32) as u32, col.rem_euclid(self.cols as i32) as u32);
        let off_board = (row, col) != (next.0 as i32, next.1 as i32);
        if off_board && self.edge != EDGE_WRAP {
            return Some(if self.edge == EDGE_FALL { END_FELL } else { END_REST });
        }
        let ahead = self.tile(state, next);
        if ahead & 15 == WALL || ahead & no_entry != 0 || ahead & 15 == LOCK && state.keys == 0 {
            return Some(END_REST);
        }
        ball.cells += 1;
        trail.push((next, *heading, u8::from(off_board), self.put(state, next), 0));
        if self.catching && goals.are_reached(state) {
            return Some(END_GOAL);
        }
        let is_open = |exit| ![WALL, LOCK].contains(&(self.tile(state, exit) & 15));
        let link = self.links.get(&next).filter(|link| is_open(link.0));
        if let Some(&(exit, _)) = link {
            trail.push((exit, *heading, 2, self.put(state, exit), 0));
            if self.catching && goals.are_reached(state) {
                return Some(END_GOAL);
            }
        }
        let letter = b"dlru".iter().position(|letter| letter == heading).unwrap();
        match self.tile(state, state.at) & 15 {
            PIT => return Some(END_FELL),
            kind if kind == STOP || link.is_some_and(|link| link.1) => return Some(END_REST),
            arrow @ 4..=7 => *heading = b"dlru"[arrow as usize - 4],
            8 => *heading = b"ldur"[letter],
            9 => *heading = b"rudl"[letter],
            _ => {}
        }
        None
    }

    fn play_to_state(&self, letters: &[u8]) -> (Played, State) {
        let (goals, (mut state, events)) = (self.own_goals(), self.first_state());
        let end = if goals.are_reached(&state) { END_GOAL } else { END_REST };
        let mut all = Played { end, events, ..Played::default() };
        for &letter in letters {
            if all.end != END_REST {
                break;
            }
            let one = self.roll(&state, letter, goals);
            all.end = one.end;
            if one.end != END_BLOCKED && one.end != END_ENDLESS {
                (state, all.heading) = (one.to, one.heading);
                (all.moves, all.cells) = (all.moves + 1, all.cells + one.cells);
                all.events = one.trail.iter().fold(all.events, |events, step| events | step.3);
                all.trail.extend(one.trail);
            }
        }
        (Played { at: state.at, ..all }, state)
    }

    pub fn play(&self, letters: &[u8]) -> Played {
        if self.has_several() {
            return self.play_several(letters).unwrap().0;
        }
        self.play_to_state(letters).0
    }

    /// The level as the letters leave it.
    pub fn apply(&self, letters: &[u8]) -> Level {
        if self.has_several() {
            return self.with_balls(self.play_several(letters).unwrap().1);
        }
        let state = self.play_to_state(letters).1;
        let tiles = self.cells().map(|at| self.tile(&state, at)).collect();
        Level { tiles, keys: state.keys, start: state.at, ..self.clone() }
    }

    pub fn lap(&self, letter: u8) -> Lap {
        if self.play(&[letter]).end != END_ENDLESS {
            return Lap::default();
        }
        let endless = self.roll(&self.first_state().0, letter, self.own_goals());
        (endless.trail, endless.loop_start)
    }
}
