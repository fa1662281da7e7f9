//! Embedding a text with no model: a row of signs for each of the model's tokens, added up.

use super::{DIMENSIONS, Vector, hash, words::plain};
use crate::language::LANGUAGES;

const ROW_BYTES: usize = DIMENSIONS / 8;
/// A longer word is no word.
const LONGEST_WORD: usize = 100;
/// A token as common as this counts half.
const HALF_WEIGHT: f32 = 0.001;

/// The model's WordPiece tokens. They are known by their hashes, since copying each would hold the page.
/// So would filling a `HashMap`, in code that the browser has yet to optimise.
pub struct Vocabulary {
    /// By id.
    hashes: Vec<u64>,
    /// Each id is in the first free slot from the one that its hash names. At least half of them stay free.
    slots: Vec<Option<usize>>,
}

impl Vocabulary {
    /// From a token a line.
    pub fn new(lines: &str) -> Self {
        let hashes: Vec<u64> = lines.lines().map(hash).collect();
        let mut vocabulary = Self { slots: vec![None; 2 * hashes.len() + 1], hashes };
        for id in 0..vocabulary.hashes.len() {
            let slot = vocabulary.slot_of(vocabulary.hashes[id]);
            vocabulary.slots[slot] = Some(id);
        }
        vocabulary
    }

    /// The slot that has the token with this hash, or would have it.
    fn slot_of(&self, hash: u64) -> usize {
        let mut slot = (hash % self.slots.len() as u64) as usize;
        while let Some(id) = self.slots[slot]
            && self.hashes[id] != hash
        {
            slot = (slot + 1) % self.slots.len();
        }
        slot
    }

    pub fn id(&self, token: &str) -> Option<usize> {
        self.slots[self.slot_of(hash(token))]
    }

    /// A word that cannot be spelt with them is left out.
    pub fn tokens(&self, text: &str) -> Vec<usize> {
        let mut spaced = String::new();
        for c in plain(text).chars() {
            if c.is_alphanumeric() { spaced.push(c) } else { spaced.extend([' ', c, ' ']) }
        }
        spaced
            .split_whitespace()
            .filter(|word| word.len() <= LONGEST_WORD)
            .filter_map(|word| self.pieces(word))
            .flatten()
            .collect()
    }

    fn pieces(&self, word: &str) -> Option<Vec<usize>> {
        let mut pieces = Vec::new();
        let mut rest = word.to_owned();
        loop {
            let shortest = if pieces.is_empty() { 1 } else { 3 };
            let (end, id) = (shortest..=rest.len()).rev().find_map(|end| Some((end, self.id(rest.get(..end)?)?)))?;
            pieces.push(id);
            if end == rest.len() {
                return Some(pieces);
            }
            rest.replace_range(..end, "##");
        }
    }
}

pub struct Table {
    vocabulary: Vocabulary,
    rows: Vec<u8>,
    commonest: usize,
}

impl Table {
    /// The file is the vocabulary, a zero byte, and then each token's row.
    pub fn file(vocabulary: &str, rows: impl Iterator<Item = Vec<f32>>) -> Vec<u8> {
        let byte = |parts: &[f32]| parts.iter().rev().fold(0, |byte, part| byte << 1 | u8::from(*part > 0.0));
        vocabulary.bytes().chain([0]).chain(rows.flat_map(|row| row.chunks(8).map(byte).collect::<Vec<_>>())).collect()
    }

    pub fn read(file: &[u8]) -> Option<Self> {
        let (lines, rows) = file.split_at(file.iter().position(|byte| *byte == 0)?);
        let lines = str::from_utf8(lines).ok()?;
        let rows = rows[1..].to_vec();
        let vocabulary = Vocabulary::new(lines);
        (rows.len() == vocabulary.hashes.len() * ROW_BYTES).then_some(Self {
            commonest: LANGUAGES.iter().filter_map(|language| vocabulary.id(language.commonest_word)).min()?,
            vocabulary,
            rows,
        })
    }

    /// The table that a native build carries, if there is one for the language.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in(language: &str) -> Option<std::sync::Arc<Self>> {
        use std::{
            collections::BTreeMap,
            sync::{Arc, Mutex},
        };
        static TABLES: Mutex<BTreeMap<&str, Option<Arc<Table>>>> = Mutex::new(BTreeMap::new());
        let language = crate::language::Language::of(language)?;
        let mut tables = TABLES.lock().ok()?;
        tables.entry(language.code).or_insert_with(|| Self::read(language.search_table()).map(Arc::new)).clone()
    }

    /// Whether it is a word in common use.
    pub fn knows(&self, word: &str) -> bool {
        self.vocabulary.id(word).is_some()
    }

    /// How much a token says, from 0 to 1. How common it is follows from its rank, by Zipf's law.
    fn weight(&self, id: usize) -> f32 {
        const HARMONIC: f32 = 10.8;
        let rank = id.saturating_sub(self.commonest) + 1;
        HALF_WEIGHT / (HALF_WEIGHT + 1.0 / (rank as f32 * HARMONIC))
    }

    /// None for a text with no token.
    pub fn embed(&self, text: &str) -> Option<Vector> {
        let mut sum = [0.0; DIMENSIONS];
        for id in self.vocabulary.tokens(text) {
            let weight = self.weight(id);
            let row = &self.rows[id * ROW_BYTES..][..ROW_BYTES];
            for (index, part) in sum.iter_mut().enumerate() {
                *part += if row[index / 8] >> (index % 8) & 1 == 1 { weight } else { -weight };
            }
        }
        Vector::new(&sum)
    }
}
