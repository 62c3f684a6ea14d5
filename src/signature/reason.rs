//! Reads the reason that a failed operation gives, where no signature knows it. Errors put it last.

use super::format::TermSpec;
use super::pattern::{Pattern, any_matches, patterns};

/// A longer clause is a story, not a reason.
const LONGEST: usize = 160;
/// Clauses that tell nothing are passed over, but only this many.
const CLAUSES_TRIED: usize = 2;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Reason<'a> {
    pub clause: String,
    /// What that kind of reason means, if it is of a known kind.
    pub meaning: Option<&'a str>,
}

pub(crate) struct Reasons(Vec<(String, Vec<Pattern>)>);

impl Reasons {
    pub(super) fn new(specs: Vec<TermSpec>) -> Self {
        Self(specs.into_iter().map(|spec| (spec.label, patterns(spec.patterns))).collect())
    }

    /// The reason in `tail`, the raw text after the words that name the operation.
    pub fn read(&self, tail: &[u8]) -> Option<Reason<'_>> {
        let mut unescaper = crate::parse::unescape::Unescaper::default();
        unescaper.load(tail);
        let text = crate::text::decode(unescaper.text(tail));
        let mut clauses = clauses(without_fields(&text));
        let found = std::iter::from_fn(|| clauses.pop()).take(CLAUSES_TRIED).find_map(|clause| {
            let kind = self.0.iter().find(|(_, patterns)| any_matches(patterns, clause.as_bytes()));
            let meaning = kind.map(|(label, _)| label.as_str());
            (meaning != Some("")).then_some(Reason { clause, meaning })
        });
        found.filter(|reason| reason.clause.len() <= LONGEST)
    }
}

/// `text` up to the end of its error, less the fields that a structured logger puts after that.
fn without_fields(text: &str) -> &str {
    let start =
        ["err=\"", "error=\"", "\"error\":", "\"err\":"].iter().find_map(|key| Some(text.find(key)? + key.len()));
    let error = &text[start.unwrap_or(0)..];
    let is_field = |rest: &str| {
        let key = rest.trim_start_matches([' ', ',', '"']);
        let after_key = key.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.'));
        after_key.len() < key.len() && (after_key.starts_with('=') || after_key.starts_with("\":"))
    };
    let end = error
        .match_indices('"')
        .map(|(at, _)| at)
        .find(|&at| error[at + 1..].starts_with([' ', ',']) && is_field(&error[at + 1..]));
    // With its key gone, the error's first clause needs a mark of its own.
    &text[start.map_or(0, |start| start - 1)..start.unwrap_or(0) + end.unwrap_or(error.len())]
}

/// The clauses that follow the operation. What comes before the first separator still describes the operation.
fn clauses(text: &str) -> Vec<String> {
    let marked = text
        .strip_prefix(['"', ':'])
        .filter(|rest| !rest.starts_with(' '))
        .map_or_else(|| text.to_owned(), |rest| format!(": {rest}"));
    let marked = marked.replace(" desc = ", ": ").replace('\n', ": ");
    let tidy = |clause: &str| clause.trim_matches(|c: char| c.is_whitespace() || ".,;…}".contains(c)).to_owned();
    let balance = |clause: String| {
        if clause.matches('"').count() % 2 == 1 { clause.trim_matches('"').to_owned() } else { clause }
    };
    marked.split(": ").skip(1).map(tidy).map(balance).filter(|clause| !clause.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use crate::Database;

    fn reason(tail: &str) -> Option<(String, bool)> {
        let database = Database::built_in().unwrap();
        database.0.reasons.read(tail.as_bytes()).map(|reason| (reason.clause, reason.meaning.is_some()))
    }

    #[test]
    fn the_last_telling_clause_is_the_reason() {
        assert_eq!(
            reason(r#" for volume "a" : rpc error: code = Internal desc = pool name is missing"#),
            Some(("pool name is missing".into(), true))
        );
        assert_eq!(
            reason(r#"" err="add: the moon is wrong side up: exit status 1" pod="shop/web-0""#).unwrap().0,
            "the moon is wrong side up"
        );
        assert_eq!(reason(": the bridge sulks"), Some(("the bridge sulks".into(), false)));
    }

    #[test]
    fn waiting_and_names_are_no_reason() {
        for tail in [
            ": unmounted volumes=[a]: timed out waiting for the condition",
            " container app in pod web-0",
            ": ErrImagePull",
        ] {
            assert_eq!(reason(tail), None, "{tail}");
        }
    }
}
