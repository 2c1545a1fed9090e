//! The characters that input methods and word processors put in place of plain ones.

/// Names a character that stands in for a plain one or can't be seen, and says what to type.
pub fn explain_character(c: char) -> Option<String> {
    let code = format!("U+{:04X}", u32::from(c));
    let space = |name: &str| Some(format!("there is {name} ({code}) here; type a plain space instead"));
    let (name, plain) = match c {
        '\t' | '\n' => return None,
        '\u{a0}' | '\u{2007}' | '\u{202f}' => return space("a no-break space"),
        '\u{3000}' => return space("a full-width space"),
        '\u{2000}'..='\u{200a}' | '\u{205f}' => return space("a typographic space"),
        _ if is_invisible(c) => return Some(format!("there is an invisible character ({code}) here; delete it")),
        '°' | 'º' => return Some(format!("leave out the `{c}` ({code}): angles are in degrees already")),
        '“' | '”' | '„' | '«' | '»' | '「' | '」' | '″' | '‘' | '’' | '‚' | '´' | '`' => {
            ("a typographic quote", '"')
        }
        '\u{2010}'..='\u{2015}' | '−' => ("a typographic dash", '-'),
        'ー' => ("a Japanese vowel mark", '-'),
        '、' | '،' => ("another script's comma", ','),
        '。' | '٫' => ("another script's point", '.'),
        '【' => ("a full-width bracket", '['),
        '】' => ("a full-width bracket", ']'),
        '《' | '〈' => ("a full-width bracket", '<'),
        '》' | '〉' => ("a full-width bracket", '>'),
        '×' | '⋅' | '·' | '∗' => ("a typographic sign", '*'),
        '÷' | '⁄' => ("a typographic sign", '/'),
        '♯' => ("a typographic sign", '#'),
        '♭' => ("a typographic sign", 'b'),
        '！'..='～' => ("a full-width character", char::from_u32(u32::from(c) - u32::from('！') + u32::from('!'))?),
        _ if c.is_numeric() && !c.is_ascii() && !c.is_alphabetic() => {
            return Some(format!("`{c}` ({code}) isn't read as a number; use the digits 0 to 9"));
        }
        _ => return None,
    };
    Some(format!("`{c}` ({code}) is {name}; type `{plain}` instead"))
}

fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
