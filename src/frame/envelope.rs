//! What kubectl, stern, the journal and container runtimes put around a program's line.

use foldhash::HashSet;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while_m_n, take_while1};
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{eof, opt};
use nom::sequence::{delimited, preceded, terminated};

pub(crate) use super::wrapper::{is_no_wrapper_in_any_case, unwrap_json};
use crate::parse::timestamp::{self, Parsed};
use crate::parse::{Format, Header, Level};
use crate::text::{indent, is_name_byte, is_object_name};
use crate::time::Stamp;

/// Whose line it is, as far as its envelopes tell. Unknown parts are empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sender<'a> {
    pub node: &'a [u8],
    pub namespace: &'a [u8],
    pub pod: &'a [u8],
    pub container: &'a [u8],
    /// The journal's identifier of the program.
    pub unit: &'a [u8],
}

impl<'a> Sender<'a> {
    pub fn parts(&self) -> [&'a [u8]; 5] {
        [self.node, self.namespace, self.pod, self.container, self.unit]
    }

    #[inline]
    pub fn is_unknown(&self) -> bool {
        self.parts().iter().fold(0, |any, part| any | part.len()) == 0
    }
}

/// A line of a container's output that the runtime cut, to be joined with the next on the same channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fragment {
    pub is_stderr: bool,
    pub is_last: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Envelope<'a> {
    pub sender: Sender<'a>,
    pub time: Option<Stamp>,
    /// The severity that syslog or the journal recorded.
    pub level: Level,
    pub fragment: Option<Fragment>,
    pub body: &'a [u8],
}

/// Takes envelopes off lines. It remembers stern's prefixes, which are only words and cannot be told
/// from a message on a line that has no header.
#[derive(Clone, Default)]
pub(crate) struct Opener {
    stern_prefixes: HashSet<Vec<u8>>,
    journal: LastSender,
}

/// The last `host unit[pid]: `. The next line nearly always repeats it, and comparing is faster than parsing.
#[derive(Clone, Default)]
struct LastSender {
    text: Vec<u8>,
    host_length: usize,
    unit_length: usize,
}

impl LastSender {
    #[inline]
    fn parse<'a>(&mut self, input: &'a [u8]) -> Parsed<'a, (&'a [u8], &'a [u8])> {
        if !(self.text.ends_with(b" ") && input.starts_with(&self.text)) {
            let (rest, (host, unit)) = host_and_unit(input, false)?;
            (self.host_length, self.unit_length) = (host.len(), unit.len());
            self.text.clear();
            self.text.extend_from_slice(&input[..input.len() - rest.len()]);
        }
        Ok((
            &input[self.text.len()..],
            (&input[..self.host_length], &input[self.host_length + 1..][..self.unit_length]),
        ))
    }
}

const MOST_STERN_PREFIXES: usize = 10_000;

impl Opener {
    /// Takes off `--prefix`, a time stamp, and a CRI or journal header, in the order that they nest.
    #[inline(always)]
    pub fn open<'a>(&mut self, line: &'a [u8]) -> Envelope<'a> {
        let mut envelope = Envelope { body: line, ..Envelope::default() };
        envelope.open_outer(&mut self.journal);
        envelope
    }

    /// Tries the prefixes that only a missing header gives away. Returns whether there was one.
    pub fn open_unmarked<'a>(&mut self, envelope: &mut Envelope<'a>) -> bool {
        let line = envelope.body;
        if let Ok((body, (host, unit))) = untimed_journal(line) {
            *envelope = Envelope { sender: Sender { node: host, unit, ..Sender::default() }, body, ..*envelope };
            return true;
        }
        let mut words: [&[u8]; 3] = [b""; 3];
        let mut rest = line;
        for count in 1..=3 {
            let Some(end) = rest.iter().position(|&byte| byte == b' ').filter(|&end| is_object_name(&rest[..end]))
            else {
                break;
            };
            words.rotate_left(1);
            (words[2], rest) = (&rest[..end], &rest[end + 1..]);
            let prefix = &line[..line.len() - rest.len() - 1];
            if self.stern_prefixes.contains(prefix)
                || (words[2][0].is_ascii_lowercase() && (is_deployment_pod(words[1]) || starts_record(rest, prefix)))
            {
                if count > 1 {
                    self.announce(prefix);
                }
                let [namespace, pod, container] = words;
                *envelope = Envelope {
                    sender: Sender { namespace, pod, container, ..Sender::default() },
                    body: rest,
                    ..*envelope
                };
                envelope.open_outer(&mut self.journal);
                return true;
            }
        }
        false
    }

    pub fn knows_prefixes(&self) -> bool {
        !self.stern_prefixes.is_empty()
    }

    /// Notes that lines starting with `prefix` come from stern.
    pub fn announce(&mut self, prefix: &[u8]) {
        if self.stern_prefixes.len() < MOST_STERN_PREFIXES && !self.stern_prefixes.contains(prefix) {
            self.stern_prefixes.insert(prefix.to_vec());
        }
    }
}

