//! Runs the examples in the README and the docs.

use super::examples::SOLVE;
use super::program::{Program, Scratch};
use crate::support::root;

/// The text after the opening fence, and the contents, of each code block of a page.
fn blocks(page: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(root().join(page)).unwrap();
    let blocks = text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    blocks.map(|(info, code)| (info.into(), code.into())).collect()
}

/// A C or C++ block is a whole program, and the block after it is what that prints.
#[test]
fn programs_print_what_their_pages_say() {
    for (page, count) in [
        ("README.md", 1),
        ("docs/generating.md", 3),
        ("docs/levels.md", 1),
        ("docs/recipes.md", 12),
    ] {
        let blocks = blocks(page);
        let programs: Vec<_> =
            blocks.windows(2).filter(|pair| ["c", "cpp"].contains(&&*pair[0].0)).collect();
        assert_eq!(programs.len(), count);
        for pair in programs {
            let source = Scratch::with(&pair[0].0, &pair[0].1);
            assert_eq!(
                Program::linked(&[source.name()]).output(&[], ""),
                pair[1].1,
                "{}",
                pair[0].1
            );
        }
    }
}

/// A `level` block has a level, the picture that `solve` draws of it, and the answer, side by side.
#[test]
fn pictures_of_the_rules_are_what_solve_draws() {
    let pictures: Vec<_> =
        blocks("docs/rules.md").into_iter().filter(|block| block.0.starts_with("level")).collect();
    assert!(pictures.len() >= 10);
    for (info, picture) in pictures {
        let column = |index| {
            picture
                .lines()
                .filter_map(|line| line.split_whitespace().nth(index))
                .map(|text| format!("{text}\n"))
                .collect::<String>()
        };
        let output = SOLVE.output(&info.split(' ').skip(1).collect::<Vec<_>>(), column(0));
        assert!(
            output.starts_with(&column(2)) && output.ends_with(&format!("\n\n{}", column(1))),
            "{picture}\n{output}"
        );
    }
}

#[test]
fn the_example_of_settings_is_written_back_as_it_stands() {
    let (_, text) = blocks("docs/levels.md").into_iter().find(|it| it.0 == "settings").unwrap();
    assert_eq!(text.parse::<maze3::Board>().unwrap().to_string(), text);
}
