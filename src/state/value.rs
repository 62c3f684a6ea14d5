//! Forgiving access to an object's fields: collectors turn numbers into strings and nothing into "null".

use super::Labels;
use super::tree::Value;
use crate::parse::timestamp;
use crate::text::first_nearby;
use crate::time::{Stamp, parse_span};

static NULL: Value<'static> = Value::Null;

impl Value<'_> {
    /// The value at a dotted path; null where there is none.
    pub fn at(&self, path: &str) -> &Self {
        self.find(path).unwrap_or(&NULL)
    }

    pub fn find(&self, path: &str) -> Option<&Self> {
        let (mut value, mut rest) = (self, path);
        while !rest.is_empty() {
            if value.fields().is_empty() {
                return None;
            }
            let end = first_nearby(rest.as_bytes(), b'.').unwrap_or(rest.len());
            (value, rest) = (value.get(&rest[..end])?, rest.get(end + 1..).unwrap_or_default());
        }
        Some(value)
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        self.at(path).as_text()
    }

    fn as_text(&self) -> Option<&str> {
        self.as_str().filter(|text| !matches!(*text, "" | "null" | "<none>" | "<nil>" | "<unset>"))
    }

    /// Text, or a number or boolean as text.
    pub fn owned(&self, path: &str) -> Option<String> {
        match self.at(path) {
            Value::Number(number) => Some(number.to_string()),
            Value::Bool(flag) => Some(if *flag { "True" } else { "False" }.to_owned()),
            value => value.as_text().map(str::to_owned),
        }
    }

    pub fn number(&self, path: &str) -> Option<i64> {
        match self.at(path) {
            Value::Number(number) => number.as_i64(),
            value => value.as_str()?.parse().ok(),
        }
    }

    pub fn is_true(&self, path: &str) -> bool {
        self.at(path).as_bool().unwrap_or_else(|| self.text(path).is_some_and(|text| text.eq_ignore_ascii_case("true")))
    }

    /// A date, or an age from a table.
    pub fn time(&self, path: &str) -> Option<Stamp> {
        let text = self.text(path)?;
        timestamp::dated(text.as_bytes())
            .map(|(_, time)| time)
            .ok()
            .filter(|time| time.millis > 0)
            .or_else(|| parse_span(text).map(Stamp::ago))
    }

    pub fn items(&self, path: &str) -> &[Self] {
        self.at(path).as_list().unwrap_or_default()
    }

    /// The text at `field` of each item at `path`.
    pub fn each(&self, path: &str, field: &str) -> Vec<String> {
        self.items(path).iter().filter_map(|item| item.owned(field)).collect()
    }

    pub fn labels(&self, path: &str) -> Labels {
        let text = |value: &Self| match value {
            Value::Text(text) if text != "null" => text.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Bool(flag) => flag.to_string(),
            _ => String::new(),
        };
        self.at(path).fields().iter().map(|(key, value)| (key.to_string(), text(value))).collect()
    }
}