/// Whether `name` ends in the two generated parts of a Deployment's pod, which have no vowels.
fn is_deployment_pod(name: &[u8]) -> bool {
    let mut generated = name
        .rsplit(|&byte| byte == b'-')
        .map(|part| part.iter().all(|byte| !b"aeiou.".contains(byte)).then_some(part.len()));
    matches!((generated.next(), generated.next(), generated.next()), (Some(Some(5)), Some(Some(8..=10)), Some(_)))
}

/// Whether `text` is surely a record of its own. Plain words before a date or a brace may be a sentence,
/// so those need a prefix that looks like it holds a generated name.
fn starts_record(text: &[u8], prefix: &[u8]) -> bool {
    let (after_key, is_generated) = (text.iter().find(|&&byte| !is_name_byte(byte)), prefix.contains(&b'-'));
    // Most lines that come here are plain words, which need no parsing.
    if !is_generated && after_key == Some(&b' ') && text.first().is_some_and(u8::is_ascii_lowercase) {
        return false;
    }
    let header = Header::parse(text, false);
    match header.format {
        Format::Klog => true,
        Format::Json | Format::Logfmt if header.time.is_some() => true,
        Format::Bare => false,
        _ => is_generated && (header.time.is_some() || header.format != Format::Text),
    }
}

impl<'a> Envelope<'a> {
    #[inline(always)]
    fn open_outer(&mut self, journal: &mut LastSender) {
        if matches!(self.body, [b'[' | b'<', ..]) && self.open_bracketed() {
            return;
        }
        if self.body.get(10) == Some(&b'T')
            && let Ok((rest @ ([] | [b' ', ..]), time)) = timestamp::iso(self.body)
        {
            (self.time, self.body) = (Some(time), rest.get(1..).unwrap_or_default());
            if self.body.starts_with(b"std")
                && let Ok((rest, fragment)) = cri_tags(self.body)
            {
                (self.fragment, self.body) = (Some(fragment), rest);
            } else if may_be_host(self.body)
                && let Ok((rest, (host, unit))) = host_and_unit(self.body, true)
            {
                (self.sender.node, self.sender.unit, self.body) = (host, unit, rest);
            }
        } else if let Ok(([b' ', rest @ ..], time)) = timestamp::syslog(self.body) {
            (self.time, self.body) = (self.time.or(Some(time)), rest);
            if let Ok((rest, (host, unit))) = journal.parse(rest) {
                (self.sender.node, self.sender.unit, self.body) = (host, unit, rest);
            }
        }
    }

    /// Takes off `--prefix` and a syslog priority. Returns whether that was the whole envelope.
    fn open_bracketed(&mut self) -> bool {
        if let Ok((rest, (pod, container))) = kubectl_prefix(self.body) {
            (self.sender.pod, self.sender.container, self.body) = (pod, container, rest);
        }
        if let Ok((rest, priority)) = syslog_priority(self.body) {
            (self.level, self.body) = (Level::from_severity(priority % 8), rest);
            if let Ok((rest, (time, host, unit))) = rfc5424_header(rest) {
                (self.time, self.sender.node, self.sender.unit, self.body) = (Some(time), host, unit, rest);
                return true;
            }
        }
        false
    }

    /// That of the line inside.
    #[inline]
    pub fn header(&self) -> Header {
        Header::parse(&self.body[indent(self.body)..], self.time.is_some())
    }

    /// Whether neither this nor the line's `header` shows that a program wrote it.
    #[inline]
    pub fn is_unmarked(&self, header: &Header) -> bool {
        header.time.is_none() && matches!(header.format, Format::Bare | Format::Text) && self.is_bare()
    }

    /// Whether nothing stood around the line.
    #[inline]
    pub fn is_bare(&self) -> bool {
        self.time.is_none() && self.sender.is_unknown()
    }
}

/// Turns away klog and logfmt, which most often follow a time, without parsing them.
#[inline]
fn may_be_host(text: &[u8]) -> bool {
    !matches!(text, [_, _, _, _, _, b' ', _, _, b':', b'0'..=b'9', ..] | [b't', b'i', b'm', b'e', b'=', ..])
}

