//! The cells from which the player might win in so many moves, given where the helpers are.
//!
//! Either the player wins *unaided*, with only walls to stop it, or there is a last time that a
//! helper stops it. Until then, let any ball stop wherever it likes. That route costs at least:
//!
//! ```text
//! the player's moves to some cell
//!     + one helper's moves to the next cell along
//!     + the player's unaided moves from there
//! ```
//!
//! So a placing's plane is the unaided one together with a *helped* one for each helper's cell.
//! Each is made when it is first needed.

use super::plane::{Plane, SPOTS, Spot, Stored, step};
use super::walls::Walls;
use crate::board::each_heading;
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::rows::{Rows, union};
use crate::simd::with_narrow_simd;
use fearless_simd::Simd;

const WORK_PER_PLANE: usize = 40;

#[derive(Default)]
pub(super) struct Bound {
    /// For each number of moves so far: the unaided plane, and for each heading the cells where a
    /// helper would stop the player on that plane.
    unaided: List<(Stored, [Stored; 4])>,
    /// For each number of moves and each spot.
    helped: List<Stored>,
    /// For each spot, how many of its helped planes are made.
    made: List<u8>,
}

impl Bound {
    /// From this many moves on, it only asks whether any way leads to a goal.
    pub const LEVELS: usize = 20;

    pub fn reset(&mut self, budget: &mut Budget) -> Result<()> {
        self.unaided.reset();
        self.helped.reset_for((Self::LEVELS + 1) * SPOTS);
        self.made.reset();
        self.made.renew(SPOTS, budget)?.fill(0);
        Ok(())
    }

    /// The least number of moves, from `moves` on, that it does not rule out for a state.
    pub fn least_from(
        &mut self,
        mut moves: usize,
        walls: &Walls,
        (player, helpers): (Spot, &[u8]),
        budget: &mut Budget,
    ) -> Result<usize> {
        loop {
            while self.unaided.len() <= moves.min(Self::LEVELS) {
                self.add_level(walls, budget)?;
            }
            if moves >= Self::LEVELS || self.unaided[moves].0.has(player) {
                return Ok(moves);
            }
            self.prepare(walls, helpers, moves, budget)?;
            let helped = self.within(moves).1;
            if helpers.iter().any(|&helper| helped[usize::from(helper)].has(player)) {
                return Ok(moves);
            }
            moves += 1;
        }
    }

    /// Makes the helped planes that these spots lack.
    #[inline(always)]
    pub fn prepare(
        &mut self,
        walls: &Walls,
        spots: &[u8],
        moves: usize,
        budget: &mut Budget,
    ) -> Result<()> {
        let moves = moves.min(Self::LEVELS);
        let made: &[u8; SPOTS] = self.made.first_chunk().expect("it has every spot");
        if spots.iter().any(|&spot| usize::from(made[usize::from(spot)]) <= moves) {
            spots.iter().try_for_each(|&spot| self.make(walls, Spot(spot), moves, budget))?;
        }
        Ok(())
    }

    /// The unaided plane, and for each spot that is [prepared](Self::prepare) its helped one.
    #[inline(always)]
    pub fn within(&self, moves: usize) -> (&Stored, &[Stored; SPOTS]) {
        let moves = moves.min(Self::LEVELS);
        (&self.unaided[moves].0, &self.helped.as_chunks().0[moves])
    }

    fn add_level(&mut self, walls: &Walls, budget: &mut Budget) -> Result<()> {
        let (last, is_limitless) = (self.unaided.last(), self.unaided.len() == Self::LEVELS);
        budget.work(WORK_PER_PLANE * if is_limitless { SPOTS / 8 } else { 1 })?;
        let level = with_narrow_simd!(simd => {
            let (mut cells, none) = (last.map_or(&walls.goals, |last| &last.0).load(simd), Plane::none(simd));
            let mut before = if last.is_some() { none } else { cells };
            while !(cells ^ before).is_empty() {
                // Without a limit, something may stop the player on any cell.
                let stoppers = if is_limitless { !none } else { none };
                before = cells;
                cells = cells | union(each_heading!(heading => {
                    walls.behind(simd, cells & walls.ends_among(simd, stoppers, heading), heading)
                }));
                if !is_limitless {
                    break;
                }
            }
            let stoppers = each_heading!(heading => {
                Stored::of(step(cells & walls.leaves[heading as usize].load(simd), heading))
            });
            (Stored::of(cells), stoppers)
        });
        self.unaided.push(level, budget)?;
        // Few of these planes are ever touched, so their memory is no work.
        budget.memory(size_of::<[Stored; SPOTS]>() as u64, 0)?;
        self.helped.extend(SPOTS, budget).map(drop)
    }

    /// Makes a spot's helped planes up to that of `moves`.
    #[inline(never)]
    fn make(
        &mut self,
        walls: &Walls,
        helper: Spot,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<()> {
        let spot = usize::from(helper.0);
        let made = usize::from(self.made[spot]);
        if made > moves {
            return Ok(());
        }
        self.made[spot] = moves as u8 + 1;
        with_narrow_simd!(simd => {
            // Where the helper can be after each number of moves.
            let mut reach = [Stored::default(); Self::LEVELS];
            let mut cells = helper.plane(simd);
            for reach in &mut reach[..moves] {
                *reach = Stored::of(cells);
                cells = walls.forwards(simd, cells);
            }
            self.helped[spot] = Stored::default();
            for moves in made.max(1)..moves + 1 {
                let sooner = self.helped[(moves - 1) * SPOTS + spot].load(simd);
                let plane = self.one_move_before(simd, walls, sooner, &reach[..moves]);
                self.helped[moves * SPOTS + spot] = Stored::of(plane);
            }
        });
        budget.work(WORK_PER_PLANE * (moves + 2 - made) + 10 * moves)
    }

    /// The next helped plane. The player's first move either leads into the one before, or is the
    /// one that the helper stops. The helper's moves and the unaided ones share the rest.
    #[inline(always)]
    fn one_move_before<S: Simd>(
        &self,
        simd: S,
        walls: &Walls,
        sooner: Plane<S>,
        reach: &[Stored],
    ) -> Plane<S> {
        let mut stoppers = [Plane::none(simd); 4];
        for (reach, (_, wanted)) in reach.iter().rev().zip(self.unaided.iter()) {
            let reach = reach.load(simd);
            stoppers =
                each_heading!(h => stoppers[h as usize] | (reach & wanted[h as usize].load(simd)));
        }
        sooner
            | union(each_heading!(heading => {
                walls.behind(simd, sooner | step(stoppers[heading as usize], heading.opposite()), heading)
            }))
    }
}
