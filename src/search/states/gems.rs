//! Positions and soft-locks where gems are all that changes, without listing the states.
//!
//! ```text
//! for each cell that the ball can rest on, find the gems that some way there misses
//! if there is one, the cell is a position, and then:
//!     if one of them is out of reach from there, it is a soft-lock
//!     else if the level can be won from there with all of them left, it is none
//!     else it is in doubt, and the states must be listed after all
//! for each gem, find the moves that can take it last, and play on from where they end
//! ```

use super::encoding::has_bit;
use super::marks::Marks;
use super::moves::Moves;
use super::recorder::Recorder;
use super::rooms::Rooms;
use crate::error::Result;
use crate::search::list::List;
use crate::search::visited::nth;
use crate::search::{Parts, mark};

const WORK_PER_TRANSITION: usize = 4;

/// What is known of a position.
#[derive(Clone, Copy, Default)]
struct Known {
    is_rested_on: bool,
    /// Whether its moves must be made again, since fewer gems may have been taken.
    is_pending: bool,
    /// Whether a ball that has every gem can win from there, and whether one can get there.
    leads_to_goal: bool,
    is_reached_with_all: bool,
}

#[derive(Default)]
pub(super) struct Gems {
    rooms: Rooms,
    /// For each position: a state's worth of words, with the gems that every way there takes.
    taken: List<u64>,
    known: List<Known>,
    pending: List<u32>,
    /// A state that has every gem.
    all: List<u64>,
}

impl Gems {
    /// Marks the positions. The start must leave a gem. False if one is in doubt, and then it has
    /// marked only what is true.
    pub fn mark(
        &mut self,
        recorder: &mut Recorder,
        parts: Parts,
        marks: &mut Marks,
    ) -> Result<bool> {
        self.rooms.reset();
        self.taken.reset();
        self.known.reset();
        self.pending.reset();
        self.all.reset();
        self.all.renew(recorder.words, recorder.budget)?.fill(u64::MAX);
        self.find_taken(recorder)?;
        let marks = marks.of_positions(recorder)?;
        if !self.mark_with_gems_left(recorder, parts, marks)? {
            return Ok(false);
        }
        // Only a position that is still unmarked can gain anything: a win is no soft-lock.
        let is_open = |(known, &marks): (&Known, &u8)| {
            marks == 0 && (parts.positions || known.is_rested_on && !known.leads_to_goal)
        };
        for &gem in recorder.encoding.gems.iter() {
            if !self.known.iter().zip(marks.iter()).skip(Moves::START as usize).any(is_open) {
                break;
            } else if !has_bit(recorder.moves.effect(Moves::ONTO_START), gem) {
                self.take_last(recorder, gem, marks)?;
            }
        }
        Ok(true)
    }

    /// Rolls the moves of every cell that the ball can rest on, and fills `taken`.
    fn find_taken(&mut self, recorder: &mut Recorder) -> Result<()> {
        let (words, mut done) = (recorder.words, 0);
        self.make_room(recorder)?;
        self.taken[..words].fill(0);
        self.arrive(recorder, Moves::ONTO_START)?;
        while let Some(&from) = self.pending.get(done) {
            crate::hooks::checkpoint();
            self.known[from as usize].is_pending = false;
            if !recorder.moves.are_rolled(from) {
                recorder.roll_moves(from)?;
                self.make_room(recorder)?;
            }
            recorder.moves.transitions_from(from).try_for_each(|it| self.arrive(recorder, it))?;
            done += 1;
        }
        self.pending.clear();
        Ok(())
    }

    fn make_room(&mut self, Recorder { moves, budget, words, .. }: &mut Recorder) -> Result<()> {
        let more = moves.positions.len() - self.known.len();
        self.taken.extend(more * *words, budget)?.fill(u64::MAX);
        self.known.extend(more, budget)?.fill(Known::default());
        Ok(())
    }

