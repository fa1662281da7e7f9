//! Ranking texts for a query, by keyword and by meaning. It knows nothing of cases: the caller says which texts count.

mod keywords;
mod precomputed;
mod query;
mod table;
mod vector;
mod words;

use std::{cell::OnceCell, hash::Hasher, ops::Range, sync::Arc};

pub use keywords::{Keywords, is_one_slip};
#[cfg(target_arch = "wasm32")]
pub use precomputed::Checked;
pub use precomputed::{MODELS, Precomputed};
use query::Query;
pub use table::{Table, Vocabulary};
pub use vector::{DIMENSIONS, Vector};
pub use words::{Analyser, Term, plain};

use crate::language::Language;

/// What a text gains by holding every number of the query. Meaning cannot tell 4521 from 4523.
const NUMBER_WEIGHT: f32 = 0.3;

/// What search by meaning needs. Until it is there, search is by keyword.
#[derive(Clone)]
pub struct Meaning {
    pub table: Arc<Table>,
    pub precomputed: Option<Arc<Precomputed>>,
}

fn hash(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

#[cfg(any(not(target_arch = "wasm32"), feature = "bench"))]
impl Meaning {
    /// Vectors that cannot be read are done without. `casekit check` says why.
    pub fn new(table: Arc<Table>, vectors: Option<&str>) -> Self {
        Self { table, precomputed: vectors.and_then(|json| Precomputed::from_json(json).ok()).map(Arc::new) }
    }
}

pub struct Index {
    texts: Vec<String>,
    keywords: Keywords,
    keyword_weight: f32,
    meaning: Option<Placed>,
}

/// The texts' vectors.
struct Placed {
    meaning: Meaning,
    /// For each text, its number among the precomputed vectors, or else its vector from the table once that is needed.
    vectors: Vec<Result<usize, OnceCell<Box<Vector>>>>,
    /// For each precomputed vector, the texts that it stands for.
    texts_of: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub index: usize,
    /// From -1 to 1, or 0 with no table.
    pub likeness: f32,
    pub has_keyword: bool,
    /// About 1 if it holds each word of the query once.
    pub keywords: f32,
    pub score: f32,
}

/// The best matches first.
pub struct Ranking {
    pub matches: Vec<Match>,
    /// The words that counted as the query's, misspelt and unfinished ones put right.
    stems: Vec<String>,
}

impl Ranking {
    /// Puts more matches for the same query in their places.
    pub fn add(&mut self, matches: impl Iterator<Item = Match>) {
        self.matches.extend(matches);
        self.matches.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.index.cmp(&b.index)));
    }
}

impl Index {
    pub fn new(language: &str, texts: Vec<String>, meaning: Option<Meaning>) -> Self {
        let mut keywords = Keywords::new(language);
        texts.iter().for_each(|text| keywords.add(text, ""));
        Self::with_keywords(language, texts, keywords, meaning)
    }

    /// Each of `texts` has been added to `keywords`, in order.
    pub fn with_keywords(language: &str, texts: Vec<String>, keywords: Keywords, meaning: Option<Meaning>) -> Self {
        let meaning = meaning.map(|meaning| {
            let mut texts_of = vec![Vec::new(); meaning.precomputed.as_ref().map_or(0, |known| known.len())];
            let vectors = texts.iter().enumerate().map(|(index, text)| {
                let number = meaning.precomputed.as_ref().and_then(|known| known.number_of(text));
                number.inspect(|number| texts_of[*number].push(index)).ok_or_else(OnceCell::new)
            });
            Placed { vectors: vectors.collect(), texts_of, meaning }
        });
        let keyword_weight = Language::or_default(language).keyword_weight;
        Self { keywords, keyword_weight, texts, meaning }
    }

    pub fn analyser(&self) -> &Analyser {
        &self.keywords.analyser
    }

    pub fn table(&self) -> Option<&Table> {
        self.meaning.as_ref().map(|placed| &*placed.meaning.table)
    }

