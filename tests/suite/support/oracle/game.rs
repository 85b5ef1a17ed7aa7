//! All that a board holds: the game's rules, a level and the status of play.

use super::*;

pub const PLAYING: u32 = 0;
pub const WON: u32 = 1;
pub const LOST: u32 = 2;

/// A *query* here is the level with any start, goals and rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Whether goals catch, moves are counted, moves tilt and any player wins, in a level that
    /// does not say.
    pub rules: [bool; 4],
    pub level: Level,
    pub status: u32,
    /// The walls and pits that play has made.
    pub closed: BTreeSet<At>,
}

impl Game {
    /// A new board that has loaded one cell of ice.
    pub fn new() -> Self {
        let level = Level { start: NOWHERE, goals: Vec::new(), ..Level::blank(1, 1) };
        Self { rules: [true, false, false, false], level, status: PLAYING, closed: BTreeSet::new() }
    }

    /// Loads a level that states no rules.
    pub fn load(&mut self, level: &Level) {
        let ([catching, counts_moves, tilts, any_wins], rules) = (self.rules, self.rules);
        let level = Level { catching, counts_moves, tilts, any_wins, ..level.tidied() };
        *self = Self { rules, level, ..Self::new() };
    }

    /// Copies another game in.
    pub fn copy(&mut self, other: &Self) {
        *self = Self { rules: self.rules, ..other.clone() };
    }

    pub fn set_rules(&mut self, catching: bool, counts_moves: bool) {
        self.rules[..2].copy_from_slice(&[catching, counts_moves]);
        (self.level.catching, self.level.counts_moves) = (catching, counts_moves);
    }

    pub fn set_ball_rules(&mut self, tilts: bool, any_wins: bool) {
        self.rules[2..].copy_from_slice(&[tilts, any_wins]);
        (self.level.tilts, self.level.any_wins) = (tilts, any_wins);
        self.judge_again();
    }

    /// Reads another game's text, which has the rules of several balls only if there are several.
    pub fn read(&mut self, other: &Self) {
        self.copy(other);
        if !other.level.has_several() {
            (self.level.tilts, self.level.any_wins) = (self.rules[2], self.rules[3]);
        }
    }

    /// Places a ball, or removes it.
    pub fn set_ball(&mut self, name: u8, ball: Option<(At, u8)>) {
        let mut balls = self.level.all_balls();
        balls.remove(&name);
        balls.extend(ball.map(|ball| (name, ball)));
        (self.level, self.status) = (self.level.with_balls(balls), PLAYING);
    }

    pub fn set_start(&mut self, start: At) {
        (self.level.start, self.level.start_is_home, self.status) = (start, false, PLAYING);
    }

    pub fn set_goals(&mut self, goals: &[At]) {
        self.level = Level { goals: goals.into(), ..self.level.clone() }.tidied();
        self.judge_again();
    }

    pub fn set(&mut self, at: At, tile: u16) {
        let index = self.level.index(at);
        self.level.tiles[index] = tile;
        self.closed.remove(&at);
        self.judge_again();
    }

    pub fn accepts_goal(&self, goal: At) -> bool {
        self.level.is_floor(goal) || self.closed.contains(&goal)
    }

    fn has_won(&self) -> bool {
        let Level { start, ref goals, .. } = self.level;
        if self.level.has_several() {
            let goals = goals.iter().copied().filter(|&goal| self.accepts_goal(goal)).collect();
            return Level { goals, ..self.level.clone() }.is_won_by(&self.level.all_balls());
        }
        self.level.gems() == 0
            && (goals.is_empty() || goals.contains(&start) && self.accepts_goal(start))
    }

    fn judge_again(&mut self) {
        if self.status == WON && !self.has_won() {
            self.status = PLAYING;
        }
    }

    pub fn status_for(&self, query: &Level) -> u32 {
        let is_own = query.start == self.level.start && query.tidied().goals == self.level.goals;
        if is_own { self.status } else { PLAYING }
    }

    pub fn play(&self, query: &Level, letters: &[u8]) -> Played {
        match self.status_for(query) {
            PLAYING => query.play(letters),
            WON => Played { at: query.start, end: END_GOAL, ..Played::default() },
            _ => Played { at: query.start, end: END_FELL, ..Played::default() },
        }
    }

    pub fn lap(&self, query: &Level, letter: u8) -> Lap {
        if self.status_for(query) == PLAYING { query.lap(letter) } else { Lap::default() }
    }

    pub fn apply(&mut self, query: &Level, letters: &[u8]) -> Played {
        let played = self.play(query, letters);
        if self.status_for(query) != PLAYING {
            return played;
        }
        let (left, level) = (query.apply(letters), &mut self.level);
        let had_an_aim = !level.goals.is_empty() || level.gems() > 0 || self.status == WON;
        self.closed.extend(level.cells().filter(|&at| level.is_floor(at) && !left.is_floor(at)));
        (level.tiles, level.keys, level.start) = (left.tiles, left.keys, left.start);
        (level.balls, level.start_is_home) = (left.balls, left.start_is_home);
        self.status = if played.end != END_FELL && had_an_aim && self.has_won() {
            WON
        } else if played.end == END_FELL || !query.has_several() && !self.level.is_floor(played.at)
        {
            LOST
        } else {
            PLAYING
        };
        played
    }

    pub fn answers(&self, query: &Level) -> Answers {
        let (level, status) = (&self.level, self.status_for(query));
        let (route, analysis) = if status == PLAYING {
            (query.route(), query.analysis())
        } else {
            let (won, mut marks) = (status == WON, vec![0; level.tiles.len()]);
            level.mark(&mut marks, level.all_balls().values(), if won { 1 | 4 } else { 1 | 2 });
            let analysis = Analysis::new(if won { 0 } else { NONE }, won.into(), marks);
            (won.then(Default::default), analysis)
        };
        if !level.has_tables() {
            return Answers { route, from_start: vec![], to_goal: vec![], hints: vec![], analysis };
        }
        let is_out =
            query.start == level.start && self.status == LOST || !level.is_floor(query.start);
        let from_start =
            if is_out { vec![NONE; level.tiles.len()] } else { query.costs_from_start() };
        // With no goals, every cell is one for a game that is won.
        let goals = match query.goals[..] {
            [] if status == WON => level.cells().filter(|&at| level.is_floor(at)).collect(),
            _ => query.goals.clone(),
        };
        let (mut to_goal, hints) = Level { goals, ..query.clone() }.costs_to_goal();
        level
            .cells()
            .filter(|&at| !level.is_floor(at))
            .for_each(|at| to_goal[level.index(at)] = NONE);
        Answers { route, from_start, to_goal, hints, analysis }
    }
}
