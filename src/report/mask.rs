//! Hides secrets in quoted text: by the key in front of them, by their own shape, and inside base64 or URL encoding.

use std::borrow::Cow;
use std::sync::OnceLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use regex::bytes::{Captures, Regex, RegexBuilder};

use crate::text::decode;

const MASK: &str = "[masked]";
/// Encodings inside encodings are followed this deep.
const DEEPEST: u32 = 2;

/// A pattern whose group `secret` is hidden. It is compiled only once a text holds one of its cues.
struct Rule {
    cues: &'static [&'static str],
    pattern: &'static str,
    is_secret: fn(&Captures<'_>) -> bool,
    compiled: OnceLock<Option<Regex>>,
}

const fn rule(cues: &'static [&'static str], pattern: &'static str, is_secret: fn(&Captures<'_>) -> bool) -> Rule {
    Rule { cues, pattern, is_secret, compiled: OnceLock::new() }
}

const KEY_CUES: &[&str] = &["pass", "pwd", "secret", "token", "key", "auth", "credential", "sig", "cookie"];

static RULES: [Rule; 16] = [
    rule(&["private key"], r"(?s)PRIVATE KEY(?: BLOCK)?-----(?P<secret>.+?)(?:-----END|$)", |_| true),
    rule(&["@"], r#"://[^\s:/@"]*:(?P<secret>[^\s"/]+|[^\s"@0-9][^\s"@]*)@"#, |_| true),
    rule(&["@"], r"://(?P<secret>[\w.~-]{16,})@", |_| true),
    rule(&["@"], r"(?:\b\w+:|oracle:\w+:\w+/)(?P<secret>[\w!#$%*+~-]+)@\w", |found| is_random(&found["secret"])),
    rule(&["password"], r"auth\.password\w* -v (?P<secret>\S+)", |_| true),
    rule(&["@tcp(", "@unix("], r#"[\w.-]+:(?P<secret>[^\s"]+)@(?:tcp|unix)\("#, |_| true),
    rule(
        &["bearer ", "basic ", "authorization"],
        r#"(?i)(?:\bbearer|\bbasic|authorization\W{1,6}\w+) (?P<secret>[\w.~+/=-]{8,})"#,
        is_no_word,
    ),
    rule(
        &[
            "eyj",
            "akia",
            "asia",
            "ghp_",
            "gho_",
            "ghs_",
            "ghu_",
            "github_pat_",
            "glpat-",
            "xox",
            "sha256~",
            "aiza",
            "hvs.",
            "k10",
            "sk-",
            "sk_live_",
        ],
        r"\b(?P<secret>eyJ[\w-]{10,}\.[\w.-]*|A[KS]IA[A-Z0-9]{16}|gh[posu]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|xox[a-z]-[\w-]{10,}|sha256~[\w-]{20,}|AIza[\w-]{30,}|hvs\.[\w-]{20,}|K10[0-9a-f]{20,}::\S+|sk(?:-|_live_)[\w-]{24,})",
        |_| true,
    ),
    rule(&["hooks."], r"hooks\.slack\.com/services/(?P<secret>[\w/]+)", |_| true),
    rule(
        KEY_CUES,
        concat!(
            r#"(?i)(?P<key>[\w./-]*(?:password|passwd|passphrase|pass|pwd|secret|token|key|key-?data|auth|authorization|credentials?|sig|signature|cookie))"#,
            r#"(?:\\*["'])?(?P<separator>\s*(?:=>|[:=])\s*)(?:\[|b\b)?"#,
            r#"(?:"(?P<quoted>(?:[^"\\]|\\.)+)|\\+"(?P<escaped>[^"]*[^"\\])|'(?P<single>[^']+)|(?P<secret>[^\s"'\\,;&}\])]+(?:[,;&][^\s"'\\,;&}\])=]+(?:$|[\s"'\\,;&}\])]))?))(?P<more> [a-z])?"#,
        ),
        is_secret_field,
    ),
    // Environment variables and protobuf maps give the name and the value as two fields.
    rule(
        &["value"],
        r#"(?i)(?:password|passwd|secret|token|_key|apikey|accountkey|userkey|adminkey)\w*[\\"',\s]+value[\\"']*[:=][\\"'\s]*(?P<secret>[^\\"'\n,}]+)"#,
        |_| true,
    ),
    rule(&["</"], r"(?i)<\w*(?:password|secret|token|apikey)>(?P<secret>[^<]+)", |_| true),
    rule(&["password ", "identified by "], r#"(?i)(?:\bpassword|identified by) \\*["'](?P<secret>[^"'\\]+)"#, |_| true),
    rule(
        &["curl ", "mysql"],
        r"(?:curl .{0,200}?(?:-u|--user) ?[^\s:]+:|mysql\w* (?:.{0,200}? )?-p)(?P<secret>\S+)",
        |_| true,
    ),
    rule(
        &["--"],
        r#"(?i)--[\w-]*(?:password|token|secret|secret-key|access-key|api-?key|certificate-key) +["']?(?P<secret>[^\s"'-][^\s"']*)"#,
        |found| is_no_word(found) || crate::text::contains(&found[0], b"password"),
    ),
    rule(&["token"], r"\b(?P<secret>[a-z0-9]{6}\.[a-z0-9]{16})\b", |found| {
        found["secret"].iter().any(u8::is_ascii_digit)
    }),
];

fn is_no_word(found: &Captures<'_>) -> bool {
    !is_word(&found["secret"])
}

fn value<'a>(found: &Captures<'a>) -> Option<regex::bytes::Match<'a>> {
    ["secret", "quoted", "escaped", "single"].iter().find_map(|group| found.name(group))
}

fn is_word(text: &[u8]) -> bool {
    text.len() <= 16 && text.iter().skip(1).all(|byte| byte.is_ascii_lowercase() || matches!(byte, b':' | b'.'))
}

/// Error chains are full of "token: ..." and "secret=name", which hide nothing.
fn is_secret_field(found: &Captures<'_>) -> bool {
    let (key, secret) =
        (decode(&found["key"]).to_ascii_lowercase(), value(found).map_or(&[][..], |value| value.as_bytes()));
    let is_placeholder = [&b"true"[..], b"false", b"null", b"nil", b"<nil>", b"YES", b"NO", b"Bearer", b"Basic"]
        .contains(&secret)
        || secret.starts_with(b"[masked")
        || secret.starts_with(b"*");
    let is_prose = found["separator"].ends_with(b": ")
        && found.name("secret").is_some()
        && (found.name("more").is_some() || secret.ends_with(b":"))
        && !is_random(secret);
    let is_object_name =
        secret.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.' | b'/' | b':'))
            && secret.iter().any(|byte| matches!(byte, b'-' | b'/'));
    let is_qualified_key =
        ["api", "access", "secret", "account", "private", "client", "encryption", "license", "master"]
            .iter()
            .any(|kind| key.contains(kind));
    match () {
        // A path or URL that ends in "token" is followed by what went wrong with it.
        () if key.contains('/') && found["separator"].starts_with(b":") => false,
        () if key == "pwd" && secret.starts_with(b"/") => false,
        () if is_placeholder || is_prose || key.ends_with("bypass") => false,
        () if key.contains("pass") || key.ends_with("pwd") => true,
        () if secret.starts_with(b"/") && !is_random(secret) => false,
        () if key.ends_with("key") && !is_qualified_key => is_random(secret) && !is_object_name,
        () if key == "secret" || key.ends_with("auth") => !is_object_name && !is_word(secret),
        () => !found["separator"].ends_with(b": ") || found.name("secret").is_none() || !is_word(secret),
    }
}

fn is_random(text: &[u8]) -> bool {
    let kinds = [u8::is_ascii_digit, u8::is_ascii_uppercase, u8::is_ascii_lowercase]
        .iter()
        .filter(|is_kind| text.iter().any(is_kind))
        .count();
    text.iter().any(u8::is_ascii_digit) && ((text.len() >= 10 && kinds == 3) || text.len() >= 24)
}

pub(crate) fn secrets(text: &str) -> Cow<'_, str> {
    mask(text, DEEPEST)
}

