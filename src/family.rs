//! Enums that are numbers in C and in saved boards, and words in level text.

use crate::error::{Error, Result};

/// An enum of the library, as the bindings convert it.
pub trait Family: Copy + PartialEq + 'static {
    /// Each value, with its number and its word.
    const MEMBERS: &[(Self, u32, &str)];
    /// The words, as an error lists them.
    const LIST: &str;

    /// Its number in the C API.
    fn number(self) -> u32;

    /// The value that has this number.
    ///
    /// # Errors
    /// [`Error::BadRule`] if there is none.
    #[inline(always)]
    fn from_number(number: u32) -> Result<Self> {
        Self::MEMBERS.iter().find(|it| it.1 == number).map(|it| it.0).ok_or(Error::BadRule)
    }

    /// Its word in level text.
    fn word(self) -> &'static str {
        Self::MEMBERS.iter().find(|it| it.0 == self).map_or("", |it| it.2)
    }
}

/// Implements [`Family`] from each variant's constant in `numbers`, and its word.
macro_rules! family {
    ($type:ty: $($variant:ident = $number:ident $word:literal),+) => {
        impl $crate::family::Family for $type {
            const MEMBERS: &[(Self, u32, &str)] =
                &[$((Self::$variant, $crate::numbers::$number as u32, $word)),+];
            const LIST: &str = concat!($(" or ", $word),+).split_at(" or ".len()).1;

            #[inline(always)]
            fn number(self) -> u32 {
                match self {
                    $(Self::$variant => $crate::numbers::$number.into(),)+
                }
            }
        }
    };
}
pub(crate) use family;
