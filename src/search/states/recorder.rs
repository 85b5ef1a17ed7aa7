//! Builds a move's decision tree by running the one move rule.
//!
//! The recorder plays the game without knowing the state. Whenever the rule asks about that, it
//! adds a test to the tree and answers yes. It then rolls the move again with its last yes made a
//! no, until every answer has been tried.

use super::encoding::{Encoding, Part, has_bit, set_bit};
use super::moves::{Branch, Condition, Moves, Test, Transition};
use super::runs::Runs;
use super::winning::Winning;
use crate::board::{
    Board, Cell, CostRule, Game, Goals, Halt, Heading, Motion, Query, Rolling, Step, Tile,
    each_heading,
};
use crate::error::{Error, Result};
use crate::search::limit::{Budget, MOST_COST};
use crate::search::list::List;
use std::hint::select_unpredictable;

const WORK_PER_POSITION: usize = 16;
const WORK_PER_ROLL: usize = 12;
const WORK_PER_STEP: usize = 12;
const WORK_PER_QUESTION: usize = 8;

/// The memory of a [`Recorder`].
#[derive(Default)]
pub(super) struct Scratch {
    moves: Moves,
    answers: List<(u32, bool)>,
    bits: List<u64>,
}

/// A question, and what has been worked out for it before any move is recorded.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub board: &'a Board,
    pub query: &'a Query<'a>,
    pub winning: Winning,
    pub encoding: &'a Encoding,
    pub runs: &'a Runs,
}

pub(super) struct Recorder<'a> {
    pub encoding: &'a Encoding,
    pub moves: &'a mut Moves,
    pub budget: &'a mut Budget,
    /// How many words a state has.
    pub words: usize,
    pub cost_rule: CostRule,
    board: &'a Board,
    runs: &'a Runs,
    goals: Goals<'a>,
    winning: Winning,
    wins_anywhere: bool,
    /// The tests on the way to the leaf being rolled, and their answers.
    answers: &'a mut List<(u32, bool)>,
    /// The bits that this roll has set or been told are set, then those it was told are not.
    bits: &'a mut List<u64>,
    roll: Roll,
}

/// What is known of the roll in progress.
#[derive(Clone, Copy, Default)]
struct Roll {
    root: Branch,
    asked: usize,
    changes: usize,
    /// A gem is known to be left, so no goal catches the ball until it takes another.
    lacks_gem: bool,
    /// The bits began as a whole state, so every question has its answer.
    knows_state: bool,
}

