//! Parses one object's YAML. Half of a must-gather is YAML, nearly all of it in the plain block style that
//! kubectl writes, which a skim reads many times faster than a full parser. Anything else goes to the library.

use std::borrow::Cow;

use super::sheet::Sheet;
use super::tree::{Field, Value};
use crate::text::first_nearby;
use crate::yaml_limits::{self, DEEPEST, MOST_VALUES};

/// The error names the limit that the text is past, if that is what is wrong with it.
pub(super) fn parse(sheet: &Sheet) -> Result<Value<'_>, Option<&'static str>> {
    if sheet.line_count() > MOST_VALUES {
        return Err(Some(yaml_limits::TOO_MANY_VALUES));
    }
    skim(sheet).map_or_else(|| parse_fully(&sheet.text).map(|json| (&json).into()), Ok)
}

fn parse_fully(text: &str) -> Result<serde_json::Value, Option<&'static str>> {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        duplicate_keys: serde_saphyr::DuplicateKeyPolicy::LastWins,
        budget: yaml_limits::budget(text),
    };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| yaml_limits::limit_passed(&error))
}

/// `None` where the text leaves kubectl's style.
fn skim(sheet: &Sheet) -> Option<Value<'_>> {
    let mut skim = Skim { lines: sheet.indented().collect(), next: 0, blocks: 0, fields: Vec::with_capacity(32) };
    let value = skim.block(0)?;
    skim.peek().is_none().then_some(value)
}

struct Skim<'a> {
    /// Each line's indentation and the rest of it.
    lines: Vec<(usize, &'a str)>,
    next: usize,
    /// One line can open many blocks, as in `- - - a: b`.
    blocks: usize,
    /// Of the mappings that are still open.
    fields: Vec<Field<'a>>,
}

fn item(text: &str) -> Option<&str> {
    text.strip_prefix("- ")
}

fn key_and_value(text: &str) -> Option<(&str, &str)> {
    let bytes = text.as_bytes();
    let mut colon = first_nearby(bytes, b':')?;
    while bytes.get(colon + 1).is_some_and(|&byte| byte != b' ') {
        colon += 1 + first_nearby(&bytes[colon + 1..], b':')?;
    }
    bytes[0].is_ascii_alphanumeric().then(|| (&text[..colon], text[colon + 1..].trim_ascii()))
}

impl<'a> Skim<'a> {
    fn peek(&mut self) -> Option<(usize, &'a str)> {
        self.next += self.lines[self.next..].iter().take_while(|(_, text)| text.is_empty()).count();
        self.lines.get(self.next).copied()
    }

    fn block(&mut self, nesting: usize) -> Option<Value<'a>> {
        self.blocks += 1;
        let (column, text) = self.peek().filter(|_| nesting < DEEPEST && self.blocks <= MOST_VALUES)?;
        if item(text).is_some() { self.sequence(column, nesting) } else { self.mapping(column, nesting) }
    }

    fn sequence(&mut self, column: usize, nesting: usize) -> Option<Value<'a>> {
        let mut items = Vec::new();
        while let Some(text) = self.peek().filter(|(depth, _)| *depth == column).and_then(|(_, text)| item(text)) {
            items.push(if item(text).is_some() || key_and_value(text).is_some() {
                self.lines[self.next] = (column + 2, text);
                self.block(nesting + 1)?
            } else {
                self.scalar(column, text.trim_ascii())?
            });
        }
        Some(Value::List(items))
    }

    fn mapping(&mut self, column: usize, nesting: usize) -> Option<Value<'a>> {
        let first = self.fields.len();
        while let Some((_, text)) = self.peek().filter(|(depth, _)| *depth == column) {
            let (key, text) = key_and_value(text)?;
            let value = if text.is_empty() {
                self.next += 1;
                let has_block = self
                    .peek()
                    .is_some_and(|(depth, text)| depth > column || (depth == column && item(text).is_some()));
                if has_block { self.block(nesting + 1)? } else { Value::Null }
            } else {
                self.scalar(column, text)?
            };
            self.fields.push((key.into(), value));
        }
        Some(Value::Map(self.fields.split_off(first)))
    }

    /// The scalar that starts with `first` on the current line and goes on in the lines deeper than `column`.
    fn scalar(&mut self, column: usize, first: &'a str) -> Option<Value<'a>> {
        let following = &self.lines[self.next + 1..];
        let length = following.iter().take_while(|(depth, text)| *depth > column || text.is_empty()).count();
        let rest =
            &following[..following[..length].iter().rposition(|(_, text)| !text.is_empty()).map_or(0, |last| last + 1)];
        self.next += 1 + rest.len();
        Some(match (first, first.as_bytes().first()?) {
            ("{}", _) if rest.is_empty() => Value::Map(Vec::new()),
            ("[]", _) if rest.is_empty() => Value::List(Vec::new()),
            (_, b'|') => Value::Text(literal(first, column, rest, &following[rest.len()..length])?.into()),
            (_, b'\'') => Value::Text(fold(first, rest)[1..].strip_suffix('\'')?.replace("''", "'").into()),
            (_, b'"') if rest.is_empty() && is_simply_quoted(first) => Value::Text(first[1..first.len() - 1].into()),
            // JSON's escapes are a subset of YAML's, and the others are rare.
            (_, b'"') if first.ends_with('\\') || rest.iter().any(|(_, text)| text.ends_with('\\')) => return None,
            (_, b'"') => Value::Text(serde_json::from_str::<String>(&fold(first, rest)).ok()?.into()),
            // A support bundle writes this over what it redacts, valid YAML or not.
            _ if first.starts_with("***HIDDEN***") => Value::Text(first.into()),
            (_, b'{' | b'[' | b'>' | b'&' | b'*' | b'!' | b'#' | b'?' | b'%' | b'@' | b'`') => return None,
            _ => {
                let text = fold(first, rest);
                let bytes = text.as_bytes();
                let is_syntax = |at: usize| match bytes[at] {
                    b':' => bytes.get(at + 1).is_none_or(|&next| next == b' '),
                    _ => bytes[..at].ends_with(b" "),
                };
                if memchr::memchr2_iter(b':', b'#', bytes).any(is_syntax) {
                    return None;
                }
                plain(text)
            }
        })
    }
}

