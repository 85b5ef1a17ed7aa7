//! Level text: a picture with a character for each cell, then *settings* for all
//! that a character cannot show. `docs/levels.md` describes it for users.

mod draw;
mod error;
mod lines;
mod picture;
mod read;
mod settings;
mod symbols;
mod write;

pub use draw::Layers;
pub use error::TextError;
pub use symbols::Symbol;
