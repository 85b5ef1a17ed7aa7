//! The moves of all the states that share a placing.
//!
//! One fill moves the player from all of its cells. A helper's move takes the whole plane along,
//! but for the cells on its path. The player on each of those stops it early:
//!
//! ```text
//! before    H . . p . . #      the player is on p, or elsewhere
//! after     . . . . . H #      if it is elsewhere
//!           . . H p . . #      if it is on p
//! ```
//!
//! Whether a move is worth keeping is hard to predict. So each is written to the end of a list,
//! and the list grows over it only if it is.

use super::bound::Bound;
use super::placing::{MOST_HELPERS, Placing};
use super::plane::{Plane, Spot, Stored, fill, places};
use super::rolls::Rolls;
use super::walls::Walls;
use crate::bits::set_bits;
use crate::board::{Heading, each_heading};
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::rows::{Rows, union};
use fearless_simd::Simd;

/// Children are looked up about this many at a time, so that their cache misses overlap.
const BATCH: usize = 64;
const WORK_PER_NODE: usize = 20;
const WORK_PER_HELPER: usize = 10;

/// States that one move leads to.
#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    pub players: Stored,
    pub placing: Placing,
    /// Room for whoever looks it up.
    pub hash: u64,
    pub guess: usize,
}

/// A helper with players on its paths.
#[derive(Clone, Copy, Default)]
struct Stopped {
    players: Stored,
    /// What the bound allows without it.
    allowed: Stored,
    others: Placing,
    helper: u8,
}

/// What is known of the board.
#[derive(Default)]
pub(super) struct Ground {
    pub walls: Walls,
    pub rolls: Rolls,
    pub bound: Bound,
    pub helpers: usize,
}

#[derive(Default)]
pub(super) struct Moves {
    pub children: List<Child>,
    stopped: List<Stopped>,
}

impl Moves {
    pub fn reset(&mut self) {
        self.children.reset();
        self.stopped.reset();
    }

    #[inline(always)]
    pub fn has_batch(&self) -> bool {
        self.children.len() + self.stopped.len() >= BATCH
    }

    /// Lists the children from which the player might win in `moves` more, and says whether it
    /// has won in one of them. Some wait for [`finish`](Self::finish).
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        (Ground { walls, rolls, bound, helpers }, moves): (&mut Ground, usize),
        (players, placing): (Plane<S>, &Placing),
        budget: &mut Budget,
    ) -> Result<bool> {
        let (helpers, occupied) = (*helpers, placing.plane(simd, *helpers));
        // The cells that the bound allows, and those that it still would with any one helper gone.
        let ((unaided, helped), (_, helped_before)) =
            (bound.within(moves), bound.within(moves + 1));
        let [mut allowed, mut allowed_twice] = [unaided.load(simd); 2];
        for Spot(helper) in placing.spots(helpers) {
            let helped = helped[usize::from(helper)].load(simd);
            (allowed, allowed_twice) = (allowed | helped, allowed_twice | (allowed & helped));
        }
        // A helper's move brings the win at most one move nearer, so most helpers need not be rolled.
        let (mut useful, mut count) = ([0; MOST_HELPERS], 0);
        for Spot(helper) in placing.spots(helpers) {
            useful[count % MOST_HELPERS] = helper;
            let may_win = allowed | helped_before[usize::from(helper)].load(simd);
            count += usize::from(!(players & may_win).is_empty());
        }

        rolls.prepare(simd, walls, occupied);
        let (mut ends, mut are_moves) = ([[0; 16]; MOST_HELPERS / 4], 0);
        for (group, &four) in useful.as_chunks().0[..count.div_ceil(4)].iter().enumerate() {
            let (spots, bits) = rolls.of_four(simd, four, placing, helpers);
            (ends[group], are_moves) = (spots, are_moves | (bits & 0xffff) << (16 * group));
        }
        let ends = &ends.as_flattened()[..4 * count];
        bound.prepare(walls, ends, moves, budget)?;
        budget.work(WORK_PER_NODE + 3 * helpers + WORK_PER_HELPER * count)?;

        let helped = bound.within(moves).1;
        let mut children = self.children.appender(1 + 4 * helpers, budget)?;
        let mut stopped = self.stopped.appender(helpers, budget)?;
        let rolled = player_moves(simd, walls, players, occupied) & allowed;
        children.push_if(!rolled.is_empty(), Child::new(rolled, *placing));

        for (helper, ends) in useful.map(Spot).into_iter().zip(ends.as_chunks::<4>().0) {
            let others = placing.without(simd, helper);
            let allowed = allowed_twice | (allowed & !helped[usize::from(helper.0)].load(simd));
            let in_the_way = union(each_heading!(heading => {
                let end = Spot(ends[heading as usize]);
                let ahead = players & helper.line(simd, heading) & helper.beyond(simd, heading);
                let on_path = ahead & !end.beyond(simd, heading);
                let clear = (players ^ on_path) & (allowed | helped[usize::from(end.0)].load(simd));
                let is_kept = (are_moves >> heading as u32 & 1 != 0) & !clear.is_empty();
                children.push_if(is_kept, Child::new(clear, others.with(simd, end)));
                on_path
            }));
            let (players, allowed) = (Stored::of(in_the_way), Stored::of(allowed));
            stopped.push_if(
                !in_the_way.is_empty(),
                Stopped { players, allowed, others, helper: helper.0 },
            );
            are_moves >>= 4;
        }
        Ok(!(rolled & walls.goals.load(simd)).is_empty())
    }

    /// Lists the children in which the player has stopped a helper.
    #[inline(always)]
    pub fn finish<S: Simd>(
        &mut self,
        simd: S,
        (Ground { walls, bound, .. }, moves): (&mut Ground, usize),
        budget: &mut Budget,
    ) -> Result<()> {
        for stopped in self.stopped.iter() {
            let (helper, players) = (Spot(stopped.helper), stopped.players.load(simd));
            let both_lines = places(players, helper, Heading::Down)
                | places(players, helper, Heading::Right) << 16;
            for bit in set_bits(both_lines) {
                let (heading, place) =
                    (if bit < 16 { Heading::Down } else { Heading::Right }, bit as u32 % 16);
                let end = helper.along(
                    heading,
                    if place > helper.on_line(heading).1 { place - 1 } else { place + 1 },
                );
                bound.prepare(walls, &[end.0], moves, budget)?;
                let allowed = stopped.allowed.load(simd)
                    | bound.within(moves).1[usize::from(end.0)].load(simd);
                let player = helper.along(heading, place).plane(simd) & allowed;
                self.children.make_room(1, budget)?;
                self.children.push_if(
                    (end != helper) & !player.is_empty(),
                    Child::new(player, stopped.others.with(simd, end)),
                );
            }
        }
        budget.work(10 * self.stopped.len())?;
        self.stopped.clear();
        Ok(())
    }
}

impl Child {
    #[inline(always)]
    fn new<S: Simd>(players: Plane<S>, placing: Placing) -> Self {
        Self { players: Stored::of(players), placing, hash: 0, guess: 0 }
    }
}

/// The new cells where the player's rolls end.
#[inline(always)]
fn player_moves<S: Simd>(simd: S, walls: &Walls, players: Plane<S>, helpers: Plane<S>) -> Plane<S> {
    union(each_heading!(heading => {
        let passed = fill(players, walls.enters[heading as usize].load(simd) & !helpers, heading);
        passed & walls.ends_among(simd, helpers, heading)
    })) & !players
}
