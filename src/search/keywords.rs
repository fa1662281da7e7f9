//! BM25 over stemmed words.

use std::collections::BTreeMap;

use super::{Analyser, Query, Table, Term};
use crate::language::Language;

const K1: f32 = 1.2;
const B: f32 = 0.75;
/// What a word that was only begun, or was misspelt, is worth against the word itself.
const GUESS_WEIGHT: f32 = 0.6;
/// What a word is worth that only means the same.
const SYNONYM_WEIGHT: f32 = 0.5;
const MAX_GUESSES: usize = 12;
/// Shorter words are one letter away from too many others.
const SHORTEST_MISSPELT: usize = 5;

pub struct Keywords {
    pub analyser: Analyser,
    /// For each stem, the texts that hold it and how often.
    stems: BTreeMap<String, Vec<(usize, u16)>>,
    /// For each word, its stem and the texts that hold it.
    words: BTreeMap<String, (String, Vec<usize>)>,
    lengths: Vec<u32>,
    /// Groups of words that mean much the same.
    thesaurus: Vec<Vec<Term>>,
}

pub struct Found {
    /// For each text, about 1 if it holds each word of the query once.
    pub scores: Vec<f32>,
    /// For each text, the share of the query's numbers that it holds.
    pub numbers: Vec<f32>,
    /// Those with a score.
    pub texts: Vec<usize>,
    pub stems: Vec<String>,
    /// The query with each misspelt or unfinished word put right, and a synonym added for one that no held text has.
    pub corrected: String,
}

impl Keywords {
    pub fn new(language: &str) -> Self {
        let analyser = Analyser::new(language);
        let groups =
            Language::of(language).into_iter().flat_map(Language::listed_words).filter(|(list, _)| *list == "alike");
        let thesaurus = groups.map(|(_, group)| analyser.terms(group)).collect();
        Self { analyser, stems: BTreeMap::new(), words: BTreeMap::new(), lengths: Vec::new(), thesaurus }
    }

    /// How many texts have been added.
    pub fn count(&self) -> usize {
        self.lengths.len()
    }

    /// A text is also found by the words of its label, such as who sent it.
    pub fn add(&mut self, text: &str, label: &str) {
        let index = self.count();
        let mut terms = self.analyser.terms(text);
        self.lengths.push(terms.len() as u32);
        terms.extend(self.analyser.joined_terms(text, &terms));
        terms.extend(self.analyser.terms(label));
        for Term { word, stem, .. } in terms {
            self.words.entry(word).or_insert_with(|| (stem.clone(), Vec::new())).1.push(index);
            let holders = self.stems.entry(stem).or_default();
            match holders.last_mut().filter(|(last, _)| *last == index) {
                Some((_, count)) => *count = count.saturating_add(1),
                None => holders.push((index, 1)),
            }
        }
    }

    pub fn holders<'a>(&'a self, stem: &str, held: &'a [bool]) -> impl Iterator<Item = (usize, u16)> + use<'a> {
        self.stems.get(stem).into_iter().flatten().copied().filter(|(index, _)| held[*index])
    }

