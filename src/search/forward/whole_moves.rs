//! Joins segments into whole moves, for analysis, which needs every move and not just new ones.

use super::any_rules::AnyRules;
use super::node::Node;
use super::terrain::Terrain;
use crate::board::{Cell, each_heading, headings_where};
use crate::error::Result;
use std::ops::ControlFlow;

/// For each heading, where the move ends and the cells that it rolls. One that is blocked, falls
/// or never ends goes 0 cells, to where it began.
type Rolls = [(Cell, u32); 4];

pub(super) type TrackEnds = crate::track_ends::TrackEnds<Node, Node>;

pub(super) struct WholeMoves<'a> {
    terrain: AnyRules<'a>,
    tracks: &'a mut TrackEnds,
}

impl<'a> WholeMoves<'a> {
    pub fn new(terrain: AnyRules<'a>, tracks: &'a mut TrackEnds) -> Self {
        tracks.clear();
        Self { terrain, tracks }
    }

    /// Follows a move from a waypoint that it got to after `cells` cells.
    #[inline(always)]
    fn follow(&mut self, from: (Node, u32)) -> Result<Option<(Node, u32)>> {
        self.tracks.follow(
            from,
            #[inline(always)]
            |node| {
                // A ball that falls stays on its waypoint, and so counts as one that loops.
                let segment = self.terrain.segment(node, node.heading(), None)?;
                let to = segment.to;
                Ok((
                    if to.is_rolling() {
                        ControlFlow::Continue(to)
                    } else {
                        ControlFlow::Break(to)
                    },
                    segment.cells,
                ))
            },
        )
    }

    /// `None` on a goal.
    #[inline(always)]
    pub fn from(&mut self, cell: Cell) -> Result<Option<Rolls>> {
        let from = self.terrain.node(cell)?;
        if self.terrain.is_goal(from) {
            return Ok(None);
        }
        let segments = self.terrain.moves(from, None)?;
        let mut ends = each_heading!(heading => {
            (segments[heading as usize].to, segments[heading as usize].cells)
        });
        let mut rolling = headings_where!(heading => ends[heading as usize].0.is_rolling());
        while rolling != 0 {
            let end = &mut ends[rolling.trailing_zeros() as usize % 4];
            *end = self.follow(*end)?.unwrap_or((from, 0));
            rolling &= rolling - 1;
        }
        let blocks = self.terrain.blocks();
        Ok(Some(each_heading!(heading => {
            let (end, cells) = ends[heading as usize];
            (blocks.cell(end), cells)
        })))
    }
}