/// Whether a line could be a secret whose label stands on another line, as in a key's body or a variable's value.
pub(crate) fn may_be_bare_secret(line: &str) -> bool {
    let line = line.trim().trim_start_matches(['-', ' ', '"']);
    !line.contains(' ') || line.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("value"))
}

/// Which pairs of neighbouring bytes a text has, roughly. It spares searching the text for most of the cues.
struct Pairs([u64; 64]);

impl Pairs {
    fn of(text: &str) -> Self {
        let mut followers = [0; 64];
        text.as_bytes().windows(2).for_each(|pair| followers[usize::from(pair[0] % 64)] |= 1 << (pair[1] % 64));
        Self(followers)
    }

    fn may_hold(&self, word: &str) -> bool {
        word.as_bytes().windows(2).all(|pair| self.0[usize::from(pair[0] % 64)] >> (pair[1] % 64) & 1 == 1)
    }
}

fn mask(text: &str, depth: u32) -> Cow<'_, str> {
    let lower = text.to_ascii_lowercase();
    let (pairs, mut spans) = (Pairs::of(&lower), Vec::new());
    for rule in RULES.iter().filter(|rule| rule.cues.iter().any(|cue| pairs.may_hold(cue) && lower.contains(cue))) {
        let regex = rule.compiled.get_or_init(|| RegexBuilder::new(rule.pattern).unicode(false).build().ok());
        let mut from = 0;
        while let Some(found) = regex.as_ref().and_then(|regex| regex.captures_at(text.as_bytes(), from)) {
            let Some(secret) = value(&found) else { break };
            // A value that is no secret may hold a field that is.
            from = if (rule.is_secret)(&found) {
                spans.push(
                    secret.start()
                        ..secret.end()
                            - usize::from(
                                secret.len() > 1 && b" \n\"',;&}])".contains(&secret.as_bytes()[secret.len() - 1]),
                            ),
                );
                secret.end()
            } else {
                secret.start()
            };
        }
    }
    if depth > 0 && lower != text {
        spans.extend(
            words(text, |c| c.is_ascii_alphanumeric() || matches!(c, '+' | '/' | '-' | '_'))
                .filter(|span| hides_secret_in_base64(&text[span.clone()], depth)),
        );
    }
    if depth > 0 && text.contains('%') {
        spans.extend(
            words(text, |c| !c.is_whitespace() && !matches!(c, '"' | '\'' | '&' | '?'))
                .filter(|span| hides_secret_in_percents(&text[span.clone()], depth)),
        );
    }
    if spans.is_empty() {
        return Cow::Borrowed(text);
    }
    spans.sort_by_key(|span| span.start);
    let (mut out, mut copied) = (Vec::new(), 0);
    for span in spans {
        if span.start >= copied {
            out.extend_from_slice(&text.as_bytes()[copied..span.start]);
            out.extend_from_slice(MASK.as_bytes());
        }
        copied = copied.max(span.end);
    }
    out.extend_from_slice(&text.as_bytes()[copied..]);
    Cow::Owned(decode(&out).into_owned())
}

