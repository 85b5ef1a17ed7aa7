//! Numbers the states of several balls, and makes their moves by the one move rule.
//!
//! A state is stored as the players' cells in rising order, and then the helpers' likewise. So a
//! lineup that is read back has the right roles on the right cells, but not the level's names.

use crate::bits::set_bits;
use crate::board::{Board, Cell, CostRule, End, Lineup, MAX_BALLS, Query, Referee};
use crate::error::Result;
use crate::search::limit::{Budget, MOST_COST};
use crate::search::visited::Visited;

const WORK_PER_ROLL: usize = 20;
const WORK_PER_CELL: usize = 3;

pub(super) struct States<'a> {
    referee: Referee<'a>,
    pub cost_rule: CostRule,
    visited: &'a mut Visited,
    players: usize,
    balls: usize,
    /// From the lowest, a ball's bits are whether it is on the board, its column and its row.
    col_bits: u32,
    ball_bits: u32,
    balls_per_word: usize,
}

/// Where a move leads that neither falls nor changes nothing.
pub(super) struct Successor {
    pub lineup: Lineup,
    pub cost: u32,
    pub wins: bool,
}

impl<'a> States<'a> {
    pub fn new(
        referee: Referee<'a>,
        query: &Query,
        start: &Lineup,
        visited: &'a mut Visited,
        budget: &mut Budget,
    ) -> Result<Self> {
        let size = referee.board.extent();
        let [row_bits, col_bits] =
            [size.rows, size.cols].map(|side| side.next_power_of_two().ilog2());
        let ball_bits = 1 + col_bits + row_bits;
        let (balls, balls_per_word) = (start.balls().count(), (u64::BITS / ball_bits) as usize);
        visited.restart(balls.div_ceil(balls_per_word), budget)?;
        let (players, cost_rule) = (start.players.count_ones() as usize, query.cost_rule);
        Ok(Self {
            referee,
            cost_rule,
            visited,
            players,
            balls,
            col_bits,
            ball_bits,
            balls_per_word,
        })
    }

    pub fn board(&self) -> &'a Board {
        self.referee.board
    }

    pub fn moves(&self, lineup: &Lineup) -> usize {
        lineup.moves(self.board().moves_have_names())
    }

    pub fn has_won(&mut self, lineup: &Lineup) -> bool {
        lineup.wins(&mut self.referee)
    }

    /// Makes a move. They are numbered in alphabetical order.
    pub fn after(
        &mut self,
        from: &Lineup,
        number: usize,
        budget: &mut Budget,
    ) -> Result<Option<Successor>> {
        let (mut lineup, names) = (*from, self.board().moves_have_names());
        let Some(next) = from.numbered_move(number, names) else { return Ok(None) };
        let moved = lineup.make(&mut self.referee, next)?;
        let rolls = if names { 1 } else { self.balls };
        let cells = moved.cells.min(MOST_COST.into()) as u32;
        budget.work(rolls * (WORK_PER_ROLL + 2 * self.balls))?;
        budget.work((cells as usize).saturating_mul(WORK_PER_CELL + self.balls / 2))?;
        let (cost, wins) = (self.cost_rule.of_move(cells), moved.end == End::Goal);
        Ok((wins || moved.end == End::Rest).then_some(Successor { lineup, cost, wins }))
    }

    /// The number of a lineup's state, counted from 1, and whether that is new.
    pub fn number(&mut self, lineup: &Lineup, budget: &mut Budget) -> Result<(usize, bool)> {
        let (mut sorted, mut len) = ([0; MAX_BALLS], 0);
        for role in [lineup.players, lineup.on_board & !lineup.players] {
            let first = len;
            for ball in set_bits(role) {
                let Cell { row, col } = lineup.cells[ball];
                let mut bits =
                    (row << self.col_bits | col) << 1 | (lineup.on_board >> ball & 1) as u32;
                for earlier in &mut sorted[first..len] {
                    (*earlier, bits) = (bits.min(*earlier), bits.max(*earlier));
                }
                (sorted[len], len) = (bits, len + 1);
            }
        }
        let word = |word: usize, _| {
            let balls =
                &sorted[word * self.balls_per_word..len.min((word + 1) * self.balls_per_word)];
            balls.iter().rfold(0, |word, &bits| word << self.ball_bits | u64::from(bits))
        };
        budget.work(2 * self.visited.work_per_state() + len * (len + 8) / 4)?;
        self.visited.insert(0, word, budget)
    }

    pub fn lineup(&self, number: usize) -> Lineup {
        let mut lineup = Lineup { players: (1 << self.players) - 1, ..Lineup::default() };
        let state = self.visited.state(number);
        for ball in 0..self.balls {
            let shift = (ball % self.balls_per_word) as u32 * self.ball_bits;
            let bits = state[ball / self.balls_per_word] >> shift & ((1 << self.ball_bits) - 1);
            let place = bits as u32 >> 1;
            lineup.cells[ball] =
                Cell::new(place >> self.col_bits, place & ((1 << self.col_bits) - 1));
            lineup.on_board |= (bits & 1) << ball;
        }
        lineup
    }
}