fn name(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_while1(is_name_byte).parse(input)
}

fn kubectl_prefix(input: &[u8]) -> Parsed<'_, (&[u8], &[u8])> {
    delimited(tag("[pod/"), (terminated(name, char('/')), name), (char(']'), opt(char(' ')))).parse(input)
}

fn syslog_priority(input: &[u8]) -> Parsed<'_, u32> {
    delimited(char('<'), nom::character::complete::u32, char('>')).parse(input)
}

/// `1 TIME HOST APP PID MSGID DATA `, where the data is `-` or stands in brackets.
fn rfc5424_header(input: &[u8]) -> Parsed<'_, (Stamp, &[u8], &[u8])> {
    let word = || preceded(char(' '), take_while1(|byte| byte != b' '));
    let data = alt((tag(" -"), delimited(tag(" ["), take_while1(|byte| byte != b']'), char(']'))));
    (preceded(tag("1 "), timestamp::iso), word(), word(), word(), word(), data, opt(char(' ')))
        .map(|(time, host, unit, ..)| (time, host, unit))
        .parse(input)
}

/// `stderr F `. The tag may carry further fields after a colon.
fn cri_tags(input: &[u8]) -> Parsed<'_, Fragment> {
    let more_tags = opt((char(':'), take_while1(|byte| byte != b' ')));
    (alt((tag("stdout "), tag("stderr "))), one_of("FP"), more_tags, alt((tag(" "), eof)))
        .map(|(channel, kind, _, _): (&[u8], _, _, _)| Fragment {
            is_stderr: channel == b"stderr ",
            is_last: kind == 'F',
        })
        .parse(input)
}

fn unit_and_pid(input: &[u8]) -> Parsed<'_, (&[u8], bool)> {
    let unit = take_while_m_n(1, 80, |byte: u8| !matches!(byte, b' ' | b'[' | b':' | b'"' | b'='));
    let pid = opt(delimited(char('['), digit1, char(']'))).map(|pid| pid.is_some());
    terminated((unit, pid), (char(':'), alt((tag(" "), eof)))).parse(input)
}

/// `host unit[pid]: `. After an ISO time, which kubectl also writes, only a pid or the kernel proves a journal.
fn host_and_unit(input: &[u8], needs_proof: bool) -> Parsed<'_, (&[u8], &[u8])> {
    match (name, preceded(char(' '), unit_and_pid)).parse(input)? {
        (rest, (host, (unit, has_pid))) if has_pid || unit == b"kernel" || !needs_proof => Ok((rest, (host, unit))),
        _ => Err(nom::Err::Error(())),
    }
}

/// A journal line whose time was cut off, with or without its host.
fn untimed_journal(input: &[u8]) -> Parsed<'_, (&[u8], &[u8])> {
    host_and_unit(input, true).or_else(|_| match unit_and_pid(input)? {
        (rest, (unit, true)) if unit[0].is_ascii_lowercase() => Ok((rest, (&[][..], unit))),
        _ => Err(nom::Err::Error(())),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::decode;

    fn opened(opener: &mut Opener, line: &str) -> String {
        let mut envelope = opener.open(line.as_bytes());
        opener.open_unmarked(&mut envelope);
        format!("{}|{}", decode(&envelope.sender.parts().join(&b","[..])), decode(envelope.body))
    }

    #[test]
    fn envelopes_name_the_sender_and_leave_the_message() {
        let mut opener = Opener::default();
        let cases = [
            ("[pod/web-0/app] 2031-05-04T10:11:12.1Z hello", ",,web-0,app,|hello"),
            ("2031-05-04T10:11:12.00221947Z stderr F hello", ",,,,|hello"),
            ("May  4 10:11:12.679593 birch kubelet[12]: hello", "birch,,,,kubelet|hello"),
            ("2031-05-04T10:11:12+0200 birch kernel: hello", "birch,,,,kernel|hello"),
            ("2031-05-04T10:11:12Z fatal error: hello", ",,,,|fatal error: hello"),
            ("shop web-0 app 2031-05-04T10:11:12Z hello", ",shop,web-0,app,|hello"),
            ("shop web-0 app hello again", ",shop,web-0,app,|hello again"),
            ("started at 2031-05-04T10:11:12Z sharp", ",,,,|started at 2031-05-04T10:11:12Z sharp"),
        ];
        for (line, expected) in cases {
            assert_eq!(opened(&mut opener, line), expected);
        }
    }
}
