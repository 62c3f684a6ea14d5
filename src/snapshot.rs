//! The way in for what `kubectl kause` fetches. It serves that command alone, and is no part of the stable API.

use std::time::{SystemTime, UNIX_EPOCH};

use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use serde_json::Value;

use crate::input::{Attribution, Consumer, Content, Loss, Origin, Run, Skip, Source};
use crate::report::anonymize::{StandIns, whole_words};
use crate::state::Fidelity;
use crate::time::Stamp;
use crate::{Analysis, Report, Scope};

/// One container's log, or objects as JSON.
pub struct Part {
    /// The command that prints it.
    pub source: String,
    /// Whose log it is.
    pub log: Option<LogOwner>,
    pub bytes: Vec<u8>,
}

pub struct LogOwner {
    pub namespace: String,
    pub pod: String,
    pub container: String,
    /// Whether the run is over, so that the log ends with the program's last words.
    pub has_ended: bool,
}

/// Something that was not fetched, or not all of it.
#[derive(Clone)]
pub struct Gap {
    pub source: String,
    pub reason: String,
    /// Whether the answer may be wrong without it.
    pub is_lost: bool,
}

pub struct Snapshot<'a> {
    pub name: &'a str,
    pub taken: SystemTime,
    pub parts: Vec<&'a Part>,
    pub gaps: &'a [Gap],
    /// Whether an error counts only where it touches something unwell, as in an archive, or by itself, as in a pipe.
    pub needs_impact: bool,
}

impl Snapshot<'_> {
    /// Reads it all as one cluster, into an analysis that has read nothing else.
    pub fn read_into(&self, analysis: &mut Analysis) {
        // What was fetched from a cluster is in memory anyway, and must not reach the disk.
        analysis.stash = crate::summary::Stash::with_room(usize::MAX);
        let analysis = &*analysis;
        let skip = |source: &str, reason: String, loss| {
            analysis.skip(Skip { loss, root: self.name.into(), reason: reason.into(), source: source.into() });
        };
        crate::input::ensure_pool();
        self.parts.par_iter().for_each(|part| {
            let source = Source { name: part.source.as_str().into(), root: self.name.into(), origin: part.origin() };
            if let Err(error) = Consumer::read(analysis, &source, &mut part.bytes.as_slice()) {
                skip(&part.source, format!("read only in part: {error}"), Loss::Bytes);
            }
        });
        for gap in self.gaps {
            skip(&gap.source, gap.reason.clone(), if gap.is_lost { Loss::Bytes } else { Loss::None });
        }
        let mut summary = analysis.summary();
        summary.note_collection(self.name.into(), stamp(self.taken));
        // Only whole objects make a picture of the cluster, in which a fault is expected to show.
        if !self.needs_impact {
            summary.objects.iter_mut().for_each(|stored| stored.object.fidelity = Fidelity::Description);
        }
    }
}

impl Part {
    fn origin(&self) -> Origin {
        let Some(owner) = &self.log else { return Origin { content: Content::Objects, ..Origin::default() } };
        let pod = Scope::of_object("Pod", Some(&owner.namespace), &owner.pod);
        Origin {
            content: Content::Log,
            scope: Scope { container: Some(owner.container.clone()), ..pod },
            run: if owner.has_ended { Run::Previous } else { Run::Current },
            attribution: Attribution::Layout,
            ..Origin::default()
        }
    }
}

fn stamp(time: SystemTime) -> Stamp {
    Stamp::exact(time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64))
}

pub fn rfc3339(time: SystemTime) -> String {
    stamp(time).to_rfc3339().unwrap_or_default()
}

/// `report` with stand-ins, for one that was put together from several analyses. `places` names nodes and namespaces.
pub fn anonymized(report: &Report, places: impl Iterator<Item = Scope>) -> serde_json::Result<Report> {
    let mut stand_ins = StandIns::default();
    places.for_each(|place| stand_ins.learn_scope(&place));
    let mut json = serde_json::to_value(report)?;
    // A name can turn up before the line that shows it to be one.
    replace_names(&mut json.clone(), &mut stand_ins);
    stand_ins.start_over();
    replace_names(&mut json, &mut stand_ins);
    serde_json::from_value(json)
}

fn replace_names(json: &mut Value, stand_ins: &mut StandIns) {
    const OWN_WORDS: [&str; 8] =
        ["id", "follows_from", "fingerprint", "area", "kind", "confidence", "verdict", "references"];
    match json {
        Value::String(text) => {
            let last = text.matches('…').count();
            let pieces = text.split('…').enumerate().map(|(index, piece)| whole_words(piece, index > 0, index < last));
            *text = pieces.map(|piece| stand_ins.replace(piece)).collect::<Vec<_>>().join("…");
        }
        Value::Array(items) => items.iter_mut().for_each(|item| replace_names(item, stand_ins)),
        Value::Object(fields) => {
            // The match moves, and a neighbouring line may have been cut inside a name.
            fields.retain(|key, _| !matches!(key.as_str(), "highlight" | "before" | "after"));
            let fields = fields.iter_mut().filter(|(key, _)| !OWN_WORDS.contains(&key.as_str()));
            fields.for_each(|(_, field)| replace_names(field, stand_ins));
        }
        _ => {}
    }
}
