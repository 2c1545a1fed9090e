//! Goes through a file's packets once, to find its exact length and its faults. Only its start is decoded, so that
//! long music doesn't slow the game's start.

use std::sync::Arc;

use symphonia::core::errors::Error;
use symphonia::core::formats::well_known::{FORMAT_ID_FLAC, FORMAT_ID_OGG};

use super::container::describe;
use super::mp3::{self, FramePlace, FrameTracker};
use super::ogg;
use super::reader::Reader;

const MAX_MINUTES: u64 = 30;
const DECODED_SECONDS: u64 = 5;

/// The part of a link that is played, in frames at the file's rate.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    /// What the encoder put before the sound.
    pub skip: u64,
    pub frames: u64,
}

pub(super) struct ScannedFile {
    pub bytes: Arc<[u8]>,
    pub rate: u32,
    /// One for each link.
    pub spans: Vec<Span>,
    /// The sum of the spans.
    pub frames: u64,
    pub warnings: Vec<String>,
    pub has_unknown_padding: bool,
}

/// What is wrong with a link.
#[derive(Default)]
struct Faults {
    /// The first frame that is missing or can't be decoded.
    damaged_at: Option<u64>,
    is_cut_short: bool,
    changes_format: bool,
}

impl ScannedFile {
    pub fn silent(warning: String) -> Self {
        let (bytes, warnings) = (Arc::default(), vec![warning]);
        Self { bytes, rate: 1, spans: Vec::new(), frames: 0, warnings, has_unknown_padding: false }
    }

    pub fn new(bytes: Arc<[u8]>) -> Result<Self, String> {
        let mut reader = Reader::open(&bytes)?;
        let (rate, has_unknown_padding) = (reader.link.rate, reader.link.is_mp3 && reader.link.track.delay.is_none());
        let mut file = Self { bytes, rate, spans: Vec::new(), frames: 0, warnings: Vec::new(), has_unknown_padding };
        let is_ogg = reader.container.format.format_info().format == FORMAT_ID_OGG;
        let damaged_page = is_ogg.then(|| ogg::first_damage(&file.bytes)).flatten();
        file.warnings.extend(damaged_page.map(|at| format!("this file is damaged at byte {at}, and sound is lost")));
        while file.add_link(&mut reader)? {}
        if file.frames == 0 {
            return Err(file.warnings.pop().unwrap_or("this file holds no sound".into()));
        }
        let clipped = reader.container.wav.map_or(0, |wav| wav.samples_out_of_range(&file.bytes));
        if clipped > 0 {
            file.warnings.push(format!("{clipped} samples are beyond full scale or aren't numbers, and are clipped"));
        }
        Ok(file)
    }

    /// Measures the reader's link, and says whether another follows.
    fn add_link(&mut self, reader: &mut Reader) -> Result<bool, String> {
        let (rate, start) = (self.rate, self.frames);
        let time = |frame: u64| format!("{:.2} s", (start + frame) as f64 / f64::from(rate));
        let (mut span, faults) = measure(reader, &self.bytes[reader.container.body.clone()])?;
        let room = MAX_MINUTES * 60 * u64::from(rate) - start;
        let is_too_long = span.frames > room;
        span.frames = span.frames.min(room);
        self.frames += span.frames;
        self.spans.push(span);
        if let Some(at) = faults.damaged_at.filter(|_| self.warnings.is_empty()) {
            self.warnings.push(format!("this file is damaged at {}, and sound is lost", time(at)));
        }
        let end = time(span.frames);
        let changes_format = || format!("its rate or channels change at {end}, and the rest is cut off");
        let warning = if is_too_long {
            format!("a recording may last {MAX_MINUTES} minutes, and the rest is cut off")
        } else if faults.changes_format {
            changes_format()
        } else if faults.is_cut_short {
            format!("this file is cut short or damaged: it ends at {end}")
        } else {
            match reader.next_link() {
                Ok(true) if reader.link.rate != rate => changes_format(),
                Ok(has_more) => return Ok(has_more),
                Err(cause) => format!("what follows {end} is cut off: {cause}"),
            }
        };
        self.warnings.push(warning);
        Ok(false)
    }
}

/// Reads a link to its end. Fails if none of what it tried could be decoded.
fn measure(reader: &mut Reader, body: &[u8]) -> Result<(Span, Faults), String> {
    let (rate, is_flac) = (reader.link.rate, reader.container.format.format_info().format == FORMAT_ID_FLAC);
    let mut mp3_frames = reader.link.is_mp3.then(|| FrameTracker::new(body));
    let (mut faults, mut decoded, mut decode_error) = (Faults::default(), Vec::new(), None::<Error>);
    let (mut total, mut skip, mut padding, mut last, mut has_decoded) = (0, None, 0, None, false);
    while let Some(packet) = reader.packet() {
        let mut is_damaged = is_flac && packet.pts.get() != total as i64;
        match mp3_frames.as_mut().map(|frames| frames.pass(&packet.data)) {
            None | Some(FramePlace::Next) => {}
            Some(FramePlace::AfterDamage) => is_damaged = true,
            Some(FramePlace::InTag) => break,
            Some(FramePlace::OtherFormat) => {
                faults.changes_format = faults.damaged_at.is_none();
                if faults.changes_format {
                    break;
                }
            }
        }
        if total < DECODED_SECONDS * u64::from(rate) {
            decoded.clear();
            match reader.decode(&packet, &mut decoded) {
                Ok(()) => has_decoded = true,
                Err(error) => (is_damaged, decode_error) = (true, Some(error)),
            }
        }
        if is_damaged {
            faults.damaged_at.get_or_insert(total);
        }
        // What comes before time zero isn't played.
        skip.get_or_insert(packet.trim_start.get().max(packet.pts.get().min(0).unsigned_abs()));
        padding = if packet.trim_end.get() > 0 { padding + packet.trim_end.get() } else { 0 };
        total += reader.length_of(&packet);
        last = Some(packet);
    }
    if let Some(error) = decode_error.filter(|_| !has_decoded) {
        return Err(describe(&error));
    }
    let (skip, track) = (skip.unwrap_or(0), &reader.link.track);
    let mut frames = total.saturating_sub(skip);
    faults.is_cut_short = matches!(&reader.end, Some(Err(error)) if !matches!(error, Error::ResetRequired));
    if let Some(wav) = &reader.container.wav {
        faults.is_cut_short |= wav.is_cut_short;
        frames = frames.min(wav.frames.unwrap_or(frames));
    } else if let Some(mp3_frames) = mp3_frames {
        let (padding, stated) = (track.padding.map_or(0, u64::from), track.num_frames.filter(|stated| *stated > 0));
        let is_whole = stated.is_some_and(|stated| frames >= stated + padding);
        // Some encoders count the frame that holds the header.
        let is_nearly_whole = stated.is_none_or(|stated| frames + mp3::frame_length(rate) >= stated + padding);
        faults.is_cut_short |= !(is_whole || (is_nearly_whole && mp3_frames.is_at_end()));
        frames = frames.saturating_sub(if faults.is_cut_short { 0 } else { padding });
    } else if is_flac {
        let ends_with_last_packet = last.is_some_and(|last| body.ends_with(&last.data));
        faults.is_cut_short |=
            !ends_with_last_packet || (faults.damaged_at.is_none() && Some(frames) < track.num_frames);
    } else {
        frames = frames.saturating_sub(padding);
    }
    Ok((Span { skip, frames }, faults))
}
