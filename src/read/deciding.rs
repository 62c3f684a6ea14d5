//! Works out which digits of a message decide what it means. In a storm of one error, the others change from line to line: a
//! revision, a duration, the caller's port. Leaving them out makes a repeat of every line.

use std::hash::Hasher;
use std::ops::Range;

/// Tracing takes long, and may compile patterns, so it waits for this many messages of a shape that were new.
const MISSES_BEFORE_TRACING: u8 = 8;
/// It is given up once it has this many more misses than hits.
const CREDIT: u8 = 24;
const MOST_PARTS: usize = 32;

/// What the messages of one shape are told apart by.
pub(super) enum Deciding {
    /// All their digits, so far.
    Untraced {
        misses: u8,
    },
    /// The digits in these parts, which are in order and apart.
    Parts {
        parts: Vec<Range<usize>>,
        credit: u8,
    },
    All,
}

impl Deciding {
    /// `own_time` is where the time stands in `message`, and no part of what it says.
    #[inline(always)]
    pub fn hash(&self, message: &[u8], own_time: Option<Range<usize>>, hasher: &mut impl Hasher) {
        let Range { start, end } = own_time.unwrap_or(0..0);
        let mut write = |part: &Range<usize>| {
            let (before, after) = (part.start..part.end.min(start), part.start.max(end)..part.end);
            for piece in [before, after].into_iter().filter(|piece| !piece.is_empty()) {
                hasher.write_usize(piece.start);
                hasher.write(&message[piece]);
            }
        };
        match self {
            Self::Parts { parts, .. } => parts.iter().for_each(write),
            _ => write(&(0..message.len())),
        }
    }

    #[inline(always)]
    pub fn note_hit(&mut self) {
        if let Self::Parts { credit, .. } = self {
            *credit = (*credit + 1).min(CREDIT);
        }
    }

    /// Returns whether the message is to be traced, and the parts that decided it then [added](Self::add).
    pub fn note_miss(&mut self) -> bool {
        match self {
            Self::Untraced { misses: MISSES_BEFORE_TRACING } => {
                *self = Self::Parts { parts: Vec::new(), credit: CREDIT }
            }
            Self::Untraced { misses } => *misses += 1,
            Self::Parts { credit: 0, .. } | Self::All => *self = Self::All,
            Self::Parts { credit, .. } => *credit -= 1,
        }
        matches!(self, Self::Parts { .. })
    }

    /// Another value for a deciding digit may make others count. `length` is that of the messages.
    pub fn add(&mut self, more: &[Range<usize>], length: usize) {
        let Self::Parts { parts, .. } = self else { return };
        parts.extend(more.iter().map(|part| part.start..part.end.min(length)).filter(|part| !part.is_empty()));
        parts.sort_unstable_by_key(|part| part.start);
        parts.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            kept.end = if touches { kept.end.max(next.end) } else { kept.end };
            touches
        });
        if parts.len() > MOST_PARTS {
            *self = Self::All;
        } else {
            parts.shrink_to(MOST_PARTS);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 200 new messages are traced, with this many repeats after each.
    fn traced(repeats: usize) -> usize {
        let mut deciding = Deciding::Untraced { misses: 0 };
        let is_traced = |_: &usize| {
            let is_traced = deciding.note_miss();
            (0..repeats).for_each(|_| deciding.note_hit());
            is_traced
        };
        (0..200).filter(is_traced).count()
    }

    #[test]
    fn tracing_goes_on_only_while_it_makes_repeats() {
        assert_eq!(traced(0), usize::from(CREDIT) + 1);
        assert_eq!(traced(1), 200 - usize::from(MISSES_BEFORE_TRACING));
    }
}
