//! `jugs [A B C]`

use std::io::{self, IsTerminal, Write};

use jugs_core::{Jug, LargeCapacities, LineBuffer, euclid};

use crate::{
    input::{self, Cause},
    listing::Listing,
    output::{self, Outcome},
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A, B and C, each 1 to 10^18 [default: read from standard input]
    #[arg(value_name = "CAPACITY", allow_negative_numbers = true)]
    capacities: Vec<String>,
    /// Print only how many amounts there are
    #[arg(long, conflicts_with = "contains")]
    count: bool,
    /// Print only whether C can hold N while A is empty: yes or no
    #[arg(long, value_name = "N", value_parser = input::number, allow_negative_numbers = true)]
    contains: Option<u64>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let capacities = match &args.capacities[..] {
        [] => from_standard_input()?,
        [word, ..] if word.starts_with(char::is_alphabetic) => {
            let word = output::harmless(word, 40);
            anyhow::bail!("`{word}` is not a number or a command; see `jugs --help`")
        }
        words => input::triple(words.iter().flat_map(|word| input::words(word)))?,
    };
    if args.count {
        output::print(euclid::solve(capacities).len())?;
    } else if let Some(amount) = args.contains {
        let is_member = euclid::solve(capacities).contains(amount);
        output::print(if is_member { "yes" } else { "no" })?;
    } else {
        print_line(&Listing::new(capacities)?).map_err(output::write_error)?;
    }
    Ok(Outcome::Success)
}

fn from_standard_input() -> Result<LargeCapacities, Cause> {
    let stdin = io::stdin().lock();
    if !stdin.is_terminal() {
        return input::read_triple(stdin, |_| false);
    }
    output::note("Type the capacities A B C, such as 8 9 10, and press Enter.");
    input::read_triple(input::typed(stdin), |found| {
        let awaited = Jug::ALL.get(found);
        awaited.inspect(|jug| output::note(format_args!("Waiting for {jug}."))).is_none()
    })
}

fn print_line(listing: &Listing) -> io::Result<()> {
    let mut out = output::stream();
    listing.write(&mut out, b' ', &mut LineBuffer::default())?;
    out.write_all(b"\n")?;
    out.flush()
}
