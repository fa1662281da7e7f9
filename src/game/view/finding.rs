//! Finding passages by their words, their meaning or a name in them, among what the player holds.

use std::collections::BTreeMap;

use super::{Listing, Rich, index::Index};
use crate::{
    case::{
        DocumentId, EntityId, Part,
        table::{Row, Table},
        text::fold,
    },
    collect::CollectTree,
    game::PlayerView,
    search::{self, Vector},
};

/// A passage with none of the query's words is shown if it is this like the query, and nearly as good as the best.
const LIKE_ENOUGH: f32 = 0.17;
const SHARE_OF_BEST: f32 = 0.55;
/// A table with more rows than this is a ledger, and a search shows only a few of them.
const SHORT_TABLE: Row = 9;
const ROWS_PER_LEDGER: usize = 4;
/// So many times the rows that a search shows are ranked, since the best may all be of one ledger.
const SPARE_ROWS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub document: Listing,
    /// None where the title, the sender or a recipient matched.
    pub passage: Option<usize>,
    pub text: Rich,
}

impl PlayerView {
    pub fn language(&self) -> &str {
        &self.case.language
    }

    fn holds_part(&self, part: &Part) -> bool {
        self.state
            .documents
            .get(&part.document)
            .is_some_and(|held| part.is_revealed.is_none_or(|all| all == held.revealed))
    }

    /// The best matches first, at most `limit` of them.
    pub fn search(&self, query: &str, limit: usize, wanted: impl Fn(&Listing) -> bool) -> Vec<Hit> {
        let Index { parts, texts, .. } = self.index();
        let held: Vec<bool> = parts.iter().map(|(part, _)| self.holds_part(part)).collect();
        let listings = self.state.documents.keys().filter_map(|id| self.listing(id)).filter(wanted);
        let listings: BTreeMap<_, _> = listings.map(|listing| (listing.id.clone(), listing)).collect_tree();
        // The rows of a ledger are ranked apart, so that they cannot crowd everything else out.
        let rank = |wants_rows: bool| {
            let is_wanted =
                |part: &Part| listings.contains_key(&part.document) && self.is_ledger_row(part) == wants_rows;
            texts.rank(
                query,
                &held,
                |index| is_wanted(&parts[index].0),
                if wants_rows { limit * SPARE_ROWS } else { limit },
            )
        };
        let mut ranking = rank(false);
        if parts.iter().any(|(part, _)| self.is_ledger_row(part)) {
            let mut shown: BTreeMap<&DocumentId, usize> = BTreeMap::new();
            ranking.add(rank(true).matches.into_iter().filter(|found| {
                let count = shown.entry(&parts[found.index].0.document).or_default();
                *count += 1;
                *count <= ROWS_PER_LEDGER
            }));
        }
        let best = ranking.matches.first().map_or(0.0, |best| best.score);
        let has_meaning = texts.table().is_some();
        let is_good = |found: &&search::Match| {
            let is_near_best = found.score >= SHARE_OF_BEST * best;
            (found.has_keyword && (!has_meaning || is_near_best || found.keywords >= 0.4))
                || (found.likeness >= LIKE_ENOUGH && is_near_best)
        };
        let hits = ranking.matches.iter().filter(is_good).map(|found| {
            let (part, text) = &parts[found.index];
            let marks = texts.marks(&ranking, text).into_iter().map(|range| (range, None));
            Hit { document: listings[&part.document].clone(), passage: part.passage, text: Rich::new(text, marks) }
        });
        let words = fold(query);
        let words: Vec<&str> = words.split([' ', '\'']).filter(|word| !word.is_empty()).collect();
        let rows = listings.values().filter(|_| !words.is_empty()).flat_map(|listing| {
            let found = self.long_table_rows(listing, &|table, is_revealed| table.rows_with(&words, is_revealed));
            found.into_iter().map(|(passage, text)| {
                let marks = texts.marks(&ranking, &text).into_iter().map(|range| (range, None));
                Hit { document: listing.clone(), passage: Some(passage), text: Rich::new(&text, marks) }
            })
        });
        // A row that has every word comes after the passages that have any, and before those that are only alike.
        let with_keyword =
            ranking.matches.iter().filter(is_good).take(ROWS_PER_LEDGER).filter(|it| it.has_keyword).count();
        let mut hits: Vec<Hit> = hits.collect();
        hits.splice(with_keyword..with_keyword, rows);
        hits.truncate(limit);
        hits
    }