    /// The held words that a word which no held text has may stand for, with their stems.
    fn guesses(&self, term: &Term, is_unfinished: bool, is_real: bool, held: &[bool]) -> Vec<(&str, &str)> {
        type Entry<'a> = (&'a String, &'a (String, Vec<usize>));
        fn those_held<'a>(words: impl Iterator<Item = Entry<'a>>, held: &[bool]) -> Vec<(&'a str, &'a str)> {
            let words = words.filter(|(_, (_, texts))| texts.iter().any(|index| held[*index]));
            words.map(|(word, (stem, _))| (word.as_str(), stem.as_str())).take(MAX_GUESSES).collect()
        }
        let typed = term.word.as_str();
        let longer = self
            .words
            .range(term.word.clone()..)
            .take_while(|(word, _)| is_unfinished && typed.len() > 1 && word.starts_with(typed));
        let begun = those_held(longer, held);
        if !begun.is_empty() || is_real || typed.len() < SHORTEST_MISSPELT {
            return begun;
        }
        those_held(self.words.iter().filter(|(word, _)| is_one_slip(typed.as_bytes(), word.as_bytes())), held)
    }

    /// The held words that the language's thesaurus gives for a word. A group that it heads is its main sense.
    fn synonyms(&self, term: &Term, held: &[bool]) -> Vec<&Term> {
        let held_in = |is_sense: &dyn Fn(&[Term]) -> bool| {
            let words = self.thesaurus.iter().filter(|group| is_sense(group)).flatten();
            words.filter(|word| self.holders(&word.stem, held).next().is_some()).collect::<Vec<_>>()
        };
        let main = held_in(&|group| group.first().is_some_and(|head| head.stem == term.stem));
        if main.is_empty() { held_in(&|group| group.iter().any(|word| word.stem == term.stem)) } else { main }
    }

    /// `table` knows which words are real ones, and so no slips.
    pub fn score(&self, query: &Query, held: &[bool], table: Option<&Table>) -> Found {
        let (count, length) = held
            .iter()
            .zip(&self.lengths)
            .filter(|(held, _)| **held)
            .fold((0, 0), |sum, (_, length)| (sum.0 + 1, sum.1 + length));
        let usual_length = (length as f32 / count.max(1) as f32).max(1.0);
        let rarity = |holders: usize| libm::log1pf(((count - holders) as f32 + 0.5) / (holders as f32 + 0.5));
        let zeros = || vec![0.0; held.len()];
        let mut found = Found {
            scores: zeros(),
            numbers: zeros(),
            texts: Vec::new(),
            stems: Vec::new(),
            corrected: query.text.to_owned(),
        };
        let numbers = query.terms.iter().filter(|term| term.is_number()).count();
        let mut whole = 0.0;
        // From the last word, so that a correction moves no word that is still to come.
        for (position, term) in query.terms.iter().enumerate().rev() {
            let mut stems = vec![term.stem.as_str()];
            let mut weight = 1.0;
            if !term.is_number() && self.holders(&term.stem, held).next().is_none() {
                let is_real = table.is_some_and(|table| table.knows(&term.word));
                let guesses =
                    self.guesses(term, query.is_unfinished && position + 1 == query.terms.len(), is_real, held);
                if let Some((word, _)) = guesses.first()
                    && !is_real
                {
                    found.corrected.replace_range(term.span.clone(), word);
                }
                (stems, weight) = (guesses.into_iter().map(|(_, stem)| stem).collect(), GUESS_WEIGHT);
                if stems.is_empty() {
                    let synonyms = self.synonyms(term, held);
                    found.corrected.extend(synonyms.first().map(|synonym| format!(" {}", synonym.word)));
                    (stems, weight) = (synonyms.iter().map(|synonym| synonym.stem.as_str()).collect(), SYNONYM_WEIGHT);
                }
                stems.dedup();
            }
            let mut holders: Vec<(usize, u16)> = stems.iter().flat_map(|stem| self.holders(stem, held)).collect();
            if stems.len() > 1 {
                holders.sort_unstable();
                holders.dedup_by_key(|(index, _)| *index);
            }
            let rarity = rarity(holders.len());
            whole += rarity;
            for (index, frequency) in holders {
                let frequency = f32::from(frequency);
                let length = 1.0 - B + B * self.lengths[index] as f32 / usual_length;
                if found.scores[index] == 0.0 {
                    found.texts.push(index);
                }
                found.scores[index] += weight * rarity * frequency * (K1 + 1.0) / (frequency + K1 * length);
                found.numbers[index] += if term.is_number() { 1.0 / numbers as f32 } else { 0.0 };
            }
            found.stems.extend(stems.into_iter().map(str::to_owned));
        }
        found.texts.iter().for_each(|index| found.scores[*index] /= whole);
        found
    }
}

/// One letter added, dropped or changed, or two swapped.
pub fn is_one_slip(a: &[u8], b: &[u8]) -> bool {
    if a.len().abs_diff(b.len()) > 1 || (a[0] != b[0] && a.last() != b.last()) {
        return false;
    }
    let same = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    match (&a[same..], &b[same..]) {
        ([x, y, a @ ..], [p, q, b @ ..]) if (x, y) == (q, p) && a == b => true,
        (a, b) => a.get(1..) == b.get(1..) || a.get(1..) == Some(b) || b.get(1..) == Some(a),
    }
}
