//! The part of routing that deals with objects: documents, descriptions and tables.

use super::recorder::Destination;
use super::router::Router;
use crate::input::{Content, Loss};
use crate::parse::{Header, Level};
use crate::state::describe::{Description, Role};
use crate::state::document::{Document, Piece};
use crate::state::rows::{Row, Tables};
use crate::state::{Message, Object, Sheet};
use crate::summary::{Channel, Stored};
use crate::text::indent;

#[derive(Clone, Default)]
pub(super) struct TextState {
    document: Option<Document>,
    /// What the document's last line finished.
    pieces: Vec<Piece>,
    description: Option<Description>,
    tables: Tables,
    /// Set while text that was no document is read again as a log.
    is_rereading: bool,
    has_reported_damage: bool,
    has_reported_limit: bool,
}

impl TextState {
    pub fn is_in_object(&self) -> bool {
        self.document.is_some() || self.description.is_some()
    }

    #[inline(always)]
    pub fn leaves_unread(&self, line: &[u8]) -> bool {
        self.document.as_ref().is_some_and(|document| document.leaves_unread(line))
    }

    pub fn is_in_table(&self) -> bool {
        self.tables.has_header()
    }
}

impl Router {
    pub(super) fn open_document(&mut self, text: &str, number: u64, is_expected: bool) -> bool {
        let line = text.as_bytes();
        // A description has keys of its own that look like YAML.
        if self.state.is_rereading || (self.state.description.is_some() && indent(line) > 0) {
            return false;
        }
        self.state.document = Document::open(text, is_expected);
        if self.state.document.is_some() {
            self.recorder.flush(line);
        }
        self.continue_document(line, number)
    }

    #[inline(always)]
    pub(super) fn continue_document(&mut self, line: &[u8], number: u64) -> bool {
        let TextState { document: Some(document), pieces, .. } = &mut self.state else { return false };
        let is_taken = document.push(line, number, &mut |piece| pieces.push(piece));
        if !pieces.is_empty() {
            self.take_pieces();
        }
        if !is_taken {
            self.close_document();
        }
        is_taken
    }

    #[inline(never)]
    fn take_pieces(&mut self) {
        std::mem::take(&mut self.state.pieces).into_iter().for_each(|piece| self.piece(piece));
    }

    pub(super) fn close_document(&mut self) {
        if let Some(document) = self.state.document.take() {
            document.close(&mut |piece| self.piece(piece));
        }
    }

    fn piece(&mut self, piece: Piece) {
        let is_object_file = self.source.origin.content == Content::Objects;
        self.state.is_rereading = true;
        match piece {
            Piece::State(found) => {
                found.objects.into_iter().for_each(|object| self.store(object));
                found.messages.into_iter().for_each(|message| self.message(&message.text.clone(), 0, message));
                self.recorder.flush(b"");
            }
            Piece::Text { is_damaged: true, sheet }
                if is_object_file && !std::mem::replace(&mut self.state.has_reported_damage, true) =>
            {
                self.skip_object(&sheet, Loss::Unreadable, "is not valid YAML or JSON");
            }
            Piece::PastLimit { sheet, limit } => {
                if !std::mem::replace(&mut self.state.has_reported_limit, true) {
                    self.skip_object(&sheet, Loss::Bytes, limit);
                }
                if !is_object_file {
                    self.reread(&sheet);
                }
            }
            // A JSON log may lie where objects are expected.
            Piece::OtherJson(record, first, last)
                if !is_object_file || Header::parse(record.as_bytes(), false).level != Level::Unstated =>
            {
                self.log_line(record.as_bytes(), first, false);
                self.recorder.record.note_break(usize::MAX, last);
            }
            Piece::OtherJson(..) => {}
            Piece::Text { .. } if is_object_file => {}
            Piece::Text { sheet, .. } => self.reread(&sheet),
        }
        self.state.is_rereading = false;
    }

    fn reread(&mut self, sheet: &Sheet) {
        sheet.lines().for_each(|(line, number)| self.log_line(line.as_bytes(), number, true));
    }

    fn skip_object(&mut self, sheet: &Sheet, loss: Loss, flaw: &str) {
        let line = sheet.lines().next().map_or(1, |(_, number)| number);
        self.summary.skipped.push(self.source.skip(loss, &format!("the object at line {line} {flaw}")));
    }

    /// Takes `line` if it is part of a description or a table.
    pub(super) fn state_line(&mut self, line: &str, number: u64) -> bool {
        let margin = indent(line.as_bytes());
        let row = self.state.tables.row(line, number);
        let described =
            || Message { line: number, end_line: number, count: 1, level: Level::Warning, ..Message::default() };
        let message = match row {
            Some(Row::Header) => {
                self.close_description();
                None
            }
            Some(Row::Object(object, has_message)) => {
                let message = has_message.then(|| Message { subject: object.scope(), ..described() });
                self.store(*object);
                message
            }
            Some(Row::Event(event)) if event.subject.is_empty() => Some(Message {
                subject: self.state.description.as_ref().map(Description::scope).unwrap_or_default(),
                line: number,
                end_line: number,
                ..event
            }),
            Some(Row::Event(event)) => Some(Message { line: number, end_line: number, ..event }),
            None => match self.description_line(line, number) {
                Role::Message => Some(Message {
                    subject: self.state.description.as_ref().map(Description::scope).unwrap_or_default(),
                    ..described()
                }),
                Role::Field => None,
                Role::Other | Role::Next => return false,
            },
        };
        match message {
            Some(message) => self.message(&line[margin..], margin, message),
            None => self.recorder.flush(line.as_bytes()),
        }
        true
    }

    fn description_line(&mut self, line: &str, number: u64) -> Role {
        match self.state.description.as_mut().map(|description| description.push(line, number)) {
            Some(Role::Next) | None => {
                self.close_description();
                self.state.description = Description::open(line);
                self.state.description.as_mut().map_or(Role::Other, |description| description.push(line, number))
            }
            Some(role) => role,
        }
    }

    /// Starts the record of a message. Later lines may still continue it.
    fn message(&mut self, text: &str, margin: usize, message: Message) {
        let channel = if message.is_event { Channel::Events } else { Channel::Status };
        let stream = self.recorder.streams.of_subject(message.subject, channel);
        let header = Header { level: message.level, time: message.time, ..Header::default() };
        self.recorder.begin(
            text.as_bytes(),
            header,
            message.line,
            margin,
            Destination { count: message.count, since: message.since, ..Destination::to(stream) },
        );
        self.recorder.record.mark_as_row();
        self.recorder.record.note_break(usize::MAX, message.end_line);
    }

    fn store(&mut self, object: Object) {
        self.summary.objects.push(Stored {
            root: self.source.root.clone(),
            source: self.source.name.clone(),
            object: object.into(),
        });
    }

    #[inline]
    pub(super) fn close_description(&mut self) {
        if self.state.description.is_some() {
            self.state.description.take().into_iter().for_each(|description| self.store(description.close()));
        }
    }

    pub(super) fn end_text_state(&mut self) {
        self.close_description();
        self.state.tables.forget_header();
    }
}
