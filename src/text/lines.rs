//! Splits level text into lines, without the padding and comments that people add.

use super::symbols::Legend;

const COMMENT: char = ';';

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// What is left of it. A blank line has nothing.
    pub text: &'a str,
    /// Counted from 1.
    pub number: usize,
    /// How many spaces and tabs came before the text.
    pub indent: usize,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }
}

/// Lines end in LF, CRLF or CR. A character that stands for a cell is never padding or a comment.
pub(super) fn lines<'a>(text: &'a str, legend: &Legend) -> impl Iterator<Item = Line<'a>> + Clone {
    let [spaces, tabs, comments] = [' ', '\t', COMMENT].map(|it| !legend.knows(it));
    let pads = move |it| it == '\r' || (it == ' ' && spaces) || (it == '\t' && tabs);
    let lines = text.split('\n').flat_map(move |line| line.trim_end_matches(pads).split('\r'));
    let trimmed = (1..).zip(lines).map(move |(number, line)| {
        let text = line.trim_start_matches(pads);
        Line { text: text.trim_end_matches(pads), number, indent: line.len() - text.len() }
    });
    trimmed.filter(move |line| !(comments && line.text.starts_with(COMMENT)))
}

/// The line and column at which `text` ends.
pub(super) fn end_of(text: &str) -> (usize, usize) {
    let ends = text.matches(['\r', '\n']).count() - text.matches("\r\n").count();
    (ends + 1, text.chars().rev().take_while(|it| !['\r', '\n'].contains(it)).count() + 1)
}
