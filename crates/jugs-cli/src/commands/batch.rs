//! `jugs batch`

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::PathBuf,
};

use anyhow::Context;
use jugs_core::{LargeCapacities, LineBuffer};
use jugs_verify::TABLE_HEADER;

use crate::{
    input::{Rows, typed},
    listing::{Listing, write_number},
    output::{self, Outcome, write_error},
};

/// Answer many triples, one a line
///
/// Numbers may be separated by spaces, tabs, commas or semicolons. A header that names a, b and c
/// picks those columns, and may have a title above it. A bad row stops the run.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf '8 9 10\\n2 5 10\\n' | jugs batch
  jugs batch cases.csv --format json")]
pub(crate) struct Args {
    /// The triples [default: standard input]
    file: Option<PathBuf>,
    /// How to print the answers
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Lines)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// The amounts alone, as a judge wants them
    Lines,
    /// The golden format: a,b,c,amounts
    Csv,
    /// JSON Lines: one object with a, b, c and amounts for each row
    Json,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let input: Box<dyn Read> = match &args.file {
        Some(path) if path != "-" => {
            Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?)
        }
        _ if io::stdin().is_terminal() => {
            output::note("Type the capacities A B C, one triple a line. Ctrl-D ends.");
            Box::new(typed(io::stdin().lock()))
        }
        _ => Box::new(io::stdin().lock()),
    };
    let mut out = output::stream();
    let answered = answer_all(Rows::new(input), args.format, &mut out);
    // The answers above a bad row are still printed.
    let flushed = out.flush().map_err(write_error);
    answered.and(flushed).map(|()| Outcome::Success)
}

fn answer_all(
    mut rows: Rows<impl Read>,
    format: Format,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    if format == Format::Csv {
        out.write_all(TABLE_HEADER.as_bytes()).map_err(write_error)?;
    }
    let mut buffer = LineBuffer::default();
    while let Some(row) = rows.next() {
        if let Some(capacities) = row? {
            let listing =
                Listing::new(capacities).with_context(|| format!("line {}", rows.row_start()))?;
            write_row(out, format, capacities, &listing, &mut buffer).map_err(write_error)?;
        }
        // Whoever waits for this answer before sending more must get it.
        if rows.may_block() {
            out.flush().map_err(write_error)?;
        }
    }
    Ok(())
}

/// A row can run to gigabytes and holds nothing that needs escaping, so it is streamed as it is.
fn write_row(
    out: &mut impl Write,
    format: Format,
    capacities: LargeCapacities,
    listing: &Listing,
    buffer: &mut LineBuffer,
) -> io::Result<()> {
    let [a, b, c] = capacities.litres();
    let mut field = |before: &[u8], number| {
        out.write_all(before)?;
        write_number(out, number)
    };
    match format {
        Format::Lines => listing.write(out, b' ', buffer)?,
        Format::Csv => {
            field(b"", a)?;
            field(b",", b)?;
            field(b",", c)?;
            out.write_all(b",")?;
            listing.write(out, b' ', buffer)?;
        }
        Format::Json => {
            field(br#"{"a":"#, a)?;
            field(br#","b":"#, b)?;
            field(br#","c":"#, c)?;
            out.write_all(br#","amounts":["#)?;
            listing.write(out, b',', buffer)?;
            out.write_all(b"]}")?;
        }
    }
    out.write_all(b"\n")
}
