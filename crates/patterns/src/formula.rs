//! Reads the text of an expression.

use cloudbreak_source::unknown;

use crate::expr::{Expr, Operator, Source};

const MAX_LENGTH: usize = 1000;
const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy)]
enum Function {
    Unary(fn(f64) -> f64),
    Binary(fn(f64, f64) -> f64),
    Between,
}

const FUNCTIONS: [(&str, Function); 9] = [
    ("sin", Function::Unary(|x| libm::sin(x.to_radians()))),
    ("cos", Function::Unary(|x| libm::cos(x.to_radians()))),
    ("abs", Function::Unary(f64::abs)),
    ("floor", Function::Unary(f64::floor)),
    ("round", Function::Unary(f64::round)),
    ("sqrt", Function::Unary(f64::sqrt)),
    ("min", Function::Binary(|a, b| if b < a { b } else { a })),
    ("max", Function::Binary(|a, b| if b > a { b } else { a })),
    ("rand", Function::Between),
];

/// What the names in an expression mean.
#[derive(Clone, Copy)]
pub(crate) enum Names<'a> {
    /// Parameters and loop indices, by slot. The last of a name wins.
    Ron(&'a [String]),
    /// `$1` and on, `$rank` and `$rand`.
    BulletMl,
    /// The same, in a text that is read as BulletML's reference library reads it. There `$0` has a slot too.
    Library { zero_slot: usize },
}

/// A byte offset, and what is wrong there.
pub(crate) type Remark = (usize, String);

pub(crate) fn parse(text: &str, names: Names) -> Result<Expr, Remark> {
    parse_and_warn(text, names, &mut Vec::new())
}

/// Only [`Names::Library`] gives warnings.
pub(crate) fn parse_and_warn(text: &str, names: Names, warnings: &mut Vec<Remark>) -> Result<Expr, Remark> {
    if text.len() > MAX_LENGTH {
        return Err((0, format!("an expression may be {MAX_LENGTH} characters long at most")));
    }
    let mut parser = Parser { length: text.len(), rest: text, names, negated: false, warnings };
    let parsed = parser.sum(0).and_then(|expr| match parser.peek() {
        Some(c) => Err(format!("unexpected `{c}` in an expression")),
        None => Ok(expr),
    });
    let expr = parsed.map_err(|cause| (text.len() - parser.rest.len(), cause))?;
    match expr.constant() {
        Some(number) if !number.is_finite() => Err((0, format!("this works out to {number}, not a finite number"))),
        _ => Ok(expr.clamp_constant()),
    }
}

type Parsed = Result<Expr, String>;

struct Parser<'a> {
    length: usize,
    rest: &'a str,
    names: Names<'a>,
    /// Whether the outermost operation of what was last read is a minus sign.
    negated: bool,
    warnings: &'a mut Vec<Remark>,
}

impl<'a> Parser<'a> {
    fn is_library(&self) -> bool {
        matches!(self.names, Names::Library { .. })
    }

    fn warn(&mut self, message: String) {
        if self.is_library() {
            self.warnings.push((self.length - self.rest.len(), message));
        }
    }

    fn warn_of_extension(&mut self, what: &str) {
        if self.is_library() {
            self.warn(format!("libbulletml can't read `{what}` here, and would play this otherwise"));
        }
    }

    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    fn expect(&mut self, wanted: char) -> Result<(), String> {
        self.eat(wanted).then_some(()).ok_or_else(|| format!("expected `{wanted}` in an expression"))
    }

