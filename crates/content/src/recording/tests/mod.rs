//! Tests with tones. WAVs are written here, and `files/remake.sh` makes the others.

mod compressed;
mod resampling;
mod tones;
mod wav;
