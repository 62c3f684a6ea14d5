//! A signature, with its names resolved and its patterns ready to run.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::effect::{EffectGraph, Effects};
use super::format::{Confidence, Kind, SignatureSpec};
use super::pattern::{Pattern, patterns};
use crate::time::parse_span;

/// A position in the database, which is sorted by id.
pub(crate) type SignatureId = usize;

/// Which of a signature's patterns a line matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Slot {
    Main,
    Before,
    After,
    /// The line whose absence is the evidence.
    Awaited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Rule {
    pub signature: SignatureId,
    pub slot: Slot,
}

/// Effects and other signatures, which `explains` and `clears` may mix.
#[derive(Debug, Default)]
pub(crate) struct Links {
    pub effects: Effects,
    pub signatures: Vec<SignatureId>,
}

#[derive(Debug)]
pub(crate) struct Absence {
    pub within: i64,
    pub or_when: Effects,
}

/// One known failure, symptom, harmless line or sign of recovery.
#[derive(Debug)]
pub struct Signature {
    pub(crate) id: String,
    /// What the file gave, less the patterns, which have moved to the fields below.
    pub(crate) spec: Box<SignatureSpec>,
    pub(crate) patterns: Vec<(Slot, Pattern)>,
    pub(crate) with: Vec<Pattern>,
    pub(crate) unless: Vec<Pattern>,
    pub(crate) capture: Vec<Pattern>,
    pub(crate) component: Vec<Pattern>,
    pub(crate) fields: Vec<(String, Pattern)>,
    pub(crate) overrides: Vec<SignatureId>,
    pub(crate) shows: Effects,
    pub(crate) explains: Links,
    pub(crate) clears: Links,
    pub(crate) min_duration: i64,
    pub(crate) absence: Option<Absence>,
}

/// What a name in one signature may refer to.
pub(super) struct Names<'a> {
    pub graph: &'a EffectGraph,
    pub signature: &'a dyn Fn(&str) -> Option<SignatureId>,
}

impl Names<'_> {
    fn links(&self, names: &[String]) -> Result<Links, (String, String)> {
        let mut links = Links::default();
        for name in names {
            match ((self.signature)(name), self.graph.named(name)) {
                (Some(signature), _) => links.signatures.push(signature),
                (None, effect) if effect.is_empty() => {
                    return Err((format!("no effect or signature is named {name}"), name.clone()));
                }
                (None, effect) => links.effects = links.effects | effect,
            }
        }
        Ok(links)
    }
}

impl Signature {
    /// Fails with a reason and the text to blame.
    pub(super) fn new(id: String, mut spec: Box<SignatureSpec>, names: &Names<'_>) -> Result<Self, (String, String)> {
        let span = |text: &str| {
            parse_span(text).ok_or_else(|| (format!("{text} is no span like 90s, 5m or 2h"), text.to_owned()))
        };
        let effects = |list: &[String], field: &str| names.graph.set(list).map_err(|reason| (reason, field.to_owned()));
        let awaited = spec.not_followed_by.as_mut().map(|absence| take(&mut absence.patterns)).unwrap_or_default();
        let slots = [
            (Slot::Main, take(&mut spec.patterns)),
            (Slot::Before, take(&mut spec.preceded_by)),
            (Slot::After, take(&mut spec.followed_by)),
            (Slot::Awaited, awaited),
        ];
        let absence = match &spec.not_followed_by {
            Some(absence) => {
                Some(Absence { within: span(&absence.within)?, or_when: effects(&absence.or_when, "or_when")? })
            }
            None => None,
        };
        let mut slotted = Vec::with_capacity(slots.iter().map(|(_, specs)| specs.len()).sum());
        for (slot, specs) in slots {
            slotted.extend(specs.into_iter().map(|spec| (slot, spec.into())));
        }
        Ok(Self {
            patterns: slotted,
            with: patterns(take(&mut spec.with)),
            unless: patterns(take(&mut spec.unless)),
            capture: patterns(take(&mut spec.capture)),
            component: patterns(take(&mut spec.component)),
            fields: spec
                .state
                .iter_mut()
                .flat_map(|state| take(&mut state.fields))
                .map(|(name, spec)| (name, spec.into()))
                .collect(),
            overrides: names.links(&spec.overrides)?.signatures,
            shows: effects(&spec.shows, "shows")?,
            explains: names.links(&spec.explains)?,
            clears: names.links(&spec.clears)?,
            min_duration: spec.min_duration.as_deref().map_or(Ok(0), span)?,
            absence,
            id,
            spec,
        })
    }

