//! The review of a case that has ended: the truth, step by step, and what the player made of it.

use super::{Marking, Person};
use crate::{
    case::{
        Clue, ClueId, Document, DocumentId, VoiceLineKind, Workpaper,
        blank::{Fillings, best_fillings},
    },
    game::{PlayerView, state::EntrySource},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Truth {
    /// Each with their motive.
    pub culprits: Vec<(Person, Option<String>)>,
    pub explanation: String,
    pub marking: Marking,
    /// With no words where the author wrote no steps.
    pub steps: Vec<(String, Vec<Proof>)>,
    /// Each with its explanation, and what showed it up.
    pub red_herrings: Vec<(Proof, String, Vec<Proof>)>,
    /// The names of the clues that were never found, key ones first.
    pub missed: Vec<String>,
    /// The names of those that the player read and did not pin. They may well have been used.
    pub unpinned: Vec<String>,
    /// The inner voice's lines that were wrong or were believed.
    pub musings: Vec<Musing>,
    pub voice: String,
}

/// A clue, where it lies.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub name: String,
    pub is_found: bool,
    pub is_key: bool,
    pub source: Provenance,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Provenance {
    /// Each passage, with whether it shows the clue.
    Document {
        id: DocumentId,
        title: String,
        passages: Vec<(String, bool)>,
        /// The number of the first that does, if the player holds the document.
        number: Option<usize>,
    },
    /// With its title.
    Workpaper(String),
    Witness(String),
    Thing(String),
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Musing {
    pub text: String,
    pub kind: VoiceLineKind,
    pub tier: u8,
    pub verdict: Option<bool>,
    pub is_conceded: bool,
    /// The name of a clue that shows it to be wrong.
    pub refuted_by: Option<String>,
}

impl PlayerView {
    pub(super) fn truth(&self) -> Truth {
        let case = &self.case;
        let solution = &self.case.solution;
        let motive = |id| case.confrontation(id).and_then(|confrontation| confrontation.motive.clone());
        let proofs = |clues: &[ClueId]| clues.iter().filter_map(|id| self.proof(id)).collect::<Vec<_>>();
        let told = solution.steps.iter().map(|step| (step.text.clone(), proofs(&step.clues)));
        let papers = case.workpapers.iter().map(|paper| {
            let text = format!("{}\n{}\n{}", paper.title, self.solved(paper), paper.explanation);
            (text.trim().to_owned(), proofs(&paper.rests_on))
        });
        let is_told =
            |id: &ClueId| case.workpaper(id).is_some() || solution.steps.iter().any(|step| step.clues.contains(id));
        let untold = solution.key_evidence.iter().filter(|id| !is_told(id));
        let herrings = solution.red_herrings.iter();
        let used = case.with_grounds(self.state.clues().into_iter());
        let mut missed: Vec<_> = case.clues.iter().filter(|(id, _)| !used.contains(id)).collect();
        missed.sort_by_key(|(id, _)| !solution.key_evidence.contains(id));
        let (unpinned, missed): (Vec<_>, Vec<_>) = missed.into_iter().partition(|(_, clue)| self.has_read(clue));
        let names = |clues: Vec<(_, &Clue)>| clues.into_iter().map(|(_, clue)| clue.name.clone()).collect();
        let musings = self.state.voice.spoken.iter().filter_map(|(id, verdict)| {
            let line = case.voice.lines.iter().find(|line| line.id == *id)?;
            let musing = Musing {
                text: line.text.clone(),
                kind: line.kind,
                tier: line.tier,
                verdict: *verdict,
                is_conceded: self.state.voice.has_conceded(id),
                refuted_by: (line.refuted_by.iter().find(|clue| self.state.holds(clue)).or(line.refuted_by.first()))
                    .and_then(|clue| self.proof(clue))
                    .map(|proof| proof.name),
            };
            (line.kind == VoiceLineKind::Misleading || verdict.is_some()).then_some(musing)
        });
        Truth {
            culprits: solution.culprits.iter().map(|id| (self.person(id), motive(id))).collect(),
            explanation: if case.is_bare() { &case.site.goal } else { &solution.explanation }.clone(),
            marking: self.marking(),
            steps: papers
                .chain(told)
                .chain(untold.map(|id| (String::new(), proofs(std::slice::from_ref(id)))))
                .collect(),
            red_herrings: herrings
                .filter_map(|it| Some((self.proof(&it.clue)?, it.explanation.clone(), proofs(&it.explained_by))))
                .collect(),
            missed: names(missed),
            unpinned: names(unpinned),
            musings: musings.collect(),
            voice: case.voice.name.clone(),
        }
    }

    /// Whether a document that the player has opened shows it, with no query and no column still hidden.
    fn has_read(&self, clue: &Clue) -> bool {
        clue.found_in.iter().any(|(id, quote)| {
            let opened = self.state.documents.get(id).filter(|held| held.read).zip(self.case.documents.get(id));
            opened.is_some_and(|(held, document)| {
                document.notable_passages().any(|(_, passage)| passage.reading(held.revealed).folded.contains(quote))
            })
        })
    }

    /// With its answers in its blanks.
    fn solved(&self, paper: &Workpaper) -> String {
        let everyone = self.case.entities.iter().map(|entity| entity.id.clone()).collect();
        let best = best_fillings(&paper.blanks, &everyone, &Fillings::new());
        paper.filled_in(&|id| {
            paper.blanks.get(id).zip(best.get(id)).map(|(blank, it)| blank.shown(it, &self.case)).unwrap_or_default()
        })
    }

    /// A document's passages, each with whether it shows the clue. None if the clue quotes none of them.
    fn quoted(&self, clue: &Clue, document: &Document) -> Option<Vec<(String, bool)>> {
        let quotes: Vec<&String> =
            clue.found_in.iter().filter(|(id, _)| *id == document.id).map(|(_, it)| it).collect();
        let readings = document.notable_passages().map(|(_, it)| it.reading(true)).filter(|it| !it.text.is_empty());
        let marked = readings.map(|it| (it.text.clone(), quotes.iter().any(|quote| it.folded.contains(*quote))));
        (!quotes.is_empty()).then(|| marked.collect())
    }

    /// A clue's query in words, and then the first of its rows.
    fn worked_out(&self, clue: &Clue) -> Option<Vec<(String, bool)>> {
        const ROWS: usize = 12;
        let (query, footprint) = clue.queries.first()?;
        let result = query.run(&|id| Some((self.case.documents.get(id)?, true))).ok()?;
        let table = self.case.documents.get(&query.table)?.table.as_ref()?;
        let rows = footprint.rows().iter().take(ROWS).map(|row| (table.text(*row, true), false));
        Some([(result.in_words(), true)].into_iter().chain(rows).collect())
    }

    fn proof(&self, id: &ClueId) -> Option<Proof> {
        let case = &self.case;
        let clue = self.case.clues.get(id)?;
        let pinned =
            self.state.notebook.iter().filter(|entry| entry.clues.contains(id)).find_map(|entry| entry.document());
        let document = pinned.or(clue.documents().next()).and_then(|it| case.documents.get(it));
        let paper = document.and_then(|document| {
            let passages = self.quoted(clue, document).or_else(|| self.worked_out(clue))?;
            let quote = clue.found_in.iter().find(|(id, _)| *id == document.id);
            let quoted = quote.and_then(|(_, quote)| {
                document.notable_passages().find(|(_, it)| it.reading(true).folded.contains(quote))
            });
            let row =
                || Some(document.table.as_ref()?.first_passage + *clue.queries.first()?.1.rows().first()? as usize);
            let number = quoted.map(|(number, _)| number).or_else(row).unwrap_or(0);
            let number = self.state.documents.contains_key(&document.id).then_some(number);
            Some(Provenance::Document { id: document.id.clone(), title: document.title.clone(), passages, number })
        });
        let gift = format!("give:{id}");
        let teller = case.witnesses.iter().find(|witness| {
            let mut tags = witness.story.iter().flat_map(|story| &story.compiled.outline.tags);
            witness.secrets.iter().any(|secret| secret.id == *id) || tags.any(|tag| tag.replace(' ', "") == gift)
        });
        let entries = self.state.notebook.iter().filter(|entry| entry.clues.contains(id));
        let told_by =
            entries.into_iter().find_map(|it| if let EntrySource::Told(by) = &it.source { by.as_ref() } else { None });
        let teller = told_by.or(teller.map(|witness| &witness.id));
        let thing = case.site.things.values().find(|thing| thing.clue.as_ref() == Some(id));
        let workpaper = case.workpaper(id);
        let source = paper
            .or(workpaper.map(|paper| Provenance::Workpaper(paper.title.clone())))
            .or(teller.map(|id| Provenance::Witness(self.name_of(id))))
            .or(thing.map(|thing| Provenance::Thing(thing.name.clone())));
        Some(Proof {
            name: workpaper.map_or(&clue.name, |paper| &paper.title).clone(),
            is_found: case.with_grounds(self.state.clues().into_iter()).contains(id),
            is_key: case.solution.key_evidence.contains(id),
            source: source.unwrap_or(Provenance::Unknown),
        })
    }
}
