//! The texts of a case that search and its vectors are made from.

use super::{Case, Document, DocumentId};

/// Which part of a document a text is.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub document: DocumentId,
    /// None for its title, with its sender and recipients.
    pub passage: Option<usize>,
    /// Where hidden columns make two readings of a passage, whether this is the one with them revealed.
    pub is_revealed: Option<bool>,
}

impl Case {
    fn heading(&self, document: &Document) -> String {
        let names = document.parties().filter_map(|id| self.entity(id)).map(|entity| entity.name.as_str());
        std::iter::once(document.title.as_str()).chain(names).collect::<Vec<_>>().join(" · ")
    }

    pub(crate) fn searched(&self) -> impl Iterator<Item = (Part, String)> {
        self.documents.values().flat_map(|document| {
            let part = |passage, is_revealed| Part { document: document.id.clone(), passage, is_revealed };
            let passages = document.passages.iter().enumerate().flat_map(move |(number, passage)| {
                let open = (part(Some(number), passage.revealed.as_ref().map(|_| false)), passage.open.text.clone());
                std::iter::once(open)
                    .chain(passage.revealed.as_ref().map(|all| (part(Some(number), Some(true)), all.text.clone())))
            });
            std::iter::once((part(None, None), self.heading(document)))
                .chain(passages)
                .filter(|(_, text)| !text.is_empty())
        })
    }
}
