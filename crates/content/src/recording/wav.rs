//! Finds a WAV file's format and samples, and gives them a header whose lengths are right. symphonia trusts those
//! lengths, which a program that writes to a pipe can't know.

use std::ops::Range;

const PCM: u16 = 1;
const MS_ADPCM: u16 = 2;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;
const EXTENSIBLE: u16 = 0xfffe;
/// Programs write about 2 or 4 GB for a length that they don't know.
const UNKNOWN_LENGTH: usize = 0x7f00_0000;

pub(super) struct Wav {
    pub header: Vec<u8>,
    pub data: Range<usize>,
    pub is_cut_short: bool,
    /// Whether it says which speakers its channels are for.
    pub has_layout: bool,
    /// The bytes that would fill a last, short block of ADPCM.
    pub missing_from_last_block: usize,
    /// The length of ADPCM, without what fills its last block.
    pub frames: Option<u64>,
    /// The size of a sample, if it is in floating point.
    float_bytes: Option<usize>,
}

fn u16_at(bytes: &[u8], at: usize) -> Option<u16> {
    bytes.get(at..)?.first_chunk().copied().map(u16::from_le_bytes)
}

fn u32_at(bytes: &[u8], at: usize) -> Option<usize> {
    bytes.get(at..)?.first_chunk().map(|number| u32::from_le_bytes(*number) as usize)
}

impl Wav {
    /// `start` is where the RIFF header is.
    pub fn read(bytes: &[u8], start: usize) -> Result<Self, String> {
        let (mut at, mut format, mut fact, mut rf64_length) = (start + 12, &[][..], None, None);
        let stated = loop {
            let length = u32_at(bytes, at + 4).ok_or("this WAV file is damaged, or ends before its sound begins")?;
            let (name, rest) = (&bytes[at..at + 4], &bytes[at + 8..]);
            let chunk = &rest[..length.min(rest.len())];
            at += 8;
            match name {
                b"data" => break rf64_length.unwrap_or(length),
                b"fmt " => format = chunk,
                b"fact" => fact = u32_at(chunk, 0),
                b"ds64" => rf64_length = u32_at(chunk, 8),
                _ => {}
            }
            at += chunk.len().next_multiple_of(2);
        };
        let available = bytes.len() - at;
        let ends_with_header = u32_at(bytes, start + 4).is_some_and(|riff| riff >= UNKNOWN_LENGTH || riff <= at);
        let is_unknown = stated >= UNKNOWN_LENGTH || (stated == 0 && ends_with_header);
        let length = if is_unknown { available } else { stated.min(available) };

        let field = |at| u16_at(format, at).map(usize::from).ok_or("this WAV file doesn't say what its format is");
        let (tag, channels, block, bits) = (field(0)? as u16, field(2)?, field(12)?, field(14)?);
        if channels == 0 || u32_at(format, 4) == Some(0) {
            return Err("this WAV file is damaged: it has no channels, or no sample rate".into());
        }
        let format = match tag {
            PCM | FLOAT | A_LAW | MU_LAW => [&format[..16], &[0, 0]].concat(),
            MS_ADPCM | IMA_ADPCM | EXTENSIBLE => format[..format.len() & !1].to_vec(),
            _ => return Err(format!("this WAV file's compression ({tag:#x}) isn't read: save it as PCM")),
        };
        let frames = adpcm_frames(tag, channels, block, length, fact);
        let missing_from_last_block = frames.map_or(0, |_| length.next_multiple_of(block) - length);
        let [format_length, data_length] = [format.len(), length + missing_from_last_block].map(|length| length as u32);
        let is_float = tag == FLOAT || (tag == EXTENSIBLE && u16_at(&format, 24) == Some(FLOAT));
        Ok(Self {
            header: [
                &b"RIFF\xff\xff\xff\xffWAVEfmt "[..],
                &format_length.to_le_bytes(),
                &format,
                b"data",
                &data_length.to_le_bytes(),
            ]
            .concat(),
            data: at..at + length,
            is_cut_short: !is_unknown && stated > available,
            has_layout: tag == EXTENSIBLE && u32_at(&format, 20) != Some(0),
            missing_from_last_block,
            frames,
            float_bytes: is_float.then_some(bits / 8),
        })
    }

    /// Counts the samples that are beyond full scale, or aren't numbers.
    pub fn samples_out_of_range(&self, bytes: &[u8]) -> usize {
        let (data, is_out) = (&bytes[self.data.clone()], |sample: f64| sample.is_nan() || sample.abs() > 1.0);
        match self.float_bytes {
            Some(4) => data.as_chunks().0.iter().filter(|sample| is_out(f32::from_le_bytes(**sample).into())).count(),
            Some(8) => data.as_chunks().0.iter().filter(|sample| is_out(f64::from_le_bytes(**sample))).count(),
            _ => 0,
        }
    }
}

/// The frames in `length` bytes of ADPCM. The `fact` chunk is believed if it points into the last block.
fn adpcm_frames(tag: u16, channels: usize, block: usize, length: usize, fact: Option<usize>) -> Option<u64> {
    let (header_bytes, header_frames) = match tag {
        MS_ADPCM => (7 * channels, 2),
        IMA_ADPCM => (4 * channels, 1),
        _ => return None,
    };
    let frames_in = |bytes: usize| Some(bytes.checked_sub(header_bytes)? * 2 / channels + header_frames);
    let per_block = frames_in(block)?;
    let frames = length / block * per_block + frames_in(length % block).unwrap_or(0);
    Some(fact.filter(|fact| *fact <= frames && frames - fact < per_block).unwrap_or(frames) as u64)
}
