//! The macros that declare records and choices. Doc comments on fields and variants are the authors' help.

use super::readers::{Ids, Literal, Reader};
use super::types::{Definition, Type};
use crate::{Fields, Value};

/// A record or a choice.
pub trait Declared<'a>: Sized + 'a {
    fn definition() -> Definition;
    fn read(value: Value<'a>, ids: &dyn Ids) -> Self;

    fn reader() -> Reader<'a, Self> {
        Reader::new(Type::Named { definition: Self::definition }, Self::read)
    }
}

/// Named fields in round brackets.
pub trait Record<'a>: Sized {
    fn read_fields(fields: &mut Fields<'a>, ids: &dyn Ids) -> Self;

    /// Also reports the fields that it doesn't have.
    fn read_record(value: Value<'a>, ids: &dyn Ids) -> Self {
        value.record(|fields| Self::read_fields(fields, ids))
    }
}

/// For [`record!`](crate::record). `derived` is the field's value if it is left out.
pub fn read_field<'a, T: 'a>(
    (fields, ids): (&mut Fields<'a>, &dyn Ids),
    (name, reader): (&'static str, Reader<'a, T>),
    default: Option<&'static Literal>,
    derived: Option<T>,
) -> T {
    match fields.get(name).or(default.map(|default| fields.whole.with(&default.node))) {
        Some(value) => reader.read(value, ids),
        None => {
            derived.or(reader.absent.map(|absent| absent())).unwrap_or_else(|| reader.read(fields.require(name), ids))
        }
    }
}

/// A [`Literal`] of these RON tokens. It is parsed once.
#[macro_export]
macro_rules! literal {
    ($ron:expr) => {{
        static LITERAL: std::sync::LazyLock<$crate::schema::Literal> =
            std::sync::LazyLock::new(|| $crate::schema::Literal::parse(stringify!($ron)));
        &*LITERAL
    }};
}

/// The first of some expressions.
#[doc(hidden)]
#[macro_export]
macro_rules! first {
    ($first:expr $(, $rest:expr)*) => {
        $first
    };
}

/// Declares a struct that is read from a record.
///
/// ```text
/// record! {
///     pub struct Gun as "gun" {                       // `with name: Type` after it adds another record's fields
///         /// The help.
///         shot: Id<Shot> = id();                      // required, unless the reader is optional
///         reload: u32 = ticks(TIME), or 0.5;          // a default, in RON
///         delay: u32 = ticks(TIME), or_else "`reload`" => reload;   // a default from the fields above
///         kind as "type": Text = text();              // another name in the file
///     }
///     also { extra: usize }                           // fields that aren't in the file
///     then(fields) { let extra = 1; }                 // checks across fields, and the values of `also`
/// }
/// ```
#[macro_export]
macro_rules! record {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(<$lifetime:lifetime>)? as $title:literal
        $(with $($shared:ident: $shared_type:ty),+)? {
            $(
                $(#[doc = $help:literal])+
                $field:ident $(as $key:literal)?: $field_type:ty = $reader:expr
                $(, or $default:expr)? $(, or_else $words:literal => $derived:expr)?;
            )*
        }
        $(also { $($(#[$extra_attribute:meta])* $extra:ident: $extra_type:ty),* $(,)? })?
        $(then($fields:ident) { $($then:tt)* })?
    ) => {
        $(#[$attribute])*
        $visibility struct $name $(<$lifetime>)? {
            $($(pub $shared: $shared_type,)+)?
            $($(#[doc = $help])+ pub $field: $field_type,)*
            $($($(#[$extra_attribute])* pub $extra: $extra_type,)*)?
        }

        impl<'a> $crate::schema::Record<'a> for $name $(<$lifetime>)? {
            fn read_fields(fields: &mut $crate::Fields<'a>, ids: &dyn $crate::schema::Ids) -> Self {
                $(
                    let $field: $field_type = $crate::schema::read_field(
                        (fields, ids),
                        ($crate::first!($($key,)? stringify!($field)), $reader),
                        $crate::first!($(Some($crate::literal!($default)),)? None),
                        $crate::first!($(Some($derived),)? None),
                    );
                )*
                $($(let $shared = <$shared_type as $crate::schema::Record>::read_fields(fields, ids);)+)?
                $(let $fields = fields; $($then)*)?
                Self { $($($shared,)+)? $($field,)* $($($extra,)*)? }
            }
        }

        impl<'a> $crate::schema::Declared<'a> for $name $(<$lifetime>)? {
            fn definition() -> $crate::schema::Definition {
                use $crate::schema::{Absent, Field, Reader};
                let own = [$({
                    let reader: Reader<'a, $field_type> = $reader;
                    let absent = $crate::first!(
                        $(Absent::Default(stringify!($default)),)? $(Absent::Derived($words),)?
                        if reader.is_optional() { Absent::Optional } else { Absent::Required }
                    );
                    let (name, help) = ($crate::first!($($key,)? stringify!($field)), concat!($($help),+).trim());
                    Field { name, value: reader.value, absent, help, is_shared: false }
                }),*];
                let fields = own.into_iter()
                    $($(.chain(<$shared_type>::definition().fields.into_iter().map(|field| Field { is_shared: true, ..field })))+)?;
                $crate::schema::Definition { name: $title, fields: fields.collect(), variants: Vec::new() }
            }

            fn read(value: $crate::Value<'a>, ids: &dyn $crate::schema::Ids) -> Self {
                value.expect_no_name($title);
                $crate::schema::Record::read_record(value, ids)
            }
        }
    };
}

/// Declares an enum that is read from a keyword. A variant's reader is given the keyword with its brackets.
/// An unknown keyword is reported, and reads as the first.
#[macro_export]
macro_rules! choice {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident $(<$lifetime:lifetime>)? as $title:literal {
            $($(#[doc = $help:literal])+ $variant:ident $(($inner:ty) = $reader:expr)?;)+
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $name $(<$lifetime>)? {
            $($(#[doc = $help])+ $variant $(($inner))?,)+
        }

        impl<'a> $crate::schema::Declared<'a> for $name $(<$lifetime>)? {
            fn definition() -> $crate::schema::Definition {
                let variants = vec![$($crate::schema::Variant {
                    name: stringify!($variant),
                    takes: $crate::first!($({
                        let reader: $crate::schema::Reader<'a, $inner> = $reader;
                        Some(reader.value)
                    },)? None),
                    help: concat!($($help),+).trim(),
                }),+];
                $crate::schema::Definition { name: $title, fields: Vec::new(), variants }
            }

            fn read(value: $crate::Value<'a>, _ids: &dyn $crate::schema::Ids) -> Self {
                let keywords = [$(stringify!($variant)),+];
                let (keyword, value) = value.tag($title, &keywords).map_or((keywords[0], value.broken()), |word| (word, value.after_keyword()));
                $(if keyword == stringify!($variant) {
                    return $crate::first!(
                        $({
                            let reader: $crate::schema::Reader<'a, $inner> = $reader;
                            Self::$variant(reader.read(value, _ids))
                        },)?
                        {
                            value.expect_no_values();
                            Self::$variant
                        }
                    );
                })+
                unreachable!("the keyword is one of the variants")
            }
        }
    };
}
