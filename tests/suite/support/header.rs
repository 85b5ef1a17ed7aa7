//! What the committed C header declares.

pub const TEXT: &str = include_str!("../../../include/maze3.h");

/// Its lines of code, without comments.
pub fn code() -> String {
    TEXT.lines()
        .filter(|line| !line.trim_start().starts_with("//") && !line.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

/// The names of its functions, sorted.
pub fn functions() -> Vec<String> {
    let code = code();
    let before_brackets = code.split('(').filter_map(|text| text.rsplit([' ', '*', '\n']).next());
    let mut names: Vec<_> =
        before_brackets.filter(|word| word.starts_with("maze3_")).map(String::from).collect();
    names.sort();
    names
}

/// The names of its constants.
pub fn constants() -> impl Iterator<Item = &'static str> {
    TEXT.lines().filter_map(|line| line.strip_prefix("#define ")?.split(' ').next())
}
