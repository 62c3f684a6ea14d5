//! Parses one object's YAML. Half of a must-gather is YAML, nearly all of it in the plain block style that
//! kubectl writes, which a skim reads many times faster than a full parser. Anything else goes to the library.

use std::borrow::Cow;

use super::sheet::Sheet;
use super::tree::{Field, Value};
use crate::scan::{Marks, Sought};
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
    let mut skim =
        Skim { sheet, syntax: Marks::default(), index: 0, line: None, blocks: 0, fields: Vec::with_capacity(32) };
    skim.syntax.set(sheet.text.as_bytes(), Sought::YamlSyntax);
    skim.go_to(0);
    let value = skim.block(0)?;
    skim.line.is_none().then_some(value)
}

/// A line's indentation, and the rest of it.
type Line<'a> = (usize, &'a str);

struct Skim<'a> {
    sheet: &'a Sheet,
    syntax: Marks,
    /// Of the line that is next to be read, which is not empty.
    index: usize,
    line: Option<Line<'a>>,
    /// One line can open many blocks, as in `- - - a: b`.
    blocks: usize,
    /// Of the mappings that are still open.
    fields: Vec<Field<'a>>,
}

fn item(text: &str) -> Option<&str> {
    text.strip_prefix("- ")
}

impl<'a> Skim<'a> {
    #[inline(always)]
    fn go_to(&mut self, index: usize) {
        (self.index, self.line) = (index, self.sheet.indented(index));
        while self.line.is_some_and(|(_, text)| text.is_empty()) {
            (self.index, self.line) = (self.index + 1, self.sheet.indented(self.index + 1));
        }
    }

    /// How far after the start of `first` the first syntax stands, up to the end of `last`. Both are parts of the sheet.
    #[inline(always)]
    fn first_syntax(&self, first: &str, last: &str) -> Option<usize> {
        let [start, last_start] = [first, last].map(|part| part.as_ptr().addr() - self.sheet.text.as_ptr().addr());
        Some(self.syntax.first_in(start..last_start + last.len())? - start)
    }

    #[inline(always)]
    fn key_and_value(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let (key, rest) = text.split_at_checked(self.first_syntax(text, text)?)?;
        text.as_bytes()[0].is_ascii_alphanumeric().then_some((key, rest.strip_prefix(':')?.trim_ascii()))
    }

