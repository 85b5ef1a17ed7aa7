//! Random numbers that are the same on every platform and in every build.

/// SplitMix64.
pub(super) struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        // Unscrambled, seeds one increment apart would give one sequence, shifted.
        Self(Self(seed).next())
    }

    /// Makes all later numbers depend on this one.
    pub fn stir(&mut self, number: u32) {
        self.0 = self.next() ^ u64::from(number);
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }

    /// A number in `0..count`.
    pub fn below(&mut self, count: u32) -> u32 {
        (((self.next() >> 32) * u64::from(count)) >> 32) as u32
    }

    /// An index into a list that is not empty.
    pub fn index<T>(&mut self, list: &[T]) -> usize {
        self.below(list.len() as u32) as usize
    }

    /// The first number in `0..count` that `fits`, going round from a random one.
    pub fn find(&mut self, count: usize, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let first = self.below(count as u32) as usize;
        (first..count).chain(0..first).find(|&index| fits(index))
    }

    /// A number that exceeds `n * halving` with a chance of one in 2^n.
    pub fn exponential(&mut self, halving: u64) -> u64 {
        let bits = self.next();
        let (whole, fraction) = (u64::from(bits.leading_zeros()), bits & 0xff);
        (halving * (whole << 8 | fraction)) >> 8
    }
}