    /// The id, such as `network/api-service-unreachable`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Where the cause lies, such as `network`.
    pub fn area(&self) -> &str {
        self.id.split('/').next().unwrap_or_default()
    }

    /// `cause`, `symptom`, `harmless` or `recovery`.
    pub fn kind(&self) -> &'static str {
        match self.spec.kind {
            Kind::Cause => "cause",
            Kind::Symptom => "symptom",
            Kind::Harmless => "harmless",
            Kind::Recovery => "recovery",
        }
    }

    /// The title, with its placeholders left general.
    pub fn title(&self) -> String {
        super::placeholder::fill(&self.spec.title, |_| None)
    }

    /// What it means and why it happens, with its placeholders left general.
    pub fn explanation(&self) -> String {
        super::placeholder::fill(&self.spec.explanation, |_| None)
    }

    pub(crate) fn has(&self, slot: Slot) -> bool {
        self.patterns.iter().any(|(known, _)| *known == slot)
    }

    /// Whether other lines decide if a hit counts.
    pub(crate) fn is_conditional(&self) -> bool {
        self.patterns.last().is_some_and(|(slot, _)| *slot != Slot::Main)
    }

    /// Whether a single hit is enough to report.
    pub(crate) fn stands_alone(&self) -> bool {
        self.spec.standalone != Some(false) && self.spec.min_count.unwrap_or(1) <= 1 && self.min_duration == 0
    }

    pub(crate) fn is_trouble(&self) -> bool {
        matches!(self.spec.kind, Kind::Cause | Kind::Symptom)
    }

    /// Whether it names only a component's family of errors, and leaves the particular one to the line.
    pub(crate) fn is_family(&self) -> bool {
        self.spec.generic && self.spec.chain.is_none()
    }

    pub(crate) fn is_sure(&self) -> bool {
        self.spec.kind == Kind::Cause && self.spec.confidence == Confidence::High
    }

    /// How much a hit tells. On one record, the more specific signature wins.
    pub(crate) fn specificity(&self) -> Specificity {
        let to_any_target =
            self.spec.chain.as_ref().map(|chain| chain.targets.iter().any(|target| target == super::chain::ANY));
        match (self.spec.kind, to_any_target, self.spec.generic) {
            (Kind::Harmless | Kind::Recovery, ..) => Specificity::Harmless,
            (_, Some(true), false) if self.is_sure() && self.stands_alone() => Specificity::Generic,
            (_, Some(true), _) => Specificity::BareFailure,
            (_, Some(false), _) if self.spec.standalone == Some(false) => Specificity::BareFailure,
            (_, Some(false), false) => Specificity::Chain,
            (Kind::Cause, None, false) => Specificity::Cause,
            (Kind::Cause, _, true) | (_, Some(false), true) => Specificity::Generic,
            (Kind::Symptom, None, false) => Specificity::Symptom,
            (Kind::Symptom, None, true) => Specificity::GenericSymptom,
        }
    }

    pub(crate) fn all_patterns(&self) -> impl Iterator<Item = &Pattern> {
        let listed =
            self.patterns.iter().map(|(_, pattern)| pattern).chain(self.fields.iter().map(|(_, pattern)| pattern));
        listed.chain(&self.with).chain(&self.unless).chain(&self.capture).chain(&self.component)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Specificity {
    GenericSymptom,
    Symptom,
    BareFailure,
    Generic,
    Chain,
    Cause,
    Harmless,
}
