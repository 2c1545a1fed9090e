//! Arithmetic in patterns, parsed once into postfix form.

use smallvec::SmallVec;

use crate::source::unknown;

const MAX_LENGTH: usize = 1000;
const MAX_DEPTH: usize = 32;
/// Results are kept within this, so that nothing downstream overflows.
const LARGEST: f64 = 1e9;

#[derive(Clone, Copy, Debug)]
enum Term {
    Number(f64),
    Slot(usize),
    Rank,
    Rand,
    Unary(fn(f64) -> f64),
    Binary(fn(f64, f64) -> f64),
    Between,
}

const FUNCTIONS: [(&str, Term); 9] = [
    ("sin", Term::Unary(|x| libm::sin(x.to_radians()))),
    ("cos", Term::Unary(|x| libm::cos(x.to_radians()))),
    ("abs", Term::Unary(f64::abs)),
    ("floor", Term::Unary(f64::floor)),
    ("round", Term::Unary(f64::round)),
    ("sqrt", Term::Unary(f64::sqrt)),
    ("min", Term::Binary(|a, b| if b < a { b } else { a })),
    ("max", Term::Binary(|a, b| if b > a { b } else { a })),
    ("rand", Term::Between),
];

/// What the names in an expression mean.
#[derive(Clone, Copy)]
pub(super) enum Names<'a> {
    /// Parameters and loop indices, by slot. The last of a name wins.
    Ron(&'a [String]),
    /// `$1` and on, `$rank` and `$rand`.
    BulletMl,
}

/// A number, worked out each time it is used.
#[derive(Clone, Debug)]
pub(super) struct Expr(SmallVec<[Term; 1]>);

impl From<f64> for Expr {
    fn from(number: f64) -> Self {
        Self(SmallVec::from_buf([Term::Number(number)]))
    }
}

impl Expr {
    /// On failure gives the byte offset and the cause.
    pub fn parse(text: &str, names: Names) -> Result<Self, (usize, String)> {
        if text.len() > MAX_LENGTH {
            return Err((0, format!("an expression may be {MAX_LENGTH} characters long at most")));
        }
        let mut parser = Parser { rest: text, names, terms: SmallVec::new() };
        let parsed = parser.sum(0).and_then(|()| match parser.peek() {
            Some(c) => Err(format!("unexpected `{c}` in an expression")),
            None => Ok(()),
        });
        parsed.map_err(|cause| (text.len() - parser.rest.len(), cause))?;
        let expr = Self(parser.terms);
        match expr.constant() {
            Some(number) if !number.is_finite() => Err((0, format!("this works out to {number}, not a finite number"))),
            _ => Ok(expr.folded()),
        }
    }

    /// The value, if it is always the same.
    pub fn constant(&self) -> Option<f64> {
        let fixed = |term: &Term| matches!(term, Term::Number(_) | Term::Unary(_) | Term::Binary(_));
        self.0.iter().all(fixed).then(|| self.raw(&[], 0.0, &mut || 0.0))
    }

    fn folded(self) -> Self {
        self.constant().map_or(self, |number| tamed(number).into())
    }

    /// This, then `function` of the result.
    pub fn then(mut self, function: fn(f64) -> f64) -> Self {
        self.0.push(Term::Unary(function));
        self.folded()
    }

    /// The value. A division by zero, or any other result that isn't finite, counts as 0.
    pub fn value(&self, slots: &[f64], rank: f64, rand: &mut impl FnMut() -> f64) -> f64 {
        match self.0[..] {
            [Term::Number(number)] => number,
            _ => tamed(self.raw(slots, rank, rand)),
        }
    }

    fn raw(&self, slots: &[f64], rank: f64, rand: &mut impl FnMut() -> f64) -> f64 {
        let mut stack = SmallVec::<[f64; 16]>::new();
        for term in &self.0 {
            let mut pop = || stack.pop().unwrap_or_default();
            let value = match *term {
                Term::Number(number) => number,
                // BulletML's reference library gives 1 for a parameter that wasn't passed.
                Term::Slot(slot) => slots.get(slot).copied().unwrap_or(1.0),
                Term::Rank => rank,
                Term::Rand => rand(),
                Term::Unary(function) => function(pop()),
                Term::Binary(function) => {
                    let right = pop();
                    function(pop(), right)
                }
                Term::Between => {
                    let (high, low) = (pop(), pop());
                    low + (high - low) * rand()
                }
            };
            stack.push(value);
        }
        stack.pop().unwrap_or_default()
    }
}

fn tamed(number: f64) -> f64 {
    if number.is_finite() { number.clamp(-LARGEST, LARGEST) } else { 0.0 }
}

struct Parser<'a> {
    rest: &'a str,
    names: Names<'a>,
    terms: SmallVec<[Term; 1]>,
}

impl<'a> Parser<'a> {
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

    fn sum(&mut self, depth: usize) -> Result<(), String> {
        self.product(depth)?;
        loop {
            let operator: fn(f64, f64) -> f64 = match () {
                () if self.eat('+') => |a, b| a + b,
                () if self.eat('-') => |a, b| a - b,
                () => return Ok(()),
            };
            self.product(depth)?;
            self.terms.push(Term::Binary(operator));
        }
    }

    fn product(&mut self, depth: usize) -> Result<(), String> {
        self.atom(depth)?;
        loop {
            let operator: fn(f64, f64) -> f64 = match () {
                () if self.eat('*') => |a, b| a * b,
                () if self.eat('/') => |a, b| a / b,
                () if self.eat('%') => libm::fmod,
                () => return Ok(()),
            };
            self.atom(depth)?;
            self.terms.push(Term::Binary(operator));
        }
    }