/// The runs of `belongs` that are long enough to encode anything.
fn words(text: &str, belongs: impl Fn(char) -> bool) -> impl Iterator<Item = std::ops::Range<usize>> {
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    text.split(move |c| !belongs(c))
        .filter(|word| word.len() >= 12)
        .map(move |word| start(word)..start(word) + word.len())
}

fn hides_secret_in_base64(word: &str, depth: u32) -> bool {
    let count = |is_kind: fn(&u8) -> bool| word.bytes().filter(is_kind).count();
    if count(u8::is_ascii_uppercase) * 6 < word.len() || count(u8::is_ascii_lowercase) == 0 {
        return false;
    }
    // A long run of random base64 is key material, whether or not its label was cut off. Long identifiers have few digits.
    if word.len() >= 60
        && count(u8::is_ascii_digit) * 16 >= word.len()
        && count(u8::is_ascii_uppercase) * 4 >= word.len()
    {
        return true;
    }
    let standard = word[..word.len() / 4 * 4].replace('-', "+").replace('_', "/");
    let Some(decoded) = STANDARD_NO_PAD.decode(standard).ok().and_then(|bytes| String::from_utf8(bytes).ok()) else {
        return false;
    };
    let is_login = decoded.split_once(':').is_some_and(|(user, password)| user.len() > 1 && password.len() > 2)
        && decoded.chars().all(|c| c.is_ascii_graphic());
    is_login || decoded.contains("PRIVATE KEY") || matches!(mask(&decoded, depth - 1), Cow::Owned(_))
}

