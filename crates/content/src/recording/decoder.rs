//! Decodes a file a packet at a time, to exactly the frames that its scan counted.

use std::sync::Arc;

use glam::Vec2;

use super::reader::Reader;
use super::scan::{ScannedFile, Span};

/// The frames of silence given at a time, where a link turns out shorter than it was measured.
const SILENCE_FRAMES: usize = 1024;

pub(super) struct Decoder {
    file: Arc<ScannedFile>,
    looped: bool,
    reader: Option<Reader>,
    next_span: usize,
    /// What is left of the present span.
    span: Span,
    packet: Vec<Vec2>,
    /// How much of `packet` has been given out or skipped.
    taken: usize,
}

impl Decoder {
    pub fn new(file: Arc<ScannedFile>, looped: bool) -> Self {
        Self { file, looped, reader: None, next_span: 0, span: Span::default(), packet: Vec::new(), taken: 0 }
    }

    /// After the end comes silence, or the start of a loop.
    pub fn fill(&mut self, mut out: &mut [Vec2]) {
        while !out.is_empty() {
            let ready = &self.packet[self.taken..];
            let (head, rest) = out.split_at_mut(ready.len().min(out.len()));
            head.copy_from_slice(&ready[..head.len()]);
            self.taken += head.len();
            out = rest;
            if out.is_empty() {
                break;
            } else if self.span.frames > 0 {
                self.decode_packet();
            } else if self.next_span < self.file.spans.len() {
                self.begin_span();
            } else if self.looped && self.file.frames > 0 {
                self.next_span = 0;
            } else {
                return out.fill(Vec2::ZERO);
            }
        }
    }

    fn begin_span(&mut self) {
        if self.next_span == 0 {
            self.reader = Reader::open(&self.file.bytes).ok();
        } else {
            self.reader.take_if(|reader| reader.next_link() != Ok(true));
        }
        self.span = self.file.spans[self.next_span];
        self.next_span += 1;
    }

    fn decode_packet(&mut self) {
        self.packet.clear();
        match self.reader.as_mut().and_then(|reader| Some((reader.packet()?, reader))) {
            Some((packet, reader)) => {
                if reader.decode(&packet, &mut self.packet).is_err() {
                    self.packet.resize(reader.length_of(&packet) as usize, Vec2::ZERO);
                }
            }
            None => {
                self.span.skip = 0;
                self.packet.resize(SILENCE_FRAMES, Vec2::ZERO);
            }
        }
        let skipped = self.span.skip.min(self.packet.len() as u64);
        let kept = self.span.frames.min(self.packet.len() as u64 - skipped);
        self.packet.truncate((skipped + kept) as usize);
        self.taken = skipped as usize;
        self.span = Span { skip: self.span.skip - skipped, frames: self.span.frames - kept };
    }
}
