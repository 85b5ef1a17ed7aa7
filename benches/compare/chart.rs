//! Draws time against side, both on log scales.

use crate::duration;

const COLOURS: [&str; 4] = ["#0b6bcb", "#c2410c", "#15803d", "#6b7280"];

pub fn svg(names: [&str; 4], times: &[(usize, [f64; 4])]) -> String {
    let x = |side: usize| 70.0 + 80.0 * (side as f64 / 4.0).log2();
    let y = |nanoseconds: f64| 340.0 - 52.0 * (nanoseconds / 10.0).log10();
    let text = |x: f64, y: f64, anchor: &str, colour: &str, text: &str| {
        format!(
            r#"<text x="{x:.0}" y="{y:.0}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
        )
    };
    let mut parts = vec![
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 390" font-family="sans-serif" font-size="13">"#.into(),
        r#"<rect width="680" height="390" fill="white"/>"#.into(),
        text(310.0, 382.0, "middle", "#222", "cells a side, 15% rocks"),
    ];
    for time in (1..=7).map(|power| 10f64.powi(power)) {
        parts.push(format!(r##"<path d="M70 {:.0}H550" stroke="#ddd"/>"##, y(time)));
        parts.push(text(62.0, y(time) + 4.0, "end", "#222", &duration(time).replace(".0", "")));
    }
    parts.extend(
        (2..=8)
            .map(|power| text(x(1 << power), 360.0, "middle", "#222", &(1 << power).to_string())),
    );
    let mut last_label = f64::MAX;
    let mut lowest_first = [0, 1, 2, 3];
    let final_times = times[times.len() - 1].1;
    lowest_first.sort_by(|&a, &b| final_times[a].total_cmp(&final_times[b]));
    for series in lowest_first {
        let points: Vec<_> = times
            .iter()
            .map(|&(side, times)| format!("{:.1},{:.1}", x(side), y(times[series])))
            .collect();
        let colour = COLOURS[series];
        parts.push(format!(
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="2.5"/>"#,
            points.join(" ")
        ));
        last_label = (y(final_times[series]) + 4.0).min(last_label - 15.0);
        parts.push(text(558.0, last_label, "start", colour, names[series]));
    }
    parts.join("\n") + "\n</svg>\n"
}
