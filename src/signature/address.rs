//! Finds what a failed call was aimed at.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use crate::text::decode;

const LONGEST: usize = 300;

type Cue = LazyLock<Finder<'static>>;

static PORT_FIELD: Cue = LazyLock::new(|| Finder::new(", port="));
static PORT_WORD: Cue = LazyLock::new(|| Finder::new(" port "));
static LOOKUP: Cue = LazyLock::new(|| Finder::new("lookup "));
static DIAL: Cue = LazyLock::new(|| Finder::new("dial "));
static ARROW: Cue = LazyLock::new(|| Finder::new("->"));
static SCHEME_END: Cue = LazyLock::new(|| Finder::new("://"));

/// What `read` makes of the last place of `cue` that it can make something of. Only a forward search has vector instructions.
fn last<T>(text: &[u8], cue: &Cue, read: impl Fn(usize) -> Option<T>) -> Option<T> {
    cue.find_iter(text).filter_map(read).last()
}

/// What `message` last looked up or dialled, else the host of its last URL, else its last `host:port`.
pub(super) fn address(message: &[u8]) -> Option<String> {
    if let Some(address) = spelled_out(message) {
        return Some(address);
    }
    let found = looked_up(message)
        .or_else(|| dialled(message))
        .or_else(|| url_host(message))
        .or_else(|| host_and_port(message))?;
    Some(decode(found).into_owned())
}

/// Where a digit, as in `dial tcp6`, bears on which word is the address.
pub(super) fn numbered_cues(message: &[u8]) -> impl Iterator<Item = usize> {
    DIAL.find_iter(message).map(|at| at + "dial tcp".len())
}

/// An address's host, and its port if it has one.
pub(super) fn split(address: &str) -> (&str, Option<&str>) {
    match address.rsplit_once(':') {
        Some((host, port)) if !port.is_empty() && port.bytes().all(|byte| byte.is_ascii_digit()) => {
            (host.trim_matches(['[', ']']), Some(port))
        }
        _ => (address, None),
    }
}

/// The word that `text` starts with, less the punctuation of the sentence around it.
fn word(text: &[u8]) -> Option<&[u8]> {
    let length = text
        .iter()
        .take(LONGEST)
        .take_while(|byte| !byte.is_ascii_whitespace() && !matches!(byte, b'"' | b'\'' | b',' | b')'))
        .count();
    let end = text[..length].iter().rposition(|byte| !matches!(byte, b':' | b'.' | b';'))?;
    Some(&text[..=end])
}

/// Python writes `host='db', port=5432`; curl and PostgreSQL write `to db port 5432` and `at "db" (10.2.0.9), port 5432`.
fn spelled_out(message: &[u8]) -> Option<String> {
    let at = [&PORT_FIELD, &PORT_WORD].iter().find_map(|cue| last(message, cue, |at| Some((at, cue.needle().len()))));
    let (before, after) = at.map(|(at, length)| (&message[..at], &message[at + length..]))?;
    let port = &after[..after.iter().take_while(|byte| byte.is_ascii_digit()).count()];
    let is_host_byte = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-');
    let mut words = before.rsplit(|byte| !is_host_byte(byte)).filter(|word| !word.is_empty());
    let (host, introduction) = (words.next()?, words.next()?);
    let is_host = host.contains(&b'.') || matches!(introduction, b"host" | b"to" | b"at");
    (!port.is_empty() && is_host && host.len() + port.len() <= LONGEST)
        .then(|| format!("{}:{}", decode(host), decode(port)))
}

fn looked_up(message: &[u8]) -> Option<&[u8]> {
    last(message, &LOOKUP, |at| {
        let rest = &message[at + 7..];
        word(rest).filter(|name| {
            rest[name.len()..].starts_with(b":")
                || rest[name.len()..].starts_with(b" on ")
                || rest[name.len()..].starts_with(b". on ")
        })
    })
}

fn dialled(message: &[u8]) -> Option<&[u8]> {
    let after_dial = last(message, &DIAL, |at| {
        let mut words = message[at + 5..].splitn(2, |&byte| byte == b' ');
        matches!(words.next()?, b"tcp" | b"tcp4" | b"tcp6" | b"udp" | b"unix").then(|| word(words.next()?))?
    });
    // An open connection is written `read tcp local->remote`.
    let remote = |text| last(text, &ARROW, Some).and_then(|at| word(&text[at + 2..]));
    after_dial
        .map(|target| remote(target).unwrap_or(target))
        .or_else(|| remote(message).filter(|target| split(&decode(target)).1.is_some()))
}

fn url_host(message: &[u8]) -> Option<&[u8]> {
    last(message, &SCHEME_END, |at| {
        let url = word(&message[at + 3..])?;
        if message[..at].ends_with(b"unix") {
            return Some(url);
        }
        let authority = url.split(|byte| matches!(byte, b'/' | b'?')).next()?;
        authority.rsplit(|&byte| byte == b'@').next().filter(|host| !host.is_empty())
    })
}

fn host_and_port(message: &[u8]) -> Option<&[u8]> {
    memchr::memrchr_iter(b':', message).find_map(|colon| {
        let digits = message[colon + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let length = message[..colon]
            .iter()
            .rev()
            .take(LONGEST)
            .take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-'))
            .count();
        let host = &message[colon - length..colon];
        // A time (10:11:12) and a source location (main.go:88) look much the same.
        let is_source = [&b".go"[..], b".java", b".py", b".js", b".rs", b".cc", b".c", b".rb", b".scala"]
            .iter()
            .any(|end| host.ends_with(end));
        let is_host = host == b"localhost" || (host.contains(&b'.') && !is_source);
        ((2..=5).contains(&digits) && is_host).then(|| &message[colon - length..colon + 1 + digits])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deepest_address_is_found() {
        let cases = [
            (r#"Get "https://10.96.0.1:443/api": dial tcp 10.2.0.7:10250: i/o timeout"#, "10.2.0.7:10250"),
            ("dial tcp: lookup db.shop on 10.96.0.10:53: dial udp 10.96.0.10:53: i/o timeout", "db.shop"),
            ("dial tcp [fd00::1]:443: connect: no route to host", "[fd00::1]:443"),
            ("read tcp 10.2.0.7:41022->10.2.0.9:5432: read: connection reset by peer", "10.2.0.9:5432"),
            (r"dial unix C:\k\csi.sock: connect: refused", r"C:\k\csi.sock"),
            (r#"Post "https://ada:secret@hooks.example.test/v1": EOF"#, "hooks.example.test"),
            ("HTTPConnectionPool(host='ledger', port=8080): Max retries exceeded", "ledger:8080"),
            ("curl: (7) Failed to connect to ledger.shop port 80: Connection refused", "ledger.shop:80"),
            ("at 10:11:12 connect ECONNREFUSED 10.2.0.9:6379 (main.go:88)", "10.2.0.9:6379"),
        ];
        for (message, expected) in cases {
            assert_eq!(address(message.as_bytes()).as_deref(), Some(expected), "{message}");
        }
    }

    #[test]
    fn an_endless_word_is_no_address() {
        assert_eq!(address(format!("connect to {} port 80", "db.".repeat(1000)).as_bytes()), None);
    }
}
