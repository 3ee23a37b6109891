use std::io::{self, Read};

use jugs_core::LargeCapacities;
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::{Cause, Rows, read_triple, typed};

fn rows(input: impl Read) -> Result<Vec<[u64; 3]>, String> {
    let rows = Rows::new(input).filter_map(Result::transpose);
    rows.map(|row| row.map(LargeCapacities::litres).map_err(|error| error.to_string())).collect()
}

fn single(input: impl Read) -> Result<[u64; 3], String> {
    let triple = read_triple(input, |_| false);
    triple.map(LargeCapacities::litres).map_err(|cause| cause.to_string())
}

/// Repeats its text for ever.
struct Endless(&'static str);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.as_bytes().read(buffer)
    }
}

#[test]
fn one_row_as_people_save_it() {
    for text in [
        "8 9 10",
        " +8,\u{a0}9.0 ;010 \n\n",
        "8E+00 0.9e1 1.00E+01",
        ",8,9,10,,\n,,,,,\n",
        "\"8\",\" 9\",\"10\",\"\"",
        "Jugs A, B and C\nExported on 5 January 2027\n\nid;C;b;A\n1;10;9;8\n;;;\n",
        "sep=;\r\nA;B;C\r\n8;9;10",
        "a,b,c\n8 9 10\n\u{feff}a,b,c\n",
        "note,a,b,c\n\"one, \"\"two\"\"\n1,2,3\n\",8,9,10\n",
        "\"note, long\"\ta\tb\tc\nsee 1, 2\t8\t9\t10\t\n",
        "c b a amounts\n10 9 8 1 2 8 9 10",
        "name a b c\n\"case 1\" 8 9 10",
    ] {
        assert_eq!(rows(text.as_bytes()), Ok(vec![[8, 9, 10]]), "{text:?}");
    }
    assert_eq!(rows(&b"caf\xe9,a,b,c\n\xe9,8,9,10"[..]), Ok(vec![[8, 9, 10]]));
    assert_eq!(rows(&b""[..]), Ok(vec![]));
}

