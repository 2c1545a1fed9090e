//! Numbers as each language writes them.

use fluent_bundle::memoizer::MemoizerKind;
use fluent_bundle::types::{FluentNumber, FluentNumberStyle};
use fluent_bundle::{FluentArgs, FluentValue};
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_decimal::{DecimalFormatter, DecimalFormatterPreferences};
use intl_memoizer::Memoizable;

/// Fluent's plural rules take no more than 64 bits before the point, or after it.
pub(super) const MAX_DIGITS: usize = 18;
const USUAL_DECIMALS: usize = 3;

/// The only way by which a bundle tells its formatter the language.
struct Preferences(DecimalFormatterPreferences);

impl Memoizable for Preferences {
    type Args = ();
    type Error = ();

    fn construct(language: unic_langid::LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Ok(Self::of(&language.to_string()))
    }
}

impl Preferences {
    fn of(language: &str) -> Self {
        Self(language.parse::<icu_locale::Locale>().map(Into::into).unwrap_or_default())
    }

    fn write(&self, number: &Decimal, is_grouped: bool) -> String {
        let grouping = if is_grouped { GroupingStrategy::Auto } else { GroupingStrategy::Never };
        DecimalFormatter::try_new(self.0, grouping.into())
            .map_or_else(|_| number.to_string(), |formatter| formatter.format(number).to_string())
    }
}

/// A score or a count by itself, in a language such as `pt-br`.
pub fn format_number(language: &str, number: u64) -> String {
    Preferences::of(language).write(&number.into(), true)
}

fn decimal(FluentNumber { value, options }: &FluentNumber) -> Option<Decimal> {
    let (mut number, is_percent) =
        (value.to_string().parse::<Decimal>().ok()?, options.style == FluentNumberStyle::Percent);
    number.absolute.multiply_pow10(if is_percent { 2 } else { 0 });
    number.absolute.trim_start();
    let fewest = options.minimum_fraction_digits.unwrap_or(0);
    let most = options.maximum_fraction_digits.unwrap_or(if is_percent { 0 } else { USUAL_DECIMALS }).max(fewest);
    let below_first = |digits: usize| number.nonzero_magnitude_start() + 1 - digits as i16;
    let (kept, shown) = match (options.minimum_significant_digits, options.maximum_significant_digits) {
        (None, None) => (-(most as i16), -(fewest as i16)),
        (fewest, most) => (below_first(most.unwrap_or(MAX_DIGITS).max(1)), below_first(fewest.unwrap_or(1))),
    };
    number.round(kept);
    number.absolute.trim_end();
    number.absolute.pad_end(shown.min(0));
    number.absolute.pad_start(options.minimum_integer_digits.unwrap_or(1) as i16);
    Some(number)
}

pub(super) fn format(value: &FluentValue, memoizer: &impl MemoizerKind) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let (digits, options) = (decimal(number)?, &number.options);
    let written =
        memoizer.with_try_get_threadsafe((), |own: &Preferences| own.write(&digits, options.use_grouping)).ok()?;
    Some(if options.style == FluentNumberStyle::Percent { written + "%" } else { written })
}

/// Fluent's `NUMBER`, with its counts of digits held to what can be shown.
pub(super) fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let mut value = fluent_bundle::builtins::NUMBER(positional, named);
    let FluentValue::Number(FluentNumber { options, .. }) = &mut value else {
        return positional.first().cloned().unwrap_or(value);
    };
    let counts = [
        &mut options.minimum_integer_digits,
        &mut options.minimum_fraction_digits,
        &mut options.maximum_fraction_digits,
        &mut options.minimum_significant_digits,
        &mut options.maximum_significant_digits,
    ];
    counts.into_iter().flatten().for_each(|count| *count = MAX_DIGITS.min(*count));
    value
}
