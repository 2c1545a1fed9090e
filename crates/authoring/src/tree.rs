//! Finds where each value of a RON file lies. It takes any text, since an author's is mostly half typed.

use std::iter::Peekable;
use std::ops::Range;
use std::vec;

use cloudbreak_source::{MAX_NESTING, Piece, pieces};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Form {
    /// Nothing follows its field's name.
    #[default]
    Missing,
    /// A number, a flag or a bare keyword.
    Word,
    Text,
    Round,
    Square,
    Curly,
}

/// A value, with what the schema says of it in `M`.
#[derive(Default)]
pub(crate) struct Item<M> {
    /// With its key, and any `Some(...)` round it.
    pub outer: Range<usize>,
    pub key: Option<Range<usize>>,
    pub span: Range<usize>,
    /// The whole of a word, or the name before brackets.
    pub word: Option<Range<usize>>,
    pub form: Form,
    pub items: Vec<Self>,
    pub meaning: M,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Word,
    Text,
    Open(Form),
    Close,
    Comma,
    Colon,
}

fn tokens(text: &str) -> Vec<(Range<usize>, Token)> {
    let mut tokens = Vec::<(Range<usize>, Token)>::new();
    for (bytes, piece) in pieces(text) {
        let token = match piece {
            Piece::Text => Token::Text,
            Piece::Code('(') => Token::Open(Form::Round),
            Piece::Code('[') => Token::Open(Form::Square),
            Piece::Code('{') => Token::Open(Form::Curly),
            Piece::Code(')' | ']' | '}') => Token::Close,
            Piece::Code(',') => Token::Comma,
            Piece::Code(':') => Token::Colon,
            Piece::Code(c) if !c.is_whitespace() && c != '\u{feff}' => Token::Word,
            _ => continue,
        };
        match tokens.last_mut() {
            Some((last, Token::Word)) if token == Token::Word && last.end == bytes.start => last.end = bytes.end,
            _ => tokens.push((bytes, token)),
        }
    }
    tokens
}

struct Parser<'a> {
    text: &'a str,
    tokens: Peekable<vec::IntoIter<(Range<usize>, Token)>>,
    /// Of the last token that was taken.
    end: usize,
}

pub(crate) fn parse<M: Default>(text: &str) -> Item<M> {
    let mut parser = Parser { text, tokens: tokens(text).into_iter().peekable(), end: 0 };
    loop {
        let item = parser.value(0);
        // An attribute, such as `#![enable(implicit_some)]`.
        if &text[item.span.clone()] != "#!" {
            return item;
        }
        parser.value::<M>(0);
    }
}

impl Parser<'_> {
    fn take_if(&mut self, wanted: impl Fn(Token) -> bool) -> Option<(Range<usize>, Token)> {
        self.tokens.next_if(|(_, token)| wanted(*token)).inspect(|(bytes, _)| self.end = bytes.end)
    }

    fn value<M: Default>(&mut self, depth: usize) -> Item<M> {
        let Some((first, token)) = self.take_if(|token| matches!(token, Token::Word | Token::Text | Token::Open(_)))
        else {
            return Item { outer: self.end..self.end, span: self.end..self.end, ..Item::default() };
        };
        let form = match token {
            Token::Open(form) if depth <= MAX_NESTING => form,
            Token::Word if depth <= MAX_NESTING && self.take_if(|next| next == Token::Open(Form::Round)).is_some() => {
                Form::Round
            }
            Token::Text => Form::Text,
            _ => Form::Word,
        };
        let mut items = if matches!(form, Form::Word | Form::Text) { Vec::new() } else { self.items(depth + 1) };
        let (span, word) = (first.start..self.end, (token == Token::Word).then_some(first));
        if word.clone().is_some_and(|word| &self.text[word] == "Some") && items.len() == 1 {
            return Item { outer: span, ..items.remove(0) };
        }
        Item { outer: span.clone(), span, word, form, items, ..Item::default() }
    }

    fn items<M: Default>(&mut self, depth: usize) -> Vec<Item<M>> {
        let mut items = Vec::new();
        while self.tokens.peek().is_some() && self.take_if(|token| token == Token::Close).is_none() {
            if self.take_if(|token| matches!(token, Token::Comma | Token::Colon)).is_some() {
                continue;
            }
            let first = self.value(depth);
            if matches!(first.form, Form::Word | Form::Text) && self.take_if(|token| token == Token::Colon).is_some() {
                let value = self.value(depth);
                items.push(Item { outer: first.span.start..value.outer.end, key: Some(first.span), ..value });
            } else {
                items.push(first);
            }
        }
        items
    }
}