#[test]
fn a_row_that_could_be_data_is_never_skipped_or_guessed() {
    for (text, message) in [
        ("8 9 x\na b c\n1 1 1", "line 1: `x` is not a number"),
        ("8 9\na b c\n1 1 1", "line 1: expected three capacities"),
        ("my first case,8,9,10\na,b,c", "line 1: `my` is not a number"),
        ("x y z\n1 1 1", "line 1: `x` is not a number; a header must name"),
        ("a,b\n", "line 1: `a` is not a number; a header must name"),
        ("1 1 1\r\rtotal\r", "line 3: `total` is not a number"),
        ("a,b,c\nx,y,z\n1,1,1", "line 2: `x` is not a number"),
        ("note,a,b,c\nsee a b c,8,x,10", "line 2: `x` is not a number"),
        ("id,a,b,c\nfirst,8,x,10\nid,a,b,c", "line 2: `x` is not a number"),
        ("a,b,c,A\n1,2,3,4", "line 1: the header names column a twice"),
        ("a,b,c\r\n8,,10\r\n", "line 2: column b is empty"),
        ("a,b,c\n1,200,3,4", "line 2: the header has 3 columns, but this row has 4"),
        ("name a b c\ncase 1 8 9 10", "line 2: the header has 4 columns, but this row has 5"),
        ("a,b,c,note\n1 200 3 4", "line 2: the header has 4 columns, but this row has 1"),
        ("a;b;c\n8,5;9;10", "line 2: `8,5` is not a whole number"),
        ("\"1,200\" 3 4", "line 1: `1,200` is not a whole number"),
        ("1.23457E+11 9 10", "line 1: `1.23457E+11` is not a whole number"),
        ("85e-1 9 10", "line 1: `85e-1` is not a whole number"),
        ("8.000 9 10", "line 1: `8.000` is not a whole number"),
        ("a,b,c,note\n1,1,1,\"oops\n2,2,2,\n", "line 2: a quote is not closed"),
        ("8\0 \09\0 \09\0", "line 1: found a zero byte"),
    ] {
        let error = rows(text.as_bytes()).unwrap_err();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn endless_input_is_refused() {
    let open_quote = b"a,b,c\n1,1,\"".chain(Endless("\n"));
    for (result, message) in [
        (single(Endless("1")).err(), "longer than 1 MiB"),
        (single(Endless("\n")).err(), "1 MiB of white space"),
        (single(Endless("1\n")).err(), "use `jugs batch`"),
        (rows(Endless("1")).err(), "line 1: the line is longer"),
        (rows(Endless("y\n")).err(), "line 1: `y` is not a number"),
        (rows(open_quote).err(), "line 2: a quote is not closed"),
    ] {
        assert!(result.as_ref().is_some_and(|error| error.contains(message)), "{result:?}");
    }
}

#[test]
fn a_short_typed_line_is_seen_without_waiting_for_more() {
    let mut later = &b"9 10\n"[..];
    let result = read_triple(typed(b"8\n".chain(&mut later)), |_| true);
    assert!(matches!(result, Err(Cause::TooFew(1))));
    assert_eq!(later, b"9 10\n");
}

#[derive(Clone, Debug)]
struct Spelling {
    separator: &'static str,
    quote: &'static str,
    line_end: &'static str,
    encode: fn(&str) -> Vec<u8>,
}

impl Spelling {
    fn line(&self, cells: impl IntoIterator<Item = impl ToString>) -> String {
        let quote = self.quote;
        let quoted = cells.into_iter().map(|cell| format!("{quote}{}{quote}", cell.to_string()));
        quoted.collect::<Vec<_>>().join(self.separator) + self.line_end
    }
}

fn spellings() -> impl Strategy<Value = Spelling> {
    fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    }
    const ENCODINGS: &[fn(&str) -> Vec<u8>] = &[
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf_16(text, u16::to_le_bytes),
        |text| utf_16(text, u16::to_be_bytes),
    ];
    let separators = select(&[" ", "   ", "\t", ",", ", ", ";", " ; "]);
    let line_ends = select(&["\n", "\r\n", "\r", "\n\n", " \r\n \r\n"]);
    (separators, select(&["", "\""]), line_ends, select(ENCODINGS)).prop_map(
        |(separator, quote, line_end, encode)| Spelling { separator, quote, line_end, encode },
    )
}

fn triples() -> impl Strategy<Value = [u64; 3]> {
    prop::array::uniform3(prop_oneof![1..=200_u64, 1..=LargeCapacities::MAX])
}

/// Pure noise would seldom get past the first word.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let pieces = select(&[
        "1", "20", "a", "B", "c", "a,b,c\n", " ", ",", ";", "\t", "\"", "\n", "\r", "-", ".0", "é",
        "\u{feff}",
    ]);
    let piece = prop_oneof![9 => pieces.prop_map(Vec::from), 1 => vec(any::<u8>(), 1..4)];
    let start = select(vec![&b""[..], b"\xff\xfe", b"a;x;b;c\n", b"c b a\n"]);
    (start, vec(piece, 0..40)).prop_map(|(start, pieces)| [start, &pieces.concat()].concat())
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(2251),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_bytes_give_triples_or_a_printable_error(bytes in noise()) {
        for error in [rows(&bytes[..]).err(), single(&bytes[..]).err()].into_iter().flatten() {
            prop_assert!(!error.contains(|c: char| c.is_control() && c != '\t'), "{:?}", error);
        }
    }

    #[test]
    fn any_spelling_of_one_triple_gives_that_triple(triple in triples(), spelling in spellings(), ends: bool) {
        let text = spelling.line(triple);
        let text = if ends { &text } else { text.trim_end() };
        prop_assert_eq!(single(&(spelling.encode)(text)[..]), Ok(triple));
    }

    #[test]
    fn any_spelling_of_a_list_gives_that_list(
        list in vec(triples(), 1..8),
        spelling in spellings(),
        header in prop::option::of(Just(vec!["a", "B", "c", "note"]).prop_shuffle()),
        title in select(&["", "Cases for 2027\n"]),
        cut in 0..200_usize,
    ) {
        let mut text = header.as_ref().map(|names| title.to_owned() + &spelling.line(names)).unwrap_or_default();
        for &[a, b, c] in &list {
            let cell = |name: &&str| match *name { "a" => a, "B" => b, "c" => c, _ => 0 };
            text += &spelling.line(header.as_deref().unwrap_or(&["a", "B", "c"]).iter().map(cell));
        }
        // A read may end anywhere, even between CR and LF.
        let bytes = (spelling.encode)(&text);
        let (front, back) = bytes.split_at(cut.min(bytes.len()));
        prop_assert_eq!(rows(front.chain(back)), Ok(list));
    }
}
