//! The game that play rolls its ball in: it has the goals, the changes so far and the trail.

use super::changes::Changes;
use super::goals::Goals;
use super::{Events, Step, StepKind, Trail};
use crate::board::{Ball, Board, Cell, Game, GoalRule, Heading, Motion, Query, Rolling, Tile};
use crate::error::{Error, Result};

pub(crate) struct Referee<'a> {
    pub board: &'a Board,
    goals: Goals<'a>,
    pub catching: bool,
    /// There are gems and no goals, so every cell is one.
    wins_anywhere: bool,
    pub(super) changes: Changes,
    /// All that has happened so far.
    pub events: Events,
    trail: Option<&'a mut dyn Trail>,
    /// The name of the ball that is rolling.
    ball: u8,
    /// How many steps it has made, if they are kept.
    pub steps: usize,
    pub most_steps: usize,
}

impl<'a> Referee<'a> {
    /// Puts the ball on the start, where it takes what lies there.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn start(
        board: &'a Board,
        query: &Query<'a>,
        trail: Option<&'a mut dyn Trail>,
    ) -> Result<Self> {
        let mut changes = Changes::none(board);
        let wins_anywhere = query.goals.is_empty() && changes.gems() > 0;
        changes.take_items(query.start, board.tile(query.start))?;
        Ok(Self {
            board,
            goals: Goals::new(query.goals),
            catching: query.goal_rule == GoalRule::Catch,
            wins_anywhere,
            events: changes.take_events(),
            changes,
            most_steps: board
                .longest_trail()
                .max(trail.as_ref().map_or(0, |trail| trail.capacity())),
            trail,
            ball: Ball::FIRST,
            steps: 0,
        })
    }

    /// Whether a ball at rest on `cell` has reached a goal.
    #[inline(always)]
    pub fn wins_on(&mut self, cell: Cell) -> bool {
        self.has_all_gems() && (self.wins_anywhere || self.goals.contain(cell))
    }

    #[inline(always)]
    pub fn keeps_trail(&self) -> bool {
        self.trail.is_some()
    }

    #[inline(always)]
    pub fn begin_roll(&mut self, ball: u8, motion: &Motion) {
        self.ball = ball;
        if let Some(trail) = &mut self.trail {
            trail.begin_roll(motion.at, motion.heading);
        }
    }

    #[inline(always)]
    pub fn check_trail(&self) -> Result<()> {
        if self.steps > self.most_steps { Err(Error::TrailTooLong) } else { Ok(()) }
    }

    #[inline(always)]
    fn has_all_gems(&self) -> bool {
        self.changes.gems() == 0
    }

    /// Steps past the limit are only counted, since an endless move may yet take them back.
    #[inline(always)]
    fn record(&mut self, step: Step) -> Result<()> {
        if let Some(trail) = &mut self.trail {
            if self.steps < self.most_steps {
                trail.put(self.steps, Step { ball: self.ball, ..step })?;
            }
            self.steps = self.steps.saturating_add(1);
        }
        Ok(())
    }
}

impl Game for Referee<'_> {
    type Error = Error;

    fn has_changed(&mut self, cell: Cell) -> Result<bool> {
        Ok(self.changes.has_changed_kind(cell, self.board.tile(cell)))
    }

    fn unlock(&mut self, cell: Cell) -> Result<bool> {
        self.changes.unlock(cell, self.board.tile(cell))
    }

    fn leave(&mut self, cell: Cell, tile: Tile) -> Result<()> {
        self.changes.leave(cell, tile)
    }

    #[inline(always)]
    fn arrive(&mut self, mut step: Step, tile: Tile) -> Result<bool> {
        self.changes.take_items(step.at, tile)?;
        step.events = self.changes.take_events();
        self.events |= step.events;
        self.record(step)?;
        Ok(self.catching && self.wins_on(step.at))
    }
}

impl Rolling for Referee<'_> {
    #[inline(always)]
    fn cross(&mut self, from: Cell, heading: Heading, mut cells: u32) -> Result<u32> {
        if self.catching && self.has_all_gems() {
            cells = self.goals.cells_before(from, heading, cells);
        }
        if self.keeps_trail() {
            for rolled in 1..cells + 1 {
                self.record(Step::new(from.moved(heading, rolled), heading, StepKind::Roll))?;
            }
        }
        Ok(cells)
    }

    #[inline(always)]
    fn changes(&self) -> usize {
        self.changes.count()
    }
}
