//! Search over any texts, for `benches/search.js`. Only the `bench` feature builds it.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use crate::search::{Index, Meaning, Table};

#[wasm_bindgen]
pub struct Corpus {
    index: Index,
    keywords: Index,
    meaning: Meaning,
    texts: Vec<String>,
    held: Vec<bool>,
}

#[wasm_bindgen]
impl Corpus {
    /// `vectors` is what `casekit embed` writes. Without it the texts get the table.
    pub fn open(language: &str, texts: Vec<String>, table: &[u8], vectors: Option<String>) -> Option<Corpus> {
        let meaning = Meaning::new(Arc::new(Table::read(table)?), vectors.as_deref());
        Some(Self {
            index: Index::new(language, texts.clone(), Some(meaning.clone())),
            keywords: Index::new(language, texts.clone(), None),
            held: vec![true; texts.len()],
            meaning,
            texts,
        })
    }

    pub fn search(&self, query: &str) -> Vec<usize> {
        self.index.rank(query, &self.held, |_| true, 10).matches.iter().map(|found| found.index).collect()
    }

    pub fn by_keyword(&self, query: &str) -> Vec<usize> {
        self.keywords.rank(query, &self.held, |_| true, 10).matches.iter().map(|found| found.index).collect()
    }

    /// How many of the ten texts nearest in meaning are among the graph's first ten.
    pub fn found_of_ten(&self, query: &str) -> Option<usize> {
        let aim = self.meaning.table.embed(query)?;
        let graph = self.meaning.precomputed.as_ref()?;
        let mut exact: Vec<(f32, usize)> =
            (0..self.texts.len()).map(|index| (self.index.likeness(index, &aim), index)).collect();
        exact.sort_by(|a, b| b.0.total_cmp(&a.0));
        let found: Vec<usize> = graph.nearest(&aim).into_iter().take(10).collect();
        Some(
            exact
                .iter()
                .take(10)
                .filter_map(|(_, index)| graph.number_of(&self.texts[*index]))
                .filter(|it| found.contains(it))
                .count(),
        )
    }
}
