//! Cutting text into words that can be compared.

use std::ops::Range;

use rust_stemmers::{Algorithm, Stemmer};

/// One word of a text.
#[derive(Clone, Debug)]
pub struct Term {
    pub span: Range<usize>,
    /// In lower case, with no accents.
    pub word: String,
    pub stem: String,
}

impl Term {
    pub fn is_number(&self) -> bool {
        self.word.starts_with(|c: char| c.is_ascii_digit())
    }
}

/// Lower case, without the accents of Latin letters.
pub fn plain(text: &str) -> String {
    const ACCENTED: [(char, &str); 17] = [
        ('a', "àáâãäåāăą"),
        ('c', "çćĉċč"),
        ('d', "ďđ"),
        ('e', "èéêëēĕėęě"),
        ('g', "ĝğġģ"),
        ('i', "ìíîïĩīĭįı"),
        ('k', "ķ"),
        ('l', "ĺļľł"),
        ('n', "ñńņň"),
        ('o', "òóôõöøōŏő"),
        ('r', "ŕŗř"),
        ('s', "śŝşšș"),
        ('t', "ţťț"),
        ('u', "ùúûüũūŭůűų"),
        ('w', "ŵ"),
        ('y', "ýÿŷ"),
        ('z', "źżž"),
    ];
    let letters = text.chars().flat_map(char::to_lowercase).filter(|c| !is_accent(*c));
    letters
        .map(|c| {
            if c.is_ascii() {
                c
            } else {
                ACCENTED.iter().find(|(_, forms)| forms.contains(c)).map_or(c, |(base, _)| *base)
            }
        })
        .collect()
}

/// An accent that is typed after its letter.
fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

pub struct Analyser(Option<Stemmer>);

impl Analyser {
    /// Words of a language with no stemmer here are matched as they are.
    pub fn new(language: &str) -> Self {
        Self((language.split('-').next() == Some("en")).then(|| Stemmer::create(Algorithm::English)))
    }

    /// A number is one word, so `$4,500.00` and `4500` agree.
    pub fn terms(&self, text: &str) -> Vec<Term> {
        let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let mut spans: Vec<Range<usize>> = Vec::new();
        for (at, c) in text.char_indices() {
            if c.is_alphanumeric()
                || is_accent(c)
                || (",.".contains(c) && at > 0 && is_digit(at - 1) && is_digit(at + 1))
            {
                match spans.last_mut().filter(|span| span.end == at) {
                    Some(span) => span.end += c.len_utf8(),
                    None => spans.push(at..at + c.len_utf8()),
                }
            }
        }
        let terms = spans.into_iter().map(|span| {
            let word = plain(&text[span.clone()].trim_end_matches(".00").replace(',', ""));
            let stem = self.0.as_ref().map_or_else(|| word.clone(), |stemmer| stemmer.stem(&word).into_owned());
            Term { span, word, stem }
        });
        terms.collect()
    }
}
