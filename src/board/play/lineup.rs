//! A move among several balls. Each roll follows the one move rule, with the other balls as walls.

use super::{End, Referee, Step};
use crate::bits::set_bits;
use crate::board::{
    Ball, Board, Cell, Game, Halt, Heading, MAX_BALLS, Motion, Role, Rolling, Tile, WinRule,
};
use crate::error::{Error, Result};

/// Where all the balls are. A set of balls has a bit for each one's [number](Ball::number).
#[derive(Clone, Copy, Default)]
pub(crate) struct Lineup {
    pub cells: [Cell; MAX_BALLS],
    pub on_board: u64,
    /// Those that are not on the board are home.
    pub players: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Move {
    /// The number of the ball that rolls, or `None` for a tilt.
    pub ball: Option<usize>,
    pub heading: Heading,
}

/// What came of a move.
#[derive(Clone, Copy)]
pub(crate) struct Moved {
    pub end: End,
    /// Rolled by all the balls.
    pub cells: u64,
    /// The number of the last ball that rolled, and its heading when it halted.
    pub ball: usize,
    pub heading: Heading,
}

impl Lineup {
    /// A level's balls, with `A` on `start`.
    pub fn of(board: &Board, start: Cell) -> Self {
        let mut lineup = Self::default();
        for ball in board.balls_with_start(Some(start)) {
            lineup.cells[ball.number()] = ball.at;
            lineup.on_board |= u64::from(ball.role != Role::Home) << ball.number();
            lineup.players |= u64::from(ball.role != Role::Helper) << ball.number();
        }
        lineup
    }

    /// The same as play begins: a player that is on a catching goal leaves the board.
    pub fn at_start(referee: &mut Referee, start: Cell) -> Self {
        let mut lineup = Self::of(referee.board, start);
        if referee.catching {
            lineup.on_board &= !lineup.players_on(|cell| referee.wins_on(cell));
        }
        lineup
    }

    pub fn balls(&self) -> impl Iterator<Item = Ball> {
        set_bits(self.on_board | self.players).map(|number| {
            let role = match (self.on_board >> number & 1, self.players >> number & 1) {
                (0, _) => Role::Home,
                (_, 0) => Role::Helper,
                _ => Role::Player,
            };
            Ball { name: Ball::name_of(number), at: self.cells[number], role }
        })
    }

    /// How many moves it has, blocked ones included. With `names`, each name up to the last has four.
    pub fn moves(&self, names: bool) -> usize {
        if names { 4 * ((self.on_board | self.players).ilog2() as usize + 1) } else { 4 }
    }

    /// The move with this number in alphabetical order, unless its ball is not on the board.
    #[inline(always)]
    pub fn numbered_move(&self, number: usize, names: bool) -> Option<Move> {
        let (ball, heading) = (names.then_some(number / 4), Heading::from_bits(number as u32));
        ball.is_none_or(|ball| self.on_board >> ball & 1 != 0).then_some(Move { ball, heading })
    }

    /// The cells of those of `balls` that are on the board.
    #[inline(always)]
    pub fn cells_of(&self, balls: u64) -> impl Iterator<Item = Cell> {
        set_bits(balls & self.on_board).map(|ball| self.cells[ball])
    }

    #[inline(always)]
    pub fn has_won(&self, rule: WinRule, is_goal: impl FnMut(Cell) -> bool) -> bool {
        let still_out = self.players & self.on_board & !self.players_on(is_goal);
        if rule == WinRule::All { still_out == 0 } else { still_out != self.players }
    }

    /// The same, by the rule and the goals of a referee's game.
    #[inline(always)]
    pub fn wins(&self, referee: &mut Referee) -> bool {
        self.has_won(referee.board.win_rule(), |cell| referee.wins_on(cell))
    }

    #[inline(always)]
    fn players_on(&self, mut is_goal: impl FnMut(Cell) -> bool) -> u64 {
        set_bits(self.players & self.on_board)
            .fold(0, |found, ball| found | u64::from(is_goal(self.cells[ball])) << ball)
    }

    /// Makes a move. After an endless one the lineup means nothing, so make it on a copy.
    pub fn make(&mut self, referee: &mut Referee, Move { ball, heading }: Move) -> Result<Moved> {
        let mut moved = Moved { end: End::Blocked, cells: 0, ball: 0, heading };
        let mut waiting = ball.map_or(self.on_board, |ball| 1 << ball);
        while let Some(ball) = self.foremost(waiting, heading) {
            waiting &= !(1 << ball);
            let (board, is_player) = (referee.board, self.players >> ball & 1 != 0);
            let mut motion = Motion::on(board, self.cells[ball], heading);
            referee.begin_roll(Ball::name_of(ball), &motion);
            let game = &mut AmongOthers { referee, lineup: self, others: !(1 << ball) };
            let end = match board.roll(game, &mut motion)? {
                Halt::Rests if motion.cells == 0 => continue,
                Halt::Rests => End::Rest,
                Halt::Caught if is_player => {
                    self.on_board &= !(1 << ball);
                    End::Rest
                }
                Halt::Caught | Halt::Falls => End::Fell,
                Halt::Endless => End::Endless,
            };
            self.cells[ball] = motion.at;
            moved = Moved { end, cells: moved.cells + motion.cells, ball, heading: motion.heading };
            if end != End::Rest {
                return Ok(moved);
            }
        }
        if moved.end == End::Rest && self.wins(referee) {
            moved.end = End::Goal;
        }
        Ok(moved)
    }

    /// The one of `balls` that is farthest ahead, and among equals the first in reading order.
    #[inline(always)]
    fn foremost(&self, balls: u64, heading: Heading) -> Option<usize> {
        set_bits(balls).min_by_key(|&ball| {
            let Cell { row, col } = self.cells[ball];
            let (along, across) = if heading.is_horizontal() { (col, row) } else { (row, col) };
            (if heading.is_ascending() { !along } else { along }, across)
        })
    }
}

/// The game that one of several balls rolls in.
struct AmongOthers<'a, 'b> {
    referee: &'a mut Referee<'b>,
    lineup: &'a Lineup,
    others: u64,
}

impl Game for AmongOthers<'_, '_> {
    type Error = Error;
    const CHANGES: bool = false;

    #[inline(always)]
    fn is_occupied(&self, cell: Cell) -> bool {
        self.lineup.cells_of(self.others).any(|other| other == cell)
    }

    #[inline(always)]
    fn arrive(&mut self, step: Step, tile: Tile) -> Result<bool> {
        self.referee.arrive(step, tile)
    }
}

impl Rolling for AmongOthers<'_, '_> {
    #[inline(always)]
    fn cross(&mut self, from: Cell, heading: Heading, cells: u32) -> Result<u32> {
        let gaps = self.lineup.cells_of(self.others).map(|other| from.cells_before(other, heading));
        self.referee.cross(from, heading, gaps.fold(cells, u32::min))
    }

    fn changes(&self) -> usize {
        0
    }
}
