//! Decodes Vorbis packets with lewton. The decoder of symphonia 0.6.1 garbles channels that aren't coupled, and
//! undoes the couplings of 5.1 in the wrong order.

use lewton::audio::{PreviousWindowRight, read_audio_packet_generic};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};
use symphonia::core::errors::Error;
use symphonia::core::packet::Packet;

const IDENT_BYTES: usize = 30;

pub(super) struct VorbisDecoder {
    ident: IdentHeader,
    setup: SetupHeader,
    overlap: PreviousWindowRight,
}

impl VorbisDecoder {
    /// `headers` is the identification header followed by the setup header.
    pub fn new(headers: &[u8]) -> Result<Self, Error> {
        let read = || {
            let (ident, setup) = headers.split_at_checked(IDENT_BYTES)?;
            let ident = read_header_ident(ident).ok()?;
            let setup = read_header_setup(setup, ident.audio_channels, (ident.blocksize_0, ident.blocksize_1)).ok()?;
            Some(Self { ident, setup, overlap: PreviousWindowRight::new() })
        };
        read().ok_or(Error::DecodeError("its Vorbis headers are invalid"))
    }

    /// The channels that are played, in WAV's order. Vorbis gives no speakers to more than eight.
    pub fn channels(&self) -> &'static [usize] {
        match self.ident.audio_channels {
            1 => &[0],
            3 => &[0, 2, 1],
            4 => &[0, 1, 2, 3],
            5 => &[0, 2, 1, 3, 4],
            6 => &[0, 2, 1, 5, 3, 4],
            7 => &[0, 2, 1, 6, 5, 3, 4],
            8 => &[0, 2, 1, 7, 5, 6, 3, 4],
            _ => &[0, 1],
        }
    }

    /// Replaces `samples` with the packet's, interleaved.
    pub fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> Result<(), Error> {
        let planes: Vec<Vec<f32>> =
            read_audio_packet_generic(&self.ident, &self.setup, &packet.data, &mut self.overlap)
                .map_err(|_| Error::DecodeError("a Vorbis packet is invalid"))?;
        let (channels, decoded) = (self.channels(), planes.first().map_or(0, Vec::len));
        // The first packet only prepares the next, but it counts among the frames that are skipped.
        let frames = if decoded == 0 { packet.block_dur().get() as usize } else { decoded };
        samples.clear();
        samples.resize(frames * channels.len(), 0.0);
        for (place, plane) in channels.iter().filter_map(|channel| planes.get(*channel)).enumerate() {
            samples.chunks_exact_mut(channels.len()).zip(plane).for_each(|(frame, sample)| frame[place] = *sample);
        }
        Ok(())
    }
}
