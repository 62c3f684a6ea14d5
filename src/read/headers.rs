//! Remembers where the parts of a header stand in each shape of line, so that only the time is read again.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use crate::frame::flattened;
use crate::parse::{Format, Header, Level};
use crate::scan::{Shape, Shaper};

/// This fills a table of 32,768 places.
const SHAPES_KEPT: usize = 28_000;

#[derive(Clone, Copy)]
enum Known {
    /// Many shapes never come again, so the first sight is only noted.
    SeenOnce,
    /// Its digits decide more than the time.
    Unsteady,
    Steady(Layout),
}

#[derive(Clone, Copy)]
struct Layout {
    format: Format,
    level: Level,
    has_time: bool,
    is_single: bool,
    message_start: u8,
    time_span: [u8; 2],
}

#[derive(Default)]
pub(super) struct Headers {
    pub shaper: Shaper,
    known: HashMap<Shape, Known>,
    all_ones: Vec<u8>,
}

impl Headers {
    /// What [`Header::parse`] gives, with the line's shape. `is_loose` says that the line may hold several records.
    #[inline(always)]
    pub fn read(&mut self, line: &[u8], stamped: bool, is_loose: bool) -> Header {
        let shape = self.shaper.shape(line);
        let key = shape.within(u64::from(stamped) + 2 * u64::from(is_loose));
        if let Some(&Known::Steady(Layout { format, level, has_time, is_single, message_start, time_span })) =
            self.known.get(&key)
        {
            let time_span = time_span.map(u16::from);
            let time = if has_time { Header::time_in(line, format, time_span) } else { None };
            if time.is_some() == has_time {
                let (message_start, shape) = (message_start.into(), Some(shape));
                return Header { format, level, time, message_start, time_span, shape, is_single };
            }
        }
        Header { shape: Some(shape), ..self.learn(key, line, stamped, is_loose) }
    }

    #[inline(never)]
    fn learn(&mut self, key: Shape, line: &[u8], stamped: bool, is_loose: bool) -> Header {
        let header = Header::parse(line, stamped);
        if self.known.len() >= SHAPES_KEPT {
            self.make_room();
        }
        match self.known.entry(key) {
            Entry::Vacant(place) => drop(place.insert(Known::SeenOnce)),
            Entry::Occupied(mut place) if matches!(place.get(), Known::SeenOnce) => {
                self.all_ones.clear();
                self.all_ones.extend(line.iter().map(|&byte| if byte.is_ascii_digit() { b'1' } else { byte }));
                let is_steady = header.holds_for_shape(line, &self.all_ones, stamped);
                let is_single = is_loose && flattened::is_single_in_any_case(&self.all_ones, &header);
                place.insert(
                    Layout::of(&header, is_single).filter(|_| is_steady).map_or(Known::Unsteady, Known::Steady),
                );
            }
            Entry::Occupied(_) => {}
        }
        header
    }

    fn make_room(&mut self) {
        let kept: Vec<_> = self.known.drain().filter(|(_, known)| !matches!(known, Known::SeenOnce)).collect();
        if kept.len() < SHAPES_KEPT / 2 {
            self.known.extend(kept);
        }
    }
}

impl Layout {
    fn of(header: &Header, is_single: bool) -> Option<Self> {
        let [start, end] = header.time_span.map(u8::try_from);
        Some(Self {
            format: header.format,
            level: header.level,
            has_time: header.time.is_some(),
            is_single,
            message_start: header.message_start.try_into().ok()?,
            time_span: [start.ok()?, end.ok()?],
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const LINES: [&str; 14] = [
        "E0504 10:11:12.000001       7 a.go:3] x",
        "I0504 10:11:12.000001 7 a.go:3] the first of two W0504 10:11:13.000001 7 a.go:4] the second",
        r#"{"level":"error","ts":1935655872.5,"msg":"x"}"#,
        r#"{"level":50,"time":1935655872000,"pid":1}"#,
        r#"{"ts":1.935655872e+09,"msg":"the first of two records"}{"ts":1.935655873e+09}"#,
        r#"{"t":"2031-05-04T10:11:12Z","ts":"2031-05-04T10:11:13Z","v":0}"#,
        r#"time="2031-05-04T10:11:12Z" msg="the first of two" time="2031-05-04T10:11:13Z" msg=x"#,
        "ts=01935655872 msg=x",
        "1.935655872e+09\tINFO\tx",
        "1935655872\terror\tx",
        "[2031-05-04 10:11:12,742] INFO x",
        "ERRO[2031-05-04T10:11:12Z] x",
        "[  130.000001] EXT4-fs (sda): x",
        "04 May 2031 10:11:12.1 x",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..ProptestConfig::default() })]
        #[test]
        fn a_remembered_header_is_the_parsed_one_whatever_digits_came_first(
            line in prop::sample::select(&LINES[..]),
            changes in prop::collection::vec((0..60usize, b'0'..=b'9', any::<bool>()), 1..12),
        ) {
            let (mut headers, mut changed) = (Headers::default(), line.as_bytes().to_vec());
            for (nth, digit, starts_over) in changes {
                if starts_over {
                    changed = line.into();
                }
                let digits: Vec<_> = (0..changed.len()).filter(|&at| changed[at].is_ascii_digit()).collect();
                changed[digits[nth % digits.len()]] = digit;
                let (read, parsed) = (headers.read(&changed, false, true), Header::parse(&changed, false));
                prop_assert_eq!(Header { shape: None, is_single: false, ..read }, parsed);
                prop_assert_eq!(flattened::next_record(&changed, &read), flattened::next_record(&changed, &parsed));
            }
        }
    }
}
