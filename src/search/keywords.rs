//! BM25 over stemmed words.

use std::ops::Range;

use rust_stemmers::{Algorithm, Stemmer};

const K1: f64 = 1.2;
const B: f64 = 0.75;
const MAX_QUERY_WORDS: usize = 32;
/// What the start of a word is worth against the whole of it.
const PREFIX_WEIGHT: f64 = 0.5;

/// One word of a text.
#[derive(Clone, Debug)]
pub struct Term {
    span: Range<usize>,
    word: String,
    stem: String,
}

pub struct Analyser(Option<Stemmer>);

impl Analyser {
    /// Words of a language with no stemmer here are matched as they are.
    pub fn new(language: &str) -> Self {
        Self((language.split('-').next() == Some("en")).then(|| Stemmer::create(Algorithm::English)))
    }

    /// Words in lower case. A number is one word, so `$4,500.00` and `4500` agree.
    pub fn terms(&self, text: &str) -> Vec<Term> {
        let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        let mut spans: Vec<Range<usize>> = Vec::new();
        for (at, c) in text.char_indices() {
            if c.is_alphanumeric() || (",.".contains(c) && at > 0 && is_digit(at - 1) && is_digit(at + 1)) {
                match spans.last_mut().filter(|span| span.end == at) {
                    Some(span) => span.end += c.len_utf8(),
                    None => spans.push(at..at + c.len_utf8()),
                }
            }
        }
        let terms = spans.into_iter().map(|span| {
            let word = text[span.clone()].trim_end_matches(".00").replace(',', "").to_lowercase();
            let stem = self.0.as_ref().map_or_else(|| word.clone(), |stemmer| stemmer.stem(&word).into_owned());
            Term { span, word, stem }
        });
        terms.collect()
    }
}

/// A text that matches a query.
pub struct Match {
    pub index: usize,
    pub spans: Vec<Range<usize>>,
    score: f64,
}

/// The texts that hold a word of the query, best first. Its last word may be unfinished.
pub fn rank(query: &[Term], texts: &[&[Term]]) -> Vec<Match> {
    let count = texts.len() as f64;
    let usual_length = texts.iter().map(|terms| terms.len()).sum::<usize>() as f64 / count;
    let mut matches: Vec<Match> =
        (0..texts.len()).map(|index| Match { index, spans: Vec::new(), score: 0.0 }).collect();
    for (position, wanted) in query.iter().enumerate().take(MAX_QUERY_WORDS) {
        let may_be_unfinished = position + 1 == query.len() && wanted.word.len() > 1;
        let mut frequencies = Vec::new();
        for (found, terms) in matches.iter_mut().zip(texts) {
            let mut frequency = 0.0;
            for term in *terms {
                let whole = term.stem == wanted.stem;
                if whole || (may_be_unfinished && term.word.starts_with(&wanted.word)) {
                    frequency += if whole { 1.0 } else { PREFIX_WEIGHT };
                    found.spans.push(term.span.clone());
                }
            }
            if frequency > 0.0 {
                frequencies.push((found.index, frequency));
            }
        }
        let holders = frequencies.len() as f64;
        let rarity = ((count - holders + 0.5) / (holders + 0.5)).ln_1p();
        for (index, frequency) in frequencies {
            let length = 1.0 - B + B * texts[index].len() as f64 / usual_length;
            matches[index].score += rarity * frequency * (K1 + 1.0) / (frequency + K1 * length);
        }
    }
    matches.retain(|found| !found.spans.is_empty());
    for found in &mut matches {
        found.spans.sort_by_key(|span| span.start);
        found.spans.dedup();
    }
    matches.sort_by(|a, b| b.score.total_cmp(&a.score));
    matches
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXTS: [&str; 4] =
        ["The invoice was approved.", "The total: $4,500.00", "Approving the photocopier", "The 45 tins"];

    fn found(query: &str) -> Vec<Vec<&'static str>> {
        let analyser = Analyser::new("en");
        let terms = TEXTS.map(|text| analyser.terms(text));
        let matches = rank(&analyser.terms(query), &terms.each_ref().map(Vec::as_slice));
        matches
            .into_iter()
            .map(|found| found.spans.into_iter().map(|span| &TEXTS[found.index][span]).collect())
            .collect()
    }

    #[test]
    fn stems_amounts_and_unfinished_words_match() {
        assert_eq!(found("approves invoices"), [vec!["invoice", "approved"], vec!["Approving"]]);
        assert_eq!(found("4500"), [["4,500.00"]]);
        assert_eq!(found("photoc"), [["photocopier"]]);
        assert_eq!(found("the tin")[0], ["The", "tins"]);
        assert!(found(" ?! ").is_empty());
    }
}
