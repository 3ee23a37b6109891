//! Writes the picture. It brings its own background, so it reads the same on any page.

use std::{
    collections::BTreeSet,
    fmt::{self, Formatter},
};

use jugs_core::Step;

use super::{
    geometry::{Point, Table},
    labels::{CHARACTER_WIDTH, FONT_SIZE, Kind, Label, Labels},
};
use crate::output::count;

const MARGIN: f64 = 20.0;
const ROW: f64 = 20.0;
/// The longest line of the legend, and its symbol.
const LEGEND_WIDTH: f64 = 46.0 * CHARACTER_WIDTH;

const INK: &str = "#1f2328";
const GRID: &str = r##"fill="none" stroke="#d5dae0""##;
const OUTLINE: &str = r##"fill="none" stroke="#c4cbd3" stroke-width="5" stroke-linejoin="round""##;
const POUR: &str = r##"fill="none" stroke="#4a8fd0" stroke-width="1.3""##;
const PLAN: &str = r##"stroke="#c2410c" stroke-width="2.6" marker-end="url(#head)""##;
const STATE: &str = r##"fill="#57606a""##;
const ANSWER: &str = r##"fill="#0b7a45""##;
const START: &str = r##"fill="none" stroke="#1f2328" stroke-width="1.6""##;
const LEADER: &str = r##"stroke="#8c959f""##;

pub(super) struct Svg<'a> {
    pub(super) table: Table,
    pub(super) labels: Labels,
    pub(super) plan: Option<&'a [Step]>,
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let extent = self.labels.extent();
        let top = MARGIN + ROW * if self.plan.is_some() { 8.0 } else { 7.0 };
        let width = (extent.width.max(LEGEND_WIDTH) + 2.0 * MARGIN).ceil();
        let height = (top + extent.height + MARGIN).ceil();
        let [a, b, c] = self.table.capacities.litres();
        let title = format!("Jugs of A = {a}, B = {b} and C = {c} litres");
        writeln!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="{FONT_SIZE}" fill="{INK}">
<title>{title}</title>
<marker id="head" viewBox="0 0 10 8" refX="14" refY="4" markerWidth="4.5" markerHeight="3.6" orient="auto"><path d="M0,0 10,4 0,8z" fill="#c2410c"/></marker>
<rect x="0.5" y="0.5" width="{}" height="{}" rx="8" fill="#ffffff" stroke="#d5dae0"/>
<text x="{MARGIN}" y="32" font-size="15" font-weight="bold">{title}</text>"##,
            width - 1.0,
            height - 1.0,
        )?;
        self.legend(f)?;
        let shift = Point { x: width / 2.0 - extent.centre.x, y: top - extent.top_left().y };
        writeln!(f, r#"<g transform="translate({shift})">"#)?;
        self.polygon(f)?;
        self.pours(f)?;
        self.states(f)?;
        self.labels.all.iter().try_for_each(|label| write_label(f, label))?;
        writeln!(f, "</g>\n</svg>")
    }
}

