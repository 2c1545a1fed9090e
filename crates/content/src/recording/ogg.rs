//! Checks an Ogg file's pages. symphonia passes over a damaged one without a word.

use std::collections::BTreeMap;

use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;

const HEADER_BYTES: usize = 27;
const FIRST_PAGE: u8 = 2;
const LAST_PAGE: u8 = 4;
/// How far into a file its first page is looked for.
const SEARCH_BYTES: usize = 150 * 1024;

pub(super) fn has_vorbis_header(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(SEARCH_BYTES)];
    start.windows(35).any(|page| page.starts_with(b"OggS") && page.ends_with(b"\x01vorbis"))
}

/// The offset of the first page that is damaged, or that follows a missing one.
pub(super) fn first_damage(bytes: &[u8]) -> Option<usize> {
    let find_page = |from: usize| Some(from + bytes[from..].windows(4).position(|mark| mark == b"OggS")?);
    // The streams that haven't ended, each with the number of its latest page.
    let (mut at, mut open_streams) = (find_page(0)?, BTreeMap::new());
    loop {
        // A page that runs past the end of the file is damage only if others follow it.
        let Some(page) = page(&bytes[at..]) else { return find_page((at + 1).min(bytes.len())).map(|_| at) };
        let field = |at: usize| u32::from_le_bytes([page[at], page[at + 1], page[at + 2], page[at + 3]]);
        let (flags, stream, number) = (page[5], field(14), field(18));
        let mut checksum = Crc32::new(0);
        [&page[..22], &[0; 4], &page[26..]].iter().for_each(|part| checksum.process_buf_bytes(part));
        let expected = open_streams.insert(stream, number).map(|latest| latest.wrapping_add(1));
        if checksum.crc() != field(22) || (flags & FIRST_PAGE == 0 && expected != Some(number)) {
            return Some(at);
        }
        at += page.len();
        if flags & LAST_PAGE != 0 {
            open_streams.remove(&stream);
        }
        if open_streams.is_empty() {
            at = find_page(at)?;
        }
    }
}

fn page(bytes: &[u8]) -> Option<&[u8]> {
    let segments = bytes.get(HEADER_BYTES..HEADER_BYTES + usize::from(*bytes.get(HEADER_BYTES - 1)?))?;
    bytes.get(..HEADER_BYTES + segments.len() + segments.iter().copied().map(usize::from).sum::<usize>())
}