    fn ahead(&self, belongs: impl Fn(char) -> bool) -> &'a str {
        &self.rest[..self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len())]
    }

    fn sum(&mut self, depth: usize) -> Parsed {
        let mut sum = self.product(depth)?;
        loop {
            let operator = match () {
                () if self.eat('+') => Operator::Add,
                () if self.eat('-') => Operator::Subtract,
                () => return Ok(sum),
            };
            sum = sum.binary(operator, self.product(depth)?);
            self.negated = false;
        }
    }

    fn product(&mut self, depth: usize) -> Parsed {
        let mut product = self.atom(depth)?;
        loop {
            let operator = match () {
                () if self.eat('*') => Operator::Multiply,
                () if self.eat('/') => Operator::Divide,
                () if self.eat('%') => Operator::Other(libm::fmod),
                () => return Ok(product),
            };
            product = product.binary(operator, self.atom(depth)?);
            self.negated = false;
        }
    }

    fn atom(&mut self, depth: usize) -> Parsed {
        if depth > MAX_DEPTH {
            return Err(format!("an expression may nest {MAX_DEPTH} deep at most"));
        }
        self.negated = false;
        if self.eat('+') {
            self.warn_of_extension("+");
            return self.atom(depth + 1);
        }
        if self.eat('-') {
            let inside = self.atom(depth + 1)?;
            if std::mem::replace(&mut self.negated, true) && self.is_library() {
                self.warn("two minus signs in a row count as one, as in libbulletml".into());
                return Ok(inside);
            }
            return Ok(inside.binary(Operator::Multiply, (-1.0).into()));
        }
        if self.eat('(') {
            let inside = self.sum(depth + 1)?;
            return self.expect(')').map(|()| inside);
        }
        match self.peek() {
            Some('0'..='9' | '.') => self.number(),
            Some(c) if c == '$' || c == '_' || c.is_alphabetic() => self.name(depth),
            Some(c) => Err(format!("unexpected `{c}` in an expression")),
            None => Err("the expression ends where a number was expected".into()),
        }
    }

    fn number(&mut self) -> Parsed {
        let mut length = self.ahead(|c| c.is_ascii_digit() || c == '.').len();
        if let Some(exponent) = self.rest[length..].strip_prefix(['e', 'E']) {
            let digits = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
            let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            if after.len() < digits.len() {
                length = self.rest.len() - after.len();
            }
        }
        let (mut word, rest) = self.rest.split_at(length);
        if word.contains(['e', 'E']) {
            self.warn_of_extension(word);
        } else if let Some((point @ 2.., _)) = word.match_indices('.').nth(1)
            && self.is_library()
        {
            self.warn(format!("`{word}` counts as {}, as in libbulletml", &word[..point]));
            word = &word[..point];
        }
        let number: f64 = word.parse().map_err(|_| format!("`{word}` is not a number"))?;
        self.rest = rest;
        Ok(number.into())
    }

    fn name(&mut self, depth: usize) -> Parsed {
        let word = self.ahead(|c| c == '$' || c == '_' || c.is_alphanumeric());
        let (name, rest) = (word.to_lowercase(), &self.rest[word.len()..]);
        let source = match (self.names, name.as_str()) {
            (Names::BulletMl | Names::Library { .. }, "$rank") => Source::Rank,
            (Names::BulletMl | Names::Library { .. }, "$rand") => Source::Rand,
            (Names::Library { zero_slot }, _) if matches!(name.as_bytes(), [b'$', b'0' | b'a'..=b'z']) => {
                self.warn(format!(
                    "`{word}` is no parameter; as in libbulletml, it is 0 if any was passed and 1 if not"
                ));
                Source::Slot(zero_slot)
            }
            (Names::BulletMl | Names::Library { .. }, _) => {
                match name.strip_prefix('$').and_then(|digits| digits.parse::<usize>().ok()) {
                    Some(number @ 1..=99) => Source::Slot(number - 1),
                    _ => return Err(unknown("variable", word, ["$rank", "$rand", "$1"])),
                }
            }
            (Names::Ron(_), _) if rest.trim_start().starts_with('(') => return self.call(&name, rest, depth),
            (Names::Ron(slots), _) => match (slots.iter().rposition(|slot| *slot == name), name.as_str()) {
                (Some(slot), _) => Source::Slot(slot),
                (None, "rank" | "difficulty") => Source::Rank,
                (None, "rand") => Source::Rand,
                (None, _) => {
                    let known = slots.iter().map(String::as_str).filter(|slot| !slot.is_empty());
                    return Err(unknown("name", word, known.chain(["rank", "rand"])));
                }
            },
        };
        if word.len() > 2 && !matches!(word, "$rank" | "$rand") {
            self.warn_of_extension(word);
        }
        self.rest = rest;
        Ok(source.into())
    }

    fn call(&mut self, name: &str, rest: &'a str, depth: usize) -> Parsed {
        let Some(&(_, function)) = FUNCTIONS.iter().find(|(known, _)| *known == name) else {
            return Err(unknown("function", name, FUNCTIONS.map(|(known, _)| known)));
        };
        self.rest = rest;
        self.expect('(')?;
        let first = self.sum(depth + 1)?;
        let mut second = || self.expect(',').and_then(|()| self.sum(depth + 1));
        let call = match function {
            Function::Unary(function) => first.unary(function),
            Function::Binary(function) => first.binary(Operator::Other(function), second()?),
            Function::Between => first.between(second()?),
        };
        self.expect(')').map(|()| call)
    }
}
