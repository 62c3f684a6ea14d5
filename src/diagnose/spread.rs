//! Shares the work on a large case between threads.

use std::thread;

use super::Case;

/// With fewer, starting threads takes longer than the work.
const FEWEST_STREAMS: usize = 500;
const MOST_THREADS: usize = 4;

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
        let (own, others) = items.split_at(items.len().div_ceil(threads));
        thread::scope(|scope| {
            let start = |part| thread::Builder::new().spawn_scoped(scope, move || alone(part)).map_err(|_| part);
            let helpers: Vec<_> = others.chunks(own.len()).map(start).collect();
            let mut results = alone(own);
            for helper in helpers {
                let joined =
                    helper.map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
                results.extend(joined.unwrap_or_else(alone));
            }
            results
        })
    }
}
