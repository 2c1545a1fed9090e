//! Finds the line and column of a byte offset, without reading the text from its start each time.

/// Bytes from one stored position to the next. Lines' starts wouldn't do, as a file may be one long line.
const STRIDE: usize = 256;

/// A line and a column in characters, both from 0.
type Position = (usize, usize);

pub(crate) struct LineIndex(Vec<Position>);

impl LineIndex {
    pub(crate) fn new(text: &str) -> Self {
        let mut positions = vec![(0, 0)];
        for chunk in text.as_bytes().chunks(STRIDE) {
            positions.push(advance(positions[positions.len() - 1], chunk));
        }
        Self(positions)
    }

    pub(crate) fn position(&self, text: &str, offset: usize) -> Position {
        advance(self.0[offset / STRIDE], &text.as_bytes()[offset - offset % STRIDE..offset])
    }
}

fn advance(from: Position, bytes: &[u8]) -> Position {
    bytes.iter().fold(from, |(line, column), byte| match byte {
        b'\n' => (line + 1, 0),
        // The later bytes of a character.
        0x80..0xc0 => (line, column),
        _ => (line, column + 1),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_is_as_counted_from_the_start() {
        let text = format!("{}\n\n{}\n{}", "a云é".repeat(200), "b\n".repeat(300), "🛩".repeat(179));
        for text in [&text[..], &text[..5 * STRIDE]] {
            let index = LineIndex::new(text);
            for offset in (0..=text.len()).filter(|offset| text.is_char_boundary(*offset)) {
                let lines: Vec<_> = text[..offset].split('\n').collect();
                assert_eq!(index.position(text, offset), (lines.len() - 1, lines[lines.len() - 1].chars().count()));
            }
        }
    }
}
