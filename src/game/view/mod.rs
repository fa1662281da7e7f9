//! What the player knows, and no more. Front ends draw these and never see the case or the state.

mod accusation;
mod beat;
mod board;
mod dossier;
mod finding;
mod index;
mod marking;
mod objectives;
mod papers;
mod people;
mod report;
mod review;
mod scene;
mod setting;
mod site;
mod table;
mod voice;
mod workpapers;

use std::ops::Range;

pub use accusation::{ConfrontationView, EndingView};
pub use beat::{Beat, Ruling};
pub use board::{CardFace, Heading};
pub use dossier::{DocumentView, EntryView, Listing, Origin, PartyView, PassageView, Shape};
pub use finding::Hit;
pub use index::LazyIndex;
pub use marking::{Marked, Marking};
pub use objectives::{AimView, TaskView};
pub use papers::{Excerpt, Known, Paper, Papers};
#[cfg(test)]
pub use people::Disposition;
pub use people::{LineView, Person, TalkView, Voice, WitnessView};
pub use report::{FlaggedPart, Remark, ReportView};
pub use review::{Musing, Proof, Provenance, Truth};
pub use scene::{Figure, Scene, Tumblers};
pub use site::{DoorView, LockView, MapRoom, Present, RoomView, SiteView, ThingView};
pub use table::{CellView, Counterpart, TableView};
pub use voice::{CoachedPlace, CoachingView, Thought, VoiceView};
pub use workpapers::{BlankView, Finding, Takes, WorkpaperView};

use super::{Exchange, PlayerView};
use crate::case::{AnswerId, CaseId, EntityId, EntityKind, Help, Portrait};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub cover: Cover,
    pub briefing: BriefingView,
    /// How much has been read, asked and filled in, out of 100. Clues do not count.
    pub progress: u8,
    /// The latest delivery first, and within one the latest date.
    pub inbox: Vec<Listing>,
    pub notebook: Vec<EntryView>,
    pub met: Vec<Met>,
    /// Used by an LLM on this case.
    pub tokens: u64,
    pub witnesses: Vec<WitnessView>,
    pub talk: Option<TalkView>,
    pub site: Option<SiteView>,
    pub suspects: Vec<Person>,
    pub workpapers: Vec<WorkpaperView>,
    pub report: ReportView,
    pub confrontation: Option<ConfrontationView>,
    /// What was said at the latest accusation.
    pub hearing: Vec<LineView>,
    pub ending: Option<EndingView>,
    pub voice: Option<VoiceView>,
    pub coaching: Option<CoachingView>,
    /// The points spent on hints.
    pub hint_cost: u32,
    /// The name that the game is to be handed in under.
    pub player: String,
    /// What the list of cases is to show from this one, once it has been found.
    pub keepsake: Option<String>,
}

impl View {
    /// Whether the site, the witnesses and the report are open.
    pub fn is_investigating(&self) -> bool {
        self.confrontation.is_none() && self.ending.is_none()
    }

    /// Whether it is a scenario by itself, with no report and nobody to accuse.
    pub fn is_bare(&self) -> bool {
        self.suspects.is_empty()
    }

    pub fn workpaper(&self, id: &str) -> Option<&WorkpaperView> {
        self.workpapers.iter().find(|paper| *paper.id == *id)
    }

    /// Of the report, or of a workpaper.
    pub fn blank(&self, id: &str) -> Option<&BlankView> {
        self.report
            .blanks()
            .chain(self.workpapers.iter().flat_map(WorkpaperView::blanks))
            .find(|blank| *blank.id == *id)
    }

