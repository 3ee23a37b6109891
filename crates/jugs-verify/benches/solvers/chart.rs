//! The chart of cost against capacity.

use std::error::Error;

use plotters::prelude::*;

use crate::{table::duration, timer::Timing};

const SERIES: [(&str, RGBColor); 3] = [
    ("search count", RGBColor(213, 94, 0)),
    ("euclid count", RGBColor(0, 114, 178)),
    ("euclid per amount", RGBColor(0, 158, 115)),
];

/// Both axes are in powers of ten.
pub(crate) fn draw(timings: &[Timing]) -> Result<String, Box<dyn Error>> {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (720, 400)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(24)
        .x_label_area_size(44)
        .y_label_area_size(64)
        .build_cartesian_2d(2.0..18.0, -0.5..8.9)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(("sans-serif", 15))
        .x_desc("capacity of C")
        .x_label_formatter(&|power| format!("10^{power}"))
        .y_labels(10)
        .y_label_formatter(&|&power| {
            duration(10_f64.powf(power)).replace(".0 ", " ").replace(".00 ", " ")
        })
        .draw()?;

    for (name, colour) in SERIES {
        let points = timings.iter().filter(|t| t.name == name).filter_map(|t| {
            let power = t.group.strip_prefix("10^")?.parse::<f64>().ok()?;
            Some((power, t.nanoseconds.log10()))
        });
        let style = colour.filled().stroke_width(2);
        chart
            .draw_series(LineSeries::new(points, style).point_size(3))?
            .label(name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperRight)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .draw()?;
    area.present()?;
    drop((chart, area));
    Ok(svg)
}
