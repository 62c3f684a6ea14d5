//! When hits came, in a bounded number of spans.

use serde::{Deserialize, Serialize};

use crate::time::{SECOND, Stamp};

const MOST_BURSTS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Burst {
    pub first: Stamp,
    pub last: Stamp,
    pub count: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bursts {
    pub spans: Vec<Burst>,
    /// Hits closer than this are one burst. It doubles whenever the spans run out.
    resolution: i64,
    /// The longest wait between two hits so far: how long a silence must be to mean anything.
    pub longest_pause: i64,
}

impl Bursts {
    #[inline(always)]
    pub fn add(&mut self, burst: Burst) {
        if let Some(last) = self.spans.last_mut()
            && let Some(pause) = burst.first.since(last.last)
        {
            self.longest_pause = self.longest_pause.max(pause);
            if pause.abs() <= self.resolution.max(SECOND) {
                return last.absorb(burst);
            }
        }
        self.push(burst);
    }

    #[cold]
    fn push(&mut self, burst: Burst) {
        self.spans.reserve_exact(usize::from(self.spans.is_empty()));
        self.spans.push(burst);
        while self.spans.len() > MOST_BURSTS {
            self.resolution = self.resolution.max(SECOND).saturating_mul(2);
            let resolution = self.resolution;
            self.spans.dedup_by(|next, kept| {
                let is_near = (next.first.millis - kept.last.millis).abs() <= resolution;
                if is_near {
                    kept.absorb(*next);
                }
                is_near
            });
        }
    }
}

impl Burst {
    #[inline(always)]
    fn absorb(&mut self, other: Self) {
        self.count += other.count;
        if self.first.is_after(other.first) {
            self.first = other.first;
        }
        if other.last.is_after(self.last) {
            self.last = other.last;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_hits_fits_and_none_is_lost() {
        let mut bursts = Bursts::default();
        for step in 0..10_000 {
            let time = Stamp::exact(step * step * SECOND);
            bursts.add(Burst { first: time, last: time, count: 1 });
        }
        assert!(bursts.spans.len() <= MOST_BURSTS);
        assert_eq!(bursts.spans.iter().map(|burst| burst.count).sum::<u64>(), 10_000);
        assert_eq!(bursts.longest_pause, 19_997 * SECOND);
    }
}
