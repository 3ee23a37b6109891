//! What the three committed fixtures hold.

use std::{fs, path::Path};

use jugs_core::Capacities;
use sha2::{Digest, Sha256};

use crate::{
    Domain, Error, FileVerdict, Mode, TABLE_HEADER,
    cross_check::Slab,
    golden_file::GoldenFile,
    table::{csv_text, rows_text},
};

const DIGESTS_HEADER: &str = "a,rows,amounts,sha256\n";

/// USACO's whole domain.
fn is_small(triple: Capacities) -> bool {
    triple.litres().iter().all(|&litres| litres <= 20)
}

/// The ends of the range, both sides of each word boundary of a bitset, and the extreme cases.
fn is_edge(triple: Capacities) -> bool {
    let is_boundary =
        |litres| matches!(litres, 1 | 2 | 63..=65 | 127..=129 | 191..=193 | 199 | 200);
    triple.litres().into_iter().all(is_boundary) || Capacities::EXTREMES.contains(&triple)
}

/// Whether `domain` has every row of the digest for `a`.
fn covers_digest(domain: Domain, a: u8) -> bool {
    domain.contains([a, 1, 1]) && domain.contains([a, Capacities::MAX, Capacities::MAX])
}

/// The capacities in a row's first cells.
fn key(row: &[u8]) -> impl Iterator<Item = u8> {
    row.split(|&byte| byte == b',')
        .map_while(|cell| str::from_utf8(cell).ok()?.parse().ok())
        .take_while(|litres| (1..=Capacities::MAX).contains(litres))
}

/// The fixtures, being written or checked as far as a domain reaches.
pub(crate) struct Fixtures {
    domain: Domain,
    small: GoldenFile,
    edges: GoldenFile,
    digests: GoldenFile,
}

impl Fixtures {
    pub(crate) fn open(folder: &Path, mode: Mode, domain: Domain) -> Result<Self, Error> {
        if mode == Mode::Write {
            fs::create_dir_all(folder).map_err(|error| Error::Write(folder.into(), error))?;
        }
        let row_is_outside = move |row: &[u8]| match key(row).collect::<Vec<_>>()[..] {
            [a, b, c, ..] => !domain.contains([a, b, c]),
            _ => false,
        };
        let digest_is_outside =
            move |row: &[u8]| key(row).next().is_some_and(|a| !covers_digest(domain, a));
        let table = |name| GoldenFile::open(&folder.join(name), mode, TABLE_HEADER, row_is_outside);
        let digests = folder.join("digests.csv");
        Ok(Self {
            domain,
            small: table("small.csv")?,
            edges: table("edges.csv")?,
            digests: GoldenFile::open(&digests, mode, DIGESTS_HEADER, digest_is_outside)?,
        })
    }

    pub(crate) fn add(&mut self, slab: &Slab) -> Result<(), Error> {
        let small = slab.rows().filter(|(triple, _)| is_small(*triple));
        self.small.add(&rows_text(small))?;
        let edges = slab.rows().filter(|(triple, _)| is_edge(*triple));
        self.edges.add(&rows_text(edges))?;
        if covers_digest(self.domain, slab.a) {
            self.digests.add(&digest_text(slab))?;
        }
        Ok(())
    }

    pub(crate) fn finish(self, agreed: bool) -> Result<Vec<FileVerdict>, Error> {
        [self.small, self.edges, self.digests].into_iter().map(|file| file.finish(agreed)).collect()
    }
}

fn digest_text(slab: &Slab) -> Vec<u8> {
    let amounts: usize = slab.rows().map(|(_, answer)| answer.len()).sum();
    let hash = slab.text().fold(Sha256::new(), Sha256::chain_update);
    let sha256 = hex::encode(hash.finalize());
    csv_text(|csv| csv.serialize((slab.a, slab.rows().count(), amounts, sha256)))
}
