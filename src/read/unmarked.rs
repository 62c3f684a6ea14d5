//! The part of routing that deals with lines that have no envelope and no time: prompts, prose, parts of objects, plain output.

use super::router::Router;
use crate::frame::envelope::{Envelope, Opener};
use crate::frame::prose::without_guesses;
use crate::frame::section::{Context, Section, is_kubectl_failure, section};
use crate::parse::{Format, Header, timestamp};
use crate::scan::with_digits;
use crate::scope::Scope;
use crate::state::describe::Description;
use crate::state::document::Document;
use crate::state::manifest;
use crate::state::rows::Tables;
use crate::text::{decode, shorten};

/// Whether every line of this shape is a program's plain output, and none of the many other things that such a line can be,
/// unless the router [expects them](Router::expects_unmarked_lines).
pub(super) fn is_plain_output(line: &[u8], header: &Header, context: Context) -> bool {
    [b'0', b'1'].map(|digit| with_digits(line, digit)).iter().all(|bytes| {
        let line = decode(bytes);
        !Opener::default().open_unmarked(&mut Envelope { body: bytes, ..Envelope::default() })
            && section_at(&line, header, context).is_none()
            && !is_kubectl_failure(bytes)
            && !line.starts_with("-- ")
            && Document::open(&line, false).is_none()
            && Tables::default().row(&line, 0).is_none()
            && Description::open(&line).is_none()
    })
}

fn section_at(line: &str, header: &Header, context: Context) -> Option<Section> {
    let may_be_prose = header.format == Format::Bare && !line.starts_with([' ', '\t']);
    section(line, context).filter(|section| *section != Section::Prose || may_be_prose)
}

impl Router {
    /// Whether the lines so far could give a meaning to one that has none of its own.
    pub(super) fn expects_unmarked_lines(&self) -> bool {
        self.opens_yaml || self.opener.knows_prefixes() || self.state.is_in_table()
    }

    /// Takes a line that a person may have handled, and that seems to have no envelope and no time.
    #[inline(never)]
    pub(super) fn unmarked_line(&mut self, mut envelope: Envelope<'_>, header: Header, number: u64) {
        if header.format == Format::Bare && self.opener.open_unmarked(&mut envelope) {
            self.marked_line(&envelope, envelope.header(), number, true);
        } else {
            self.any_text(envelope, header, number);
        }
    }

    fn any_text(&mut self, envelope: Envelope<'_>, header: Header, number: u64) {
        let line = decode(envelope.body);
        let section = section_at(&line, &header, self.context);
        let is_prose = section == Some(Section::Prose);
        self.context.has_seen_prose |= is_prose;
        if is_kubectl_failure(envelope.body) || matches!(section, Some(Section::Container(_))) {
            self.kubectl_lines += 1;
            self.kubectl_failure =
                self.kubectl_failure.take().or_else(|| section.is_none().then(|| shorten(&line, 300)));
        }
        // journalctl's opening line has the year that its other lines lack.
        if self.summary.dates.is_empty()
            && let Some((_, time)) = line.strip_prefix("-- ").and_then(|rest| rest.rsplit_once(" at "))
        {
            self.summary.dates.extend(
                time.get(4..)
                    .and_then(|time| timestamp::field(time.as_bytes()))
                    .map(|time| (self.source.root.clone(), time)),
            );
        }
        if self.opens_yaml && line.starts_with("# ") {
            return;
        }
        let is_manifest = std::mem::take(&mut self.opens_yaml) && manifest::may_start(&line);
        match section {
            Some(section) if !is_prose => return self.start_section(section),
            _ if self.is_ignoring => return,
            Some(prose) => self.start_section(prose),
            None if self.open_document(&line, number, is_manifest) || self.state_line(&line, number) => return,
            None => {}
        }
        let said = if is_prose && !self.context.is_fenced { without_guesses(&line) } else { line };
        self.records(&Envelope { body: said.as_bytes(), ..envelope }, header, number, true, is_prose);
    }

    fn start_section(&mut self, section: Section) {
        self.recorder.flush(b"");
        self.end_text_state();
        let streams = &mut self.recorder.streams;
        self.is_ignoring = section == Section::Ignored;
        match section {
            Section::Output { scope, is_previous } => streams.start_section(scope, is_previous),
            Section::Prose | Section::Ignored => streams.start_section(Scope::default(), false),
            Section::Fence { is_yaml } => {
                self.context.is_fenced = !self.context.is_fenced;
                self.opens_yaml = is_yaml;
                // People put the command above the block that holds its output.
                if !self.context.is_fenced || streams.has_section_begun() {
                    streams.start_section(Scope::default(), false);
                }
            }
            Section::Container(name) => {
                let scope = Scope { container: Some(name), ..streams.section.scope.clone() };
                streams.start_section(scope, streams.section.run == crate::input::Run::Previous);
            }
            Section::Unit(unit) => {
                streams.start_section(Scope::default(), false);
                streams.section.unit = Some(unit);
            }
            Section::SternPrefix(prefix) => self.opener.announce(prefix.as_bytes()),
        }
    }
}
