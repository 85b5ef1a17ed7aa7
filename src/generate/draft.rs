//! The level being worked on: what is fixed, and pieces that move over the free cells.

use super::random::Random;
use super::request::{Piece, Request, RequestError, Symmetry, refuse_if};
use crate::board::{Ball, Board, Cell, Features, Flags, Portal, Query, Role, Size, Tile};
use crate::error::Result;
use crate::memory::{TryGrow, sort};
use std::ops::Range;

/// In [`Draft::occupants`], a free cell with no piece.
pub(super) const EMPTY: u32 = u32::MAX;
/// There, a cell that no piece may take.
pub(super) const FIXED: u32 = u32::MAX - 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Thing {
    Tile(Tile),
    /// One end of a pair, with the other's index.
    Portal(usize),
    Start,
    Goal,
    /// One that is not `A`.
    Ball(Role),
}

#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub thing: Thing,
    pub at: Cell,
}

/// An end of the route that is not a piece. One table gives the par for every place that it could
/// have, so it is put afresh on the best empty cell of each board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Loose {
    Goal,
    Start,
}

pub(super) struct Draft {
    /// Its own start and goals are the template's. Those below count.
    pub board: Board,
    /// If the board changes, the same without items and with ice for what changes.
    pub still: Option<Board>,
    pub size: Size,
    pub start: Cell,
    pub goals: Vec<Cell>,
    pub loose: Option<Loose>,
    pub pieces: Vec<Placed>,
    /// For each cell, the index of its piece, [`EMPTY`] or [`FIXED`].
    pub occupants: Vec<u32>,
    pub free: Vec<Cell>,
    /// If the request does not count the walls, the indices that they may have in `pieces`.
    spare: Option<Range<usize>>,
    /// The balls among the pieces, which are its first, in the order of their names.
    pub balls: Vec<Ball>,
    /// The tile of an empty cell.
    pub fill: Tile,
    pub symmetry: Symmetry,
    portal_rule: Portal,
    rules: Query<'static>,
}

impl Draft {
    /// Puts the pieces on the first free cells.
    pub fn new(request: &Request) -> Result<Self, RequestError> {
        let board = ground(request)?;
        let (size, own) = (board.extent(), board.query());
        let mut draft = Self {
            still: None,
            size,
            start: own.start,
            goals: Vec::new(),
            loose: None,
            pieces: Vec::new(),
            occupants: Vec::new(),
            free: Vec::new(),
            spare: None,
            balls: Vec::new(),
            fill: Tile::ICE,
            symmetry: request.symmetry,
            portal_rule: request.portal_rule,
            rules: Query::new(own.start, &[]).goal_rule(own.goal_rule).cost_rule(own.cost_rule),
            board,
        };
        draft.find_free_cells(request.keep_bare)?;
        draft.add_balls(request)?;
        draft.add_pieces(request)?;
        draft.check_symmetry()?;
        if draft.board.has_several_balls() {
            draft.board.check_balls(&draft.query())?;
        }
        Ok(draft)
    }

    fn find_free_cells(&mut self, keep_bare: &[Cell]) -> Result<(), RequestError> {
        let Self { board, size, occupants, free, .. } = self;
        let outside = keep_bare.iter().any(|&cell| !size.contains(cell));
        refuse_if(outside, c"a cell to keep bare is outside the board")?;
        occupants.try_refill(size.cells(), EMPTY)?;
        let ends = board.balls().map(|ball| ball.at).chain(board.goals().iter().copied());
        let linked = board.links().flat_map(|link| [link.from, link.to]);
        for cell in ends.chain(linked).chain(keep_bare.iter().copied()) {
            occupants[size.index(cell)] = FIXED;
        }
        for (index, occupant) in occupants.iter_mut().enumerate() {
            if *occupant == EMPTY && board.get(size.cell_at(index))? == Tile::ICE {
                free.try_push(size.cell_at(index))?;
            } else {
                *occupant = FIXED;
            }
        }
        Ok(())
    }

    fn add_balls(&mut self, request: &Request) -> Result<(), RequestError> {
        for (role, count) in [(Role::Player, request.players), (Role::Helper, request.helpers)] {
            for _ in 0..count {
                self.add(Thing::Ball(role), 1)?;
                let at = self.free[self.balls.len()];
                self.balls.try_push(Ball { name: self.board.add_ball(at, role)?, at, role })?;
            }
        }
        Ok(())
    }

