//! Reads a generator's request from a dictionary.

use crate::board::Maze3Board;
use crate::constants::Maze3;
use crate::convert::{self, unpack};
use crate::failure::{Failure, Result};
use crate::level::{Level, Region};
use godot::prelude::*;
use maze3::{Cell, Demands, Par, Piece, Request};

/// A request, and all that it borrows.
pub struct Order {
    plain: Request<'static>,
    pieces: Vec<Piece>,
    template: Option<Level>,
    keep_bare: Vec<Cell>,
}

impl Order {
    pub fn read(dictionary: &VarDictionary) -> Result<Self> {
        let mut plain = Request::new(0, 0, Par::Hardest);
        let (mut par, mut max_par, mut size, mut template) = (None, None, None, None);
        let (mut pieces, mut bare_points) = (Vec::new(), Vec::new());
        let mut take = |key: &str, value: &Variant| -> Result<()> {
            let int = || unpack::<i64>(value, "an int");
            match key {
                "size" => {
                    size = Some(Region::new(Rect2i::new(
                        Vector2i::ZERO,
                        unpack(value, "a Vector2i")?,
                    ))?)
                }
                "par" => par = Some(convert::count::<u32>(int()?)?),
                "max_par" => max_par = Some(convert::count(int()?)?),
                "seed" => plain.seed = int()?.cast_unsigned(),
                "pieces" => pieces = read_pieces(&unpack(value, "a Dictionary")?)?,
                "portal_pairs" => plain.portal_pairs = convert::count(int()?)?,
                "portal_rule" => plain.portal_rule = convert::rule("PORTAL_", int()?)?,
                "players" => plain.players = convert::count(int()?)?,
                "helpers" => plain.helpers = convert::count(int()?)?,
                "move_rule" => plain.move_rule = Some(convert::rule("MOVE_", int()?)?),
                "win_rule" => plain.win_rule = Some(convert::rule("WIN_", int()?)?),
                "edge" => plain.edge = Some(convert::rule("EDGE_", int()?)?),
                "goal_rule" => plain.goal_rule = Some(convert::rule("GOAL_", int()?)?),
                "cost_rule" => plain.cost_rule = convert::rule("COST_", int()?)?,
                "demands" => plain.demands = read_demands(int()?)?,
                "min_decisions" => plain.min_decisions = convert::count(int()?)?,
                "symmetry" => plain.symmetry = convert::rule("SYMMETRY_", int()?)?,
                "last_gem_wins" => plain.last_gem_wins = unpack(value, "a bool")?,
                "template" => {
                    template =
                        Some(unpack::<Gd<Maze3Board>>(value, "a Maze3Board")?.bind().snapshot()?)
                }
                "keep_bare" => bare_points = convert::points(value)?,
                "budget" => plain.budget = convert::count(int()?)?,
                "board_budget" => plain.board_budget = convert::count(int()?)?,
                _ => return Err(Failure::parameter("a request has no such key")),
            }
            Ok(())
        };
        for (key, value) in dictionary.iter_shared() {
            let key = key.to_string();
            take(&key, &value).map_err(|failure| failure.at(format_args!("\"{key}\"")))?;
        }

        let par = par.ok_or_else(|| Failure::parameter("the request needs a \"par\""))?;
        plain.par = Par::new((i64::from(par) != Maze3::HARDEST).then_some(par), max_par);
        if let Some(size) = size {
            (plain.rows, plain.cols) = (size.rows as u32, size.cols as u32);
        }
        let region = template.as_ref().map(Level::region).or(size);
        let region = region
            .ok_or_else(|| Failure::parameter("the request needs a \"size\" or a \"template\""))?;
        let keep_bare =
            region.cells(&bare_points).map_err(|failure| failure.at("\"keep_bare\""))?;
        Ok(Self { plain, pieces, template, keep_bare })
    }

    pub fn request(&self) -> Request<'_> {
        let mut request = self.plain;
        request.pieces = &self.pieces;
        request.template = self.template.as_ref().map(|level| &level.board);
        request.keep_bare = &self.keep_bare;
        request
    }

    /// The level lies where its template does.
    pub fn origin(&self) -> Vector2i {
        self.template.as_ref().map_or(Vector2i::ZERO, |level| level.origin)
    }
}

fn read_pieces(pieces: &VarDictionary) -> Result<Vec<Piece>> {
    let piece = |(tile, count): (Variant, Variant)| {
        let tile = convert::tile(unpack(&tile, "a tile's int")?)?;
        Ok(Piece { tile, count: convert::count(unpack(&count, "an int")?)? })
    };
    pieces.iter_shared().map(piece).collect()
}

fn read_demands(bits: i64) -> Result<Demands> {
    let demands = u32::try_from(bits).ok().and_then(|bits| Demands::from_bits(bits).ok());
    demands.ok_or_else(|| {
        Failure::parameter(format_args!("{bits} is not made of Maze3.DEMAND_ constants"))
    })
}
