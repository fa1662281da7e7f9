//! The index that search goes by. A page builds it a little at a time, and a search finishes whatever is left.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::BTreeMap,
};

use crate::{
    case::{Case, Form, Part, Party},
    game::PlayerView,
    search::{self, Keywords, Meaning, Vector},
};

/// How many texts one slice of the work takes on.
const SLICE: usize = 20;

/// It covers the whole case, and each search says which parts are held.
pub(super) struct Index {
    pub parts: Vec<(Part, String)>,
    pub texts: search::Index,
    /// The vectors of single words, which ARIA asks for again and again.
    pub words: RefCell<BTreeMap<String, Option<Vector>>>,
}

/// An index that has read only some of its texts.
struct Draft {
    parts: Vec<(Part, String)>,
    keywords: Keywords,
}

#[derive(Default)]
pub struct LazyIndex {
    draft: RefCell<Option<Draft>>,
    whole: OnceCell<Index>,
    /// How many texts have had their vectors worked out ahead of time.
    embedded: Cell<usize>,
}

fn sender<'a>(case: &'a Case, part: &Part) -> Option<&'a str> {
    match &case.documents.get(&part.document)?.passages.get(part.passage?)?.form {
        Form::Message { from: Some(Party::Entity(id)), .. } => Some(&case.entity(id)?.name),
        Form::Message { from: Some(Party::Named(name)), .. } => Some(name),
        _ => None,
    }
}

impl Draft {
    fn new(case: &Case) -> Self {
        Self { parts: case.searched().collect(), keywords: Keywords::new(&case.language) }
    }

    fn is_read(&self) -> bool {
        self.keywords.count() == self.parts.len()
    }

    fn read(&mut self, case: &Case, count: usize) {
        for (part, text) in self.parts.iter().skip(self.keywords.count()).take(count) {
            self.keywords.add(text, sender(case, part).unwrap_or_default());
        }
    }

    fn finish(mut self, case: &Case, meaning: Option<Meaning>) -> Index {
        self.read(case, usize::MAX);
        let texts = self.parts.iter().map(|(_, text)| text.clone()).collect();
        let texts = search::Index::with_keywords(&case.language, texts, self.keywords, meaning);
        Index { parts: self.parts, texts, words: RefCell::default() }
    }
}

impl PlayerView {
    pub(super) fn index(&self) -> &Index {
        self.index.whole.get_or_init(|| {
            #[cfg(not(target_arch = "wasm32"))]
            let built_in = search::Table::built_in(&self.case.language)
                .map(|table| Meaning::new(table, self.case.vectors.as_deref()));
            #[cfg(target_arch = "wasm32")]
            let built_in = None;
            let draft = self.index.draft.take().unwrap_or_else(|| Draft::new(&self.case));
            draft.finish(&self.case, self.meaning.clone().or(built_in))
        })
    }

    /// Works out ahead of time one slice of what searches will need. Says whether there are more.
    pub fn warm_up(&self) -> bool {
        if self.index.whole.get().is_some() {
            return self.embed_slice();
        }
        let mut draft = self.index.draft.borrow_mut();
        match draft.as_mut() {
            None => *draft = Some(Draft::new(&self.case)),
            Some(unread) if !unread.is_read() => unread.read(&self.case, SLICE),
            Some(_) => {
                drop(draft);
                self.index();
            }
        }
        true
    }

    fn embed_slice(&self) -> bool {
        let Index { parts, texts, .. } = self.index();
        let first = self.index.embedded.get();
        for (number, (_, text)) in parts.iter().enumerate().skip(first).take(SLICE) {
            texts.likeness(number, &Vector::NOTHING);
            self.terms(text).iter().for_each(|term| _ = self.embed_word(&term.word));
        }
        self.index.embedded.set(first + SLICE);
        first + SLICE < parts.len()
    }
}
