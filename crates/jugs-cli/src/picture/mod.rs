//! The billiard picture.
//!
//! A state is a point on a triangular grid. Litres in B count straight up and litres in A up to the
//! right, so the "A is empty" edge is upright on the left, where its labels can stack.

mod geometry;
mod labels;
mod svg;

use jugs_core::{Capacities, Step};

use self::{geometry::Table, labels::Labels};

/// The picture as SVG, with `plan` highlighted.
pub(crate) fn draw(capacities: Capacities, plan: Option<&[Step]>) -> String {
    let (table, labels) = lay_out(capacities, plan.unwrap_or_default());
    svg::Svg { table, labels, plan }.to_string()
}

/// Enlarges the picture until every label has room.
fn lay_out(capacities: Capacities, plan: &[Step]) -> (Table, Labels) {
    let mut table = Table::new(capacities);
    loop {
        if let Some(labels) = Labels::place(&table, plan) {
            return (table, labels);
        }
        table.unit *= 1.05;
    }
}

#[cfg(test)]
mod tests {
    use jugs_core::{Plans, rotation};

    use super::{labels::Kind, *};

    #[test]
    fn every_answer_and_pour_has_a_label_and_none_overlap() {
        let sizes = [1, 2, 3, 9, 20, 100, 101, 199, 200];
        for [a, b, c] in (0..729).step_by(2).map(|i| [i / 81, i / 9 % 9, i % 9].map(|i| sizes[i])) {
            let capacities = Capacities::new(a, b, c).unwrap();
            let (answer, plans) = (rotation::solve(capacities), Plans::search(capacities));
            let plans = answer.iter().filter_map(|amount| plans.to_amount(amount));
            let longest = plans.max_by_key(|plan| plan.len()).unwrap();
            let (_, Labels { all, .. }) = lay_out(capacities, &longest);

            let count = |kind| all.iter().filter(|label| label.kind == kind).count();
            assert_eq!((count(Kind::Answer), count(Kind::Pour)), (answer.len(), longest.len()));
            for (index, label) in all.iter().enumerate() {
                let overlaps = all[..index].iter().any(|other| other.area.meets(label.area));
                assert!(!overlaps, "{} in {capacities}", label.text);
            }
        }
    }
}