    /// Statistics come from the `held` texts, and matches from those of them that are `wanted`.
    pub fn rank(&self, query: &str, held: &[bool], wanted: impl Fn(usize) -> bool, limit: usize) -> Ranking {
        let mut query = Query::parse(query, self.analyser());
        query.join_words(|term| self.keywords.holders(&term.stem, held).next().is_some());
        let found = self.keywords.score(&query, held, self.table());
        let is_wanted = |index: usize| held[index] && wanted(index) && query.is_quoted_in(&self.texts[index]);
        let by_keyword =
            |index: usize| self.keyword_weight * found.scores[index] + NUMBER_WEIGHT * found.numbers[index];
        let mut candidates: Vec<usize> = found.texts.iter().copied().filter(|index| is_wanted(*index)).collect();
        // Past the best few by keyword, a text gets in only by its meaning.
        keep_best(&mut candidates, 10 * limit, |index| by_keyword(*index));

        let aim = if query.has_words() { self.meaning.as_ref() } else { None };
        let aim = aim.and_then(|placed| Some((placed, placed.meaning.table.embed(&found.corrected)?)));
        if let Some((placed, aim)) = &aim {
            candidates.extend(placed.near(aim, &is_wanted, limit));
            candidates.sort_unstable();
            candidates.dedup();
        }
        let matches = candidates.into_iter().map(|index| {
            let likeness =
                aim.as_ref().map_or(0.0, |(placed, aim)| placed.vector(index, &self.texts[index]).likeness(aim));
            Match {
                index,
                likeness,
                has_keyword: found.scores[index] > 0.0,
                keywords: found.scores[index],
                score: likeness + by_keyword(index),
            }
        });
        let mut matches: Vec<Match> = matches.collect();
        keep_best(&mut matches, limit, |found| found.score);
        let mut ranking = Ranking { matches: Vec::new(), stems: found.stems };
        ranking.add(matches.into_iter());
        ranking
    }

    /// Where a text holds the query's words.
    pub fn marks(&self, ranking: &Ranking, text: &str) -> Vec<Range<usize>> {
        let terms = self.analyser().terms(text);
        let is_sought = |term: &&Term| ranking.stems.contains(&term.stem);
        let joined = self.analyser().joined_terms(text, &terms);
        let mut marks: Vec<Range<usize>> = Vec::new();
        for term in &terms {
            let whole = joined.iter().filter(is_sought).find(|joined| joined.span.start == term.span.start);
            let mark = whole.or(Some(term).filter(is_sought)).map(|term| term.span.clone());
            marks.extend(mark.filter(|mark| marks.last().is_none_or(|last| last.end <= mark.start)));
        }
        marks
    }

    /// How like a text is to a vector in meaning.
    pub fn likeness(&self, index: usize, aim: &Vector) -> f32 {
        self.meaning.as_ref().map_or(0.0, |placed| placed.vector(index, &self.texts[index]).likeness(aim))
    }
}

fn keep_best<T>(items: &mut Vec<T>, count: usize, score: impl Fn(&T) -> f32) {
    if items.len() > count {
        items.select_nth_unstable_by(count, |a, b| score(b).total_cmp(&score(a)));
        items.truncate(count);
    }
}

impl Placed {
    fn vector(&self, index: usize, text: &str) -> &Vector {
        match (&self.vectors[index], &self.meaning.precomputed) {
            (Ok(number), Some(known)) => known.vector(*number),
            (Err(cell), _) => cell.get_or_init(|| Box::new(self.meaning.table.embed(text).unwrap_or(Vector::NOTHING))),
            (Ok(_), None) => &Vector::NOTHING,
        }
    }

    /// The wanted texts that may be nearest: those that the graph finds, and all that it does not know.
    /// If it finds too few that are wanted, they are all worth a look.
    fn near(&self, aim: &Vector, is_wanted: &impl Fn(usize) -> bool, limit: usize) -> Vec<usize> {
        let numbers = self.meaning.precomputed.iter().flat_map(|known| known.nearest(aim));
        let mut near: Vec<usize> =
            numbers.flat_map(|number| &self.texts_of[number]).copied().filter(|index| is_wanted(*index)).collect();
        let has_enough = near.len() >= limit;
        near.extend(
            (0..self.vectors.len()).filter(|index| (!has_enough || self.vectors[*index].is_err()) && is_wanted(*index)),
        );
        near
    }
}

#[cfg(test)]
mod tests;
