//! Simulated annealing: move one piece, and keep the change unless it makes the level much worse.
//!
//! ```text
//! move a piece, by choice one whose last moves did little harm
//! allowed = energy of the board before + a random allowance
//! find par; if that alone costs more than allowed, take the move back
//! find the flaws; if they and par cost more than allowed, take the move back
//! after long without progress, scatter the pieces and begin a new trial
//! ```
//!
//! Energy is par's distance from the target plus the flaws, in whole numbers. Nothing here reads
//! the work done, so neither slices nor the budget change which boards are tried.
//!
//! Any change to the constants or to the order of random draws changes every seed's level.

use super::advice::Tally;
use super::draft::Draft;
use super::flaws::Flaws;
use super::judge::{Judge, Reach};
use super::random::Random;
use super::request::{Demands, Request, RequestError};
use super::target::Target;
use crate::board::{Board, Cell, CostRule};
use crate::error::Result;
use crate::memory::{Boxed, TryGrow};
use std::ffi::CStr;

/// The energy of missing par by one move.
const MOVE: u64 = 256;
/// More than the energy of any solvable board.
const UNSOLVABLE: u64 = 1 << 48;
/// The energy of missing it by one cell, when those are counted.
const CELL: u64 = 72;
/// The rise in energy that is accepted half the time. A cold search climbs fastest and a warm one
/// highest, so it warms when it stalls.
const COLD: u64 = 50;
const WARM: u64 = 102;
/// A trial minds its flaws once it has its par, or after this many moves without progress.
const CLIMBING_PATIENCE: u64 = 1000;
/// A trial ends after this many times [`Annealer::neighbours`] moves without progress.
const PATIENCE: u64 = 150;
/// It also ends after this many boards in a row that are too hard to judge.
const MOST_PASSED_OVER: u32 = 40;
/// The share of the free cells that walls take in each trial, unless the request counts them.
const WALL_PERCENTS: [usize; 5] = [15, 20, 25, 30, 10];
/// The work of drawing a move and making it.
const PROPOSAL_WORK: u64 = 80;
/// The work, for each free cell, of laying out a new trial.
const RESTART_WORK: u64 = 30;

/// What is known of a board.
#[derive(Clone, Copy)]
struct Score {
    /// The energy of its par alone.
    miss: u64,
    flaws: Flaws,
}

/// The level that has come nearest to the target.
pub(super) struct Nearest {
    pub level: Board,
    pub par: u32,
    pub unmet: Demands,
}

pub(super) struct Annealer {
    draft: Draft,
    target: Target,
    judge: Boxed<Judge>,
    random: Random,
    trials: usize,
    /// `None` until a trial's first board.
    current: Option<Score>,
    /// The least energy of this trial, and the moves tried since.
    record: u64,
    idle: u64,
    /// Whether the trial is still after par alone, which is several times faster to find.
    climbing: bool,
    /// How many boards are one move from another: the scale of everything that waits.
    neighbours: u64,
    /// Rises while the board has flaws and falls while it has none, and makes them weigh more.
    strictness: u64,
    /// For each piece, a running mean of the energy that moving it has cost.
    harm: Vec<u64>,
    /// A soft-lock of the board, which a piece on it may remove.
    trap: Option<Cell>,
    tally: Tally,
    pub boards: u64,
    pub nearest: Option<Nearest>,
}

impl Annealer {
    pub fn new(request: &Request) -> Result<Self, RequestError> {
        let draft = Draft::new(request)?;
        let (target, mut random) = (Target::new(request, &draft)?, Random::new(request.seed));
        draft.stir(&mut random)?;
        target.stir(&mut random);
        Ok(Self {
            target,
            judge: Judge::new(&draft, request.board_budget)?,
            random,
            current: None,
            record: 0,
            idle: 0,
            climbing: false,
            neighbours: 1,
            trials: 0,
            strictness: 0,
            harm: Vec::new(),
            trap: None,
            tally: Tally::default(),
            boards: 0,
            nearest: None,
            draft,
        })
    }

