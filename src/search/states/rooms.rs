//! Whether a level that has only gems to change can be won, without listing its states.
//!
//! A *room* is a set of positions that all lead to one another. Taking a gem never hurts, so a ball
//! may as well take all that it can inside a room before it leaves. That leaves one state for each
//! way through the rooms. They are found by Tarjan's algorithm, which finds the last ones first.

use super::encoding::{Encoding, has_bit};
use super::moves::Moves;
use super::recorder::Recorder;
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::visited::{Visited, nth};

const WORK_PER_TRANSITION: usize = 6;
const NO_ROOM: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Its turn in the depth-first search from 1, and the earliest turn that it leads back to.
    turn: u32,
    low: u32,
    room: u32,
}

#[derive(Clone, Copy, Default)]
struct Room {
    /// Its positions are `members[first..end]`.
    first: u32,
    end: u32,
    /// Whether it leads to a move that wins once all the gems are taken.
    leads_to_goal: bool,
}

#[derive(Default)]
pub(super) struct Rooms {
    /// A gem's bit. Moves that take it lead to no room, and take the place of moves that win.
    spared: Option<u32>,
    /// For each position.
    nodes: List<Node>,
    rooms: List<Room>,
    members: List<u32>,
    /// For each room, two states' worth of words: the gems that its own moves take, and those that
    /// can be taken from there on the way to a goal.
    gems: List<u64>,
    /// The positions that have no room yet, and the way to the newest with each one's next transition.
    unplaced: List<u32>,
    path: List<(u32, u32)>,
    /// The states of a search, which have rooms in place of positions.
    visited: Visited,
    pending: List<u32>,
    taken: List<u64>,
}

impl Rooms {
    pub fn reset(&mut self) {
        self.nodes.reset();
        self.rooms.reset();
        self.members.reset();
        self.gems.reset();
        self.unplaced.reset();
        self.path.reset();
        self.visited.reset();
        self.pending.reset();
        self.taken.reset();
    }

    /// Finds the rooms that the ball can get to without taking the `spared` gem. Its moves from all
    /// of them must have been rolled.
    pub fn find(&mut self, recorder: &mut Recorder, spared: Option<u32>) -> Result<()> {
        let positions = recorder.moves.positions.len();
        recorder.budget.work(
            positions + (WORK_PER_TRANSITION + recorder.words) * recorder.moves.transitions.len(),
        )?;
        self.nodes
            .renew(positions, recorder.budget)?
            .fill(Node { room: NO_ROOM, ..Node::default() });
        self.spared = spared;
        self.rooms.clear();
        self.members.clear();
        self.gems.clear();
        let (mut turns, mut next) = (0, Some(Moves::START));
        loop {
            if let Some(position) = next.take() {
                turns += 1;
                self.nodes[position as usize] = Node { turn: turns, low: turns, room: NO_ROOM };
                self.unplaced.push(position, recorder.budget)?;
                let first = recorder.moves.transitions_from(position).start;
                self.path.push((position, first as u32), recorder.budget)?;
            }
            let Some((from, transition)) = self.path.pop() else { return Ok(()) };
            let mut low = self.nodes[from as usize].low;
            for transition in transition as usize..recorder.moves.transitions_from(from).end {
                let Some(to) = self.way_on(recorder.moves, transition) else { continue };
                let node = self.nodes[to as usize];
                if node.turn == 0 {
                    // This transition gets a second look, when all that it leads to is known.
                    self.path.push((from, transition as u32), recorder.budget)?;
                    next = Some(to);
                    break;
                } else if node.room == NO_ROOM {
                    low = low.min(node.low);
                }
            }
            self.nodes[from as usize].low = low;
            if next.is_none() && low == self.nodes[from as usize].turn {
                self.add_room(recorder, from)?;
            }
        }
    }

    /// Where the ball plays on from, after a transition.
    #[inline(always)]
    fn way_on(&self, moves: &Moves, transition: usize) -> Option<u32> {
        let step = moves.transitions[transition];
        (!step.is_caught && !self.takes_spared(moves, transition)).then_some(step.to)
    }

    #[inline(always)]
    fn takes_spared(&self, moves: &Moves, transition: usize) -> bool {
        self.spared.is_some_and(|gem| has_bit(moves.effect(transition), gem))
    }

    /// Whether a search ends with a transition, if that leaves no gem.
    #[inline(always)]
    fn is_end(&self, moves: &Moves, transition: usize) -> bool {
        if self.spared.is_some() {
            self.takes_spared(moves, transition)
        } else {
            moves.transitions[transition].wins
        }
    }

