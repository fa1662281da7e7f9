//! What a question asks for, and about whom.

use super::{
    Desk,
    tongue::{self, List, Tongue},
};
use crate::{
    case::{DocumentId, EntityId, EntityKind},
    game::view::Known,
    search::Term,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Who,
    When,
    Where,
    Amount,
    Count,
    Total,
    Summary,
    Links,
    Other,
}

pub struct Question {
    pub text: String,
    pub wish: Wish,
    /// People and organisations, a pronoun's included.
    pub entities: Vec<EntityId>,
    /// Everything that it names, of any kind.
    pub named: Vec<EntityId>,
    /// Its other words that say something.
    pub words: Vec<Term>,
    /// The document that "it" means.
    pub document: Option<DocumentId>,
}

fn wish(tongue: &Tongue, spaced: &str, names: usize) -> Wish {
    let has = |list| tongue.finds(list, spaced);
    let opening = format!("{} ", spaced.split(' ').take(4).collect::<Vec<_>>().join(" "));
    let opens = |list| {
        tongue.list(list).iter().any(|it| if it.contains(' ') { spaced } else { &opening }.contains(&format!(" {it} ")))
    };
    match () {
        () if has(List::Summary) => Wish::Summary,
        () if has(List::Links) && names >= 2 => Wish::Links,
        () if has(List::Count) => Wish::Count,
        () if has(List::Total) => Wish::Total,
        () if has(List::Amount) => Wish::Amount,
        () if opens(List::When) => Wish::When,
        () if opens(List::Where) => Wish::Where,
        () if opens(List::Who) => Wish::Who,
        () => Wish::Other,
    }
}

pub fn is_party(known: &Known) -> bool {
    matches!(known.kind, EntityKind::Person | EntityKind::Organisation)
}

/// The entities that some words name, in any letter case, each with how many words it takes from where.
fn names<'a>(desk: &'a Desk, terms: &[Term]) -> Vec<(usize, usize, &'a Known)> {
    let words = |name: &str| desk.game.terms(name).into_iter().map(|term| term.word).collect::<Vec<_>>();
    let mut forms: Vec<(Vec<String>, &Known)> = Vec::new();
    for known in &desk.papers.entities {
        forms.extend(std::iter::once(&known.name).chain(&known.aliases).map(|name| (words(name), known)));
        // A person goes by either of their names.
        forms.extend(
            words(&known.name)
                .into_iter()
                .filter(|word| known.kind == EntityKind::Person && word.len() > 2)
                .map(|word| (vec![word], known)),
        );
    }
    let (mut found, mut at) = (Vec::new(), 0);
    while at < terms.len() {
        let fitting = forms.iter().filter(|(form, _)| {
            !form.is_empty() && terms[at..].iter().map(|term| &term.word).take(form.len()).eq(form)
        });
        let longest = fitting.rev().max_by_key(|(form, _)| form.len());
        found.extend(longest.map(|(form, known)| (at, form.len(), *known)));
        at += longest.map_or(1, |(form, _)| form.len());
    }
    found
}

impl Question {
    pub fn read(desk: &Desk, text: &str) -> Self {
        let idioms = desk.tongue.list(List::Idioms).iter().filter_map(|idiom| idiom.split_once(" > "));
        let plain = idioms.fold(text.to_lowercase(), |text, (phrase, word)| text.replace(phrase, word));
        let (terms, spaced) = (desk.game.terms(&plain), tongue::spaced(&plain));
        let found = names(desk, &terms);
        let mut named: Vec<&Known> = found.iter().map(|(.., known)| *known).collect();

        let last = desk.game.exchanges().last();
        let earlier = || last.iter().flat_map(|last| &last.about).filter_map(|id| desk.papers.entity(id));
        let has = |pronouns| desk.tongue.finds(pronouns, &spaced);
        let is_named = |kind| named.iter().any(|known| known.kind == kind);
        let meant = if has(List::Person) && !is_named(EntityKind::Person) {
            earlier().find(|known| known.kind == EntityKind::Person)
        } else if has(List::Group) && named.is_empty() {
            earlier().find(|known| known.kind == EntityKind::Organisation).or_else(|| earlier().next())
        } else if has(List::Firm) && named.is_empty() {
            earlier().find(|known| known.kind == EntityKind::Organisation)
        } else {
            None
        };
        let means_document = has(List::Document) && found.is_empty() && !terms.iter().any(Term::is_number);
        named.extend(meant);
        named.dedup_by_key(|known| &known.id);

        let wish = wish(desk.tongue, &spaced, named.len());
        let asking: &[&str] = match wish {
            Wish::Summary => desk.tongue.list(List::Summary),
            Wish::Total => desk.tongue.list(List::Total),
            _ => &[],
        };
        let is_name = |index: usize| {
            found.iter().any(|(at, length, known)| is_party(known) && (*at..at + length).contains(&index))
        };
        let says_something = |(index, term): &(usize, &Term)| {
            let is_month = desk.tongue.month(&term.word).is_some() && *index > 0;
            let is_asking = asking.iter().any(|phrase| phrase.split(' ').any(|word| word == term.word));
            !is_name(*index) && !is_asking && (is_month || !desk.tongue.lists(List::Empty, &term.word))
        };
        Self {
            text: text.to_owned(),
            wish,
            entities: named.iter().filter(|known| is_party(known)).map(|known| known.id.clone()).collect(),
            named: named.iter().map(|known| known.id.clone()).collect(),
            words: terms.iter().enumerate().filter(says_something).map(|(_, term)| term.clone()).take(24).collect(),
            document: last.filter(|_| means_document).and_then(|last| Some(last.citations().next()?.document.clone())),
        }
    }
}