    fn add_pieces(&mut self, request: &Request) -> Result<(), RequestError> {
        let is_fill = |piece: &&Piece| piece.count == Piece::FILL;
        let mut fills = request.pieces.iter().filter(is_fill);
        self.fill = fills.next().map_or(Tile::ICE, |piece| piece.tile);
        refuse_if(fills.next().is_some(), c"only one piece can fill the cells that are left")?;

        // The order in which a request lists its pieces must not change the level.
        let mut counted = Vec::new();
        for piece in request.pieces.iter().filter(|piece| !is_fill(piece)) {
            counted.try_push((piece.tile.bits(), piece.count))?;
        }
        sort(&mut counted);
        for (bits, count) in counted {
            self.add(Thing::Tile(Tile(bits)), count as usize)?;
        }
        for _ in 0..request.portal_pairs {
            let first = self.pieces.len();
            self.add(Thing::Portal(first + 1), 1)?;
            self.add(Thing::Portal(first), 1)?;
        }

        let is_changing = |piece: &Piece| piece.count > 0 && still(piece.tile) != piece.tile;
        let changes = self.board.changes() || request.pieces.iter().any(is_changing);
        let needs_start = self.board.start().is_none();
        let needs_goal = self.board.goals().is_empty() && !request.last_gem_wins;
        // Only one ball on a board that does not change has tables. A loose end must not land on a fill.
        if !changes && !self.board.has_several_balls() && self.fill == Tile::ICE {
            self.loose = needs_goal.then_some(Loose::Goal).or(needs_start.then_some(Loose::Start));
        }
        self.add(Thing::Start, usize::from(needs_start && self.loose != Some(Loose::Start)))?;
        self.add(Thing::Goal, usize::from(needs_goal && self.loose != Some(Loose::Goal)))?;
        self.goals.try_lengthen(usize::from(needs_goal), Cell::default())?;
        self.board.goals().iter().try_for_each(|&goal| self.goals.try_push(goal))?;

        let counts_walls = request.pieces.iter().any(|piece| piece.tile == Tile::WALL);
        self.spare =
            (!counts_walls).then_some(self.pieces.len()..self.pieces.len() + self.room(0)?);
        for index in 0..self.free.len() {
            self.show(self.free[index])?;
        }
        if changes {
            self.still = Some(still_copy(&self.board)?);
        }
        Ok(())
    }

    /// The free cells that would be left by `more` pieces and a loose end.
    fn room(&self, more: usize) -> Result<usize, RequestError> {
        let needed = more.saturating_add(self.pieces.len() + usize::from(self.loose.is_some()));
        refuse_if(
            needed > self.free.len(),
            c"the pieces, portals, start and goal need more cells than are free",
        )?;
        Ok(self.free.len() - needed)
    }

    fn add(&mut self, thing: Thing, count: usize) -> Result<(), RequestError> {
        self.room(count)?;
        for _ in 0..count {
            let at = self.free[self.pieces.len()];
            self.occupants[self.size.index(at)] = self.pieces.len() as u32;
            self.pieces.try_push(Placed { thing, at })?;
        }
        Ok(())
    }

