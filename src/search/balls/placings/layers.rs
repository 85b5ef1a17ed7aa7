//! A breadth-first search over placings, for a win within a number of moves.
//!
//! ```text
//! for each node of the last layer, list its children: what its moves lead to, within the bound
//! look each child's placing up; add the cells that are new to its node in the next layer
//! ```

use super::moves::{Ground, Moves};
use super::placing::Placing;
use super::plane::{SIDE, Spot, Stored};
use crate::error::Result;
use crate::search::index::Index;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::rows::Rows;
use fearless_simd::Simd;
use std::hint::select_unpredictable;

/// Up to this many nodes stay in the cache anyway.
const CACHED_NODES: usize = 1 << 13;

/// A placing in one layer. It is not aligned, since the allocator could then not grow it in place.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The player's cells in this layer and in all before it.
    pub players: [u16; SIDE],
    pub placing: Placing,
    /// The placing's node before this one, or 0.
    earlier: u32,
}

#[derive(Default)]
pub(super) struct Layers {
    /// Layer after layer. Node 0 is none, and node 1 is the start.
    pub nodes: List<Node>,
    /// The first node of each layer.
    pub firsts: List<usize>,
    /// Finds the last node of each placing.
    index: Index,
    placings: usize,
    /// For each node of the layer that is being read, and of the next: its cells of earlier layers.
    old_cells: [List<Stored>; 2],
    moves: Moves,
}

impl Layers {
    pub fn reset(&mut self) {
        self.placings = 0;
        self.nodes.reset();
        self.firsts.reset();
        self.index.reset();
        self.old_cells.iter_mut().for_each(List::reset);
        self.moves.reset();
    }

    /// The number of the last layer.
    pub fn depth(&self) -> usize {
        self.firsts.len() - 1
    }

    /// A placing's node in a layer before the last.
    #[inline(always)]
    pub fn node(&self, placing: Placing, depth: usize) -> Option<usize> {
        let mut node =
            self.index.find(placing.hash(), |node| self.nodes[node].placing == placing).1;
        while node >= self.firsts[depth + 1] {
            node = self.nodes[node].earlier as usize;
        }
        (node >= self.firsts[depth]).then_some(node)
    }

    /// Adds layers until the player has won in one, or one is empty. Says whether it has won.
    #[inline(always)]
    pub fn search<S: Simd>(
        &mut self,
        simd: S,
        ground: &mut Ground,
        start: (Spot, Placing),
        most_moves: usize,
        budget: &mut Budget,
    ) -> Result<bool> {
        self.begin(start, budget)?;
        let mut has_won = false;
        while !has_won && self.firsts[self.depth()] < self.nodes.len() {
            let layer = self.firsts[self.depth()]..self.nodes.len();
            self.firsts.push(layer.end, budget)?;
            self.old_cells.swap(0, 1);
            self.old_cells[1].clear();
            let moves = most_moves - self.depth();
            for from in layer.clone() {
                crate::hooks::checkpoint();
                let Node { players, placing, .. } = &self.nodes[from];
                let new =
                    Stored(*players).load(simd) & !self.old_cells[0][from - layer.start].load(simd);
                has_won |= self.moves.add(simd, (ground, moves), (new, placing), budget)?;
                if self.moves.has_batch() || from + 1 == layer.end {
                    self.moves.finish(simd, (ground, moves), budget)?;
                    self.add_children(simd, layer.end, budget)?;
                }
            }
        }
        Ok(has_won)
    }

    fn begin(&mut self, (player, placing): (Spot, Placing), budget: &mut Budget) -> Result<()> {
        budget.work(50 + 2 * self.placings)?;
        self.index.clear((6 * self.placings).min(CACHED_NODES + 3 * self.placings / 2), budget)?;
        let mut players = Stored::default();
        players.add(player);
        let start = Node { players: players.0, placing, earlier: 0 };
        self.nodes.renew(2, budget)?.copy_from_slice(&[Node::default(), start]);
        self.firsts.renew(1, budget)?[0] = 1;
        self.old_cells[1].renew(1, budget)?[0] = Stored::default();
        let (slot, _) = self.index.find(placing.hash(), |_| false);
        self.index.set(slot, placing.hash(), 1);
        self.placings = 1;
        Ok(())
    }

    /// Adds the children's new states to the layer that begins with node `first`.
    #[inline(always)]
    fn add_children<S: Simd>(&mut self, simd: S, first: usize, budget: &mut Budget) -> Result<()> {
        let Self { nodes, index, old_cells: [_, old_cells], moves: Moves { children, .. }, .. } =
            self;
        let (count, mut len, mut placings) = (children.len(), nodes.len(), self.placings);
        budget.work(count * (6 + (len >> 15).min(8)))?;
        index.make_room(placings + count, budget)?;
        for child in children.iter_mut() {
            child.hash = child.placing.hash();
            child.guess = index.guess(child.hash);
        }
        if len > CACHED_NODES {
            // Nothing waits for these reads, so they fetch all the nodes at once.
            let ends = children.iter().map(|child| &nodes[child.guess]);
            std::hint::black_box(
                ends.fold(0, |any, node| any | node.earlier | u32::from(node.players[0])),
            );
        }
        nodes.extend(count, budget)?;
        let (all_nodes, mut old_cells) = (&mut nodes[..], old_cells.appender(count, budget)?);
        for child in children.iter() {
            let (slot, last) = index.find(
                child.hash,
                #[inline(always)]
                |node| all_nodes[node].placing == child.placing,
            );
            let Node { players: known, earlier, .. } = all_nodes[last];
            let (known, players) = (Stored(known).load(simd), child.players.load(simd));
            // A node of an earlier layer is left as it is, and the next free one is written.
            let is_old = last < first;
            let is_added = is_old & !(players & !known).is_empty();
            let (node, earlier) = select_unpredictable(is_old, (len, last as u32), (last, earlier));
            all_nodes[node] =
                Node { players: Stored::of(known | players).0, placing: child.placing, earlier };
            old_cells.push_if(is_added, Stored::of(known));
            index.set(slot, child.hash, select_unpredictable(is_added, len, last));
            (len, placings) = (len + usize::from(is_added), placings + usize::from(last == 0));
        }
        nodes.truncate(len);
        children.clear();
        self.placings = placings;
        Ok(())
    }
}
