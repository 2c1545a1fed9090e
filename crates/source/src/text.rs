//! Turns a file's bytes into text.

use encoding_rs::{Encoding, UTF_8};

use crate::Fault;

/// How the files start that other programs save under a text file's name.
const OTHER_FORMATS: [(&[u8], &str); 5] = [
    (b"{\\rtf", "rich text (RTF)"),
    (b"PK\x03\x04", "a word processor's document or a ZIP archive"),
    (b"\xd0\xcf\x11\xe0", "a word processor's document"),
    (b"%PDF-", "a PDF document"),
    (b"\x1f\x8b", "compressed with gzip"),
];

/// Decodes by the byte order mark, else by an XML declaration, else as UTF-8. Lines end in `\n`.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String, Fault> {
    if let Some((_, format)) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Fault::in_file(
            file,
            format!("this is {format}, whatever its name; save it as plain text, in UTF-8"),
        ));
    }
    let (text, encoding, damaged) = declared_encoding(bytes).unwrap_or(UTF_8).decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') {
        let cause = "this is binary, or UTF-16 without a byte order mark; save it as UTF-8";
        return Err(Fault::in_file(file, cause));
    }
    if damaged {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let cause = format!("this is not {} text; save the file as UTF-8", encoding.name());
        return Err(Fault::at(file, &text, offset, cause));
    }
    Ok(text)
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let declaration = head.trim_start().strip_prefix("<?xml")?.split("?>").next()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // A declaration that reads as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding)
}