    pub fn query(&self) -> Query<'_> {
        Query { start: self.start, goals: &self.goals, ..self.rules }
    }

    pub fn occupant(&self, cell: Cell) -> Option<&Placed> {
        self.pieces.get(self.occupants[self.size.index(cell)] as usize)
    }

    /// Whether moving a piece to `cell` is allowed, and would make a difference.
    pub fn admits(&self, piece: usize, cell: Cell) -> bool {
        self.size.contains(cell)
            && self.occupants[self.size.index(cell)] != FIXED
            && self.occupant(cell).is_none_or(|other| other.thing != self.pieces[piece].thing)
            && self.keeps_symmetry(piece, cell)
    }

    /// Moves a piece to a free cell. A piece that is there takes its old place, so moving it back
    /// undoes everything.
    pub fn shift(&mut self, piece: usize, to: Cell) -> Result<()> {
        let from = self.pieces[piece].at;
        let (left, reached) = (self.size.index(from), self.size.index(to));
        if let Some(other) = self.pieces.get_mut(self.occupants[reached] as usize) {
            other.at = from;
        }
        self.pieces[piece].at = to;
        self.occupants.swap(left, reached);
        self.show(from)?;
        self.show(to)?;
        self.name_balls()
    }

    /// Names the placed balls in reading order, so that the picture of a level's text can show them.
    fn name_balls(&mut self) -> Result<()> {
        let placed = &self.pieces[..self.balls.len()];
        for piece in placed {
            let Placed { thing: Thing::Ball(role), at } = *piece else { continue };
            let ball = &mut self.balls[placed.iter().filter(|other| other.at < at).count()];
            (ball.at, ball.role) = (at, role);
            self.board.set_ball(*ball)?;
        }
        Ok(())
    }

    /// Has this many walls or as many as fit, unless the request counts them.
    pub fn set_walls(&mut self, count: usize) -> Result<()> {
        let Some(spare) = self.spare.clone() else { return Ok(()) };
        let fits = |&count: &usize| self.walls_on_axis(count).is_some();
        let wanted = spare.start
            + (0..=count.min(spare.len()).min(self.cells_for_walls())).rfind(fits).unwrap_or(0);
        for index in 0..self.free.len() {
            let at = self.free[index];
            let occupant = &mut self.occupants[self.size.index(at)];
            if *occupant == EMPTY && self.pieces.len() < wanted {
                *occupant = self.pieces.len() as u32;
                self.pieces.try_push(Placed { thing: Thing::Tile(Tile::WALL), at })?;
            } else if *occupant as usize >= wanted {
                *occupant = EMPTY;
            }
            self.show(at)?;
        }
        self.pieces.truncate(wanted);
        Ok(())
    }

    pub fn scatter(&mut self, random: &mut Random) -> Result<()> {
        (0..self.pieces.len())
            .try_for_each(|piece| self.shift(piece, self.free[random.index(&self.free)]))?;
        self.arrange_walls(random)
    }

    /// Makes the random numbers depend on all that was asked for, so that requests which differ
    /// give unrelated levels. It must come before any piece moves.
    pub fn stir(&self, random: &mut Random) -> Result<()> {
        self.board.save()?.into_iter().for_each(|byte| random.stir(byte.into()));
        self.occupants.iter().for_each(|&occupant| random.stir(occupant));
        random.stir(self.goals.len() as u32);
        random.stir(self.spare.is_some().into());
        random.stir(self.symmetry as u32);
        Ok(())
    }

    /// Makes the boards agree with what is on a free cell.
    fn show(&mut self, cell: Cell) -> Result<()> {
        let (mut tile, mut partner) = (Tile::ICE, None);
        match self.occupant(cell).map(|placed| placed.thing) {
            None => tile = self.fill,
            Some(Thing::Tile(own)) => tile = own,
            Some(Thing::Portal(other)) => partner = Some(self.pieces[other].at),
            Some(Thing::Start) => self.start = cell,
            Some(Thing::Goal) => self.goals[0] = cell,
            Some(Thing::Ball(_)) => {}
        }
        let paint = |board: &mut Board, tile: Tile| {
            board.set(cell, tile)?;
            let Some(partner) = partner else { return board.unlink(cell) };
            board.link(cell, partner, self.portal_rule)?;
            board.link(partner, cell, self.portal_rule)
        };
        paint(&mut self.board, tile)?;
        self.still.as_mut().map_or(Ok(()), |board| paint(board, still(tile)))
    }

    /// Copies out the whole level.
    pub fn save(&self, level: &mut Board) -> Result<()> {
        level.copy_from(&self.board)?;
        level.set_start(self.start)?;
        level.set_goals(&self.goals)
    }
}

/// The template, or bare ice, under the request's rules.
fn ground(request: &Request) -> Result<Board, RequestError> {
    let asked = (request.rows, request.cols);
    let (rows, cols) = request.template.map_or(Ok(asked), Board::size)?;
    refuse_if(![(0, 0), (rows, cols)].contains(&asked), c"the size is not the template's")?;
    refuse_if(
        u64::from(rows) * u64::from(cols) > u64::from(Request::MAX_CELLS),
        c"a generated level has at most 262144 cells",
    )?;
    let mut board = Board::new();
    board.load_blank(rows as usize, cols as usize)?;
    if let Some(template) = request.template {
        board.copy_from(template)?;
        // The level is a new one, so nothing of the template's game stays.
        board.set_start(template.query().start)?;
        for (cell, tile) in template.extent().each_cell().zip(template.tiles()) {
            board.set(cell, tile)?;
        }
    }
    board.start().map_or(Ok(()), |start| board.check_start(start))?;
    board.goals().iter().try_for_each(|&goal| board.check_goal(goal))?;
    request.edge.map_or(Ok(()), |edge| board.set_edge(edge))?;
    board.set_rules(request.goal_rule.unwrap_or(board.query().goal_rule), request.cost_rule);
    board.set_move_rule(request.move_rule.unwrap_or(board.move_rule()));
    board.set_win_rule(request.win_rule.unwrap_or(board.win_rule()));
    Ok(board)
}

fn still_copy(board: &Board) -> Result<Board> {
    let (size, mut copy) = (board.extent(), Board::new());
    copy.load_blank(size.rows as usize, size.cols as usize)?;
    copy.set_edge(board.edge())?;
    board.links().try_for_each(|link| copy.link(link.from, link.to, link.portal))?;
    for cell in size.each_cell() {
        copy.set(cell, still(board.get(cell)?))?;
    }
    Ok(copy)
}

fn still(tile: Tile) -> Tile {
    if tile.is(Features::CHANGING) { tile.flags().into() } else { tile }.without(Flags::ITEMS)
}
