//! Lays values out in memory in every way that a `maze3_grid` can describe.

use maze3::ffi::maze3_grid;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub item_size: usize,
    pub column_major: bool,
    pub rows_reversed: bool,
    pub cols_reversed: bool,
    /// Unused bytes after each item, and after each row or column.
    pub item_gap: usize,
    pub line_gap: usize,
}

impl Layout {
    pub const COUNT: u8 = 128;

    /// The first four are the packed ones.
    pub fn numbered(number: u8) -> Self {
        let bit = |bit: u8| number >> bit & 1 != 0;
        Self {
            item_size: 1 << (number & 3),
            line_gap: 3 * usize::from(bit(2)),
            rows_reversed: bit(3),
            column_major: bit(4),
            cols_reversed: bit(5),
            item_gap: usize::from(bit(6)),
        }
    }

    fn strides(self, rows: usize, cols: usize) -> [usize; 2] {
        let item = self.item_size + self.item_gap;
        if self.column_major {
            [item, rows * item + self.line_gap]
        } else {
            [cols * item + self.line_gap, item]
        }
    }

    /// From the first byte of the first item to the last byte of the last.
    pub fn bytes(self, rows: usize, cols: usize) -> usize {
        let [down, across] = self.strides(rows, cols);
        (rows - 1) * down + (cols - 1) * across + self.item_size
    }

    /// Writes `values` into memory of exactly [`bytes`](Self::bytes), with junk in the gaps.
    pub fn write(self, values: &[u64], cols: usize, memory: &mut [u8]) -> maze3_grid {
        let (rows, Self { item_size, .. }) = (values.len() / cols, self);
        let [down, across] = self.strides(rows, cols);
        let signed = |stride: usize, count: usize, reversed: bool| {
            if reversed { ((count - 1) * stride, -(stride as isize)) } else { (0, stride as isize) }
        };
        let (first_row, row_stride) = signed(down, rows, self.rows_reversed);
        let (first_col, col_stride) = signed(across, cols, self.cols_reversed);
        memory.fill(0xff);
        for (index, value) in values.iter().enumerate() {
            let offset =
                (index / cols) as isize * row_stride + (index % cols) as isize * col_stride;
            let at = (first_row + first_col).wrapping_add_signed(offset);
            memory[at..at + item_size].copy_from_slice(&value.to_le_bytes()[..item_size]);
        }
        let data = memory.as_ptr().wrapping_add(first_row + first_col).cast();
        maze3_grid { data, rows, cols, item_size, row_stride, col_stride }
    }
}