    pub fn work(&self) -> u64 {
        self.judge.work
    }

    pub fn advice(&self) -> &'static CStr {
        self.tally.advice(&self.target)
    }

    /// Whether no better level is wanted.
    pub fn is_done(&self) -> bool {
        let is_enough = |par| self.target.gap(par) == 0;
        self.nearest.as_ref().is_some_and(|best| best.unmet == Demands::NONE && is_enough(best.par))
    }

    /// Tries one move.
    pub fn step(&mut self) -> Result<()> {
        crate::hooks::checkpoint();
        self.idle += 1;
        let is_stuck =
            self.idle >= PATIENCE * self.neighbours || self.judge.passed_over >= MOST_PASSED_OVER;
        let Some(current) = self.current.filter(|_| !is_stuck) else { return self.restart() };
        let is_at_top = current.miss == 0 || self.idle > CLIMBING_PATIENCE.min(self.neighbours);
        if self.climbing && is_at_top {
            (self.climbing, self.record) = (false, u64::MAX);
            return self.score(u64::MAX).map(|score| self.accept(score));
        }
        self.judge.work += PROPOSAL_WORK;
        let Some((piece, to)) = self.propose() else { return Ok(()) };
        let (from, before) = (self.draft.pieces[piece].at, self.energy(current));
        let allowed = before + self.random.exponential(self.temperature());
        self.draft.shift_with_twin(piece, to)?;
        let score = self.score(allowed)?;
        let after = self.energy(score);
        if after <= allowed {
            self.harm[piece] = 0;
            self.accept(score);
        } else {
            self.harm[piece] = (3 * self.harm[piece] + (after - before).min(8 * MOVE)) / 4;
            self.draft.shift_with_twin(piece, from)?;
        }
        self.strictness = match current.flaws.weight {
            0 => self.strictness.saturating_sub(1),
            _ => self.strictness + 1,
        };
        Ok(())
    }

    fn restart(&mut self) -> Result<()> {
        self.draft.set_walls(self.walls())?;
        self.draft.scatter(&mut self.random)?;
        let (pieces, free) = (self.draft.pieces.len(), self.draft.free.len());
        self.harm.try_refill(pieces, 0)?;
        self.judge.work += RESTART_WORK * free as u64;
        self.neighbours = (pieces as u64 * free as u64).max(1);
        (self.trials, self.judge.passed_over) = (self.trials + 1, 0);
        // A search for the hardest can end at any moment, so it must keep its boards sound.
        self.climbing = self.target.least == self.target.enough;
        (self.record, self.strictness) = (u64::MAX, 0);
        self.score(u64::MAX).map(|score| self.accept(score))
    }

    /// How many walls this trial has, if that is left to the generator.
    fn walls(&self) -> usize {
        let share = |percent: usize| (self.draft.free.len() * percent + 50) / 100;
        let walls = share(WALL_PERCENTS[self.trials % WALL_PERCENTS.len()]);
        // Walls alone give about two moves each at best, and five for three readily.
        let needs_walls = self.draft.query().cost_rule == CostRule::Moves
            && !self.draft.board.changes()
            && self.trials == 0;
        let needed = if needs_walls { self.target.least as usize / 5 * 3 } else { 0 };
        walls.max(needed.min(share(30)))
    }

    fn accept(&mut self, score: Score) {
        self.current = Some(score);
        let is_trapping = score.flaws.unmet.contains(Demands::NO_SOFT_LOCKS);
        let trap = is_trapping.then(|| self.judge.soft_lock(&mut self.random)).flatten();
        self.trap = trap.map(|index| self.draft.size.cell_at(index));
        let energy = score.miss + u64::from(score.flaws.weight) * MOVE / 8;
        if energy < self.record {
            (self.record, self.idle) = (energy, 0);
        }
    }

    fn energy(&self, score: Score) -> u64 {
        score.miss + u64::from(score.flaws.weight) * self.scale() / 8
    }

    /// The energy of flaws that weigh 8.
    fn scale(&self) -> u64 {
        MOVE + MOVE * self.strictness / self.neighbours
    }

    fn temperature(&self) -> u64 {
        WARM.min(COLD + (WARM - COLD) * self.idle / self.neighbours)
    }

    /// A piece and a new cell for it, unless the one drawn will not do.
    fn propose(&mut self) -> Option<(usize, Cell)> {
        let Self { draft, random, harm, .. } = self;
        // Near its place or in line with it, a piece often keeps a part of its job. Anywhere else
        // it keeps none, so it should be one that has little to lose.
        let way = random.below(16);
        let choices = if way < 11 { 2 } else { 6 };
        let drawn = (0..harm.len().min(choices)).map(|_| random.index(harm));
        let piece = drawn.min_by_key(|&piece| harm[piece])?;
        let Cell { row, col } = draft.pieces[piece].at;
        let to = self.trap.take().unwrap_or_else(|| match way {
            ..3 => {
                let mut nudged = |place: u32| (place + random.below(3)).wrapping_sub(1);
                Cell::new(nudged(row), nudged(col))
            }
            3..7 => Cell::new(row, random.below(draft.size.cols)),
            7..11 => Cell::new(random.below(draft.size.rows), col),
            _ => draft.free[random.index(&draft.free)],
        });
        draft.admits(piece, to).then_some((piece, to))
    }

    /// Scores the board. Its flaws are left out while climbing, and if its par alone costs more than
    /// `allowed`.
    fn score(&mut self, allowed: u64) -> Result<Score> {
        self.boards += 1;
        let flawless = |miss| Score { miss, flaws: Flaws::default() };
        let par = match self.judge.reach(&self.draft, &self.target)? {
            Reach::Par(par) => par,
            Reach::Stranded(count) => return Ok(flawless(UNSOLVABLE + u64::from(count) * MOVE)),
            Reach::TooHard => {
                self.tally.too_hard += 1;
                return Ok(flawless(UNSOLVABLE));
            }
        };
        self.tally.add_par(par, &self.target);
        let unit = match self.draft.query().cost_rule {
            CostRule::Moves => MOVE,
            CostRule::Cells => CELL,
        };
        let miss = u64::from(self.target.gap(par)) * unit;
        // Each record of a climb is still judged, so that there is a nearest level to offer.
        if miss > allowed || self.climbing && miss >= self.record {
            return Ok(flawless(miss));
        }
        self.judge.place_loose_end(&mut self.draft, par, &mut self.random);
        let bearable = if self.climbing {
            u64::MAX
        } else {
            (allowed - miss).saturating_add(1).saturating_mul(8) / self.scale()
        };
        let Some(flaws) = self.judge.flaws(&self.draft, &self.target, bearable)? else {
            self.tally.too_hard += 1;
            return Ok(flawless(UNSOLVABLE));
        };
        if u64::from(flaws.weight) <= bearable {
            self.keep_if_nearest(par, flaws.unmet)?;
        }
        Ok(if self.climbing { flawless(miss) } else { Score { miss, flaws } })
    }

    fn keep_if_nearest(&mut self, par: u32, unmet: Demands) -> Result<()> {
        let Target { least, most, .. } = self.target;
        let unmet = unmet | Demands::PAR.only_if(!(least..=most).contains(&par));
        self.tally.add_judged(unmet);
        // A level that is sound but a little short is nearer than one that traps the player.
        let distance = |par, unmet: Demands| {
            let misses_par = unmet.contains(Demands::PAR);
            (unmet.0.count_ones() - u32::from(misses_par), misses_par, self.target.gap(par))
        };
        let is_nearer = |old: &Nearest| distance(par, unmet) < distance(old.par, old.unmet);
        if self.nearest.as_ref().is_none_or(is_nearer) {
            let mut level = self.nearest.take().map(|old| old.level).unwrap_or_default();
            self.draft.save(&mut level)?;
            self.nearest = Some(Nearest { level, par, unmet });
        }
        Ok(())
    }
}
