//! Work that would stall a frame. It runs on its own thread or, where there are no threads, in time slices.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::task::{Context, Poll, Waker};
use std::thread;
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::platform::time::Instant;
pub(crate) use bevy::tasks::futures_lite::future::yield_now as end_slice;

/// How long one poll of a job goes on starting slices.
const SLICE_BUDGET: Duration = Duration::from_millis(3);
/// How long a frame spends on work that the player is waiting for.
const FOREGROUND_BUDGET: Duration = Duration::from_millis(20);
/// A thread waits while this many results haven't been taken.
const MAX_WAITING: usize = 64;

thread_local! {
    static IN_SLICES: Cell<bool> = const { Cell::new(false) };
}

/// From now on, jobs started by this thread use no other thread: each advances when it is polled.
pub(crate) fn run_jobs_in_slices() {
    IN_SLICES.set(true);
}

/// When work on the game's own world must leave the rest for the next frame.
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    pub const NEVER: Self = Self(None);

    pub fn of_a_frame() -> Self {
        Self::after(FOREGROUND_BUDGET)
    }

    /// The same, but only where jobs run in slices. Elsewhere, a job has made the work short.
    pub fn of_a_frame_in_slices() -> Self {
        if IN_SLICES.get() { Self::of_a_frame() } else { Self::NEVER }
    }

    pub fn after(time: Duration) -> Self {
        Self(Some(Instant::now() + time))
    }

    pub fn has_passed(&self) -> bool {
        self.0.is_some_and(|end| Instant::now() >= end)
    }
}

/// How far a job has got, for it to set and a screen to show.
#[derive(Clone, Default)]
pub(crate) struct JobProgress(Arc<[AtomicU32; 2]>);

impl JobProgress {
    pub fn set(&self, done: u32, total: u32) {
        self.0.iter().zip([done, total]).for_each(|(count, value)| count.store(value, Ordering::Relaxed));
    }

    /// What is done, and the total.
    pub fn get(&self) -> [u32; 2] {
        self.0.each_ref().map(|count| count.load(Ordering::Relaxed))
    }
}

/// Work in the background. Dropping it stops the work after its present slice.
pub(crate) struct Job<T> {
    runner: SyncCell<Runner<T>>,
    done: bool,
}

enum Runner<T> {
    /// A thread, or the browser's workers. The work goes on for as long as `_alive` lives.
    Thread {
        results: Receiver<T>,
        _alive: Arc<()>,
    },
    Slices(Box<dyn Iterator<Item = Option<T>> + Send>),
}