    fn add_room(
        &mut self,
        Recorder { moves, budget, words, .. }: &mut Recorder,
        root: u32,
    ) -> Result<()> {
        let (room, first, words) = (self.rooms.len(), self.members.len(), *words);
        while self.members.len() == first || self.members.last() != Some(&root) {
            let position = self.unplaced.pop().expect("the root has no room yet");
            self.nodes[position as usize].room = room as u32;
            self.members.push(position, budget)?;
        }
        self.gems.extend(2 * words, budget)?.fill(0);
        let mut leads_to_goal = false;
        for transition in self.members[first..].iter().flat_map(|&it| moves.transitions_from(it)) {
            let next =
                self.way_on(moves, transition).map(|to| self.nodes[to as usize].room as usize);
            let onward = next.filter(|&next| next != room && self.rooms[next].leads_to_goal);
            let is_useful = onward.is_some() || self.is_end(moves, transition);
            leads_to_goal |= is_useful;
            let (earlier, own) = self.gems.split_at_mut(2 * room * words);
            for (word, &bits) in moves.effect(transition).iter().enumerate() {
                own[word] |= if next == Some(room) { bits } else { 0 };
                own[words + word] |= if next == Some(room) || is_useful { bits } else { 0 };
                own[words + word] |=
                    onward.map_or(0, |next| earlier[(2 * next + 1) * words + word]);
            }
        }
        self.rooms.push(
            Room { first: first as u32, end: self.members.len() as u32, leads_to_goal },
            budget,
        )
    }

    pub fn count(&self) -> usize {
        self.rooms.len()
    }

    pub fn members(&self, room: usize) -> &[u32] {
        &self.members[self.rooms[room].first as usize..self.rooms[room].end as usize]
    }

    /// Whether a ball in a room, which has taken these gems, can reach each other one and a goal.
    /// It may not be able to reach them all on one route.
    pub fn has_hope(&self, encoding: &Encoding, room: usize, taken: &[u64]) -> bool {
        self.rooms[room].leads_to_goal
            && encoding.has_all_gems(taken, nth(&self.gems, encoding.words, 2 * room + 1))
    }

    /// Searches from a room, with these gems taken, for the moves that win or, if a gem is spared,
    /// that take it and leave none. It ends when `hear` returns true for one, which it gets with the
    /// gems that were taken before it.
    pub fn search(
        &mut self,
        recorder: &mut Recorder,
        (room, taken): (usize, &[u64]),
        mut hear: impl FnMut(&mut Recorder, usize, &[u64]) -> Result<bool>,
    ) -> Result<bool> {
        let encoding = recorder.encoding;
        self.visited.restart(encoding.words, recorder.budget)?;
        self.pending.clear();
        self.taken.renew(encoding.words, recorder.budget)?;
        self.enter(encoding, (0, taken), room, recorder.budget)?;
        while let Some(state) = self.pending.pop() {
            crate::hooks::checkpoint();
            self.taken.copy_from_slice(self.visited.state(state as usize));
            let room = encoding.position(&self.taken) as usize;
            for member in self.rooms[room].first..self.rooms[room].end {
                for transition in recorder.moves.transitions_from(self.members[member as usize]) {
                    recorder.budget.work(WORK_PER_TRANSITION + encoding.words)?;
                    let moves = &*recorder.moves;
                    if self.is_end(moves, transition)
                        && encoding.has_all_gems(&self.taken, moves.effect(transition))
                        && hear(recorder, transition, &self.taken)?
                    {
                        return Ok(true);
                    }
                    let Recorder { moves, budget, .. } = recorder;
                    let next = self
                        .way_on(moves, transition)
                        .map(|to| self.nodes[to as usize].room as usize);
                    if let Some(next) = next.filter(|&next| next != room) {
                        self.enter(
                            encoding,
                            (state as usize, moves.effect(transition)),
                            next,
                            budget,
                        )?;
                    }
                }
            }
        }
        Ok(false)
    }

    /// Takes `more` gems after a state, and then all of a room's.
    fn enter(
        &mut self,
        encoding: &Encoding,
        (from, more): (usize, &[u64]),
        room: usize,
        budget: &mut Budget,
    ) -> Result<()> {
        budget.work(2 * self.visited.work_per_state())?;
        let inside = nth(&self.gems, encoding.words, 2 * room);
        let change = |word, before| {
            encoding.gems_in(word) & (before | more[word] | inside[word])
                | if word == 0 { room as u64 } else { 0 }
        };
        let (state, is_new) = self.visited.insert(from, change, budget)?;
        if is_new && self.has_hope(encoding, room, self.visited.state(state)) {
            self.pending.push(state as u32, budget)?;
        }
        Ok(())
    }
}
