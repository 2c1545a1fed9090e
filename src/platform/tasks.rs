//! Work that can't be cut into short slices, such as a picture or a tune. A browser gives it to workers.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::jobs::Job;

/// A worker shares no memory with the game, so a task travels there as bytes, and so does its result.
pub(crate) trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Output: Send + 'static;

    /// The slow part.
    fn run(&self) -> Vec<u8>;

    fn finish(self, bytes: Vec<u8>) -> Self::Output;

    /// The results may come in any order.
    fn start_all(tasks: Vec<Self>) -> Job<Self::Output> {
        #[cfg(target_family = "wasm")]
        return super::system::workers::start(tasks);
        #[cfg(not(target_family = "wasm"))]
        Job::start(tasks.into_iter().map(|task| {
            let bytes = task.run();
            Some(task.finish(bytes))
        }))
    }
}
