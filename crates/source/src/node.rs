//! Parses RON into a tree in which each node has its byte offset.

use ron2::ast::{self, Expr, StructBody};

use crate::Report;

/// How deep brackets or XML elements may nest in any file.
pub const MAX_NESTING: usize = 64;

/// A parsed value.
pub struct Node {
    pub(crate) offset: usize,
    /// `Ring` in `Ring(count: 3)`.
    pub(crate) tag: Option<String>,
    pub(crate) shape: Shape,
}

pub(crate) enum Shape {
    /// Already reported, so accessors stay silent.
    Broken,
    Nothing,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    Tuple(Vec<Node>),
    Map(Vec<(Node, Node)>),
    Record(Vec<(Node, Node)>),
}

pub(crate) static BROKEN: Node = Node { offset: 0, tag: None, shape: Shape::Broken };

impl Node {
    /// Parses a whole RON file.
    pub fn parse(report: &Report) -> Self {
        let (offset, cause) = match ast::parse_document(report.text) {
            Ok(ast::Document { value: Some(value), .. }) => return Self::convert(&value, report, 0),
            Ok(_) => (0, "the file is empty".into()),
            Err(error) => {
                let offset = error.span().start_offset.min(report.text.trim_end().len());
                match error.kind() {
                    ron2::error::ErrorKind::ExceededRecursionLimit => (offset, too_deep()),
                    kind if report
                        .text
                        .get(offset..)
                        .is_some_and(|rest| rest.starts_with(['+', '-', '*', '/', '%'])) =>
                    {
                        (offset, format!("syntax: {kind}; an expression or an id goes in double quotes"))
                    }
                    kind => (offset, format!("syntax: {kind}")),
                }
            }
        };
        report.fault(offset, cause);
        Self { offset: 0, tag: None, shape: Shape::Broken }
    }

    fn convert(expr: &Expr, report: &Report, depth: usize) -> Self {
        let offset = expr.span().start_offset;
        let child = |expr: &Expr| Self::convert(expr, report, depth + 1);
        let tuple = |items: &[ast::TupleElement]| Shape::Tuple(items.iter().map(|e| child(&e.expr)).collect());
        let record = |fields: &[ast::StructField]| {
            let entry = |field: &ast::StructField| {
                let shape = Shape::Text(field.name.name.to_string());
                (Self { offset: field.name.span.start_offset, tag: None, shape }, child(&field.value))
            };
            Shape::Record(fields.iter().map(entry).collect())
        };
        let broken = |cause: String| {
            report.fault(offset, cause);
            Shape::Broken
        };
        let mut tag = None;
        let shape = match expr {
            _ if depth > MAX_NESTING => broken(too_deep()),
            Expr::Unit(_) => Shape::Tuple(Vec::new()),
            Expr::Bool(flag) => Shape::Flag(flag.value),
            Expr::Number(number) => match number.raw.replace('_', "").parse::<f64>() {
                Ok(value) if (value as f32).is_finite() => Shape::Number(value),
                _ => broken(format!("`{:.40}` is not a finite decimal number of a usable size", number.raw)),
            },
            Expr::String(text) => Shape::Text(text.value.clone()),
            Expr::Option(option) => match &option.value {
                Some(some) => return child(&some.expr),
                None => Shape::Nothing,
            },
            Expr::Seq(list) => Shape::List(list.items.iter().map(|item| child(&item.expr)).collect()),
            Expr::Map(map) => Shape::Map(map.entries.iter().map(|e| (child(&e.key), child(&e.value))).collect()),
            Expr::Tuple(items) => tuple(&items.elements),
            Expr::AnonStruct(fields) => record(&fields.fields),
            Expr::Struct(named) => {
                tag = Some(named.name.name.to_string());
                match &named.body {
                    None => Shape::Tuple(Vec::new()),
                    Some(StructBody::Tuple(body)) => tuple(&body.elements),
                    Some(StructBody::Fields(body)) => record(&body.fields),
                }
            }
            _ => broken("write text in double quotes".into()),
        };
        Self { offset, tag, shape }
    }
}

fn too_deep() -> String {
    format!("brackets nest more than {MAX_NESTING} deep")
}
