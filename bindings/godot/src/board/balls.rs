//! Places, reads and removes a board's balls.

use super::*;
use crate::failure::Failure;
use maze3::Ball;

#[godot_api(secondary)]
impl Maze3Board {
    /// Returns each ball's `name`, `cell` and `role`, in the order of their names. The
    /// [member start] is the player `"A"`.
    #[func]
    fn get_balls(&self) -> Array<VarDictionary> {
        let level = self.level.lock();
        let describe = |Ball { name, at, role }| {
            vdict! { "name": convert::name(name), "cell": level.region().point(at), "role": convert::number(role) }
        };
        level.board.balls().map(describe).collect()
    }

    /// Places the ball with that [param name], or with no name adds one. Its [param role] is
    /// [constant Maze3.ROLE_PLAYER], [constant Maze3.ROLE_HELPER] or [constant Maze3.ROLE_HOME].
    /// Returns its name.
    #[func]
    fn place_ball(&self, cell: Vector2i, role: i64, #[opt(default = "")] name: GString) -> GString {
        attempt(|| {
            let mut level = self.level.lock();
            let (at, role) = (level.region().cell(cell)?, convert::rule("ROLE_", role)?);
            if name.is_empty() {
                return Ok(convert::name(level.board.add_ball(at, role)?));
            }
            level.board.set_ball(Ball { name: convert::byte(&name), at, role })?;
            Ok(name)
        })
        .unwrap_or_default()
    }

    /// Takes a ball out of the level. The others keep their names.
    #[func]
    fn remove_ball(&self, name: GString) -> GodotError {
        self.edit(|level| {
            let removed = level.board.remove_ball(convert::byte(&name));
            removed.map_err(|error| Failure::from(error).at(format_args!("\"{name}\"")))
        })
    }
}
