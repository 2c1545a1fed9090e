//! Plays a long recording without holding it decoded. A job decodes a few seconds ahead, each frame passes its blocks
//! on, and the audio thread only copies them.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError, TrySendError};

use crate::platform::Job;

const BLOCK_FRAMES: usize = 1024;
/// About three seconds, which is how long the game may stall before the music does.
const QUEUED_BLOCKS: usize = 128;

/// Not boxed, so that the audio thread has nothing to free.
type Block = [[i16; 2]; BLOCK_FRAMES];

/// The audio thread's end.
pub(super) struct Stream {
    blocks: Receiver<Block>,
    block: Box<Block>,
    next: usize,
    pub has_ended: bool,
}

/// The game's end.
pub(super) struct StreamFeeder {
    decoding: Job<Block>,
    decoded: VecDeque<Block>,
    blocks: SyncSender<Block>,
}

pub(super) fn stream(mut frames: impl Iterator<Item = [i16; 2]> + Send + 'static) -> (StreamFeeder, Stream) {
    let (sender, blocks) = mpsc::sync_channel(QUEUED_BLOCKS);
    let next_block = move || {
        let mut block = [[0; 2]; BLOCK_FRAMES];
        let filled = block.iter_mut().zip(&mut frames).map(|(slot, frame)| *slot = frame).count();
        (filled > 0).then_some(Some(block))
    };
    (
        StreamFeeder { decoding: Job::start(std::iter::from_fn(next_block)), decoded: VecDeque::new(), blocks: sender },
        Stream { blocks, block: Box::new([[0; 2]; BLOCK_FRAMES]), next: BLOCK_FRAMES, has_ended: false },
    )
}

impl StreamFeeder {
    /// Passes on what has been decoded, and says whether it should be called again.
    pub fn feed(&mut self) -> bool {
        if self.decoded.is_empty() {
            self.decoded.extend(self.decoding.poll());
        }
        while let Some(block) = self.decoded.front() {
            match self.blocks.try_send(*block) {
                Ok(()) => _ = self.decoded.pop_front(),
                Err(TrySendError::Full(_)) => return true,
                Err(TrySendError::Disconnected(_)) => return false,
            }
        }
        !self.decoding.is_done()
    }
}

impl Stream {
    /// Never waits: it gives `None` while the decoding is behind, and after the end.
    pub fn next_frame(&mut self) -> Option<[i16; 2]> {
        if self.next == BLOCK_FRAMES {
            let block = self.blocks.try_recv();
            self.has_ended = matches!(block, Err(TryRecvError::Disconnected));
            (*self.block, self.next) = (block.ok()?, 0);
        }
        self.next += 1;
        Some(self.block[self.next - 1])
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::platform::run_jobs_in_slices;

    #[test]
    fn a_stream_gives_every_frame_in_order_and_ends_on_a_thread_and_in_slices() {
        let frames = || (0..300 * BLOCK_FRAMES).map(|number| [number as i16, (number >> 16) as i16]);
        for in_slices in [false, true] {
            if in_slices {
                run_jobs_in_slices();
            }
            let (feeder, mut stream) = stream(frames());
            let (mut feeder, mut heard) = (Some(feeder), Vec::new());
            while !stream.has_ended {
                feeder.take_if(|feeder| !feeder.feed());
                heard.extend(std::iter::from_fn(|| stream.next_frame()));
            }
            assert!(heard.into_iter().eq(frames()));
        }
    }

    #[test]
    fn decoding_waits_for_the_listener_and_stops_with_it() {
        run_jobs_in_slices();
        let decoded = Arc::new(AtomicUsize::new(0));
        let counter = decoded.clone();
        let (mut feeder, stream) =
            stream(std::iter::repeat_with(move || [counter.fetch_add(1, Ordering::Relaxed) as i16; 2]));
        while feeder.decoded.is_empty() {
            assert!(feeder.feed());
        }
        let when_full = decoded.load(Ordering::Relaxed);
        assert!((0..100).all(|_| feeder.feed()));
        assert_eq!(decoded.load(Ordering::Relaxed), when_full);
        drop(stream);
        assert!(!feeder.feed());
    }
}
