//! What a question asks for, and about whom.

use super::{Desk, english};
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

const SUMMARY: [&str; 9] =
    ["summarise", "summarize", "summary", "gist", "sum up", "recap", "overview", "tldr", "key points"];
const LINKS: [&str; 13] = [
    "link",
    "links",
    "linked",
    "connect",
    "connects",
    "connected",
    "connection",
    "relationship",
    "related",
    "ties",
    "in common",
    "to do with",
    "between",
];
const TOTAL: [&str; 7] = ["total", "altogether", "in all", "add up", "sum", "overall", "combined"];

fn wish(spaced: &str, names: usize) -> Wish {
    let has = |phrases: &[&str]| english::has_any(spaced, phrases);
    let opens = |word: &str| spaced.split(' ').take(4).any(|other| other == word);
    match () {
        () if has(&SUMMARY) => Wish::Summary,
        () if has(&LINKS) && names >= 2 => Wish::Links,
        () if has(&TOTAL) && !has(&["how many"]) => Wish::Total,
        () if has(&["how much", "what amount"]) => Wish::Amount,
        () if has(&["how many", "how long"]) => Wish::Count,
        () if opens("when") || has(&["what date", "what day", "which day", "which date"]) => Wish::When,
        () if opens("where") => Wish::Where,
        () if opens("who") || opens("whom") || opens("whose") => Wish::Who,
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
        let plain = english::IDIOMS.iter().fold(text.to_lowercase(), |text, (phrase, word)| text.replace(phrase, word));
        let (terms, spaced) = (desk.game.terms(&plain), english::spaced(&plain));
        let found = names(desk, &terms);
        let mut named: Vec<&Known> = found.iter().map(|(.., known)| *known).collect();

        let last = desk.game.exchanges().last();
        let earlier = || last.iter().flat_map(|last| &last.about).filter_map(|id| desk.papers.entity(id));
        let has = |pronouns: &[&str]| english::has_any(&spaced, pronouns);
        let is_named = |kind| named.iter().any(|known| known.kind == kind);
        let meant = if has(&["he", "she", "him", "his", "her"]) && !is_named(EntityKind::Person) {
            earlier().find(|known| known.kind == EntityKind::Person)
        } else if has(&["they", "them", "their"]) && named.is_empty() {
            earlier().find(|known| known.kind == EntityKind::Organisation).or_else(|| earlier().next())
        } else if has(&["it", "its"]) && named.is_empty() {
            earlier().find(|known| known.kind == EntityKind::Organisation)
        } else {
            None
        };
        let means_document =
            has(&["it", "its", "this", "that"]) && found.is_empty() && !terms.iter().any(Term::is_number);
        named.extend(meant);
        named.dedup_by_key(|known| &known.id);

        let wish = wish(&spaced, named.len());
        let asking: &[&str] = match wish {
            Wish::Summary => &SUMMARY,
            Wish::Total => &TOTAL,
            _ => &[],
        };
        let is_name = |index: usize| {
            found.iter().any(|(at, length, known)| is_party(known) && (*at..at + length).contains(&index))
        };
        let says_something = |(index, term): &(usize, &Term)| {
            let is_month = english::month(&term.word).is_some() && *index > 0;
            let is_asking = asking.iter().any(|phrase| english::is_in(phrase, &term.word));
            !is_name(*index) && !is_asking && (is_month || !english::is_in(english::EMPTY, &term.word))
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
