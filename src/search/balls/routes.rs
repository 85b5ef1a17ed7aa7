//! Leads [`BestRoutes`](crate::search::best_routes::BestRoutes) through the states of several
//! balls, with the balls under their own names.

use crate::board::{Ball, Heading, Lineup, Size};
use crate::error::Result;
use crate::search::analysis::marks_of;
use crate::search::best_routes::{BestStates, Frame, Next};
use crate::search::letters::Letters;
use crate::search::limit::Budget;
use crate::search::mark;

/// A lineup, and the cost of the route to it.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub lineup: Lineup,
    pub cost: u32,
}

/// What a search for par knows about the best routes.
pub(super) trait BestMoves {
    /// Makes a move. They are numbered in alphabetical order, with four for each ball.
    fn after(&mut self, from: &Place, number: usize, budget: &mut Budget) -> Result<Next<Place>>;
}

pub(super) struct Routes<'a> {
    pub best: &'a mut dyn BestMoves,
    pub budget: &'a mut Budget,
    pub moves: usize,
    pub size: Size,
    /// For each cell, or empty if no marks are wanted.
    pub marks: &'a mut [u8],
}

impl BestStates for Routes<'_> {
    type Place = Place;

    fn budget(&mut self) -> &mut Budget {
        self.budget
    }

    fn moves(&self) -> usize {
        self.moves
    }

    fn after(&mut self, from: &Place, number: usize) -> Result<Next<Place>> {
        self.best.after(from, number, self.budget)
    }

    fn settle(&mut self, place: &Place, routes: u64) -> Result<()> {
        if routes > 0 {
            mark_players(&place.lineup, mark::OPTIMAL, self.size, self.marks);
        }
        Ok(())
    }

    fn win(&mut self, _: &Place, _: usize, end: &Place) -> Result<()> {
        self.settle(end, 1)
    }
}

/// Gives a state's marks to the cells of its players, unless `marks` is empty.
pub(super) fn mark_players(lineup: &Lineup, of_state: u8, size: Size, marks: &mut [u8]) {
    if !marks.is_empty() {
        lineup.balls().for_each(|ball| marks[size.index(ball.at)] |= marks_of(ball, of_state));
    }
}

/// Writes a route's letters, and returns how many there are.
pub(super) fn spell(route: &[Frame<Place>], names: bool, letters: &mut Letters) -> Result<usize> {
    let width = 1 + usize::from(names);
    if let Some(mut room) = letters.room(width * route.len())? {
        for (index, number) in route.iter().map(Frame::number).enumerate() {
            let both = [Ball::name_of(number / 4), Heading::from_bits(number as u32).letter()];
            room.write(width * index, &both[2 - width..]);
        }
    }
    Ok(width * route.len())
}