impl<'a> Recorder<'a> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn new(
        Question { board, query, winning, encoding, runs }: Question<'a>,
        Scratch { moves, answers, bits }: &'a mut Scratch,
        budget: &'a mut Budget,
    ) -> Result<Self> {
        moves.reset(board.extent().cells(), encoding.words, budget)?;
        moves.position_of(board.extent().index(query.start), budget)?;
        answers.reset();
        bits.reset();
        bits.renew(2 * encoding.words, budget)?;
        let mut recorder = Self {
            encoding,
            moves,
            budget,
            words: encoding.words,
            cost_rule: query.cost_rule,
            board,
            runs,
            goals: Goals::new(query.goals),
            winning,
            wins_anywhere: query.goals.is_empty(),
            answers,
            bits,
            roll: Roll::default(),
        };
        recorder.begin_roll();
        recorder.take_items(query.start, board.tile(query.start));
        let wins = recorder.is_goal(query.start);
        recorder.add_transition(Transition {
            from: Moves::NOWHERE,
            to: Moves::START,
            cost: 0,
            wins,
            is_caught: false,
        })?;
        Ok(recorder)
    }

    /// Rolls the moves of every position that the relaxed graph has. False if `work` is too little.
    pub fn roll_all(&mut self, work: u64) -> Result<bool> {
        let (until, mut position) = (self.budget.work_done() + work, Moves::START);
        while (position as usize) < self.moves.positions.len() {
            if !self.moves.are_rolled(position) {
                if self.budget.work_done() > until {
                    return Ok(false);
                }
                self.roll_moves(position)?;
            }
            position += 1;
        }
        Ok(true)
    }

    /// Rolls the moves of a position that has none yet.
    #[inline(never)]
    pub fn roll_moves(&mut self, from: u32) -> Result<()> {
        self.budget.work(WORK_PER_POSITION)?;
        let index = self.moves.positions[from as usize].cell as usize;
        let first_transition = self.moves.transitions.len() as u32;
        let moves = each_heading!(heading => match self.runs.from(index, heading) {
            Some(run) => self.add_run((from, index), heading, run)?,
            None => self.record_tree(from, self.board.extent().cell_at(index), heading)?,
        });
        let position = &mut self.moves.positions[from as usize];
        (position.first_transition, position.moves) = (first_transition, moves);
        position.end_transition = self.moves.transitions.len() as u32;
        Ok(())
    }

    /// The index of the cell on which a winning move from a state is caught.
    pub fn catch(&mut self, state: &[u64], heading: Heading) -> Result<usize> {
        self.begin_roll();
        self.roll.knows_state = true;
        self.bits[..self.words].copy_from_slice(state);
        self.bits[self.words..].fill(u64::MAX);
        let (board, from) =
            (self.board, self.moves.positions[self.encoding.position(state) as usize].cell);
        let mut ball = Motion::on(board, board.extent().cell_at(from as usize), heading);
        board.roll(self, &mut ball).map(|_| board.extent().index(ball.at))
    }

    /// Nothing here branches on whether the move is blocked.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn add_run(
        &mut self,
        (from, index): (u32, usize),
        heading: Heading,
        run: u64,
    ) -> Result<Branch> {
        let (size, end) = (self.board.extent(), self.runs.end(run));
        let (to, is_move) = (self.moves.position_of(end, self.budget)?, end != index);
        let cost = match self.cost_rule {
            CostRule::Cells => (end.abs_diff(index) / size.stride(heading).unsigned_abs()) as u32,
            CostRule::Moves => 1,
        };
        let wins = self.wins_anywhere || self.goals.contain(size.cell_at(end));
        let Moves { transitions, effects, .. } = self.moves;
        transitions.make_room(1, self.budget)?;
        effects.make_room(1, self.budget)?;
        let branch =
            select_unpredictable(is_move, Branch::transition(transitions.len()), Branch::DEAD);
        transitions.push_if(is_move, Transition { from, to, cost, wins, is_caught: false });
        effects.push_if(is_move, run & !self.encoding.position_mask | u64::from(to));
        Ok(branch)
    }

    #[inline(never)]
    fn record_tree(&mut self, from: u32, cell: Cell, heading: Heading) -> Result<Branch> {
        let first_test = self.moves.tests.len();
        loop {
            let leaf = self.roll_once(from, cell, heading)?;
            self.attach(leaf);
            if !self.try_next_answers() {
                break;
            }
        }
        // A move along gems asks at each whether it is the last. If the final one is not, none is.
        // So a copy of that test goes first: no leads to the whole move, and yes to the chain.
        let tests = &self.moves.tests[first_test..];
        if let [_, .., last] = *tests
            && tests.iter().all(|test| matches!(test.condition, Condition::HasAllGems(_)))
        {
            self.moves
                .tests
                .push(Test { next: [last.next[0], self.roll.root], ..last }, self.budget)?;
            return Ok(Branch::test(self.moves.tests.len() - 1));
        }
        Ok(self.roll.root)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn roll_once(&mut self, from: u32, cell: Cell, heading: Heading) -> Result<Branch> {
        self.budget.work(WORK_PER_ROLL + self.words)?;
        self.begin_roll();
        let (board, mut ball) = (self.board, Motion::on(self.board, cell, heading));
        let halt = board.roll(self, &mut ball)?;
        let (wins, is_located) = match halt {
            _ if ball.cells == 0 => (false, false),
            Halt::Rests => (self.is_goal(ball.at), true),
            Halt::Caught => (true, self.winning == Winning::CaughtOnPosition),
            Halt::Falls | Halt::Endless => (self.winning == Winning::LastGem, false),
        };
        let to = match is_located {
            true => self.moves.position_of(board.extent().index(ball.at), self.budget)?,
            false if wins => Moves::NOWHERE,
            false => return Ok(Branch::DEAD),
        };
        let cost = self.cost_rule.of_move(ball.cells.min(MOST_COST.into()) as u32);
        let is_caught = matches!(halt, Halt::Caught);
        self.add_transition(Transition { from, to, cost, wins, is_caught }).map(Branch::transition)
    }

    #[inline(always)]
    fn begin_roll(&mut self) {
        self.bits[..2 * self.words].fill(0);
        self.roll = Roll { root: self.roll.root, lacks_gem: self.wins_anywhere, ..Roll::default() };
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn add_transition(&mut self, transition: Transition) -> Result<usize> {
        let effect = self.moves.effects.extend(self.words, self.budget)?;
        effect.copy_from_slice(&self.bits[..self.words]);
        effect[0] |= u64::from(transition.to);
        self.moves.transitions.push(transition, self.budget)?;
        Ok(self.moves.transitions.len() - 1)
    }

    /// Hangs a branch from the last answer given.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn attach(&mut self, branch: Branch) {
        match self.answers.last() {
            Some(&(test, yes)) => self.moves.tests[test as usize].next[usize::from(yes)] = branch,
            None => self.roll.root = branch,
        }
    }

    /// Makes the last yes a no, and drops the answers after it. False if there is none.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn try_next_answers(&mut self) -> bool {
        while let Some((test, yes)) = self.answers.pop() {
            if yes {
                self.answers.push_if(true, (test, false));
                return true;
            }
        }
        false
    }

    /// The answer that this roll is to get to its next question.
    fn ask(&mut self, condition: impl FnOnce(&mut Self) -> Result<Condition>) -> Result<bool> {
        if self.roll.knows_state {
            let (kept, condition) = (self.moves.so_far.len(), condition(self)?);
            let holds =
                self.moves.holds(condition, &self.bits[..self.words], self.encoding, self.budget);
            self.moves.so_far.truncate(kept);
            return holds;
        } else if self.roll.asked == self.answers.len() {
            let (test, index) =
                (Test { condition: condition(self)?, ..Test::default() }, self.moves.tests.len());
            self.moves.tests.push(test, self.budget)?;
            self.attach(Branch::test(index));
            self.answers.push((index as u32, true), self.budget)?;
        }
        self.budget.work(WORK_PER_QUESTION)?;
        self.roll.asked += 1;
        Ok(self.answers[self.roll.asked - 1].1)
    }

    /// Keeps the bits set so far, and one `more`, for a test to read.
    fn keep_bits(&mut self, more: Option<u32>) -> Result<u32> {
        self.budget.work(2 * self.words)?;
        let kept = self.moves.so_far.extend(self.words, self.budget)?;
        kept.copy_from_slice(&self.bits[..self.words]);
        if let Some(bit) = more {
            set_bit(kept, bit);
        }
        Ok((self.moves.so_far.len() / self.words - 1) as u32)
    }

    #[inline(always)]
    fn bit(&self, cell: Cell, part: Part) -> u32 {
        self.encoding.bit(self.board.extent().index(cell), self.board.tile(cell), part)
    }

    /// Says whether the bit was new.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn set(&mut self, bit: u32) -> bool {
        let was_new = set_bit(self.bits, bit);
        self.roll.changes += usize::from(was_new);
        was_new
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn take_items(&mut self, cell: Cell, tile: Tile) {
        if tile.has(Tile::GEM) {
            self.roll.lacks_gem &= !self.set(self.bit(cell, Part::Gem));
        }
        if tile.has(Tile::KEY) && self.encoding.counts_keys {
            self.set(self.bit(cell, Part::Key));
        }
    }

    #[inline(always)]
    fn is_goal(&mut self, cell: Cell) -> bool {
        self.wins_anywhere || self.goals.contain(cell)
    }

    #[inline(always)]
    fn may_be_caught(&self) -> bool {
        (self.winning.cuts_moves_short() || self.roll.knows_state) && !self.roll.lacks_gem
    }
}

