//! Proves cheaply that a goal on ice and walls is out of reach, where a search from the start
//! would have to visit everything.
//!
//! A *lane* is a longest straight run of ice. A ball that rests anywhere on one can roll to both
//! ends, so lanes lead to lanes. Most goals that cannot be reached have few lanes that lead to them.

use crate::board::{Cell, Heading, Size};
use crate::search::pack::{Cells, Value};

const MOST_LANES: usize = 256;

/// How many lanes are worth trying on a grid.
pub(super) fn budget(size: Size) -> usize {
    (size.cells().isqrt() / 4).clamp(16, MOST_LANES)
}

/// True only if no route leads from `start` to `goal`.
#[cold]
pub(super) fn is_cut_off<T: Value>(
    cells: Cells<T>,
    start: Cell,
    goal: Cell,
    catches: bool,
) -> bool {
    let is_open = |cell| cells.size.contains(cell) && cells.is_open(cell);
    let mut lanes = [(Cell::default(), Heading::Down); MOST_LANES];
    let (lanes, mut found) = (&mut lanes[..budget(cells.size)], 0);
    // Adds the lane with `heading` through `cell`, if it lets a ball stop there or `catches`.
    let add = |lanes: &mut [(Cell, Heading)],
               found: &mut usize,
               cell: Cell,
               heading: Heading,
               catches: bool| {
        let (ahead, behind) =
            (is_open(cell.moved(heading, 1)), is_open(cell.moved(heading.opposite(), 1)));
        if ahead != behind || catches && ahead {
            let mut first = cell;
            while is_open(first.moved(heading.opposite(), 1)) {
                first = first.moved(heading.opposite(), 1);
            }
            if !lanes[..*found].contains(&(first, heading)) {
                *lanes.get_mut(*found)? = (first, heading);
                *found += 1;
            }
        }
        Some(())
    };
    add(lanes, &mut found, goal, Heading::Down, catches);
    add(lanes, &mut found, goal, Heading::Right, catches);

    let mut done = 0;
    while done < found {
        let (mut cell, heading) = lanes[done];
        let across = if heading == Heading::Down { Heading::Right } else { Heading::Down };
        while is_open(cell) {
            if cell == start || add(lanes, &mut found, cell, across, false).is_none() {
                return false;
            }
            cell = cell.moved(heading, 1);
        }
        done += 1;
    }
    true
}
