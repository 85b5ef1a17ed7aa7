//! Finds the states of the best routes in the layers, by taking moves back from the win.
//!
//! It forgets that a ball can be in the way, so it may keep a few states too many. Those lead
//! nowhere when the search for the best routes tries them.

use super::layers::Layers;
use super::moves::Ground;
use super::placing::Placing;
use super::plane::{Spot, Stored, places, step};
use crate::bits::set_bits;
use crate::board::{Heading, each_heading};
use crate::error::Result;
use crate::search::balls::routes::{BestMoves, Place};
use crate::search::best_routes::Next;
use crate::search::index::Index;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::rows::{Rows, union};
use crate::search::visited::Visited;
use crate::simd::with_narrow_simd;
use fearless_simd::Simd;

const WORK_PER_BALL: usize = 40;
const WORK_PER_LOOKUP: usize = 25;

/// The player's best cells with one placing, after some number of moves.
#[derive(Clone, Copy, Default)]
struct Kept {
    players: Stored,
    placing: Placing,
    depth: usize,
}

#[derive(Default)]
pub(super) struct Best {
    /// From the last layer to the first. Item 0 is none.
    kept: List<Kept>,
    index: Index,
}

impl Best {
    pub fn find<'a>(
        &'a mut self,
        ground: &'a Ground,
        layers: &Layers,
        visited: &'a mut Visited,
        budget: &mut Budget,
    ) -> Result<impl BestMoves + use<'a>> {
        self.kept.reset();
        self.kept.push(Kept::default(), budget)?;
        self.index.reset();
        self.index.clear(0, budget)?;
        let par = layers.depth();
        with_narrow_simd!(simd => {
            for node in &layers.nodes[layers.firsts[par]..] {
                let wins = Stored(node.players).load(simd) & ground.walls.goals.load(simd);
                if !wins.is_empty() {
                    self.keep(Kept { players: Stored::of(wins), placing: node.placing, depth: par }, budget)?;
                }
            }
            let mut done = 1;
            while let Some(&kept) = self.kept.get(done).filter(|kept| kept.depth > 1) {
                self.take_moves_back(simd, (ground, layers), kept, budget)?;
                done += 1;
            }
            Ok::<_, crate::Error>(())
        })?;
        visited.restart(1, budget)?;
        Ok(Walk { best: self, ground, visited, par })
    }

    #[inline(always)]
    fn take_moves_back<S: Simd>(
        &mut self,
        simd: S,
        (Ground { walls, rolls, helpers, .. }, layers): (&Ground, &Layers),
        Kept { players, placing, depth }: Kept,
        budget: &mut Budget,
    ) -> Result<()> {
        budget.work(WORK_PER_BALL * (1 + helpers))?;
        let (players, occupied) = (players.load(simd), placing.plane(simd, *helpers));
        let ends = each_heading!(heading => walls.ends_among(simd, occupied, heading));
        let sources = union(each_heading!(h => walls.behind(simd, players & ends[h as usize], h)));
        self.keep_if_reached(
            layers,
            Kept { players: Stored::of(sources), placing, depth: depth - 1 },
            budget,
        )?;
        for helper in placing.spots(*helpers) {
            let (cell, others) = (helper.plane(simd), placing.without(simd, helper));
            let origins = each_heading!(heading => {
                // With nothing else there to stop the helper, the player must have.
                let is_stopped = !(cell & ends[heading as usize]).is_empty();
                let players = if is_stopped { players } else { players & step(cell, heading) };
                let origins = walls.behind(simd, cell, heading) & rolls.known.load(simd) & !occupied;
                (Stored::of(players), if players.is_empty() { 0 } else { places(origins, helper, heading) })
            });
            for (heading, (players, origins)) in Heading::ALL.into_iter().zip(origins) {
                for place in set_bits(origins) {
                    let placing = others.with(simd, helper.along(heading, place as u32));
                    self.keep_if_reached(
                        layers,
                        Kept { players, placing, depth: depth - 1 },
                        budget,
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Keeps those of some states that are in the layers.
    #[inline(never)]
    fn keep_if_reached(
        &mut self,
        layers: &Layers,
        mut kept: Kept,
        budget: &mut Budget,
    ) -> Result<()> {
        budget.work(WORK_PER_LOOKUP)?;
        let Some(node) = layers.node(kept.placing, kept.depth) else { return Ok(()) };
        kept.players.0 =
            std::array::from_fn(|row| kept.players.0[row] & layers.nodes[node].players[row]);
        if kept.players.0 == Stored::default().0 { Ok(()) } else { self.keep(kept, budget) }
    }

    fn keep(&mut self, kept: Kept, budget: &mut Budget) -> Result<()> {
        self.index.make_room(self.kept.len(), budget)?;
        let (hash, (slot, number)) = self.look_up(kept.placing, kept.depth);
        if number == 0 {
            self.index.set(slot, hash, self.kept.len());
            return self.kept.push(kept, budget);
        }
        self.kept[number]
            .players
            .0
            .iter_mut()
            .zip(kept.players.0)
            .for_each(|(row, more)| *row |= more);
        Ok(())
    }

    #[inline(always)]
    fn look_up(&self, placing: Placing, depth: usize) -> (u64, (usize, usize)) {
        let hash = crate::search::index::hash(placing.hash(), depth as u64);
        let is_it = |number: usize| {
            (self.kept[number].placing, self.kept[number].depth) == (placing, depth)
        };
        (hash, self.index.find(hash, is_it))
    }
}

struct Walk<'a> {
    best: &'a Best,
    ground: &'a Ground,
    visited: &'a mut Visited,
    par: usize,
}

impl BestMoves for Walk<'_> {
    fn after(&mut self, from: &Place, number: usize, budget: &mut Budget) -> Result<Next<Place>> {
        let (lineup, depth) = (&from.lineup, from.cost as usize + 1);
        let (ball, heading) = (number / 4, Heading::from_bits(number as u32));
        if lineup.on_board >> ball & 1 == 0 {
            return Ok(Next::Nowhere);
        }
        budget.work(WORK_PER_LOOKUP + 4 * self.ground.helpers)?;
        let start = Spot::of(lineup.cells[ball]);
        let in_line = lineup.cells_of(u64::MAX).fold(0, |in_line, other| {
            let (line, place) = Spot::of(other).on_line(heading);
            in_line | u32::from(line == start.on_line(heading).0) << place
        });
        let end = self.ground.walls.roll(start, heading, in_line);
        let is_player = lineup.players >> ball & 1 != 0;
        if end == start || !is_player && self.ground.walls.holes().has(end) {
            return Ok(Next::Nowhere);
        }
        let spot = |number| if number == ball { end } else { Spot::of(lineup.cells[number]) };
        let player = spot((lineup.on_board & lineup.players).trailing_zeros() as usize);
        let helpers = set_bits(lineup.on_board & !lineup.players).map(spot);
        let placing = with_narrow_simd!(simd => Placing::of(simd, helpers));
        let (_, (_, kept)) = self.best.look_up(placing, depth);
        if !self.best.kept[kept].players.has(player) {
            return Ok(Next::Worse);
        }
        let mut place = Place { lineup: *lineup, cost: depth as u32 };
        place.lineup.cells[ball] = end.cell();
        if depth == self.par {
            return Ok(Next::Wins(place));
        }
        let (state, _) =
            self.visited.insert(0, |_, _| (kept as u64) << 8 | u64::from(player.0), budget)?;
        Ok(Next::To { place, state, is_cheaper: false })
    }
}
