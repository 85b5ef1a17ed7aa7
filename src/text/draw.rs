//! Draws a level for people to look at, with its route and its soft-locks.

use super::picture::Picture;
use super::symbols::PORTALS;
use crate::board::Trail;
use crate::error::{Error, Result};
use crate::memory::TryGrow;
use crate::numbers::{MAZE3_DRAW_ROUTE, MAZE3_DRAW_SOFT_LOCKS};
use crate::{Board, Cell, Heading, Link, Query, Role, Solver, Step, Tile, mark};

const ROUTE: u8 = b'*';
const SOFT_LOCK: u8 = b'!';

/// What [`Solver::draw`] draws on the bare ice of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layers {
    /// `*` where the route goes, and a letter where that move begins.
    pub route: bool,
    /// `!` on each soft-lock.
    pub soft_locks: bool,
}

impl Layers {
    /// The route alone.
    pub const ROUTE: Self = Self { route: true, soft_locks: false };
    /// The route and the soft-locks.
    pub const ALL: Self = Self { route: true, soft_locks: true };

    /// The layers with this number in the C API, if there are any.
    pub fn from_bits(bits: u32) -> Option<Self> {
        let (route, soft_locks) = (bits & MAZE3_DRAW_ROUTE != 0, bits & MAZE3_DRAW_SOFT_LOCKS != 0);
        (bits & !(MAZE3_DRAW_ROUTE | MAZE3_DRAW_SOFT_LOCKS) == 0)
            .then_some(Self { route, soft_locks })
    }
}

impl Solver {
    /// A picture of the board with the query's start and goals, as `rows` lines. Several balls are
    /// shown by their names. It leaves out a
    /// layer that has no answer, as when the level has no start or a goal is on a wall, and a
    /// route that is past the solver's limit.
    ///
    /// ```
    /// let level: maze3::Board = "S..#\n....\n..G.".parse()?;
    /// let picture = maze3::Solver::new().draw(&level, &level.query(), maze3::Layers::ROUTE)?;
    /// assert_eq!(picture, "S..#\n*...\nr*G.\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The board is not loaded, finding the soft-locks reached the solver's limit, or memory ran out.
    pub fn draw(&mut self, board: &Board, query: &Query, layers: Layers) -> Result<String> {
        let start = if board.has_several_balls() { Cell::NOWHERE } else { query.start };
        let mut picture = Picture::new(board, &Query { start, ..*query })?;
        number_portals(board, &mut picture);
        for ball in board.balls_with_start(Some(query.start)).filter(|_| board.has_several_balls())
        {
            if ball.role != Role::Home && board.extent().contains(ball.at) {
                *picture.at(ball.at) = ball.name;
            }
        }
        if board.check(query).is_none() && (!query.goals.is_empty() || board.gems() > 0) {
            match layers.route.then(|| self.route(board, query)) {
                Some(Ok(Some(route))) => draw_route(board, query, &route.letters, &mut picture)?,
                None | Some(Ok(None) | Err(Error::LimitReached)) => {}
                Some(Err(error)) => return Err(error),
            }
            if layers.soft_locks {
                let mut marks = Vec::new();
                marks.try_refill(board.extent().cells(), 0)?;
                self.analyze_parts(board, query, crate::Parts::SOFT_LOCKS, Some(&mut marks))?;
                for index in (0..marks.len()).filter(|&index| marks[index] & mark::SOFT_LOCK != 0) {
                    paint(&mut picture, board.extent().cell_at(index), SOFT_LOCK);
                }
            }
        }
        Ok(picture.into_string())
    }
}

/// Both ends of a link get one digit, and the digits are used again after nine.
fn number_portals(board: &Board, picture: &mut Picture) {
    let is_way_back = |link: &Link| {
        link.to < link.from && board.link_from(link.to).is_some_and(|out| out.to == link.from)
    };
    for (link, &digit) in board.links().filter(|it| !is_way_back(it)).zip(PORTALS.iter().cycle()) {
        for cell in [link.from, link.to] {
            if !picture.has_role(cell) {
                *picture.at(cell) = digit;
            }
        }
    }
}

fn draw_route(board: &Board, query: &Query, letters: &str, picture: &mut Picture) -> Result<()> {
    let mut painter = Painter { picture, beginning: None };
    board.play_into(query, letters.as_bytes(), Some(&mut painter)).map(drop)
}

/// Paints each step as it is made, so that a route needs no trail.
struct Painter<'a> {
    picture: &'a mut Picture,
    /// A roll that has made no step yet. In a tilt, it may be blocked.
    beginning: Option<(Cell, Heading)>,
}

impl Trail for Painter<'_> {
    fn begin_roll(&mut self, from: Cell, heading: Heading) {
        self.beginning = Some((from, heading));
    }

    fn put(&mut self, _: usize, step: Step) -> Result<()> {
        if let Some((from, heading)) = self.beginning.take() {
            paint(self.picture, from, heading.letter());
        }
        paint(self.picture, step.at, ROUTE);
        Ok(())
    }

    fn capacity(&self) -> usize {
        usize::MAX
    }
}

/// Marks go on bare ice and over the route, so the first letter on a cell stays.
fn paint(picture: &mut Picture, cell: Cell, mark: u8) {
    let shown = picture.at(cell);
    if [Tile::ICE.properties().symbol, ROUTE].contains(shown) {
        *shown = mark;
    }
}