fn hides_secret_in_percents(word: &str, depth: u32) -> bool {
    let decoded = percent_encoding::percent_decode_str(word).decode_utf8_lossy();
    matches!(decoded, Cow::Owned(_))
        && matches!(mask(&decoded, depth - 1), Cow::Owned(_))
        && !matches!(mask(word, 0), Cow::Owned(_))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_are_hidden_in_every_dress() {
        let login = STANDARD_NO_PAD.encode("ada:plum-Tree7");
        let config = STANDARD_NO_PAD.encode(r#"{"password":"plum-Tree7"}"#);
        let cases = [
            ("dial postgres://ada:plum-Tree7@db.example.test/shop failed".to_owned(), "plum"),
            ("dsn ada:plum-Tree7@tcp(db:3306)/shop".to_owned(), "plum"),
            ("-o username=ada,password=plum,vers=3".to_owned(), "plum"),
            (r#"err="bad {\"client_secret\":\"plum tree\"}""#.to_owned(), "tree"),
            (r#"secret="shop/db token=plum-Tree7""#.to_owned(), "plum"),
            ("DB_PASSWORD: plumtree".to_owned(), "plum"),
            (r#"{"name":"DB_PASSWORD","value":"plumtree"}"#.to_owned(), "plum"),
            (r#"secrets:<key:"password" value:"plumtree" >"#.to_owned(), "plum"),
            (r#"{"token":["plumtree"],"password":"a\"plum"}"#.to_owned(), "plum"),
            ("password=pear&plum next".to_owned(), "plum"),
            ("mounting ada:plum-Tree7@files:/srv".to_owned(), "plum"),
            ("iscsiadm -n node.session.auth.password -v plumtree".to_owned(), "plum"),
            ("curl -s -u ada:plumtree https://example.test".to_owned(), "plum"),
            ("run --password plumtree now".to_owned(), "plum"),
            ("Authorization: Bearer plum-Tree7-plum".to_owned(), "plum"),
            ("got eyJhbGciOiJub25lIn0.cGx1bXRyZWU.c2ln back".to_owned(), "cGx1"),
            ("kubeadm join with token plum77.0123456789abcdef".to_owned(), "plum"),
            ("GET /blob?sv=1&sig=plumTree7%2B&se=2".to_owned(), "plum"),
            ("-----BEGIN EC PRIVATE KEY-----\nplumtree\n-----END".to_owned(), "plum"),
            (format!("header {login} sent"), &login),
            (format!("config {config} sent"), &config),
            ("source: data:,%7B%22password%22%3A%22plum-Tree7%22%7D".to_owned(), "plum"),
        ];
        for (text, secret) in &cases {
            let masked = secrets(text);
            assert!(!masked.contains(secret) && masked.contains(MASK), "{text} became {masked}");
        }
    }

    #[test]
    fn what_a_reader_needs_is_left() {
        for text in [
            "failed to fetch anonymous token: unexpected status: 401",
            r#"Post "https://login.example.test/token": EOF"#,
            r#"secret "db-login" not found, secret="shop/db-login" key="shop/web""#,
            "Access denied for user 'ada' (using password: YES)",
            "pull registry.example.test:5000/app@sha256:9b786d1cbcba81e3fc5a03c744a247613dc469046024847316cfdc20977b487a",
            "Get https://registry.example.test:5000/v2/app@sha256:9b78",
            "OAuthServerServiceEndpointsEndpointAccessibleControllerAvailable: no endpoints",
            "open token: /var/run/secrets/kubernetes.io/serviceaccount/token",
        ] {
            assert_eq!(secrets(text), text);
        }
    }
}