    pub fn witness(&self, id: &str) -> Option<&WitnessView> {
        self.witnesses.iter().find(|witness| *witness.person.id == *id)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cover {
    pub id: CaseId,
    pub title: String,
    pub summary: String,
    pub language: String,
    pub difficulty: u8,
    pub minutes: Option<u32>,
    pub client: String,
    pub contact: Option<Person>,
    /// Where an accusation is heard.
    pub location: Option<String>,
    pub help: Help,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BriefingView {
    pub is_over: bool,
    pub text: String,
    pub question: Option<QuestionView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuestionView {
    pub prompt: String,
    pub answers: Vec<(AnswerId, String)>,
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub answer: AnswerId,
    pub response: String,
    pub concept: String,
}

/// An entity whose name the player has read or heard.
#[derive(Clone, Debug, PartialEq)]
pub struct Met {
    pub id: EntityId,
    pub kind: EntityKind,
    pub name: String,
    pub role: String,
    pub portrait: Portrait,
    /// Not yet looked up.
    pub is_lead: bool,
}

/// A text, cut where a name or a match starts or stops.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rich(pub Vec<Span>);

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub entity: Option<EntityId>,
    pub is_match: bool,
}

impl Rich {
    /// `marks` are in order and apart. One with no entity is a match.
    fn new<'a>(text: &str, marks: impl IntoIterator<Item = (Range<usize>, Option<&'a EntityId>)>) -> Self {
        let plain = |text: &str| Span { text: text.to_owned(), entity: None, is_match: false };
        let mut spans = Vec::new();
        let mut at = 0;
        for (range, entity) in marks {
            spans.push(plain(&text[at..range.start]));
            at = range.end;
            spans.push(Span { entity: entity.cloned(), is_match: entity.is_none(), ..plain(&text[range]) });
        }
        spans.push(plain(&text[at..]));
        spans.retain(|span| !span.text.is_empty());
        Self(spans)
    }

    pub fn plain(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect()
    }
}

impl PlayerView {
    pub fn view(&self) -> View {
        let case = &*self.case;
        let state = &self.state;
        let met = case.entities.iter().filter(|entity| state.met.contains(&entity.id)).map(|entity| Met {
            id: entity.id.clone(),
            kind: entity.kind,
            name: entity.name.clone(),
            role: entity.role.clone(),
            portrait: entity.portrait,
            is_lead: !state.looked_up.contains(&entity.id),
        });
        // By name, since an author tends to list the culprit and the right words first.
        let mut met: Vec<Met> = met.collect();
        met.sort_by_cached_key(|met| (met.kind, met.name.to_lowercase()));
        let mut suspects: Vec<Person> = case.entities.iter().filter(|entity| entity.suspect).map(Person::of).collect();
        suspects.sort_by(|a, b| a.name.cmp(&b.name));
        View {
            cover: self.cover(),
            briefing: self.briefing(),
            progress: self.progress(),
            keepsake: self.keepsake(),
            inbox: self.inbox(),
            notebook: state.entries().map(|entry| self.entry(entry)).collect(),
            tokens: state.tokens,
            witnesses: self.witnesses(),
            talk: self.talk_view(),
            site: self.site(),
            workpapers: self.workpapers(),
            report: self.report(),
            confrontation: self.confrontation(),
            hearing: state.hearing.iter().map(|line| self.line(line)).collect(),
            ending: self.ending(),
            voice: self.voice(),
            coaching: self.coaching(),
            hint_cost: state.hints.cost,
            player: state.player.clone(),
            met,
            suspects,
        }
    }

    /// With ARIA, the oldest first.
    pub fn exchanges(&self) -> &[Exchange] {
        &self.state.exchanges
    }

    fn cover(&self) -> Cover {
        let case = &self.case;
        Cover {
            id: case.id.clone(),
            title: case.title.clone(),
            summary: case.summary.clone(),
            language: case.language.clone(),
            difficulty: case.difficulty,
            minutes: case.par_minutes,
            client: case.client.name.clone(),
            contact: case.client.contact.as_ref().map(|id| self.person(id)),
            location: case.accusation.as_ref().and_then(|accusation| accusation.location.clone()),
            help: case.help,
        }
    }

    fn briefing(&self) -> BriefingView {
        let question = self.case.briefing.question.as_ref().map(|question| QuestionView {
            prompt: question.prompt.clone(),
            answers: question.answers.iter().map(|answer| (answer.id.clone(), answer.text.clone())).collect(),
            lesson: question.answers.iter().find(|answer| Some(&answer.id) == self.state.answer.as_ref()).map(
                |answer| Lesson {
                    answer: answer.id.clone(),
                    response: answer.response.clone(),
                    concept: question.concept.clone(),
                },
            ),
        });
        BriefingView { is_over: self.state.briefed, text: self.case.briefing.text.clone(), question }
    }

    fn keepsake(&self) -> Option<String> {
        let clue = self.case.episode.as_ref()?.keepsake.as_ref().filter(|clue| self.state.holds(clue))?;
        Some(self.case.clues.get(clue)?.name.clone())
    }

    fn progress(&self) -> u8 {
        let case = &self.case;
        let state = &self.state;
        let read = state.documents.values().filter(|held| held.read).count();
        let asked = state.people.values().filter(|person| !person.history.is_empty()).count();
        // The player starts in one of the rooms.
        let [visited, rooms] = [state.site.visited.len(), case.site.rooms.len()].map(|count| count.saturating_sub(1));
        let all =
            case.documents.len() + case.witnesses.len() + rooms + case.solution.blanks.len() + case.workpapers.len();
        let signed = case.workpapers.iter().filter(|paper| state.holds(&paper.id)).count();
        ((read + asked + visited + state.report.blanks.len() + signed) * 100 / all.max(1)).min(100) as u8
    }

    /// A text with the names of met entities as links.
    pub fn linked(&self, text: &str) -> Rich {
        let names = self.case.names.find(text).into_iter().filter(|(_, id)| self.state.met.contains(*id));
        Rich::new(text, names.map(|(range, id)| (range, Some(id))))
    }
}
