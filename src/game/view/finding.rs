//! Finding passages by keyword or by a name in them, among what the player holds.

use std::{cell::OnceCell, collections::BTreeMap, ops::Range};

use super::{Listing, Rich};
use crate::{
    case::{Case, Document, DocumentId, EntityId},
    game::Game,
    search::{self, Analyser, Term},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub document: Listing,
    /// None where the title, the sender or a recipient matched.
    pub passage: Option<usize>,
    pub text: Rich,
}

/// The words of each document, worked out when it is first searched.
pub struct Index {
    analyser: Analyser,
    /// With its columns hidden, and with them revealed: the heading's words, then each passage's.
    words: BTreeMap<DocumentId, [OnceCell<Vec<Vec<Term>>>; 2]>,
}

impl Index {
    fn new(case: &Case) -> Self {
        Self {
            analyser: Analyser::new(&case.language),
            words: case.documents.keys().map(|id| (id.clone(), Default::default())).collect(),
        }
    }
}

impl Game {
    fn held_documents(&self) -> impl Iterator<Item = (&Document, bool)> {
        self.state.documents.iter().filter_map(|(id, held)| Some((self.case.documents.get(id)?, held.revealed)))
    }

    fn heading(&self, document: &Document) -> String {
        let names = document.parties().map(|id| self.person(id).name);
        std::iter::once(document.title.clone()).chain(names).collect::<Vec<_>>().join(" · ")
    }

    fn text_of(&self, document: &Document, passage: Option<usize>) -> String {
        let revealed = self.state.is_revealed(&document.id);
        passage
            .map_or_else(|| self.heading(document), |number| document.passages[number].reading(revealed).text.clone())
    }

    fn hit(
        &self,
        document: &Document,
        passage: Option<usize>,
        marks: impl FnOnce(&str) -> Vec<Range<usize>>,
    ) -> Option<Hit> {
        let text = self.text_of(document, passage);
        let text = Rich::new(&text, marks(&text).into_iter().map(|range| (range, None)));
        Some(Hit { document: self.listing(&document.id)?, passage, text })
    }

    /// The best matches first, at most `limit` of them.
    pub fn search(&self, query: &str, limit: usize, wanted: impl Fn(&Listing) -> bool) -> Vec<Hit> {
        let index = self.index.get_or_init(|| Index::new(&self.case));
        let (mut places, mut texts) = (Vec::new(), Vec::new());
        for (document, revealed) in self.held_documents() {
            let parts = || std::iter::once(None).chain((0..document.passages.len()).map(Some));
            let words = index.words[&document.id][usize::from(revealed)]
                .get_or_init(|| parts().map(|part| index.analyser.terms(&self.text_of(document, part))).collect());
            places.extend(parts().map(|part| (document, part)));
            texts.extend(words.iter().map(Vec::as_slice));
        }
        let hits = search::rank(&index.analyser.terms(query), &texts).into_iter().filter_map(|found| {
            let (document, passage) = places[found.index];
            self.hit(document, passage, |_| found.spans)
        });
        hits.filter(|hit| wanted(&hit.document)).take(limit).collect()
    }

    /// Every held passage that mentions a met entity, oldest first.
    pub fn mentions(&self, id: &EntityId) -> Vec<Hit> {
        let names = |text: &str| -> Vec<_> {
            self.case.names.find(text).into_iter().filter(|(_, named)| *named == id).map(|(range, _)| range).collect()
        };
        let mut hits = Vec::new();
        for (document, revealed) in self.held_documents().filter(|_| self.state.met.contains(id)) {
            let passages = document
                .passages
                .iter()
                .enumerate()
                .filter(|(_, passage)| passage.reading(revealed).mentions.contains(id));
            let mut parts: Vec<Option<usize>> = passages.map(|(number, _)| Some(number)).collect();
            if parts.is_empty() && !names(&self.heading(document)).is_empty() {
                parts.push(None);
            }
            hits.extend(parts.into_iter().filter_map(|part| self.hit(document, part, names)));
        }
        hits.sort_by_key(|hit| hit.document.date);
        hits
    }
}
