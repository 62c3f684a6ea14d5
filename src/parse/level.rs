//! Severity, in the words and numbers of the common logging libraries.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Level {
    Info,
    /// The line names no level, so only its words can tell.
    #[default]
    Unstated,
    Warning,
    Error,
    Fatal,
}

impl Level {
    pub const LONGEST_WORD: usize = 11;

    #[inline]
    pub fn from_word(word: &[u8]) -> Option<Self> {
        match word {
            b"info" | b"debug" | b"INFO" | b"DEBUG" => Some(Self::Info),
            _ => Self::from_any_word(word),
        }
    }

    fn from_any_word(word: &[u8]) -> Option<Self> {
        let mut lower = [0; Self::LONGEST_WORD];
        let lower = lower.get_mut(..word.len())?;
        lower.copy_from_slice(word);
        lower.make_ascii_lowercase();
        Some(match &*lower {
            b"info" | b"debug" | b"trace" | b"notice" | b"inf" | b"dbg" | b"debu" | b"trac" | b"information"
            | b"note" => Self::Info,
            b"warn" | b"warning" | b"wrn" => Self::Warning,
            b"error" | b"err" | b"erro" | b"eror" | b"severe" | b"alert" | b"dpanic" | b"fail" | b"crit"
            | b"critical" => Self::Error,
            b"fatal" | b"fata" | b"ftl" | b"panic" | b"pani" | b"emerg" => Self::Fatal,
            _ => return None,
        })
    }

    /// klog's letters, which old etcd and MongoDB extend.
    pub fn from_letter(letter: u8) -> Option<Self> {
        Some(match letter {
            b'I' | b'N' | b'D' => Self::Info,
            b'W' => Self::Warning,
            b'E' => Self::Error,
            b'F' | b'C' => Self::Fatal,
            _ => return None,
        })
    }

    /// Syslog's severity. Daemons' plain output all arrives as "info", which therefore says nothing.
    pub fn from_severity(severity: u32) -> Self {
        Self::from_number(severity).max(Self::Unstated)
    }

    /// pino and bunyan count in tens from 10 (trace) to 60 (fatal); syslog counts down from 7 (debug) to 0.
    pub fn from_number(number: u32) -> Self {
        match number {
            60.. => Self::Fatal,
            50..60 | 0..=3 => Self::Error,
            40..50 | 4 => Self::Warning,
            _ => Self::Info,
        }
    }
}
