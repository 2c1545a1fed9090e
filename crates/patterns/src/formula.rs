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
}

/// On failure, returns the byte offset and the cause.
pub(crate) fn parse(text: &str, names: Names) -> Result<Expr, (usize, String)> {
    if text.len() > MAX_LENGTH {
        return Err((0, format!("an expression may be {MAX_LENGTH} characters long at most")));
    }
    let mut parser = Parser { rest: text, names };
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
    rest: &'a str,
    names: Names<'a>,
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

    fn sum(&mut self, depth: usize) -> Parsed {
        let mut sum = self.product(depth)?;
        loop {
            let operator = match () {
                () if self.eat('+') => Operator::Add,
                () if self.eat('-') => Operator::Subtract,
                () => return Ok(sum),
            };
            sum = sum.binary(operator, self.product(depth)?);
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
        }
    }

    fn atom(&mut self, depth: usize) -> Parsed {
        if depth > MAX_DEPTH {
            return Err(format!("an expression may nest {MAX_DEPTH} deep at most"));
        }
        if self.eat('+') {
            return self.atom(depth + 1);
        }
        if self.eat('-') {
            return Ok(self.atom(depth + 1)?.binary(Operator::Multiply, (-1.0).into()));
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
        let (word, rest) = self.rest.split_at(length);
        let number: f64 = word.parse().map_err(|_| format!("`{word}` is not a number"))?;
        self.rest = rest;
        Ok(number.into())
    }

    fn name(&mut self, depth: usize) -> Parsed {
        let word = self.ahead(|c| c == '$' || c == '_' || c.is_alphanumeric());
        let (name, rest) = (word.to_lowercase(), &self.rest[word.len()..]);
        let source = match (self.names, name.as_str()) {
            (Names::BulletMl, "$rank") => Source::Rank,
            (Names::BulletMl, "$rand") => Source::Rand,
            (Names::BulletMl, _) => match name.strip_prefix('$').and_then(|digits| digits.parse::<usize>().ok()) {
                Some(number @ 1..=99) => Source::Slot(number - 1),
                _ => return Err(unknown("variable", word, ["$rank", "$rand", "$1"])),
            },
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::expr::{MAX_MAGNITUDE, Scope};
    use crate::{fraction, mix};

    fn value(text: &str) -> f64 {
        let names = ["count".to_string()];
        parse(text, Names::Ron(&names)).unwrap().value(&mut Scope {
            slots: &[6.0],
            rank: 0.5,
            rng_state: &mut 0,
            fixed_rand: Some(0.25),
        })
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
        let fault = |text: &str| parse(text, Names::Ron(&names)).unwrap_err();
        assert_eq!(fault("2 * cuont"), (4, "unknown name `cuont`; did you mean `count`?".into()));
        assert!(fault("0 / 0").1.contains("NaN"));
        assert!(fault(&"(".repeat(500)).1.contains("nest"));
        assert!(fault(&"1+".repeat(600)).1.contains("long"));
    }

    /// A random expression, and its value when evaluated with no optimisation.
    fn random_expression(shape: &mut u64, depth: u32, rng_state: &mut u64) -> (String, f64) {
        let draw = |bits: &mut u64| {
            *bits = mix(*bits);
            *bits
        };
        let choice = draw(shape) % if depth == 0 { 7 } else { 20 };
        let numbers = [0.0, 1.0, 0.1, 7.3];
        match choice {
            0..4 => return (numbers[choice as usize].to_string(), numbers[choice as usize]),
            4 => return ("count".into(), 6.1),
            5 => return ("rank".into(), 0.3),
            6 => return ("rand".into(), fraction(draw(rng_state))),
            _ => {}
        }
        let (left, a) = random_expression(shape, depth - 1, rng_state);
        if choice < 9 {
            return (format!("-{left}"), -a);
        }
        let (right, b) = random_expression(shape, depth - 1, rng_state);
        match choice {
            9..11 => (format!("({left} + {right})"), a + b),
            11..14 => (format!("({left} - {right})"), a - b),
            14..17 => (format!("({left} * {right})"), a * b),
            17..19 => (format!("({left} / {right})"), a / b),
            _ => (format!("rand({left}, {right})"), a + (b - a) * fraction(draw(rng_state))),
        }
    }

    #[test]
    fn compiling_changes_no_bit_and_no_draw() {
        let names = ["count".to_string()];
        for seed in 0..100_000 {
            let (mut rng_state, mut expected_rng_state) = (seed, seed);
            let (text, expected) = random_expression(&mut !seed, 4, &mut expected_rng_state);
            if expected.abs() < MAX_MAGNITUDE {
                let scope = &mut Scope { slots: &[6.1], rank: 0.3, rng_state: &mut rng_state, fixed_rand: None };
                let value = parse(&text, Names::Ron(&names)).unwrap().value(scope);
                assert_eq!((value.to_bits(), rng_state), (expected.to_bits(), expected_rng_state), "{text}");
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_gives_a_fault_or_a_finite_number(
            text in r"(\$|\$rand|\$1|rand|sqrt|min|[-+*/%(),. e云]|[0-9]{1,3}|\PC){0,16}",
        ) {
            for names in [Names::BulletMl, Names::Ron(&[])] {
                let scope = &mut Scope { slots: &[], rank: 0.0, rng_state: &mut 0, fixed_rand: Some(0.0) };
                match parse(&text, names) {
                    Ok(expr) => prop_assert!(expr.value(scope).abs() <= MAX_MAGNITUDE),
                    Err((offset, _)) => prop_assert!(text.is_char_boundary(offset)),
                }
            }
        }
    }
}