    #[inline(always)]
    fn arrive(
        &mut self,
        Recorder { moves, budget, words, encoding, .. }: &mut Recorder,
        transition: usize,
    ) -> Result<()> {
        budget.work(WORK_PER_TRANSITION + *words)?;
        let step = moves.transitions[transition];
        if step.is_caught {
            return Ok(());
        }
        let (from, to, known) = (
            step.from as usize * *words,
            step.to as usize * *words,
            &mut self.known[step.to as usize],
        );
        let mut is_news = !known.is_rested_on;
        for (word, bits) in moves.effect(transition).iter().enumerate() {
            let lost = self.taken[to + word] & !(self.taken[from + word] | bits);
            self.taken[to + word] ^= lost;
            is_news |= lost & encoding.gems_in(word) != 0;
        }
        known.is_rested_on = true;
        if is_news && !std::mem::replace(&mut known.is_pending, true) {
            self.pending.push(step.to, budget)?;
        }
        Ok(())
    }

    /// Marks the cells that the ball can rest on while a gem is left. False if one is in doubt.
    fn mark_with_gems_left(
        &mut self,
        recorder: &mut Recorder,
        parts: Parts,
        marks: &mut [u8],
    ) -> Result<bool> {
        let (Self { rooms, taken, known, all, .. }, encoding) = (self, recorder.encoding);
        let taken = |position: u32| nth(taken, encoding.words, position as usize);
        let has_gem_left = |position| !encoding.has_all_gems(taken(position), taken(position));
        rooms.find(recorder, None)?;
        let (start, mut can_be_won) = (rooms.count() - 1, true);
        for room in (0..=start).rev() {
            // Those gems that differ between its positions are its own, so any position will do.
            let taken = taken(rooms.members(room)[0]);
            let mut traps = !can_be_won || !rooms.has_hope(encoding, room, taken);
            let matters =
                parts.soft_locks && rooms.members(room).iter().any(|&it| has_gem_left(it));
            if !traps && matters && !rooms.search(recorder, (room, taken), |_, _, _| Ok(true))? {
                if room != start {
                    return Ok(false);
                }
                traps = true;
            }
            can_be_won &= !(traps && room == start);
            for &position in rooms.members(room) {
                known[position as usize].leads_to_goal = rooms.has_hope(encoding, room, all);
                if has_gem_left(position) {
                    marks[position as usize] =
                        mark::POSITION | if traps { mark::SOFT_LOCK } else { 0 };
                }
            }
        }
        Ok(true)
    }

    /// Marks where the ball can be once it has taken this gem last.
    fn take_last(&mut self, recorder: &mut Recorder, gem: u32, marks: &mut [u8]) -> Result<()> {
        let Self { rooms, taken, known, pending, all } = self;
        let mut make_moves =
            |recorder: &mut Recorder, from: u32, state: &[u64], pending: &mut List<u32>| {
                let Recorder { moves, encoding, budget, .. } = recorder;
                for tree in moves.positions[from as usize].moves {
                    budget.work(WORK_PER_TRANSITION + state.len())?;
                    let transition = moves.follow(tree, state, encoding, budget)?;
                    let step = moves.transitions[transition];
                    if transition != Moves::DEAD
                        && encoding.has_all_gems(state, moves.effect(transition))
                    {
                        let known = &mut known[step.to as usize];
                        let traps = !step.wins && !known.leads_to_goal;
                        marks[step.to as usize] |=
                            mark::POSITION | if traps { mark::SOFT_LOCK } else { 0 };
                        if !step.wins && !std::mem::replace(&mut known.is_reached_with_all, true) {
                            pending.push(step.to, budget)?;
                        }
                    }
                }
                Ok(false)
            };
        rooms.find(recorder, Some(gem))?;
        let start = (rooms.count() - 1, nth(taken, recorder.words, Moves::START as usize));
        rooms.search(recorder, start, |recorder, transition, taken| {
            make_moves(recorder, recorder.moves.transitions[transition].from, taken, pending)
        })?;
        while let Some(from) = pending.pop() {
            make_moves(recorder, from, all, pending)?;
        }
        Ok(())
    }
}