    fn block(&mut self, nesting: usize) -> Option<Value<'a>> {
        self.blocks += 1;
        let (column, text) = self.line.filter(|_| nesting < DEEPEST && self.blocks <= MOST_VALUES)?;
        if item(text).is_some() { self.sequence(column, nesting) } else { self.mapping(column, nesting) }
    }

    fn sequence(&mut self, column: usize, nesting: usize) -> Option<Value<'a>> {
        let mut items = Vec::new();
        while let Some(text) = self.line.filter(|(depth, _)| *depth == column).and_then(|(_, text)| item(text)) {
            items.push(if item(text).is_some() || self.key_and_value(text).is_some() {
                self.line = Some((column + 2, text));
                self.block(nesting + 1)?
            } else {
                self.scalar(column, text.trim_ascii())?
            });
        }
        Some(Value::List(items))
    }

    fn mapping(&mut self, column: usize, nesting: usize) -> Option<Value<'a>> {
        let first = self.fields.len();
        while let Some((_, text)) = self.line.filter(|(depth, _)| *depth == column) {
            let (key, text) = self.key_and_value(text)?;
            let value = if text.is_empty() {
                self.go_to(self.index + 1);
                let has_block =
                    self.line.is_some_and(|(depth, text)| depth > column || (depth == column && item(text).is_some()));
                if has_block { self.block(nesting + 1)? } else { Value::Null }
            } else {
                self.scalar(column, text)?
            };
            self.fields.push((key.into(), value));
        }
        Some(Value::Map(self.fields.split_off(first)))
    }

    /// The scalar that starts with `first` on the current line and goes on in the lines deeper than `column`.
    #[inline(always)]
    fn scalar(&mut self, column: usize, first: &'a str) -> Option<Value<'a>> {
        let below = self.index + 1;
        self.go_to(below);
        if self.line.is_some_and(|(depth, _)| depth > column) {
            self.long_scalar(column, first, below)
        } else if first.as_bytes().first()?.is_ascii_alphanumeric() {
            self.first_syntax(first, first).is_none().then(|| plain(first.into()))
        } else {
            self.flow_scalar(first, &[])
        }
    }

    /// Likewise, where it does go on, from the line with the index `below`.
    fn long_scalar(&mut self, column: usize, first: &'a str, below: usize) -> Option<Value<'a>> {
        let following = (below..).map_while(|index| self.sheet.indented(index));
        let lines: Vec<_> = following.take_while(|(depth, text)| *depth > column || text.is_empty()).collect();
        let (rest, after) = lines.split_at(lines.iter().rposition(|(_, text)| !text.is_empty())? + 1);
        self.go_to(below + lines.len());
        match first.starts_with('|') {
            true => Some(Value::Text(literal(first, column, rest, after)?.into())),
            false => self.flow_scalar(first, rest),
        }
    }

    fn flow_scalar(&self, first: &'a str, rest: &[Line<'a>]) -> Option<Value<'a>> {
        Some(match (first, first.as_bytes().first()?) {
            ("{}", _) if rest.is_empty() => Value::Map(Vec::new()),
            ("[]", _) if rest.is_empty() => Value::List(Vec::new()),
            (_, b'\'') => Value::Text(fold(first, rest)[1..].strip_suffix('\'')?.replace("''", "'").into()),
            (_, b'"') if rest.is_empty() && is_simply_quoted(first) => Value::Text(first[1..first.len() - 1].into()),
            (_, b'"') if first.ends_with('\\') || rest.iter().any(|(_, text)| text.ends_with('\\')) => return None,
            (_, b'"') => Value::Text(unquoted(&fold(first, rest))?.into()),
            // A support bundle writes this over what it redacts, valid YAML or not.
            _ if first.starts_with("***HIDDEN***") => Value::Text(first.into()),
            (_, b'{' | b'[' | b'|' | b'>' | b'&' | b'*' | b'!' | b'#' | b'?' | b'%' | b'@' | b'`') => return None,
            _ if self.first_syntax(first, rest.last().map_or(first, |(_, last)| last)).is_some() => return None,
            _ => plain(fold(first, rest)),
        })
    }
}

/// A block scalar, whose `header` is as `|`, `|-` or `|2+`. The empty lines `after` its last belong to it if it keeps them.
fn literal(header: &str, column: usize, lines: &[Line<'_>], after: &[Line<'_>]) -> Option<String> {
    let (margin, chomping) = match header.as_bytes() {
        [_, stated @ b'1'..=b'9', chomping @ ..] => (column + usize::from(stated - b'0'), chomping),
        [_, chomping @ ..] => (lines.iter().find(|(_, text)| !text.is_empty())?.0, chomping),
        [] => return None,
    };
    let kept = match chomping {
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

/// JSON's escapes are a subset of YAML's. Of the others, only that of a space at a line's start is common.
fn unquoted(text: &str) -> Option<String> {
    let as_json = || text.split(r"\\").map(|part| part.replace(r"\ ", " ")).collect::<Vec<_>>().join(r"\\");
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&as_json())).ok()
}

/// Joins the lines of a flow scalar: a line break is a space, and an empty line is a line break.
fn fold<'a>(first: &'a str, rest: &[Line<'_>]) -> Cow<'a, str> {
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

#[inline(always)]
fn plain(text: Cow<'_, str>) -> Value<'_> {
    match &*text {
        "null" | "~" => Value::Null,
        "true" | "false" => Value::Bool(text == "true"),
        _ if text.as_bytes().first().is_some_and(u8::is_ascii_alphabetic) => Value::Text(text),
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
    - at:12#3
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
      more\\ and
      \  a space"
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
        for text in ["a: {b: [1]}", "a: 1 # one", "a: &x 1", "\"a\": \"b\\\n  \\ c\"", "a: >\n  b\n", "- a #b: c"] {
            assert!(skim(text).is_none() && parse(&sheet(text)).is_ok(), "{text}");
        }
    }
}
