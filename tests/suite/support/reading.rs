//! Gives any bytes to the text reader, and checks what must hold whatever it makes of them. The
//! fuzzer and a seeded test both drive it.

use super::capi::Engine;
use super::oracle::{EDGE_WRAP, GEM, Level, WALL};
use maze3::ffi::*;

/// Says whether the bytes were a level.
pub fn run(bytes: &[u8]) -> bool {
    let mut before = Level { keys: 2, edge: EDGE_WRAP, ..Level::blank(2, 2) };
    before.links.insert((0, 1), ((1, 0), true));
    let extra =
        [('0', WALL, MAZE3_ROLE_NONE), ('é', GEM, MAZE3_ROLE_GOAL), (' ', 0, MAZE3_ROLE_NONE)].map(
            |(character, tile, role)| maze3_symbol { character: character.into(), tile, role },
        );
    let extra = &extra[..bytes.len() % 4];

    let engine = Engine::with(&before);
    let (answer, level) = (engine.read(bytes, extra), engine.level());
    if let Err((status, line, column, _)) = answer {
        assert_eq!(level, before);
        assert!(![MAZE3_ERR_INTERNAL, MAZE3_ERR_OUT_OF_MEMORY].contains(&status));
        let ends = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
        assert!(line as usize <= ends + 1 && column as usize <= bytes.len() + 1, "{answer:?}");
        assert!(status != MAZE3_ERR_BAD_TEXT || line > 0 && column > 0, "{answer:?}");
    } else {
        let (written, again) = (engine.write(), Engine::new());
        assert_eq!(again.read(&written, &[]), Ok(()), "{written}");
        // Text leaves out the rules of several balls if there is only one.
        let (tilts, any_wins) =
            (level.tilts && level.has_several(), level.any_wins && level.has_several());
        assert_eq!(
            (again.level(), again.write()),
            (Level { tilts, any_wins, ..level.clone() }, written)
        );
        assert_eq!(engine.draw(&level, 0).len() as u32, level.rows * (level.cols + 1));
    }
    if !bytes.contains(&b'\r') {
        for end in [&b"\r\n"[..], b"\r"] {
            let lines: Vec<_> = bytes.split(|&byte| byte == b'\n').collect();
            let other = Engine::with(&before);
            assert_eq!(
                (other.read(lines.join(end), extra), other.level()),
                (answer.clone(), level.clone())
            );
        }
    }
    answer.is_ok()
}
