//! Routes, as the searches from the start keep them: each place knows the move that first reached it.

use super::letters::{Letters, RouteSize};
use crate::board::Heading;
use crate::error::Result;

/// A route, as its last letter and the number of the place that this was played from. Places count
/// from 1, so the default is the empty route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Path(u32);

impl Path {
    /// The route to a place, and then one more letter.
    #[inline(always)]
    pub fn after(place: usize, heading: Heading) -> Self {
        Self((place as u32) << 2 | heading as u32)
    }

    #[inline(always)]
    pub fn place(self) -> usize {
        (self.0 >> 2) as usize
    }
}

/// A route that wins.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub path: Path,
    pub cost: u32,
}

/// How a search ended that was given only so much work.
pub(super) enum Attempt {
    /// With the route, if there is one.
    Ended(Option<Arrival>),
    OutOfWork,
}

/// Spells a route out, given the path to each place.
pub(super) fn write(
    arrival: Option<Arrival>,
    path_to: impl Fn(usize) -> Path,
    mut letters: Letters,
) -> Result<Option<RouteSize>> {
    let Some(Arrival { path, cost }) = arrival else { return Ok(None) };
    let before = |path: &Path| (path.place() != 0).then(|| path_to(path.place()));
    let backwards = std::iter::successors(Some(path), before).take_while(|path| path.place() != 0);
    let moves = if let Letters::Unwanted = letters { 0 } else { backwards.clone().count() };
    if let Some(mut room) = letters.room(moves)? {
        for (index, path) in (0..moves).rev().zip(backwards) {
            room.put(index, Heading::from_bits(path.0).letter());
        }
    }
    Ok(Some(RouteSize { moves, cost }))
}
