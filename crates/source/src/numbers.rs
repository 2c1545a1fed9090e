//! Numbers that read otherwise than they look, and those written by other countries' habits.

use std::ops::RangeInclusive;

const PERCENT: &str = "there are no percentages: write a share as a fraction, such as 0.5 for 50%";
const UNITS: [&str; 20] = [
    "s", "ms", "sec", "secs", "second", "seconds", "tick", "ticks", "frames", "px", "units", "deg", "degrees", "rad",
    "hz", "khz", "bpm", "db", "秒", "度",
];

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

fn trailing_digits(text: &str) -> &str {
    &text[text.len() - text.bytes().rev().take_while(u8::is_ascii_digit).count()..]
}

/// What `1.500` is to someone who separates thousands with a point, if that is in range.
pub(crate) fn as_thousands(written: &str, range: &RangeInclusive<f64>) -> Option<f64> {
    let (head, tail) = written.trim_start_matches(['+', '-']).split_once('.')?;
    let is_grouped = (1..=3).contains(&head.len()) && !head.starts_with('0') && tail.len() == 3;
    let number = written.replace('.', "").parse().ok()?;
    (is_grouped && leading_digits(tail) == tail && range.contains(&number)).then_some(number)
}

/// Why a number may not be what its author meant. `range` is what its field accepts.
pub(crate) fn slip(written: &str, value: f64, range: &RangeInclusive<f64>) -> Option<String> {
    let unsigned = written.trim_start_matches(['+', '-']);
    let mantissa = unsigned.split(['e', 'E']).next().unwrap_or_default();
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let has_value = |digits: &str| digits.contains(|c| matches!(c, '1'..='9'));
    let has_fraction =
        value.fract() != 0.0 || (mantissa == unsigned && has_value(fraction)) || (value == 0.0 && has_value(mantissa));
    // A last 0 adds nothing to a fraction, so `1.250` is suspect where `1.125` is not.
    if let Some(thousands) = as_thousands(written, range).filter(|_| written.ends_with('0')) {
        Some(format!("`{written}` reads as {value}, since `.` is the decimal point; write {thousands} or {value}"))
    } else if whole.len() > 1 && whole.starts_with('0') {
        Some(format!(
            "`{written:.40}` reads as {value}, as a leading 0 means nothing and a comma starts another number; \
             write a fraction as 0.05 and a thousand as 1000"
        ))
    } else if whole.split('_').skip(1).any(|group| group.len() != 3) {
        Some(format!("`{written:.40}` reads as {value}, as `_` is skipped; write a fraction as 1.5"))
    } else if has_fraction && (value as f32).fract() == 0.0 {
        Some(format!("`{written:.40}` is rounded to {}, as only about seven digits are kept", value as f32))
    } else {
        None
    }
}

/// The numbers in an expression, with their byte offsets.
pub(crate) fn in_expression(text: &str) -> impl Iterator<Item = (usize, &str, f64)> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '.' && c != '_');
    let numbers = words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    numbers.filter_map(move |word| {
        let offset = word.as_ptr().addr() - text.as_ptr().addr();
        let is_exponent = text[..offset].strip_suffix(['+', '-']).and_then(|head| head.strip_suffix(['e', 'E']));
        is_exponent.is_none_or(|head| trailing_digits(head).is_empty()).then_some((offset, word, word.parse().ok()?))
    })
}

/// Explains a separator or a unit, where a reader has stopped between `before` and `rest`.
pub(crate) fn explain_notation(before: &str, rest: &str) -> Option<String> {
    if before.strip_suffix('%').is_some_and(|head| !trailing_digits(head).is_empty()) && rest.starts_with(['"', '<']) {
        return Some(PERCENT.into());
    }
    let spaces = [' ', '\u{a0}', '\u{2009}', '\u{202f}'];
    let (head, is_spaced) = before.strip_suffix(spaces).map_or((before, false), |head| (head, true));
    let digits = trailing_digits(head);
    let first = rest.chars().next().filter(|_| !digits.is_empty())?;
    let after = &rest[first.len_utf8()..];
    let next = leading_digits(after);
    let word = rest.chars().take(10).take_while(|c| c.is_alphabetic()).collect::<String>().to_lowercase();
    Some(match first {
        '0'..='9' if is_spaced && leading_digits(rest).len() == 3 => {
            "write a number with no space in it, as in 1000, and put a comma between two numbers".into()
        }
        '%' if !after.trim_start().starts_with(|c: char| c.is_alphanumeric() || c == '(') => PERCENT.into(),
        'x' | 'X' | '×' if !leading_digits(after.trim_start()).is_empty() => {
            format!("`{first}` doesn't join numbers: write a pair as (10, 20), and multiply in an expression with `*`")
        }
        _ if UNITS.contains(&&*word)
            && !rest.trim_start_matches(|c: char| c.is_alphabetic() || c == '_').starts_with(':') =>
        {
            format!("leave out the unit `{word}`: times are in seconds, lengths in units and angles in degrees")
        }
        _ if is_spaced => return None,
        ',' | '，' if next.len() == 3 && !digits.starts_with('0') => format!(
            "a comma doesn't go in a number: write {digits:.20}{next}, or {digits:.20}.{next} if it is a fraction"
        ),
        ',' | '，' if !next.is_empty() => {
            format!("write {digits:.20}.{next:.20} with a decimal point, as a comma separates values")
        }
        _ if next.len() == 3 && (spaces.contains(&first) || matches!(first, '.' | '\'' | '’')) => {
            "write a number with no separator of thousands, as in 1000000".into()
        }
        _ => return None,
    })
}
