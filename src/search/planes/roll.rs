//! Rolls all balls at once: by one cell, or in a straight line as far as each goes.
//!
//! A *fill* first spreads each ball through the cells that it passes. A *step* then moves every
//! cell on by one, which gives the cells entered. For a ball heading right:
//!
//! ```text
//! tiles     . . . . o . #
//! ball      . x . . . . .
//! passes    x x x x . . .
//! filled    . x x x . . .
//! stepped   . . x x x . .
//! ```
//!
//! Every ball that wraps on one line then enters the same cells, so those are found in advance.
//!
//! A backward search does the same with each heading's balls going the opposite way.

use super::band::Band;
use super::layout::{Layout, each_band};
use crate::board::{Cell, Heading, each_heading};
use crate::search::rows::Rows;

/// Rolls the balls of one search. With `FILL` they go as far as they can. `BENDS` is for boards
/// with turns, portals or a wrapping edge.
pub(super) struct Roller<R: Rows, const K: usize, const FILL: bool, const BENDS: bool> {
    pub layout: Layout<R, K>,
    backwards: bool,
    wraps: bool,
    /// For `Down` and for `Up`: the columns that pass a ball through the 1, 2, 4 and 8 lanes
    /// before.
    through_lanes: [[R; 4]; 2],
}

impl<R: Rows, const K: usize, const FILL: bool, const BENDS: bool> Roller<R, K, FILL, BENDS> {
    const VERTICAL: [Heading; 2] = [Heading::Down, Heading::Up];
    const DOUBLINGS: usize = R::LANES.ilog2() as usize;

    /// A fill also ends on a turn or a portal. The search deals with those balls, and rolls them
    /// again. If the edge wraps, a roller that fills overwrites the bands' balls.
    #[inline(always)]
    pub fn new(layout: Layout<R, K>, bands: &mut [Band<R>], backwards: bool, wraps: bool) -> Self {
        let through_lanes = [[!layout.none(); 4]; 2];
        let mut roller = Self { layout, backwards, wraps: false, through_lanes };
        if FILL {
            roller.prepare_fills(bands);
        }
        if BENDS && wraps {
            roller.prepare_wrapping(bands);
        }
        roller
    }

    /// Finds `through_lanes`, and with bends the cells that each heading passes.
    #[inline(always)]
    fn prepare_fills(&mut self, bands: &mut [Band<R>]) {
        each_band!(k in K, bands.len() => {
            let band = &mut bands[k];
            if BENDS {
                let bends = band.masks.turns.cells() | band.masks.portals;
                band.passes =
                    each_heading!(heading => !(band.masks.halts[heading as usize] | bends));
            }
            for (through, heading) in self.through_lanes.iter_mut().zip(Self::VERTICAL) {
                through[0] = through[0] & band.passes::<BENDS>(heading);
            }
        });
        for (index, heading) in Self::VERTICAL.into_iter().enumerate() {
            let ascending = self.way(heading).is_ascending();
            let through = &mut self.through_lanes[index];
            through[0] = through[0].slide(1, ascending);
            for step in 1..Self::DOUBLINGS {
                through[step] =
                    through[step - 1] & through[step - 1].slide(1 << (step - 1), ascending);
            }
        }
    }

    /// Rolls a ball in from the edge on every line.
    #[inline(always)]
    fn prepare_wrapping(&mut self, bands: &mut [Band<R>]) {
        each_band!(k in K, bands.len() => {
            let band = &mut bands[k];
            band.after_wrapping =
                each_heading!(heading => self.layout.edge(k, self.way(heading).opposite()));
            if FILL {
                band.balls = each_heading!(heading => {
                    band.after_wrapping[heading as usize] & band.passes[heading as usize]
                });
            }
        });
        if FILL {
            self.roll_columns(bands);
            each_band!(k in K, bands.len() => {
                let band = &mut bands[k];
                self.roll_rows(band);
                band.after_wrapping = each_heading!(heading => {
                    band.after_wrapping[heading as usize] | band.balls[heading as usize]
                });
            });
        }
        self.wraps = true;
    }

    /// The way that the balls of a heading go in this search.
    #[inline(always)]
    fn way(&self, heading: Heading) -> Heading {
        if self.backwards { heading.opposite() } else { heading }
    }

    /// Rolls the balls that go down or up. What leaves the board is junk, or lost.
    #[inline(always)]
    pub fn roll_columns(&self, bands: &mut [Band<R>]) {
        self.roll_vertically(bands, Heading::Down, &self.through_lanes[0]);
        self.roll_vertically(bands, Heading::Up, &self.through_lanes[1]);
    }

    /// Rolls the others, which stay in their band.
    #[inline(always)]
    pub fn roll_rows(&self, band: &mut Band<R>) {
        self.roll_sideways(band, Heading::Left);
        self.roll_sideways(band, Heading::Right);
    }

    #[inline(always)]
    fn roll_sideways(&self, band: &mut Band<R>, heading: Heading) {
        let (h, rightwards) = (heading as usize, self.way(heading).is_ascending());
        let (mut leaving, passes) = (band.balls[h], band.passes::<BENDS>(heading));
        if FILL {
            leaving =
                if rightwards { leaving.fill_right(passes) } else { leaving.fill_left(passes) };
        }
        band.balls[h] = if rightwards { leaving.right(1) } else { leaving.left(1) };
        if BENDS && self.wraps {
            let edge = if rightwards { self.layout.size.cols - 1 } else { 0 };
            band.balls[h] = band.balls[h] | (leaving.spread_column(edge) & band.after_wrapping[h]);
        }
    }

    /// Each lane is a run of neighbouring rows, one from each band. One pass over the bands finds
    /// the balls that leave each lane, a Kogge-Stone fill takes those through whole lanes, and a
    /// second pass rolls all balls within their lanes.
    #[inline(always)]
    fn roll_vertically(&self, bands: &mut [Band<R>], heading: Heading, through_lanes: &[R; 4]) {
        let (count, h) = (bands.len(), heading as usize);
        let (none, ascending) = (self.layout.none(), self.way(heading).is_ascending());
        let in_order = |index| if ascending { index } else { count - 1 - index };

        let mut leaving = bands[in_order(count - 1)].balls[h];
        if FILL {
            leaving = none;
            each_band!(index in K, count => {
                let band = &bands[in_order(index)];
                leaving = band.balls[h] | (leaving & band.passes::<BENDS>(heading));
            });
        }
        leaving = leaving.slide(1, ascending);
        if FILL {
            for (step, &through) in through_lanes[..Self::DOUBLINGS].iter().enumerate() {
                leaving = leaving | (leaving.slide(1 << step, ascending) & through);
            }
        }
        each_band!(index in K, count => {
            let (band, entering) = (&mut bands[in_order(index)], leaving);
            leaving = std::mem::replace(&mut band.balls[h], entering);
            if FILL {
                leaving = leaving | (entering & band.passes::<BENDS>(heading));
            }
        });

        if BENDS && self.wraps {
            // What left the last row has entered the next band, or left its lane.
            let last_row = if ascending { self.layout.size.rows - 1 } else { 0 };
            let (edge, mut wrapping) = (self.layout.place(Cell::new(last_row, 0)), leaving);
            each_band!(k in K, count => {
                let is_next = ascending && k == edge.band + 1;
                wrapping = if is_next { bands[k].balls[h] } else { wrapping };
            });
            wrapping = wrapping.spread_row(edge.lane);
            each_band!(k in K, count => {
                bands[k].balls[h] = bands[k].balls[h] | (wrapping & bands[k].after_wrapping[h]);
            });
        }
    }
}
