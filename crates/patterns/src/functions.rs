//! The functions and comparisons of RON's expressions.

#[derive(Clone, Copy)]
pub(crate) enum Function {
    Unary(fn(f64) -> f64),
    Binary(fn(f64, f64) -> f64),
    Ternary(fn(f64, f64, f64) -> f64),
    Between,
}

fn min(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

fn max(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

pub(crate) const FUNCTIONS: [(&str, Function); 18] = [
    ("sin", Function::Unary(|x| libm::sin(x.to_radians()))),
    ("cos", Function::Unary(|x| libm::cos(x.to_radians()))),
    ("tan", Function::Unary(|x| libm::tan(x.to_radians()))),
    ("abs", Function::Unary(f64::abs)),
    ("sign", Function::Unary(|x| f64::from(x > 0.0) - f64::from(x < 0.0))),
    ("floor", Function::Unary(f64::floor)),
    ("ceil", Function::Unary(f64::ceil)),
    ("round", Function::Unary(f64::round)),
    ("sqrt", Function::Unary(f64::sqrt)),
    ("min", Function::Binary(min)),
    ("max", Function::Binary(max)),
    ("pow", Function::Binary(libm::pow)),
    ("length", Function::Binary(libm::hypot)),
    ("angle", Function::Binary(|x, y| libm::atan2(x, y).to_degrees())),
    ("clamp", Function::Ternary(|x, low, high| min(max(x, low), high))),
    ("lerp", Function::Ternary(|from, to, part| from + (to - from) * part)),
    ("if", Function::Ternary(|condition, yes, no| if condition != 0.0 { yes } else { no })),
    ("rand", Function::Between),
];

pub fn function_names() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.into_iter().map(|(name, _)| name)
}

type Comparison = fn(f64, f64) -> f64;

/// Each gives 1 or 0. A sign comes before any that it starts with.
pub(crate) const COMPARISONS: [(&str, Comparison); 6] = [
    ("<=", |a, b| (a <= b).into()),
    (">=", |a, b| (a >= b).into()),
    ("==", |a, b| (a == b).into()),
    ("!=", |a, b| (a != b).into()),
    ("<", |a, b| (a < b).into()),
    (">", |a, b| (a > b).into()),
];
