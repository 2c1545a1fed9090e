//! Writes in the background, and keeps what could not be written for the next attempt.

use std::sync::{Arc, Mutex, PoisonError};

use super::messages::{Report, Unsaved};
use super::pending::Pending;
use super::store::Store;
use crate::platform::{JobQueue, storage};

pub(super) struct Writer {
    pub store: Store,
    pub queue: JobQueue,
    /// Only the queue's tasks lock it, so a frame never waits for the disk.
    pending: Arc<Mutex<Pending>>,
}

impl Writer {
    pub fn new(store: Store) -> Self {
        Self { store, queue: JobQueue::new(), pending: Arc::default() }
    }

    fn with_pending(&self, task: impl FnOnce(&mut Pending, &Store) + Send + 'static) {
        let (store, pending) = (self.store.clone(), self.pending.clone());
        self.queue.push(move || task(&mut pending.lock().unwrap_or_else(PoisonError::into_inner), &store));
    }

    /// Adds a change to those that are pending, and tries them all.
    pub fn save(&self, change: impl FnOnce(&mut Pending) + Send + 'static) {
        let shared = self.pending.clone();
        self.with_pending(move |pending, store| {
            change(pending);
            let (before, unsaved, store) = (pending.clone(), pending.write(store), store.clone());
            // A browser tells of a failure only later, when the lock is free again.
            storage::after_commit(move |committed| {
                let Err(cause) = committed else { return store.report(Report::Attempted(unsaved)) };
                store.report(Report::Attempted(Some(Unsaved { kinds: Vec::new(), cause: store.cannot_save(cause) })));
                *shared.lock().unwrap_or_else(PoisonError::into_inner) = before;
            });
        });
    }
}

/// The last attempt, however the game ends.
impl Drop for Writer {
    fn drop(&mut self) {
        self.with_pending(|pending, store| {
            if let Some(unsaved) = pending.write(store) {
                eprintln!("warning: not everything was saved: {}", unsaved.cause);
            }
        });
        self.queue.wait();
    }
}