    fn is_ledger_row(&self, part: &Part) -> bool {
        let table = self.case.documents.get(&part.document).and_then(|document| document.table.as_ref());
        table
            .zip(part.passage)
            .is_some_and(|(table, number)| table.length > SHORT_TABLE && table.row_of(number).is_some())
    }

    /// The first few rows that `find` gives of a held document's long table, each as its passage's number and its text.
    fn long_table_rows(&self, listing: &Listing, find: &dyn Fn(&Table, bool) -> Vec<Row>) -> Vec<(usize, String)> {
        let Some(table) = self.case.documents.get(&listing.id).and_then(|it| it.long_table()) else {
            return Vec::new();
        };
        let is_revealed = self.state.is_revealed(&listing.id);
        let rows = find(table, is_revealed).into_iter().take(ROWS_PER_LEDGER);
        rows.map(|row| (table.first_passage + row as usize, table.text(row, is_revealed))).collect()
    }

    /// Every held passage that mentions a met entity, oldest first. A long table gives only its first few.
    pub fn mentions(&self, id: &EntityId) -> Vec<Hit> {
        let held = self.case.searched().filter(|(part, _)| self.state.met.contains(id) && self.holds_part(part));
        let mut hits: Vec<Hit> = Vec::new();
        for (part, text) in held {
            let names: Vec<_> = self
                .case
                .names
                .find(&text)
                .into_iter()
                .filter(|(_, named)| *named == id)
                .map(|(at, _)| (at, None))
                .collect();
            let is_sender = || {
                part.passage.is_some_and(|number| {
                    self.case.documents[&part.document].passages[number].open.mentions.contains(id)
                })
            };
            if let Some(document) = self.listing(&part.document)
                && (!names.is_empty() || is_sender())
            {
                // A heading stands for its document only if no passage does.
                hits.pop_if(|last| last.document.id == document.id && last.passage.is_none());
                hits.push(Hit { document, passage: part.passage, text: Rich::new(&text, names) });
            }
        }
        let naming = |table: &Table, is_revealed| {
            let column =
                table.shown(is_revealed).find(|column| column.mentions.contains(id) && self.state.met.contains(id));
            let Some(column) = column else { return Vec::new() };
            let mut rows = table.data_rows();
            column.keep(&mut rows, &|entry| self.case.names.mentioned(&entry.text).any(|named| named == *id));
            rows
        };
        for listing in self.state.documents.keys().filter_map(|id| self.listing(id)) {
            hits.extend(self.long_table_rows(&listing, &naming).into_iter().map(|(passage, text)| Hit {
                document: listing.clone(),
                passage: Some(passage),
                text: Rich::new(&text, []),
            }));
        }
        hits.sort_by_key(|hit| hit.document.date);
        hits
    }

    /// Whether a held document is from someone, to them, or names them.
    pub fn involves(&self, document: &str, id: &EntityId) -> bool {
        let (Some(paper), revealed) = (self.case.documents.get(document), self.state.is_revealed(document)) else {
            return false;
        };
        let is_named = || paper.mentions(revealed).any(|named| named == id);
        let is_party =
            paper.parties().cloned().chain(self.case.names.mentioned(&paper.title)).any(|party| party == *id);
        self.state.documents.contains_key(document) && (is_party || is_named())
    }

    pub fn terms(&self, text: &str) -> Vec<search::Term> {
        self.index().texts.analyser().terms(text)
    }

    /// None until the table is there.
    pub fn embed(&self, text: &str) -> Option<Vector> {
        self.index().texts.table()?.embed(text)
    }

    /// Whether it is a word in common use, and so no slip of the finger.
    pub fn knows_word(&self, word: &str) -> bool {
        self.index().texts.table().is_some_and(|table| table.knows(word))
    }

    pub fn embed_word(&self, word: &str) -> Option<Vector> {
        let mut words = self.index().words.borrow_mut();
        words.get(word).cloned().unwrap_or_else(|| words.entry(word.to_owned()).or_insert(self.embed(word)).clone())
    }

    /// How like each held passage is to a vector in meaning.
    pub fn likenesses(&self, aim: &Vector) -> impl Iterator<Item = (&Part, f32)> {
        let Index { parts, texts, .. } = self.index();
        let held = parts.iter().enumerate().filter(|(_, (part, _))| self.holds_part(part));
        held.map(move |(index, (part, _))| (part, texts.likeness(index, aim)))
    }
}