/// A block scalar, whose `header` is as `|`, `|-` or `|2+`. The empty lines `after` its last belong to it if it keeps them.
fn literal(header: &str, column: usize, lines: &[(usize, &str)], after: &[(usize, &str)]) -> Option<String> {
    let (margin, chomping) = match header.as_bytes() {
        [_, stated @ b'1'..=b'9', chomping @ ..] => (column + usize::from(stated - b'0'), chomping),
        [_, chomping @ ..] => (lines.iter().find(|(_, text)| !text.is_empty())?.0, chomping),
        [] => return None,
    };
    let kept = match chomping {
        _ if lines.is_empty() => return None,
        b"" | b"-" => &[],
        b"+" => after,
        _ => return None,
    };
    let mut text = String::new();
    for (depth, line) in lines.iter().chain(kept) {
        text.extend(std::iter::repeat_n(' ', depth.saturating_sub(margin)));
        text.extend([line, "\n"]);
    }
    text.truncate(text.len() - usize::from(chomping == b"-"));
    Some(text)
}

fn is_simply_quoted(text: &str) -> bool {
    matches!(text.as_bytes(), [b'"', inner @ .., b'"'] if memchr::memchr2(b'"', b'\\', inner).is_none())
}

/// Joins the lines of a flow scalar: a line break is a space, and an empty line is a line break.
fn fold<'a>(first: &'a str, rest: &[(usize, &str)]) -> Cow<'a, str> {
    if rest.is_empty() {
        return first.into();
    }
    let mut text = String::with_capacity(first.len() + rest.iter().map(|(_, line)| line.len() + 1).sum::<usize>());
    text.push_str(first);
    for (_, line) in rest {
        if line.is_empty() {
            text.push('\n');
        } else if !text.ends_with('\n') {
            text.push(' ');
        }
        text.push_str(line.trim_ascii_end());
    }
    text.into()
}

fn plain(text: Cow<'_, str>) -> Value<'_> {
    match &*text {
        "null" | "~" => Value::Null,
        "true" | "false" => Value::Bool(text == "true"),
        _ if text.starts_with(char::is_alphabetic) => Value::Text(text),
        _ => text.parse::<i64>().map_or_else(|_| Value::Text(text), |number| Value::Number(number.into())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OBJECT: &str = r#"- kind: Pod
  spec:
    containers:
    - name: app
      ports:
      - containerPort: 8080
      resources: {}
    finalizers:
    - example.test/hold
    - 'a: b'
    volumes: []
    unset:
  status:
    ready: false
    code: "137"
    folded: a long message that kubectl
      folds at a space
    single: 'it said: "don''t", and
      went on

      on a new line'
    double: "tab\there, then
      more"
    block: |
      first
        second: indented

      third
    stated: |2-
        first
      second
    kept: |+
      first

    time: null
"#;

    fn sheet(text: &str) -> Sheet {
        let mut sheet = Sheet::default();
        text.lines().for_each(|line| sheet.push(line, 1));
        sheet
    }

    fn skim(text: &str) -> Option<serde_json::Value> {
        super::skim(&sheet(text)).map(|value| value.to_json())
    }

    #[test]
    fn a_skim_reads_kubectl_style_as_the_library_does() {
        assert_eq!(skim(OBJECT).unwrap(), parse_fully(OBJECT).unwrap());
    }

    #[test]
    fn a_skim_of_any_cut_or_shortened_text_agrees_or_declines() {
        let lines: Vec<_> = OBJECT.lines().collect();
        for (start, end) in (0..lines.len()).flat_map(|start| (start..=lines.len()).map(move |end| (start, end))) {
            let text = [&lines[..start], &lines[end..]].concat().join("\n") + "\n";
            if let Some((skimmed, parsed)) = skim(&text).zip(parse_fully(&text).ok()) {
                assert_eq!(skimmed, parsed, "{text}");
            }
        }
    }

    #[test]
    fn other_styles_go_to_the_library() {
        for text in ["a: {b: [1]}", "a: 1 # one", "a: &x 1", "\"a\": \"b\\\n  \\ c\"", "a: >\n  b\n"] {
            assert!(skim(text).is_none() && parse(&sheet(text)).is_ok(), "{text}");
        }
    }
}
