//! A board's portals, in pages of neighbouring cells: constant time to edit and to look up, with
//! memory only where there are portals.

use super::{Cell, Portal, Size};
use crate::error::Result;
use crate::memory::{TryGrow, reserve_for};

const PAGE: usize = 128;
const NO_PAGE: u32 = u32::MAX;

/// A one-way portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    /// Its entrance.
    pub from: Cell,
    /// Its exit.
    pub to: Cell,
    /// What the ball does there.
    pub portal: Portal,
}

/// An exit's row and column in 15 bits each, and whether the ball rests there.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Exit(u32);

impl Exit {
    pub fn new(exit: Cell, portal: Portal) -> Self {
        Self(exit.row << 16 | exit.col << 1 | u32::from(portal == Portal::Stop))
    }

    #[inline(always)]
    pub fn link_from(self, from: Cell) -> Link {
        Link {
            from,
            to: Cell::new(self.0 >> 16, self.0 >> 1 & 0x7fff),
            portal: if self.0 & 1 != 0 { Portal::Stop } else { Portal::Roll },
        }
    }
}

#[derive(Clone, Debug)]
struct Page {
    /// The index of its first cell.
    first: usize,
    /// A bit for each cell that has a link. The exits of the others mean nothing.
    linked: u128,
    exits: [Exit; PAGE],
}

impl Page {
    #[inline(always)]
    fn links(&self, size: Size) -> impl Iterator<Item = Link> {
        let mut linked = self.linked;
        std::iter::from_fn(move || {
            let offset = (linked != 0).then(|| linked.trailing_zeros() as usize)?;
            linked &= linked - 1;
            Some(self.exits[offset].link_from(size.cell_at(self.first + offset)))
        })
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Links {
    /// For each [`PAGE`] cells, their index in `pages`. Empty until a level's first link.
    directory: Vec<u32>,
    pages: Vec<Page>,
    pub count: usize,
}

impl Links {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.directory.clear();
        self.pages.clear();
        self.count = 0;
    }

    pub fn try_clone_from(&mut self, other: &Self) -> Result<()> {
        reserve_for(&mut self.directory, &other.directory)?;
        reserve_for(&mut self.pages, &other.pages)?;
        self.directory.clone_from(&other.directory);
        self.pages.clone_from(&other.pages);
        self.count = other.count;
        Ok(())
    }

    /// Sets the link of a cell on a board of `cells` cells.
    #[inline(always)]
    pub fn insert(&mut self, index: usize, cells: usize, link: Exit) -> Result<()> {
        self.directory.try_lengthen(cells.div_ceil(PAGE), NO_PAGE)?;
        let page = &mut self.directory[index / PAGE];
        if *page == NO_PAGE {
            let exits = [Exit::default(); PAGE];
            self.pages.try_push(Page { first: index - index % PAGE, linked: 0, exits })?;
            *page = self.pages.len() as u32 - 1;
        }
        let (page, bit) = (&mut self.pages[*page as usize], 1 << (index % PAGE));
        self.count += usize::from(page.linked & bit == 0);
        (page.linked, page.exits[index % PAGE]) = (page.linked | bit, link);
        Ok(())
    }

    pub fn remove(&mut self, index: usize) {
        let page = self.directory.get(index / PAGE).copied().unwrap_or(NO_PAGE);
        if let Some(page) = self.pages.get_mut(page as usize) {
            let bit = 1 << (index % PAGE);
            self.count -= usize::from(page.linked & bit != 0);
            page.linked &= !bit;
        }
    }

    pub fn in_order(&self, size: Size) -> impl Iterator<Item = Link> {
        let pages = self.directory.iter().filter_map(|&page| self.pages.get(page as usize));
        pages.flat_map(move |page| page.links(size))
    }

    #[inline(always)]
    pub fn unordered(&self, size: Size) -> impl Iterator<Item = Link> {
        self.pages.iter().flat_map(move |page| page.links(size))
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Exit {
        self.pages[self.directory[index / PAGE] as usize].exits[index % PAGE]
    }
}
