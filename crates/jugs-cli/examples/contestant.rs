//! A solution with one habit, good or bad, for the judge to be tried on: `contestant HABIT [FILE]`.
//!
//! It answers each line of its input, and flushes only when its buffer fills or it ends.

use std::{
    collections::BTreeSet,
    env,
    fs::{self, File},
    hint::black_box,
    io::{self, BufWriter, Write},
    process::{self, Command},
    thread,
    time::Duration,
};

type Litres = [u32; 3];

fn main() -> io::Result<()> {
    let args: Vec<_> = env::args().collect();
    let (habit, file) = (args[1].as_str(), args.get(2).map_or("", String::as_str));
    let mut out = BufWriter::new(io::stdout());
    match habit {
        "reads-nothing" => return Ok(()),
        "grandchild" => linger(file),
        "uses-files" => {
            assert!(file.is_empty() || fs::exists(file)?);
            let line = answer(parse(&fs::read_to_string("milk3.in")?), habit);
            return writeln!(File::create_new("milk3.out")?, "{line}");
        }
        "floods-file" => flood(File::create("milk3.out")?),
        _ => {}
    }
    for (index, line) in io::stdin().lines().enumerate() {
        let capacities = parse(&line?);
        misbehave(habit, file, index, capacities)?;
        let line = answer(capacities, habit);
        match habit {
            "prints-nothing" => {}
            "prints-debugging" => writeln!(out, "visiting 0 0\n{line}")?,
            "prints-escapes" => out.write_all(b"\x1b[2J\xff\x07\n")?,
            "prints-a-column" => writeln!(out, "{}", line.replace(' ', "\n"))?,
            "prints-crlf" => write!(out, "{line}\r\n")?,
            "prints-trailing-space" => writeln!(out, "{line} ")?,
            "keeps-state" if index > 0 => writeln!(out, "0 {line}")?,
            _ => writeln!(out, "{line}")?,
        }
        if habit == "reads-one-line" {
            break;
        }
    }
    out.flush()?;
    process::exit(i32::from(habit == "returns-1"))
}

/// The habits that are not about the answer.
fn misbehave(habit: &str, file: &str, index: usize, capacities: Litres) -> io::Result<()> {
    let is_7_3_9 = capacities == [7, 3, 9];
    match habit {
        "logs" => eprintln!("solving {capacities:?}"),
        "floods" => flood(io::stdout()),
        "floods-stderr" => flood(io::stderr()),
        "errs-and-crashes" => {
            println!("wrong");
            eprintln!("first words\n{}last words\x1b[0m", "more\n".repeat(5000));
            process::abort();
        }
        "errs-and-hangs" => {
            println!("wrong");
            hang();
        }
        "crashes-at-7-3-9" if is_7_3_9 => process::abort(),
        "hangs-at-7-3-9" if is_7_3_9 => hang(),
        "hangs-at-second-line" if index == 1 => hang(),
        "hangs-once" if File::create_new(file).is_ok() => hang(),
        "is-slow" => thread::sleep(Duration::from_millis(10)),
        "hogs" => drop(black_box(vec![1_u8; 40 << 20])),
        "hogs-and-hangs" => {
            let _memory = black_box(vec![1_u8; 40 << 20]);
            hang();
        }
        "leaves-grandchildren" => leave_grandchildren(file)?,
        "leaves-grandchildren-and-hangs" => {
            leave_grandchildren(file)?;
            hang();
        }
        _ => {}
    }
    Ok(())
}

fn parse(line: &str) -> Litres {
    let mut numbers = line.split_whitespace().map(|word| word.parse().unwrap());
    [(); 3].map(|()| numbers.next().unwrap())
}

fn answer(capacities: Litres, habit: &str) -> String {
    let mut seen = BTreeSet::new();
    visit(capacities, [0, 0, capacities[2]], 1, habit, &mut seen);
    let with_a_empty = seen.iter().filter(|state| state[0] == 0);
    let mut amounts: BTreeSet<_> = with_a_empty.map(|state| state[2]).collect();
    match habit {
        "drops-0" => amounts.remove(&0),
        "drops-200" => amounts.remove(&200),
        "drops-9" => amounts.remove(&9),
        _ => false,
    };
    let words: Vec<_> = amounts.iter().map(u32::to_string).collect();
    words.join(" ")
}

fn visit(capacities: Litres, state: Litres, depth: u32, habit: &str, seen: &mut BTreeSet<Litres>) {
    if seen.len() > 1000 || !seen.insert(state) {
        return;
    }
    if habit == "overflows-at-depth-300" && depth > 300 {
        process::abort();
    }
    for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
        let poured = state[from].min(capacities[to].saturating_sub(state[to]));
        let mut next = state;
        next[from] -= poured;
        next[to] += poured;
        if habit == "makes-water" && (from, to) == (0, 1) && state[0] + state[1] <= capacities[1] {
            next[1] = state[1] + capacities[0];
        }
        visit(capacities, next, depth + 1, habit, seen);
    }
}

fn hang() -> ! {
    thread::sleep(Duration::from_mins(1));
    process::exit(1)
}

fn flood(mut out: impl Write) -> ! {
    let text = "1 ".repeat(4096);
    while out.write_all(text.as_bytes()).is_ok() {}
    process::exit(1)
}

/// Starts two processes that keep this one's pipes open, and waits until both are up.
fn leave_grandchildren(file: &str) -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["grandchild", file]).spawn()?;
    // Only on Linux can the judge find one that leaves the process group.
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command.spawn()?;
    while fs::read(file)?.len() < 2 {
        thread::yield_now();
    }
    Ok(())
}

/// Holds a lock on `file` for as long as this process lives, and adds a byte to say so.
fn linger(file: &str) -> ! {
    let mut file = File::options().append(true).open(file).unwrap();
    file.lock_shared().unwrap();
    file.write_all(b".").unwrap();
    hang()
}
