//! Shares the work on a large case between threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::Case;

/// With fewer, starting threads takes longer than the work.
const FEWEST_STREAMS: usize = 500;
const MOST_THREADS: usize = 4;
/// A few items often take most of the time, so the threads take small parts in turn.
const MOST_PARTS: usize = 256;

impl Case<'_> {
    /// What `work` makes of each item, in order.
    ///
    /// The threads are its own. Those of the pool may all be waiting for a lock that the caller holds.
    pub(super) fn spread<'t, T: Sync, R: Send>(&self, items: &'t [T], work: impl Fn(&'t T) -> R + Sync) -> Vec<R> {
        let alone = |items: &'t [T]| items.iter().map(&work).collect::<Vec<_>>();
        if self.streams.len() < FEWEST_STREAMS || items.is_empty() {
            return alone(items);
        }
        crate::input::ensure_pool();
        // On one of the pool's threads, the others have inputs of their own.
        let threads = rayon::current_thread_index().map_or(rayon::current_num_threads().min(MOST_THREADS), |_| 1);
        let (parts, next): (Vec<_>, _) =
            (items.chunks(items.len().div_ceil(MOST_PARTS)).collect(), AtomicUsize::new(0));
        let take_parts = || {
            let indexes = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            indexes.map_while(|index| Some((index, alone(parts.get(index)?)))).collect::<Vec<_>>()
        };
        let mut done = thread::scope(|scope| {
            let helpers: Vec<_> =
                (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_parts).ok()).collect();
            let mut done = take_parts();
            for helper in helpers {
                done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            done
        });
        done.sort_unstable_by_key(|(index, _)| *index);
        done.into_iter().flat_map(|(_, results)| results).collect()
    }
}
