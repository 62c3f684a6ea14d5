//! Tells which of a source's streams a line belongs to.

use std::hash::BuildHasher;

use foldhash::HashMap;

use crate::frame::envelope::Sender;
use crate::input::{Attribution, Run, Source};
use crate::scope::Scope;
use crate::summary::{Channel, Stream, StreamId};
use crate::text::decode;

/// Beyond this many in one file, further senders share the last stream.
const MOST_STREAMS: usize = 50_000;

#[derive(Clone)]
pub(super) struct Streams {
    source: Source,
    pub list: Vec<Stream>,
    /// Whose lines these are when they do not say. A prompt or a heading changes it.
    pub section: StreamId,
    by_id: HashMap<StreamId, usize>,
    by_sender: HashMap<Vec<u8>, usize>,
    /// The streams of this section that nothing names, by channel.
    unnamed: [Option<usize>; 3],
    /// The last sender, which is most often the next one too.
    last_sender: [Vec<u8>; 5],
    key: Vec<u8>,
    stream_of_key: usize,
}

impl Streams {
    pub fn new(source: &Source) -> Self {
        let origin = &source.origin;
        let section = StreamId {
            scope: origin.scope.clone(),
            unit: origin.unit.clone(),
            run: origin.run.clone(),
            channel: Channel::Log,
        };
        Self {
            source: source.clone(),
            list: Vec::new(),
            section,
            by_id: HashMap::default(),
            by_sender: HashMap::default(),
            unnamed: [None; 3],
            last_sender: Default::default(),
            key: Vec::new(),
            stream_of_key: 0,
        }
    }

    pub fn start_section(&mut self, scope: Scope, is_previous: bool) {
        let run = if is_previous { Run::Previous } else { self.source.origin.run.clone() };
        self.section = StreamId { scope: scope.or(&self.source.origin.scope), unit: None, run, channel: Channel::Log };
        self.unnamed = [None; 3];
    }

    pub fn has_section_begun(&self) -> bool {
        self.unnamed.iter().any(Option::is_some)
    }

    #[inline(always)]
    pub fn of_sender(&mut self, sender: &Sender<'_>) -> usize {
        if sender.is_unknown() {
            return self.unnamed(Channel::Log);
        }
        let parts = sender.parts();
        let is_last = |(part, last): (&&[u8], &Vec<u8>)| part.len() == last.len() && (part.is_empty() || part == last);
        if !parts.iter().zip(&self.last_sender).all(is_last) {
            self.change_sender(parts);
        }
        self.stream_of_key
    }

    #[inline(never)]
    fn change_sender(&mut self, parts: [&[u8]; 5]) {
        self.key.clear();
        for (part, last) in parts.iter().zip(&mut self.last_sender) {
            (*part).clone_into(last);
            self.key.extend_from_slice(part);
            self.key.push(b'/');
        }
        self.stream_of_key = self.by_sender.get(&self.key).copied().unwrap_or_else(|| self.add_sender(parts));
    }

    /// Keeps the streams that `is_kept` names, and those of this section. Returns the new index of each.
    #[cfg(feature = "cli")]
    pub fn retain(&mut self, mut is_kept: Vec<bool>) -> Vec<usize> {
        self.unnamed.iter().flatten().for_each(|&stream| is_kept[stream] = true);
        let count = |next: &mut usize, &kept| Some(std::mem::replace(next, *next + usize::from(kept)));
        let moved: Vec<_> = is_kept.iter().scan(0, count).collect();
        let mut verdicts = is_kept.iter();
        self.list.retain(|_| verdicts.next() == Some(&true));
        let renumber = |stream: &mut usize| is_kept[std::mem::replace(stream, moved[*stream])];
        self.by_id.retain(|_, stream| renumber(stream));
        self.by_sender.retain(|_, stream| renumber(stream));
        self.unnamed.iter_mut().flatten().for_each(|stream| *stream = moved[*stream]);
        self.last_sender = Default::default();
        moved
    }

    fn add_sender(&mut self, parts: [&[u8]; 5]) -> usize {
        let [node, namespace, pod, container, unit] =
            parts.map(|part| (!part.is_empty()).then(|| decode(part).into_owned()));
        let named = Scope { node, namespace, pod, container, object: None };
        // A container's output may hold another host's journal, but it is still that container's. And the
        // path knows a node's name better than the journal, which gives only the host's.
        let scope = match &self.source.origin.scope {
            origin
                if origin.pod.is_some()
                    && (self.source.origin.attribution == Attribution::Layout || named.pod.is_none()) =>
            {
                origin.clone()
            }
            origin => Scope { node: origin.node.clone(), ..Scope::default() }.or(&named).or(&Scope {
                namespace: self.section.scope.namespace.clone().filter(|_| origin.pod.is_none()),
                ..Scope::default()
            }),
        };
        let index = self.named(StreamId {
            unit: unit.filter(|_| scope.pod.is_none()),
            scope,
            run: self.section.run.clone(),
            channel: Channel::Log,
        });
        if self.by_sender.len() < MOST_STREAMS {
            self.by_sender.insert(self.key.clone(), index);
        }
        index
    }

    pub fn of_subject(&mut self, subject: Scope, channel: Channel) -> usize {
        if subject.is_empty() {
            self.unnamed(channel)
        } else {
            self.named(StreamId { scope: subject, channel, ..StreamId::default() })
        }
    }

    fn named(&mut self, id: StreamId) -> usize {
        if let Some(&known) = self.by_id.get(&id) {
            return known;
        }
        let index = self.add(id.clone());
        if self.by_id.len() < MOST_STREAMS {
            self.by_id.insert(id, index);
        }
        index
    }

    #[inline]
    pub fn unnamed(&mut self, channel: Channel) -> usize {
        self.unnamed[channel as usize].unwrap_or_else(|| self.add_unnamed(channel))
    }

    #[cold]
    fn add_unnamed(&mut self, channel: Channel) -> usize {
        let index = self.add(StreamId { channel, ..self.section.clone() });
        *self.unnamed[channel as usize].insert(index)
    }

    fn add(&mut self, id: StreamId) -> usize {
        if self.list.len() < MOST_STREAMS {
            let Source { name, root, origin } = &self.source;
            let label = origin.label.clone().filter(|_| id.channel == Channel::Log);
            // A prefix or a prompt that names another pod is no guess.
            let is_renamed = origin.attribution == Attribution::Guess && id.scope.pod != origin.scope.pod;
            let mut stream = Stream {
                root: root.clone(),
                source: name.clone(),
                id,
                attribution: if is_renamed { Attribution::None } else { origin.attribution },
                label,
                ..Stream::default()
            };
            stream.names_digest = foldhash::quality::FixedState::default().hash_one(stream.known_names());
            self.list.push(stream);
        }
        self.list.len() - 1
    }
}
