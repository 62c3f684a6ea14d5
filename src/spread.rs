//! Shares work between threads of its own, where rayon's pool cannot serve. The build script uses this module too.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

const MOST_THREADS: usize = 4;
/// A few items often take most of the time, so the threads take small parts in turn.
const MOST_PARTS: usize = 256;

/// What `work` makes of each item, in order. The calling thread is one of the `threads`, and does without any that will not start.
pub(crate) fn spread<'t, T: Sync, R: Send>(items: &'t [T], threads: usize, work: impl Fn(&'t T) -> R + Sync) -> Vec<R> {
    let alone = |items: &'t [T]| items.iter().map(&work).collect::<Vec<_>>();
    if threads <= 1 || items.is_empty() {
        return alone(items);
    }
    let (parts, next): (Vec<_>, _) = (items.chunks(items.len().div_ceil(MOST_PARTS)).collect(), AtomicUsize::new(0));
    let take_parts = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        indexes.map_while(|index| Some((index, alone(parts.get(index)?)))).collect::<Vec<_>>()
    };
    let mut done = thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, take_parts).ok();
        let helpers: Vec<_> = (1..threads.min(MOST_THREADS)).filter_map(start).collect();
        let mut done = take_parts();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_unstable_by_key(|(index, _)| *index);
    let mut results = Vec::with_capacity(items.len());
    results.extend(done.into_iter().flat_map(|(_, part)| part));
    results
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_the_order_of_their_items() {
        let slowly = |item: &usize| {
            thread::yield_now();
            item + 1
        };
        for (count, threads) in [(0, 2), (1, 4), (700, 1), (700, 3)] {
            let items: Vec<_> = (0..count).collect();
            assert!(spread(&items, threads, slowly).into_iter().eq(1..=count));
        }
    }
}
