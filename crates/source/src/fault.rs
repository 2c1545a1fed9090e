//! Faults, and the report that gathers them for one file.

use std::cell::RefCell;
use std::fmt;

use serde::Serialize;

use crate::RulesVersion;

/// Faults reported for one file. More would add nothing useful.
const MAX_FAULTS: usize = 100;
/// Characters of a source line shown either side of a fault.
const EXCERPT_CHARS: usize = 80;

/// Something wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Fault {
    /// The file's path.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The cause.
    pub message: String,
    /// `"error"`, or `"warning"` for a fault that doesn't stop the content from loading.
    pub severity: &'static str,
    /// The source line, cut short if it is very long.
    pub source: String,
    #[serde(skip)]
    caret: usize,
}

// The game's public API has `Fault` too, and these are no part of it.
#[doc(hidden)]
impl Fault {
    /// A fault of a whole file.
    pub fn in_file(file: impl fmt::Display, message: impl Into<String>) -> Self {
        Self {
            file: file.to_string(),
            line: 1,
            column: 1,
            message: message.into(),
            severity: "error",
            source: String::new(),
            caret: 0,
        }
    }

    /// A fault at a byte offset of a file's text.
    pub fn at(file: &str, text: &str, offset: usize, message: impl Into<String>) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let head = before.rsplit('\n').next().unwrap_or_default();
        let tail = after.split('\n').next().unwrap_or_default();
        let column = head.chars().count();
        let caret = column.min(EXCERPT_CHARS);
        let shown = head.chars().skip(column - caret).chain(tail.chars().take(EXCERPT_CHARS));
        Self {
            line: before.matches('\n').count() + 1,
            column: column + 1,
            source: shown.map(printable).collect(),
            caret,
            ..Self::in_file(file, message)
        }
    }

    pub fn warning(self) -> Self {
        Self { severity: "warning", ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == "error"
    }
}

/// Keeps a file's control characters away from the terminal.
fn printable(c: char) -> char {
    if c.is_control() { ' ' } else { c }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, line, column, severity, source, .. } = self;
        let message: String = self.message.chars().map(printable).collect();
        let file: String = file.chars().map(printable).collect();
        write!(f, "{file}:{line}:{column}: {severity}: {message}")?;
        if !source.trim().is_empty() {
            write!(f, "\n{line:>5} | {source}\n      | {}^", " ".repeat(self.caret))?;
        }
        Ok(())
    }
}

impl std::error::Error for Fault {}

/// One file's text and the faults found in it so far.
pub struct Report<'a> {
    pub file: &'a str,
    pub text: &'a str,
    /// A file from a replay is checked as the release that recorded it checked it.
    pub rules: RulesVersion,
    faults: RefCell<Vec<Fault>>,
    /// Counted separately, so that warnings never push out an error or trigger the "too many faults" error.
    warnings: RefCell<Vec<Fault>>,
}

impl<'a> Report<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Self {
        Self { file, text, rules: RulesVersion::LATEST, faults: RefCell::default(), warnings: RefCell::default() }
    }

    pub fn under(self, rules: RulesVersion) -> Self {
        Self { rules, ..self }
    }

    /// Whether more faults would be dropped, so that callers can skip building their messages.
    pub fn is_full(&self) -> bool {
        self.faults.borrow().len() > MAX_FAULTS
    }

    pub fn fault(&self, offset: usize, message: impl Into<String>) {
        let mut faults = self.faults.borrow_mut();
        let message = match faults.len() {
            ..MAX_FAULTS => message.into(),
            MAX_FAULTS => format!("more than {MAX_FAULTS} faults; the rest are not shown"),
            _ => return,
        };
        faults.push(Fault::at(self.file, self.text, offset, message));
    }

    pub fn warn(&self, offset: usize, message: impl Into<String>) {
        let mut warnings = self.warnings.borrow_mut();
        if warnings.len() < MAX_FAULTS {
            warnings.push(Fault::at(self.file, self.text, offset, message).warning());
        }
    }

    pub fn take(&self) -> Vec<Fault> {
        [self.faults.take(), self.warnings.take()].concat()
    }
}

/// The known name that `name` is most likely a typo of.
pub(crate) fn closest_name<'k>(name: &str, known: &[&'k str]) -> Option<&'k str> {
    if name.len() > 64 {
        return None;
    }
    let name = name.to_lowercase();
    let distance = |k: &&str| strsim::damerau_levenshtein(&name, &k.to_lowercase());
    let best = known.iter().copied().min_by_key(distance)?;
    (distance(&best) <= name.len().div_ceil(3)).then_some(best)
}

/// "unknown gun `x`", with a suggestion or the choices.
pub fn unknown<'k>(what: &str, name: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    let help = match closest_name(name, &known) {
        Some(best) => format!("; did you mean `{best}`?"),
        None if (1..=20).contains(&known.len()) => format!("; expected one of: {}", known.join(", ")),
        None => String::new(),
    };
    let name: String = name.chars().take(EXCERPT_CHARS).collect();
    format!("unknown {what} `{name}`{help}")
}
