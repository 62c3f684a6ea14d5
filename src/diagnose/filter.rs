//! Narrows a report to a time, a namespace or a node.

use std::str::FromStr;

use super::Case;
use super::occurrence::{Occurrence, Standing};
use crate::parse::timestamp;
use crate::scope::Scope;
use crate::summary::Burst;
use crate::time::{Basis, Stamp, parse_span};

/// One end of a time range: a date and time, or a span back from the end of the input, such as `2h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeBound(Stamp);

/// Text that is no [`TimeBound`].
#[derive(Debug, thiserror::Error)]
#[error("expected a time such as 2031-05-04T10:00:00Z or 2031-05-04, or a span such as 90m, 2h or 3d")]
#[non_exhaustive]
pub struct TimeBoundError;

impl FromStr for TimeBound {
    type Err = TimeBoundError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let whole = |text: String| {
            timestamp::iso(text.as_bytes()).ok().filter(|(rest, _)| rest.is_empty()).map(|(_, time)| time)
        };
        let dated = || ["", ":00", "T00:00:00"].iter().find_map(|rest| whole(format!("{text}{rest}")));
        parse_span(text).map(Stamp::ago).or_else(dated).map(Self).ok_or(TimeBoundError)
    }
}

/// Which findings to report. A finding whose time or place the input does not tell is kept.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Leave out what ended before this.
    pub since: Option<TimeBound>,
    /// Leave out what began after this.
    pub until: Option<TimeBound>,
    /// Keep only these namespaces, and what belongs to none. Empty keeps all.
    pub namespaces: Vec<String>,
    /// Keep only these nodes, and what belongs to none. Empty keeps all.
    pub nodes: Vec<String>,
}

impl Filter {
    /// What a reader must know to take the report rightly, above all that a name fits nothing.
    pub(super) fn notes(&self, cases: &[Case<'_>]) -> Vec<String> {
        let places = || {
            cases.iter().flat_map(|case| {
                case.streams
                    .iter()
                    .map(|stream| stream.id.scope.clone())
                    .chain(case.cluster.all().map(|stored| stored.object.scope()))
            })
        };
        let is_node = |name: &String| {
            places().any(|place| place.node.as_ref() == Some(name))
                || cases.iter().any(|case| case.cluster.node_named(name).is_some())
        };
        let namespaces = self
            .namespaces
            .iter()
            .filter(|name| !places().any(|place| place.namespace.as_ref() == Some(name)))
            .map(|name| ("namespace", name));
        let unknown = namespaces.chain(self.nodes.iter().filter(|name| !is_node(name)).map(|name| ("node", name)));
        let is_set =
            self.since.is_some() || self.until.is_some() || !self.namespaces.is_empty() || !self.nodes.is_empty();
        let general = is_set.then(|| {
            "This report is filtered: findings outside the time, namespaces or nodes asked for are left out.".to_owned()
        });
        general
            .into_iter()
            .chain(unknown.map(|(kind, name)| format!("Nothing in the input belongs to a {kind} named {name}.")))
            .collect()
    }

    pub(super) fn admits_place(&self, case: &Case<'_>, places: [&Scope; 2]) -> bool {
        let admits = |wanted: &[String], is_wanted: &dyn Fn(&str, &str) -> bool, known: [&Option<String>; 2]| {
            wanted.is_empty()
                || known.iter().all(|part| part.is_none())
                || known.into_iter().flatten().any(|part| wanted.iter().any(|name| is_wanted(name, part)))
        };
        let is_node = |name: &str, node: &str| {
            name == node || case.cluster.node_named(name).is_some_and(|known| known.name == node)
        };
        admits(&self.namespaces, &|name, namespace| name == namespace, places.map(|place| &place.namespace))
            && admits(&self.nodes, &is_node, places.map(|place| &place.node))
    }

    pub(super) fn admits_time(&self, case: &Case<'_>, first: Option<Stamp>, last: Option<Stamp>) -> bool {
        // How long after the bound a time is.
        let after = |bound: Option<TimeBound>, time: Option<Stamp>| match (bound?.0, time?) {
            (Stamp { basis: Basis::Age, millis }, time) => Some(-millis - case.clock.age(Some(time))?),
            (bound, time) if time.basis == Basis::Yearless => {
                time.in_years_around(bound).filter_map(|dated| dated.since(bound)).min_by_key(|gap| gap.abs())
            }
            (bound, time) => time.since(bound),
        };
        after(self.since, last).is_none_or(|gap| gap >= 0) && after(self.until, first).is_none_or(|gap| gap <= 0)
    }

    pub(super) fn apply(&self, case: &Case<'_>, occurrences: &mut [Occurrence<'_>]) {
        let has_bounds = self.since.is_some() || self.until.is_some();
        for occurrence in occurrences {
            let all: Vec<Burst> = if has_bounds { occurrence.bursts(case).collect() } else { Vec::new() };
            let is_inside = |burst: &Burst| self.admits_time(case, Some(burst.first), Some(burst.last));
            let inside: Vec<Burst> = all.iter().copied().filter(is_inside).collect();
            let is_in_time = if all.is_empty() {
                self.admits_time(case, occurrence.first, occurrence.last)
            } else {
                !inside.is_empty()
            };
            if !is_in_time || !self.admits_place(case, [&occurrence.emitter, &occurrence.subject]) {
                occurrence.set(Standing::FilteredOut, "It is outside the time, namespace or node asked for.");
            } else if inside.len() < all.len() {
                occurrence.count = inside.iter().map(|burst| burst.count).sum();
                (occurrence.first, occurrence.last) =
                    (inside.first().map(|burst| burst.first), inside.last().map(|burst| burst.last));
                occurrence.bursts_asked_for = Some(inside.into());
            }
        }
    }
}
