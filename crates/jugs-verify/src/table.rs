//! The table format: `a,b,c,amounts`, LF line ends, no quotes.

use csv::{ByteRecord, QuoteStyle, WriterBuilder};
use jugs_core::{AmountSet, Capacities, LineBuffer};

/// The first line of the answer table.
pub const TABLE_HEADER: &str = "a,b,c,amounts\n";

/// A triple and its answer.
pub(crate) type Row = (Capacities, AmountSet);

/// Rows as lines of the table.
pub(crate) fn rows_text<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<u8> {
    let (mut record, mut line) = (ByteRecord::new(), LineBuffer::default());
    csv_text(|csv| {
        rows.into_iter().try_for_each(|(capacities, answer)| {
            record.clear();
            for litres in capacities.litres() {
                record.push_field(itoa::Buffer::new().format(litres).as_bytes());
            }
            record.push_field(line.join(answer, b' '));
            csv.write_byte_record(&record)
        })
    })
}

/// The text of the records that `write` writes.
pub(crate) fn csv_text(
    write: impl FnOnce(&mut csv::Writer<Vec<u8>>) -> csv::Result<()>,
) -> Vec<u8> {
    let mut csv = WriterBuilder::new().quote_style(QuoteStyle::Never).from_writer(Vec::new());
    write(&mut csv).expect("records of one length always fit a Vec");
    csv.into_inner().expect("flushing to a Vec cannot fail")
}
