//! Counts the orders in which the moves of a route can be made, where balls move one at a time.
//!
//! Each ball makes its own moves in their own order, and each must end as it does in the route. So
//! how many moves each ball has made says where all the balls are. That is a *point* of the route.

use crate::board::{Ball, Board, Cell, End, Heading, Lineup, MAX_BALLS, Move, Query, Referee};
use crate::error::Result;
use crate::memory::TryGrow;

const MOST_POINTS: usize = 1 << 12;
const WORK_PER_MOVE: u64 = 60;

/// A move of the route, and how it ends there.
#[derive(Clone, Copy)]
struct Made {
    ball: usize,
    heading: Heading,
    ending: (Cell, u64),
}

#[derive(Default)]
pub(super) struct Orders {
    route: Vec<Made>,
    /// For each point: how many orders lead to it, and its lineup. Its number has a digit for each ball.
    points: Vec<(u64, Lineup)>,
}

impl Orders {
    /// `letters` are a best route. `None` means that it has too many points.
    pub fn count(
        &mut self,
        board: &Board,
        query: &Query,
        letters: &[u8],
        work: &mut u64,
    ) -> Result<Option<u64>> {
        let referee = &mut Referee::start(board, query, None)?;
        let start = Lineup::at_start(referee, query.start);
        let (mut lineup, mut bases) = (start, [1usize; MAX_BALLS]);
        self.route.clear();
        for &[name, letter] in letters.as_chunks().0 {
            let (ball, heading) = (
                usize::from(name - Ball::FIRST),
                Heading::from_letter(letter).expect("it is a route"),
            );
            let cells = lineup.make(referee, Move { ball: Some(ball), heading })?.cells;
            self.route.try_push(Made { ball, heading, ending: (lineup.cells[ball], cells) })?;
            bases[ball] += 1;
        }
        let points = bases.into_iter().fold(1, usize::saturating_mul);
        if points > MOST_POINTS {
            return Ok(None);
        }
        self.points.try_refill(points, (0, start))?;
        self.points[0].0 = 1;
        *work += WORK_PER_MOVE * (points + self.route.len()) as u64;
        for point in 0..points {
            let ((orders, from), mut unit) = (self.points[point], 1);
            for (ball, base) in
                bases.into_iter().enumerate().filter(|&(_, base)| base > 1 && orders > 0)
            {
                if let Some(next) =
                    self.route.iter().filter(|it| it.ball == ball).nth(point / unit % base)
                {
                    let (mut lineup, heading) = (from, next.heading);
                    let moved = lineup.make(referee, Move { ball: Some(ball), heading })?;
                    *work += WORK_PER_MOVE;
                    if matches!(moved.end, End::Rest | End::Goal)
                        && (lineup.cells[ball], moved.cells) == next.ending
                    {
                        let after = &mut self.points[point + unit];
                        *after = (after.0.saturating_add(orders), lineup);
                    }
                }
                unit *= base;
            }
        }
        Ok(Some(self.points[points - 1].0))
    }
}
