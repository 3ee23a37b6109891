//! Where in a row the three capacities stand.

use jugs_core::LargeCapacities;

use super::{Cause, cells::Cells, triple, words};

const NAMES: [char; 3] = ['a', 'b', 'c'];

pub(super) struct Layout {
    /// The columns of a, b and c.
    columns: [usize; 3],
    width: usize,
    /// Present if the header has a delimiter. Without one, any separator divides a row's words.
    cells: Option<Cells>,
}

impl Layout {
    pub(super) const HEADERLESS: Self = Self { columns: [0, 1, 2], width: 3, cells: None };

    /// The layout that `line` sets, if it is a header.
    pub(super) fn from_header(line: &str) -> Result<Option<Self>, Cause> {
        for delimiter in [b',', b';', b'\t'] {
            let mut cells = Cells::new(delimiter);
            cells.push(line)?;
            let names: Vec<_> = (0..cells.len()).map(|index| cells.get(index)).collect();
            if let Some(mut layout) = Self::from_names(&names)? {
                layout.cells = Some(Cells::new(delimiter));
                return Ok(Some(layout));
            }
        }
        Self::from_names(&words(line).collect::<Vec<_>>())
    }

    fn from_names(names: &[&str]) -> Result<Option<Self>, Cause> {
        let places = NAMES.map(|name| {
            let is_named = |index: &usize| names[*index].eq_ignore_ascii_case(&name.to_string());
            (0..names.len()).filter(is_named).collect::<Vec<_>>()
        });
        if places.iter().any(Vec::is_empty) {
            return Ok(None);
        }
        if let Some(twice) = places.iter().position(|places| places.len() > 1) {
            return Err(Cause::NamedTwice(NAMES[twice]));
        }
        Ok(Some(Self { columns: places.map(|places| places[0]), width: names.len(), cells: None }))
    }

    pub(super) fn is_delimited(&self) -> bool {
        self.cells.is_some()
    }

    /// Whether the last line ended inside quotes.
    pub(super) fn is_mid_row(&self) -> bool {
        self.cells.as_ref().is_some_and(|cells| cells.is_open)
    }

    /// The row that ends on `line`, or `None` if it goes on.
    #[inline]
    pub(super) fn read(&mut self, line: &str) -> Result<Option<LargeCapacities>, Cause> {
        let (columns, header) = (self.columns, self.width);
        // With no other columns to confuse them, a row may have another separator than the header.
        let applies = |cells: &&mut Cells| {
            header > 3 || cells.is_open || line.as_bytes().contains(&cells.delimiter)
        };
        let Some(cells) = self.cells.as_mut().filter(applies) else {
            return self.read_words(line).map(Some);
        };
        cells.push(line)?;
        if cells.is_open {
            return Ok(None);
        }
        // A surplus cell may be half of a number such as 1,000.
        let row = cells.len();
        let has_surplus = (header..row).any(|index| !cells.get(index).is_empty());
        if has_surplus || columns.iter().any(|&column| column >= row) {
            return Err(Cause::Ragged { header, row });
        }
        let picked = columns.map(|index| cells.get(index));
        match picked.iter().position(|cell| cell.is_empty()) {
            Some(empty) => Err(Cause::EmptyCell(NAMES[empty])),
            None => triple(picked).map(Some),
        }
    }

    #[inline]
    fn read_words(&self, line: &str) -> Result<LargeCapacities, Cause> {
        let (columns, header) = (self.columns, self.width);
        if (columns, header) == ([0, 1, 2], 3) {
            return triple(words(line));
        }
        let (mut picked, mut row) = ([""; 3], 0);
        for word in words(line) {
            if let Some(jug) = columns.iter().position(|&column| column == row) {
                picked[jug] = word;
            }
            row += 1;
        }
        // Words cannot be matched to columns unless they are as many, or ours come first.
        let ours_come_first = header > 3 && row >= 3 && columns.iter().all(|&column| column < 3);
        if row != header && !ours_come_first {
            return Err(Cause::Ragged { header, row });
        }
        triple(picked)
    }
}