impl Svg<'_> {
    fn legend(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let at = |row: f64| Point { x: MARGIN + 12.0, y: MARGIN + ROW * (row + 1.7) };
        let dash = |row| [at(row).moved(-12.0, 0.0), at(row).moved(12.0, 0.0)];
        circle(f, at(0.0), 7.0, START)?;
        circle(f, at(1.0), 5.0, ANSWER)?;
        circle(f, at(2.0), 4.0, STATE)?;
        lines(f, [dash(3.0)], POUR)?;
        lines(f, [dash(4.0)], GRID)?;
        let mut texts = vec![
            "the start, with C full".to_owned(),
            "an answer: the litres in C while A is empty".to_owned(),
            "another reachable state".to_owned(),
            "a pour".to_owned(),
            format!("grid lines, {} apart", count(self.grid_step().into(), "litre")),
        ];
        if let Some(plan) = self.plan {
            let [.., full] = self.table.capacities.litres();
            let amount = plan.last().map_or(full, |step| step.state.litres()[2]);
            lines(f, [dash(5.0)], PLAN)?;
            texts.push(format!("the fewest pours that leave {amount} in C"));
        }
        (0..).zip(texts).try_for_each(|(row, words)| {
            text(f, at(f64::from(row)).moved(22.0, 0.0), &words, r#"text-anchor="start""#)
        })
    }

    /// The litres between grid lines that are far enough apart to tell.
    fn grid_step(&self) -> u8 {
        let is_clear = |step: &u8| f64::from(*step) * self.table.unit >= 10.0;
        [1, 2, 5].into_iter().find(is_clear).unwrap_or(10)
    }

    fn polygon(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let ([a, b, both], step) = (self.table.most, self.grid_step());
        let inside = |most| (step..most).step_by(step.into());
        let same_a = inside(a).map(|x| [[x, 0], [x, b.min(both - x)]]);
        let same_b = inside(b).map(|y| [[0, y], [a.min(both - y), y]]);
        let same_c = inside(both).map(|t| [[t.min(a), t - t.min(a)], [t - t.min(b), t.min(b)]]);
        let grid = same_a.chain(same_b).chain(same_c);
        lines(f, grid.map(|ends| ends.map(|end| self.table.point(end))), GRID)?;
        let corners = self.table.corners().map(|corner| corner.to_string()).join(" ");
        writeln!(f, r#"<polygon points="{corners}" {OUTLINE}/>"#)
    }

    fn pours(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let pours = self
            .table
            .states
            .iter()
            .flat_map(|&from| from.successors().map(|to| [from.min(to), from.max(to)]));
        let distinct: BTreeSet<_> = pours.filter(|[from, to]| from != to).collect();
        lines(f, distinct.iter().map(|ends| ends.map(|end| self.table.at(end))), POUR)?;
        let path = self.table.path(self.plan.unwrap_or_default());
        let labels = self.labels.all.iter().filter(|label| label.kind != Kind::Caption);
        // A number on its arrow has its leader hidden under that arrow.
        lines(f, labels.map(|label| [label.anchor, leader_end(label)]), LEADER)?;
        path.into_iter().try_for_each(|arrow| lines(f, [arrow], PLAN))
    }

    fn states(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let radius = self.table.dot();
        for &state in &self.table.states {
            match state.litres() {
                [0, _, _] => circle(f, self.table.at(state), radius + 1.0, ANSWER)?,
                _ => circle(f, self.table.at(state), radius, STATE)?,
            }
        }
        circle(f, self.table.point([0, 0]), radius + 4.5, START)
    }
}

fn leader_end(Label { kind, area, .. }: &Label) -> Point {
    match kind {
        Kind::Answer => area.centre.moved(area.width / 2.0, 0.0),
        _ => area.centre,
    }
}

fn write_label(f: &mut Formatter<'_>, label: &Label) -> fmt::Result {
    let style = match label.kind {
        Kind::Answer => ANSWER,
        Kind::Caption => r##"fill="#57606a" font-style="italic""##,
        Kind::Pour => {
            let (Point { x, y }, width, height) =
                (label.area.top_left(), label.area.width, label.area.height);
            writeln!(
                f,
                r##"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height}" rx="8" fill="#c2410c"/>"##
            )?;
            r##"fill="#ffffff""##
        }
    };
    text(f, label.area.centre, &label.text, &format!(r#"text-anchor="middle" {style}"#))
}

fn lines(
    f: &mut Formatter<'_>,
    lines: impl IntoIterator<Item = [Point; 2]>,
    style: &str,
) -> fmt::Result {
    write!(f, r#"<path {style} d=""#)?;
    lines.into_iter().try_for_each(|[from, to]| write!(f, "M{from} {to}"))?;
    writeln!(f, r#""/>"#)
}

fn circle(f: &mut Formatter<'_>, Point { x, y }: Point, radius: f64, style: &str) -> fmt::Result {
    writeln!(f, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {style}/>"#)
}

/// `middle` is halfway up the text.
fn text(f: &mut Formatter<'_>, middle: Point, words: &str, style: &str) -> fmt::Result {
    let Point { x, y } = middle.moved(0.0, 0.36 * FONT_SIZE);
    writeln!(f, r#"<text x="{x:.1}" y="{y:.1}" {style}>{words}</text>"#)
}
