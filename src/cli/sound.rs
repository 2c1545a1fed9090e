//! `sound`: a tune or a sound effect, as a file.

use std::io::{self, Cursor};
use std::path::PathBuf;

use clap::Args;
use cloudbreak_content::RATE;
use cloudbreak_source::{RulesVersion, normalise_id, unknown};
use hound::{SampleFormat, WavSpec, WavWriter};

use super::flags::Folders;
use super::output::{CommandResult, Failure, load, write_file};
use crate::audio::{Clip, render_music, render_sound};

#[derive(Args)]
pub(super) struct Sound {
    /// The id of a tune or, failing that, of a sound effect
    id: String,
    /// The file to write; a tune is one turn of its loop
    #[arg(long, value_name = "FILE.wav")]
    out: PathBuf,
}

fn wav(clip: &Clip) -> hound::Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(
        &mut bytes,
        WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int },
    )?;
    clip.0.as_flattened().iter().try_for_each(|sample| writer.write_sample(*sample))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}

pub(super) fn run(folders: &Folders, Sound { id, out }: &Sound) -> CommandResult {
    let (content, name) = (load(&folders.stack())?, normalise_id(id, RulesVersion::LATEST));
    let clip = content.music.get(&*name).map(render_music).or_else(|| content.sounds.get(&*name).map(render_sound));
    let known = content.music.keys().chain(content.sounds.keys()).map(|known| &**known);
    let clip = clip.ok_or_else(|| Failure::Usage(unknown("tune or sound", id, known)))?;
    write_file(out, wav(&clip).map_err(io::Error::other))
}
