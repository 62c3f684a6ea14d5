//! A pattern as written, with what is worked out from it before any run.

use regex_syntax::hir::HirKind;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::needs::{Need, needs, reads_digits};

#[derive(Clone, Debug, Default)]
pub(crate) struct PatternSpec {
    pub source: String,
    pub anchors: Vec<String>,
    pub needs: Vec<Need>,
    pub reads_digits: bool,
    /// Whether it matches just its one anchor.
    pub is_literal: bool,
}

impl PatternSpec {
    pub fn new(source: &str) -> Self {
        Self { source: source.to_owned(), ..Self::default() }
    }

    /// Checks the syntax, and works out the other fields.
    pub fn prepare(&mut self) -> Result<(), String> {
        self.work_out(false)
    }

    /// For a pattern that is tried only on a text with one of its anchors.
    pub fn prepare_anchored(&mut self) -> Result<(), String> {
        self.work_out(true)?;
        if self.anchors.is_empty() {
            return Err(format!(
                "the pattern has no anchor: every way through it needs a literal of {} characters",
                super::anchor::SHORTEST
            ));
        }
        Ok(())
    }

    fn work_out(&mut self, is_anchor_seen: bool) -> Result<(), String> {
        let parsed = regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build().parse(&self.source);
        let pattern = parsed.map_err(|error| match error {
            regex_syntax::Error::Parse(error) => format!("bad pattern: {}", error.kind()),
            regex_syntax::Error::Translate(error) => format!("bad pattern: {}", error.kind()),
            error => format!("bad pattern: {error}"),
        })?;
        self.anchors = super::anchor::anchors(&pattern);
        self.is_literal =
            matches!(pattern.kind(), HirKind::Literal(_)) && self.anchors.len() == 1 && !self.source.contains("(?");
        self.needs = needs(&pattern, if is_anchor_seen { &self.anchors } else { &[] });
        self.reads_digits = reads_digits(&pattern);
        Ok(())
    }
}

/// The prepared form is a list of the fields.
impl Serialize for PatternSpec {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.source, &self.anchors, &self.needs, self.reads_digits, self.is_literal).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PatternSpec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm)
    }
}

struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = PatternSpec;

    fn expecting(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("a pattern in quotes")
    }

    fn visit_str<E>(self, source: &str) -> Result<PatternSpec, E> {
        Ok(PatternSpec::new(source))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, parts: A) -> Result<PatternSpec, A::Error> {
        let (source, anchors, needs, reads_digits, is_literal) =
            Deserialize::deserialize(serde::de::value::SeqAccessDeserializer::new(parts))?;
        Ok(PatternSpec { source, anchors, needs, reads_digits, is_literal })
    }
}