impl Game for Recorder<'_> {
    type Error = Error;

    fn has_changed(&mut self, cell: Cell) -> Result<bool> {
        let bit = self.bit(cell, Part::Kind);
        let is_not = bit + 64 * self.words as u32;
        if !has_bit(self.bits, bit) && !has_bit(self.bits, is_not) {
            let has = self.ask(|_| Ok(Condition::BitIsSet(bit)))?;
            set_bit(self.bits, if has { bit } else { is_not });
        }
        Ok(has_bit(self.bits, bit))
    }

    /// One test serves a lock that is open and one that a key opens, since both leave it open.
    fn unlock(&mut self, cell: Cell) -> Result<bool> {
        let bit = self.bit(cell, Part::Kind);
        let enters = has_bit(self.bits, bit)
            || self.ask(|it| it.keep_bits(Some(bit)).map(Condition::HasEnoughKeys))?;
        if enters {
            self.set(bit);
        }
        Ok(enters)
    }

    fn leave(&mut self, cell: Cell, _: Tile) -> Result<()> {
        self.set(self.bit(cell, Part::Kind));
        Ok(())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn arrive(&mut self, step: Step, tile: Tile) -> Result<bool> {
        self.budget.work(WORK_PER_STEP)?;
        self.take_items(step.at, tile);
        if !(self.may_be_caught() && self.is_goal(step.at)) {
            return Ok(false);
        }
        // If the roll goes on after this, the answer was no.
        self.roll.lacks_gem = true;
        Ok(self.encoding.gems.is_empty()
            || self.ask(|it| it.keep_bits(None).map(Condition::HasAllGems))?)
    }
}

impl Rolling for Recorder<'_> {
    #[inline(always)]
    fn cross(&mut self, from: Cell, heading: Heading, cells: u32) -> Result<u32> {
        self.budget.work(cells as usize)?;
        Ok(if self.may_be_caught() { self.goals.cells_before(from, heading, cells) } else { cells })
    }

    #[inline(always)]
    fn changes(&self) -> usize {
        self.roll.changes
    }
}
