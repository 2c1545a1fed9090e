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
            let (is_large, output) = (bytes.len() >= LARGE_RESULT, task.finish(bytes));
            if is_large {
                return_freed_memory();
            }
            Some(output)
        }))
    }
}

/// In bytes. Making a result takes several times its size.
#[cfg(not(target_family = "wasm"))]
const LARGE_RESULT: usize = 2 << 20;

/// glibc keeps what a thread has freed, which after a tune is tens of megabytes.
#[cfg(not(target_family = "wasm"))]
fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the allocator is called through C")]
    // SAFETY: it takes no pointer, and any thread may call it.
    unsafe {
        libc::malloc_trim(0);
    }
}