    fn atom(&mut self, depth: usize) -> Result<(), String> {
        if depth > MAX_DEPTH {
            return Err(format!("an expression may nest {MAX_DEPTH} deep at most"));
        }
        if self.eat('+') {
            return self.atom(depth + 1);
        }
        if self.eat('-') {
            self.atom(depth + 1)?;
            self.terms.push(Term::Unary(|x| -x));
            return Ok(());
        }
        if self.eat('(') {
            self.sum(depth + 1)?;
            return self.expect(')');
        }
        match self.peek() {
            Some('0'..='9' | '.') => self.number(),
            Some(c) if c == '$' || c == '_' || c.is_alphabetic() => self.name(depth),
            Some(c) => Err(format!("unexpected `{c}` in an expression")),
            None => Err("the expression ends where a number was expected".into()),
        }
    }

    fn number(&mut self) -> Result<(), String> {
        let mut length = self.ahead(|c| c.is_ascii_digit() || c == '.').len();
        if let Some(exponent) = self.rest[length..].strip_prefix(['e', 'E']) {
            let digits = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
            let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            if after.len() < digits.len() {
                length = self.rest.len() - after.len();
            }
        }
        let (word, rest) = self.rest.split_at(length);
        self.terms.push(Term::Number(word.parse().map_err(|_| format!("`{word}` is not a number"))?));
        self.rest = rest;
        Ok(())
    }

    fn name(&mut self, depth: usize) -> Result<(), String> {
        let word = self.ahead(|c| c == '$' || c == '_' || c.is_alphanumeric());
        let (name, rest) = (word.to_lowercase(), &self.rest[word.len()..]);
        let term = match (self.names, name.as_str()) {
            (Names::BulletMl, "$rank") => Term::Rank,
            (Names::BulletMl, "$rand") => Term::Rand,
            (Names::BulletMl, _) => match name.strip_prefix('$').and_then(|digits| digits.parse::<usize>().ok()) {
                Some(number @ 1..=99) => Term::Slot(number - 1),
                _ => return Err(unknown("variable", word, ["$rank", "$rand", "$1"])),
            },
            (Names::Ron(_), _) if rest.trim_start().starts_with('(') => return self.call(&name, rest, depth),
            (Names::Ron(slots), _) => match (slots.iter().rposition(|slot| *slot == name), name.as_str()) {
                (Some(slot), _) => Term::Slot(slot),
                (None, "rank" | "difficulty") => Term::Rank,
                (None, "rand") => Term::Rand,
                (None, _) => {
                    let known = slots.iter().map(String::as_str).filter(|slot| !slot.is_empty());
                    return Err(unknown("name", word, known.chain(["rank", "rand"])));
                }
            },
        };
        self.terms.push(term);
        self.rest = rest;
        Ok(())
    }

    fn call(&mut self, name: &str, rest: &'a str, depth: usize) -> Result<(), String> {
        let Some((_, term)) = FUNCTIONS.iter().find(|(known, _)| *known == name) else {
            return Err(unknown("function", name, FUNCTIONS.map(|(known, _)| known)));
        };
        self.rest = rest;
        self.expect('(')?;
        self.sum(depth + 1)?;
        if !matches!(term, Term::Unary(_)) {
            self.expect(',')?;
            self.sum(depth + 1)?;
        }
        self.terms.push(*term);
        self.expect(')')
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn value(text: &str) -> f64 {
        let names = ["count".to_string()];
        Expr::parse(text, Names::Ron(&names)).unwrap().value(&[6.0], 0.5, &mut || 0.25)
    }

    #[test]
    fn arithmetic_follows_the_usual_rules() {
        for (text, expected) in [
            ("1 + 2 * 3", 7.0),
            ("10 - 4 - 3", 3.0),
            ("-(1 + 2) * -2", 6.0),
            ("360 / Count", 60.0),
            ("7 % 4 + rank", 3.5),
            ("rand(10, 30) + rand", 15.25),
            ("max(2, min(9, count)) + floor(2.9) + sin(90)", 9.0),
            ("1e2 + .5", 100.5),
            ("1 / (count - 6)", 0.0),
        ] {
            assert_eq!(value(text), expected, "{text}");
        }
    }

    #[test]
    fn a_fault_gives_its_place_and_cause() {
        let names = ["count".to_string()];
        let fault = |text: &str| Expr::parse(text, Names::Ron(&names)).unwrap_err();
        assert_eq!(fault("2 * cuont"), (4, "unknown name `cuont`; did you mean `count`?".into()));
        assert!(fault("0 / 0").1.contains("NaN"));
        assert!(fault(&"(".repeat(500)).1.contains("nest"));
        assert!(fault(&"1+".repeat(600)).1.contains("long"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_gives_a_fault_or_a_finite_number(
            text in r"(\$|\$rand|\$1|rand|sqrt|min|[-+*/%(),. e云]|[0-9]{1,3}|\PC){0,16}",
        ) {
            for names in [Names::BulletMl, Names::Ron(&[])] {
                match Expr::parse(&text, names) {
                    Ok(expr) => prop_assert!(expr.value(&[], 0.0, &mut || 0.0).abs() <= LARGEST),
                    Err((offset, _)) => prop_assert!(text.is_char_boundary(offset)),
                }
            }
        }
    }
}
