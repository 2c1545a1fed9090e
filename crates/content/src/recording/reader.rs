//! Reads a file's packets, and decodes them to stereo at the file's own rate. A file is one *link*, unless it is
//! several Ogg files joined end to end.

use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::Vec2;
use symphonia::core::audio::{Channels, Position};
use symphonia::core::codecs::audio::well_known::{
    CODEC_ID_MP1, CODEC_ID_MP2, CODEC_ID_MP3, CODEC_ID_OPUS, CODEC_ID_VORBIS,
};
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::{Track, TrackType};
use symphonia::core::packet::Packet;

use super::container::{Container, describe, not_read};
use super::vorbis::VorbisDecoder;
use super::{downmix, mp3};

const RATES: RangeInclusive<u32> = 1000..=768_000;

pub(super) struct Reader {
    pub container: Container,
    pub link: Link,
    /// What has ended the link: `Ok` is the end of the file.
    pub end: Option<Result<(), Error>>,
    samples: Vec<f32>,
}

pub(super) struct Link {
    pub track: Track,
    pub rate: u32,
    pub is_mp3: bool,
    decoder: Codec,
    gains: Vec<Vec2>,
}

enum Codec {
    Vorbis(Box<VorbisDecoder>),
    Other(Box<dyn AudioDecoder>),
}

impl Reader {
    pub fn open(bytes: &Arc<[u8]>) -> Result<Self, String> {
        let mut container = Container::open(bytes)?;
        Ok(Self { link: Link::new(&mut container)?, container, end: None, samples: Vec::new() })
    }

    /// The link's next packet.
    pub fn packet(&mut self) -> Option<Packet> {
        while self.end.is_none() {
            match self.container.format.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.link.track.id => return Some(packet),
                Ok(Some(_)) => {}
                end => self.end = Some(end.map(drop)),
            }
        }
        None
    }

    /// Goes on to the next link, and says whether there is one.
    pub fn next_link(&mut self) -> Result<bool, String> {
        while self.packet().is_some() {}
        if matches!(self.end, Some(Err(Error::ResetRequired))) {
            (self.link, self.end) = (Link::new(&mut self.container)?, None);
        }
        Ok(self.end.is_none())
    }

    /// The frames that a packet decodes to, with the encoder's padding.
    pub fn length_of(&self, packet: &Packet) -> u64 {
        if self.link.is_mp3 { mp3::frame_length(self.link.rate) } else { packet.block_dur().get() }
    }

    /// Appends a packet's frames to `out`.
    pub fn decode(&mut self, packet: &Packet, out: &mut Vec<Vec2>) -> Result<(), Error> {
        match &mut self.link.decoder {
            Codec::Vorbis(decoder) => decoder.decode(packet, &mut self.samples)?,
            Codec::Other(decoder) => decoder.decode(packet)?.copy_to_vec_interleaved(&mut self.samples),
        }
        downmix::mix_down(&self.samples, &self.link.gains, out);
        Ok(())
    }
}

impl Link {
    fn new(container: &mut Container) -> Result<Self, String> {
        let no_sound = || "this file holds no sound in a format that is read".to_string();
        let track = container.format.first_track_known_codec(TrackType::Audio).ok_or_else(no_sound)?.clone();
        let codec = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or_else(no_sound)?;
        match codec.codec {
            CODEC_ID_OPUS => return Err(not_read("Opus")),
            CODEC_ID_MP1 | CODEC_ID_MP2 => return Err(not_read("MP1 or MP2")),
            _ => {}
        }
        let rate = codec.sample_rate.unwrap_or(0);
        if !RATES.contains(&rate) {
            return Err(format!("its sample rate is {rate} Hz, and must be {} to {}", RATES.start(), RATES.end()));
        }
        if codec.codec == CODEC_ID_VORBIS {
            let decoder = VorbisDecoder::new(codec.extra_data.as_deref().unwrap_or_default());
            let decoder = Box::new(decoder.map_err(|error| describe(&error))?);
            let gains = downmix::gains(&downmix::usual_layout(decoder.channels().len()).ok_or_else(no_sound)?);
            return Ok(Self { track, rate, is_mp3: false, decoder: Codec::Vorbis(decoder), gains });
        }
        let channels = codec.channels.as_ref().filter(|channels| channels.count() > 0).ok_or_else(no_sound)?;
        // The padding is cut by the scan's measures, which hold for faulty files too.
        let options = AudioDecoderOptions::default().gapless(false);
        let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &options);
        let decoder = decoder.map_err(|error| describe(&error))?;
        let layout = match &container.wav {
            Some(wav) if wav.has_layout || !matches!(channels, Channels::Positioned(_)) => None,
            Some(_) => downmix::usual_layout(channels.count()),
            None => tagged_layout(container).filter(|layout| layout.count() == channels.count()),
        };
        let (gains, is_mp3) = (downmix::gains(layout.as_ref().unwrap_or(channels)), codec.codec == CODEC_ID_MP3);
        Ok(Self { track, rate, is_mp3, decoder: Codec::Other(decoder), gains })
    }
}

/// A FLAC file whose speakers aren't the usual ones names them in a tag.
fn tagged_layout(container: &mut Container) -> Option<Channels> {
    let mut metadata = container.format.metadata();
    let tags = &metadata.skip_to_latest()?.media.tags;
    let tag = tags.iter().find(|tag| tag.raw.key.eq_ignore_ascii_case("WAVEFORMATEXTENSIBLE_CHANNEL_MASK"))?;
    let mask = u32::from_str_radix(tag.raw.value.to_string().to_lowercase().strip_prefix("0x")?, 16).ok()?;
    Position::from_wave_channel_mask(mask).map(Channels::Positioned)
}