impl<T: Send + 'static> Job<T> {
    /// Each item of `slices` is a short piece of the work, and its result if it has one.
    pub fn start(slices: impl Iterator<Item = Option<T>> + Send + 'static) -> Self {
        if IN_SLICES.get() {
            Self { runner: SyncCell::new(Runner::Slices(Box::new(slices))), done: false }
        } else {
            Self::on_thread(slices)
        }
    }

    /// Work that gives one result. A slice lasts until it awaits [`end_slice`].
    pub fn of(work: impl Future<Output = T> + Send + 'static) -> Self {
        let mut work = Some(Box::pin(work));
        Self::start(std::iter::from_fn(move || {
            let Poll::Ready(result) = work.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
                return Some(None);
            };
            work = None;
            Some(Some(result))
        }))
    }

    /// For work whose slices wait for something.
    pub(super) fn on_thread(slices: impl Iterator<Item = Option<T>> + Send + 'static) -> Self {
        let ((sender, results), _alive) = (mpsc::sync_channel(MAX_WAITING), Arc::new(()));
        let alive = Arc::downgrade(&_alive);
        thread::spawn(move || {
            slices.take_while(|_| alive.strong_count() > 0).flatten().try_for_each(|result| sender.send(result).ok())
        });
        Self::receiving(results, _alive)
    }

    /// It is done when every sender has been dropped.
    pub(super) fn receiving(results: Receiver<T>, _alive: Arc<()>) -> Self {
        Self { runner: SyncCell::new(Runner::Thread { results, _alive }), done: false }
    }

    /// The results since the last call.
    pub fn poll(&mut self) -> Vec<T> {
        self.poll_for(SLICE_BUDGET)
    }

    /// The same, for work that the player is waiting for.
    pub fn hurry(&mut self) -> Vec<T> {
        self.poll_for(FOREGROUND_BUDGET)
    }

    fn poll_for(&mut self, budget: Duration) -> Vec<T> {
        let (mut found, start) = (Vec::new(), Instant::now());
        while !self.done {
            match self.runner.get() {
                Runner::Thread { results, .. } => match results.try_recv() {
                    Ok(result) => found.push(result),
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => self.done = true,
                },
                Runner::Slices(slices) => {
                    self.done = slices.next().map(|result| found.extend(result)).is_none();
                    if start.elapsed() >= budget {
                        break;
                    }
                }
            }
        }
        found
    }

    /// All the results that are yet to be taken, once the work has ended. A browser can't wait for a [`Task`](super::Task).
    pub fn wait(&mut self) -> Vec<T> {
        self.done = true;
        match self.runner.get() {
            Runner::Thread { results, .. } => results.iter().collect(),
            Runner::Slices(slices) => slices.flatten().collect(),
        }
    }

    /// Whether the work has ended, and every result has been taken.
    pub fn is_done(&self) -> bool {
        self.done
    }
}

/// Runs short tasks in order, and drops none. Without threads, each runs as it is pushed or, in a browser, in a
/// transaction of the page's storage.
pub(crate) struct JobQueue(Option<Sender<Box<dyn FnOnce() + Send>>>);

impl JobQueue {
    pub fn new() -> Self {
        Self((!IN_SLICES.get()).then(|| {
            let (tasks, waiting) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
            thread::spawn(move || waiting.into_iter().for_each(|task| task()));
            tasks
        }))
    }

    pub fn push(&self, task: impl FnOnce() + Send + 'static) {
        match &self.0 {
            // The thread lives as long as this sender does.
            Some(tasks) => _ = tasks.send(Box::new(task)),
            #[cfg(target_family = "wasm")]
            None => super::storage::in_transaction(task),
            #[cfg(not(target_family = "wasm"))]
            None => task(),
        }
    }

    /// Returns when every task so far is done, or at once in a browser.
    pub fn wait(&self) {
        if self.0.is_none() {
            return;
        }
        let (done, waiting) = mpsc::channel::<()>();
        self.push(move || drop(done));
        _ = waiting.recv();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn poll_to_the_end<T: Send + 'static>(mut job: Job<T>) -> Vec<T> {
        std::iter::from_fn(|| (!job.is_done()).then(|| job.poll())).flatten().collect()
    }

    #[test]
    fn a_job_gives_the_same_results_on_a_thread_and_in_slices() {
        let evens = || Job::start((0..1000).map(|n| (n % 2 == 0).then(|| (n, thread::current().id()))));
        let on_thread = [poll_to_the_end(evens()), evens().wait()];
        run_jobs_in_slices();
        for (results, in_slices) in [(on_thread, false), ([poll_to_the_end(evens()), evens().wait()], true)] {
            for results in results {
                assert!(results.iter().map(|(n, _)| *n).eq((0..1000).step_by(2)));
                assert!(results.iter().all(|(_, id)| (*id == thread::current().id()) == in_slices));
            }
        }
    }

    #[test]
    fn an_endless_job_lets_a_poll_return_and_stops_when_it_is_dropped() {
        for in_slices in [false, true] {
            IN_SLICES.set(in_slices);
            let (running, stopped) = mpsc::channel::<()>();
            let mut job = Job::<()>::start(std::iter::repeat_with(move || {
                let _keep = &running;
                None
            }));
            assert!(job.poll().is_empty() && !job.is_done());
            drop(job);
            assert!(stopped.recv().is_err());
        }
    }
}
