//! Arithmetic in patterns: a first number, and what is done to it in turn.
//!
//! Compiling never changes a result by a bit, nor the order of the random draws.

/// Results are kept within this, so that nothing downstream overflows.
pub(crate) const LARGEST: f64 = 1e9;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    Number(f64),
    Slot(usize),
    Rank,
    Rand,
}

/// Multiplies, then adds.
#[derive(Clone, Copy, Debug)]
struct Line(f64, f64);

impl Line {
    /// Adding -0 leaves every number as it is, where adding 0 would turn -0 into 0.
    const SAME: Self = Self(1.0, -0.0);

    fn adds(self) -> bool {
        self.1.to_bits() != Self::SAME.1.to_bits()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Other(fn(f64, f64) -> f64),
}

impl Operator {
    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Other(function) => function(left, right),
        }
    }
}

#[derive(Clone, Debug)]
enum Step {
    Line(Line),
    /// Divides this by the number so far.
    Into(f64),
    Unary(fn(f64) -> f64),
    Binary(Operator, Box<Expr>),
    /// A random number from the number so far up to this.
    Between(Box<Expr>),
}

/// What an expression can see.
pub(crate) struct Scope<'a> {
    pub slots: &'a [f64],
    pub rank: f64,
    pub dice: &'a mut u64,
    /// Makes every random draw give this.
    pub fixed_rand: Option<f64>,
}

impl Scope<'_> {
    fn rand(&mut self) -> f64 {
        *self.dice = crate::mix(*self.dice);
        self.fixed_rand.unwrap_or_else(|| crate::fraction(*self.dice))
    }
}

/// A number, worked out each time it is used. Most are a source and a line, with no steps.
#[derive(Clone, Debug)]
pub(crate) struct Expr {
    source: Source,
    line: Line,
    steps: Vec<Step>,
}

impl From<Source> for Expr {
    fn from(source: Source) -> Self {
        Self { source, line: Line::SAME, steps: Vec::new() }
    }
}

impl From<f64> for Expr {
    fn from(number: f64) -> Self {
        Source::Number(number).into()
    }
}

impl Expr {
    /// The value, if it is always the same.
    #[inline]
    pub fn constant(&self) -> Option<f64> {
        match self.source {
            Source::Number(number) if self.steps.is_empty() => Some(number),
            _ => None,
        }
    }

    /// The same, with a constant kept in bounds as [`Self::value`] keeps the rest.
    pub fn finished(self) -> Self {
        self.constant().map_or(self, |number| tamed(number).into())
    }

    /// This, then `function` of the result, for an expression that is finished.
    pub fn then(self, function: fn(f64) -> f64) -> Self {
        self.unary(function).finished()
    }

    pub fn unary(self, function: fn(f64) -> f64) -> Self {
        self.constant().map_or_else(|| self.with(Step::Unary(function)), |number| function(number).into())
    }

    pub fn binary(self, operator: Operator, right: Self) -> Self {
        match (self.constant(), operator, right.constant()) {
            (Some(left), _, Some(right)) => operator.apply(left, right).into(),
            (_, Operator::Add, Some(right)) => self.plus(right),
            (_, Operator::Subtract, Some(right)) => self.plus(-right),
            (_, Operator::Multiply, Some(right)) => self.times(right),
            (Some(left), Operator::Add, _) => right.plus(left),
            (Some(left), Operator::Subtract, _) => right.times(-1.0).plus(left),
            (Some(left), Operator::Multiply, _) => right.times(left),
            (Some(left), Operator::Divide, _) => right.with(Step::Into(left)),
            _ => self.with(Step::Binary(operator, Box::new(right))),
        }
    }

    pub fn between(self, high: Self) -> Self {
        self.with(Step::Between(Box::new(high)))
    }

    fn with(mut self, step: Step) -> Self {
        self.steps.push(step);
        self
    }

    /// The line that comes last, if one does and it adds nothing yet.
    fn open_line(&mut self) -> Option<&mut Line> {
        match self.steps.last_mut() {
            None => Some(&mut self.line),
            Some(Step::Line(line)) => Some(line),
            Some(_) => None,
        }
        .filter(|line| !line.adds())
    }

    fn times(mut self, factor: f64) -> Self {
        // Two factors round twice, unless one only sets the sign.
        match self.open_line().filter(|line| line.0.abs() == 1.0 || factor.abs() == 1.0) {
            Some(line) => line.0 *= factor,
            None => self.steps.push(Step::Line(Line(factor, Line::SAME.1))),
        }
        self
    }

    fn plus(mut self, number: f64) -> Self {
        match self.open_line() {
            Some(line) => line.1 = number,
            None => self.steps.push(Step::Line(Line(1.0, number))),
        }
        self
    }

    /// A division by zero, or any other result that isn't finite, counts as 0.
    #[inline]
    pub fn value(&self, scope: &mut Scope) -> f64 {
        self.constant().unwrap_or_else(|| tamed(self.raw(scope)))
    }

    #[inline(always)]
    fn raw(&self, scope: &mut Scope) -> f64 {
        let first = match self.source {
            Source::Number(number) => number,
            // BulletML's reference library gives 1 for a parameter that wasn't passed.
            Source::Slot(slot) => scope.slots.get(slot).copied().unwrap_or(1.0),
            Source::Rank => scope.rank,
            Source::Rand => scope.rand(),
        };
        let first = first * self.line.0 + self.line.1;
        if self.steps.is_empty() { first } else { self.follow(first, scope) }
    }

    #[inline(never)]
    fn follow(&self, first: f64, scope: &mut Scope) -> f64 {
        self.steps.iter().fold(first, |number, step| match step {
            Step::Line(line) => number * line.0 + line.1,
            Step::Into(dividend) => dividend / number,
            Step::Unary(function) => function(number),
            Step::Binary(operator, right) => operator.apply(number, right.raw(scope)),
            Step::Between(high) => number + (high.raw(scope) - number) * scope.rand(),
        })
    }
}

#[inline]
fn tamed(number: f64) -> f64 {
    match number.abs() {
        ..=LARGEST => number,
        ..f64::INFINITY => LARGEST.copysign(number),
        _ => 0.0,
    }
}
