//! What players do. [`Game::apply`] is the only way in, and [`PlayerView`] is the only way out.

mod author_tools;
mod board;
mod command;
mod confrontation;
mod critique;
mod dialogue;
mod dossier;
mod ending;
mod exchange;
mod hint;
mod line;
mod marks;
mod notebook;
pub mod plan;
mod queries;
mod reconcile;
mod report;
mod save;
mod score;
mod site;
mod state;
mod status;
mod story_change;
mod switch_language;
mod talk;
#[cfg(test)]
mod tests;
pub mod view;
mod voice;
mod workpapers;
mod world;

use std::{rc::Rc, sync::Arc};

pub use author_tools::Cheat;
pub use board::{Board, CARD_ROW, CARD_WIDTH, Card, Edit, MAX_LABEL, MAX_NOTE, Mark, Pinned, Thread};
pub use command::{Command, Event, Refusal, Uptake};
pub use critique::{Flaw, MAX_DRAFTS};
pub use exchange::{Citation, Claim, Exchange, MAX_QUESTION};
#[cfg(test)]
pub use hint::Topic;
pub use hint::{Hint, Instruction, Tip, Verb};
pub use line::{Line, Speaker, StockLine, Words};
pub use marks::{MAX_NAME, Marks};
pub use reconcile::Notice;
pub use report::MAX_REASONING;
pub use save::{SaveError, differ_only_in_time};
pub use score::Score;
pub use site::{COMPOSURE, Controls, Deed, Pin, Subject, TICK, TOP, Temper};
use site::{Visit, Walker, Work};
use state::State;
pub use state::{EntryId, Outcome};
pub use status::Status;
pub use workpapers::SENDING_BACK_COST;

use crate::{
    case::{Case, condition::MoveKind},
    search::Meaning,
};

/// A game, as its player may know it. Screens and ARIA are given only this.
///
/// Its fields are private to `game`, and its methods, all in [`view`], return only what the player has found.
#[derive(Clone)]
pub struct PlayerView {
    case: Arc<Case>,
    state: State,
    meaning: Option<Meaning>,
    index: Rc<view::LazyIndex>,
}

/// A game in play. It can do all that its [`PlayerView`] can, and also make moves and tell secrets.
pub struct Game {
    player: PlayerView,
    stories: dialogue::Stories,
    is_newly_translated: bool,
}

impl std::ops::Deref for Game {
    type Target = PlayerView;

    fn deref(&self) -> &PlayerView {
        &self.player
    }
}

/// One move being made, on a draft of the state that is thrown away if the move is refused.
struct Turn<'a> {
    case: &'a Arc<Case>,
    state: State,
    stories: &'a mut dialogue::Stories,
    events: Vec<Event>,
}

impl Game {
    pub fn new(case: Arc<Case>, seed: u64) -> Self {
        let site = Visit::new(&case.site);
        let language = case.language.clone();
        let mut game = Self::resume(case, State { seed, site, language, ..State::default() });
        game.take_turn(|turn| {
            turn.deliver_free_documents(0);
            turn.deliver(Some(0));
        });
        game
    }

    fn resume(case: Arc<Case>, state: State) -> Self {
        Self::around(PlayerView { case, state, meaning: None, index: Rc::default() })
    }

    fn around(player: PlayerView) -> Self {
        Self { player, stories: dialogue::Stories::default(), is_newly_translated: false }
    }

    /// A copy of the game as it stands.
    pub fn snapshot(&self) -> Self {
        Self::around(self.player.clone())
    }

    /// Lets search go by meaning from now on. It changes no move's outcome.
    pub fn learn_meaning(&mut self, meaning: Meaning) {
        self.player.meaning = Some(meaning);
        self.player.index = Rc::default();
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        if let Command::Tick(controls) = command {
            return Ok(self.tick(controls));
        }
        let (state, events) = self.draft().play(command)?;
        self.player.state = state;
        Ok(events)
    }

    /// Makes a move with no draft, so that its cost does not grow with the game. A refusal loses the game.
    pub fn after(mut self, command: Command) -> Result<Self, Refusal> {
        let state = std::mem::take(&mut self.player.state);
        self.player.state = Turn::new(&self.player.case, state, &mut self.stories).play(command)?.0;
        Ok(self)
    }

    /// A tick is never refused, so it needs no draft, and its cost does not grow with the game.
    fn tick(&mut self, controls: Controls) -> Vec<Event> {
        let state = std::mem::take(&mut self.player.state);
        let mut turn = Turn::new(&self.player.case, state, &mut self.stories);
        turn.end_briefing();
        turn.tick_on(controls);
        if !turn.events.is_empty() {
            turn.settle();
        }
        self.player.state = turn.state;
        turn.events
    }

    fn draft(&mut self) -> Turn<'_> {
        Turn::new(&self.player.case, self.player.state.clone(), &mut self.stories)
    }

    /// Makes a move of the game's own, which cannot be refused.
    fn take_turn<T>(&mut self, work: impl FnOnce(&mut Turn) -> T) -> T {
        let mut turn = self.draft();
        turn.hear_briefing();
        let result = work(&mut turn);
        self.player.state = turn.state;
        result
    }
}

impl<'a> Turn<'a> {
    fn new(case: &'a Arc<Case>, state: State, stories: &'a mut dialogue::Stories) -> Self {
        Self { case, state, stories, events: Vec::new() }
    }

    fn play(mut self, command: Command) -> Result<(State, Vec<Event>), Refusal> {
        self.admit(&command)?;
        if !matches!(command, Command::Answer(_) | Command::AddPlayTime(_) | Command::AddTokens(_) | Command::Sign(_)) {
            self.end_briefing();
        }
        self.execute(command)?;
        self.settle();
        Ok((self.state, self.events))
    }

    fn end_briefing(&mut self) {
        if !std::mem::replace(&mut self.state.briefed, true) {
            self.speak_inner_voice();
        }
    }

    /// Whether this kind of move is open at this stage of the case.
    fn admit(&self, command: &Command) -> Result<(), Refusal> {
        use Command::*;
        let ended = self.state.ending.is_some();
        let confronting = self.state.confronting.is_some();
        match command {
            Answer(_) | Begin | Read(_) | Reveal(_) | Query(_) | LookUp(_) | Record(_) | AddTokens(_) | Board(_)
            | Try(_) | Sign(_) => Ok(()),
            Hint { .. } if !self.case.help.hints => Err(Refusal::NoHints),
            GiveUp if !self.case.help.giving_up => Err(Refusal::NoGivingUp),
            HearTruth if ended && !self.case.help.giving_up && !self.state.is_solved() => Err(Refusal::NoGivingUp),
            HearTruth if !ended => Err(Refusal::CaseOpen),
            HearTruth => Ok(()),
            _ if ended => Err(Refusal::CaseClosed),
            AddPlayTime(_)
            | Wait(_)
            | Pin(..)
            | PinResult
            | GiveUp
            | Hint { .. }
            | Judge(..)
            | Refute(..)
            | SkipTutorial => Ok(()),
            Press | Present(_) | Pass | Withdraw if !confronting => Err(Refusal::NotConfronting),
            Press | Present(_) | Pass | Withdraw => Ok(()),
            _ if confronting => Err(Refusal::Confronting),
            _ => Ok(()),
        }
    }

    /// Only a tutorial waits for such a move, so no other save needs to hold it.
    fn note_move(&mut self, kind: MoveKind) {
        if !self.case.tutorial.is_empty() {
            self.state.tried.insert(kind);
        }
    }

    fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        match &command {
            Command::Query(query) if !query.is_plain() => self.note_move(MoveKind::Query),
            Command::Show(_) => self.note_move(MoveKind::Show),
            Command::Hint { .. } => self.note_move(MoveKind::Hint),
            _ => {}
        }
        match command {
            Command::Answer(id) => self.answer(id)?,
            Command::Begin => {}
            Command::AddPlayTime(seconds) => self.state.seconds = self.state.seconds.saturating_add(seconds),
            Command::Wait(milliseconds) => {
                self.state.seconds =
                    self.state.seconds.saturating_add((milliseconds / 1_000).try_into().unwrap_or(u32::MAX));
                self.wait(milliseconds);
            }
            Command::Tick(controls) => self.tick_on(controls),
            Command::WalkTo(point) => self.walk_to(point)?,
            Command::SetOut(deed) => self.set_out(deed)?,
            Command::Do(deed) => self.carry_out(deed)?,
            Command::Stop => self.stop(),
            Command::Read(id) => drop(self.read(&id)?),
            Command::Reveal(id) => self.reveal(&id)?,
            Command::Pin(id, number) => self.pin(&id, number)?,
            Command::Query(query) => self.query(&query)?,
            Command::PinResult => self.pin_result()?,
            Command::Unpin(entry) => self.unpin(entry)?,
            Command::LookUp(id) => self.look_up(id)?,
            Command::Talk(id) => self.talk(&id)?,
            Command::Choose(index) => self.choose(index)?,
            Command::Show(entry) => self.show(entry)?,
            Command::Say(text, uptake) => self.say_freely(text, uptake)?,
            Command::Record(exchange) => self.record(exchange)?,
            Command::AddTokens(tokens) => self.state.tokens = self.state.tokens.saturating_add(tokens),
            Command::Leave => self.leave()?,
            Command::Name(id, named) => self.name(id, named)?,
            Command::Fill(blank, word) => self.fill(blank, word)?,
            Command::Submit(id) => self.submit(&id)?,
            Command::Cite(entry, cited) => self.cite(entry, cited)?,
            Command::Recommend(id, ticked) => self.recommend(id, ticked)?,
            Command::Reason(text) => self.reason(text)?,
            Command::Accuse(id) => self.accuse(id)?,
            Command::Review => self.review()?,
            Command::Board(edit) => self.edit_board(edit)?,
            Command::Hint { climbs } => self.hint(climbs),
            Command::Judge(line, believes) => self.judge_line(&line, believes)?,
            Command::Refute(line, entry) => self.refute_line(&line, entry)?,
            Command::Try(kind) => self.note_move(kind),
            Command::SkipTutorial => self.state.skips_tutorial = true,
            Command::Press => self.press()?,
            Command::Present(entries) => self.present(&entries)?,
            Command::Pass => self.pass()?,
            Command::Withdraw => self.fail(StockLine::Withdrawn),
            Command::GiveUp => self.end(Outcome::GaveUp, None),
            Command::Sign(name) if name.chars().count() > MAX_NAME => return Err(Refusal::NameTooLong),
            Command::Sign(name) => self.state.player = name.trim().to_owned(),
            Command::HearTruth => self.state.ending.iter_mut().for_each(|ending| ending.truth_heard = true),
        }
        Ok(())
    }

    /// Lets the consequences of a move play out.
    fn settle(&mut self) {
        if self.state.ending.is_none() {
            self.answer_summonses();
            self.refresh_choices();
            self.deliver(None);
            let done: Vec<_> = self.case.tutorial.iter().filter(|step| self.holds(&step.until)).collect();
            self.state.coached.extend(done.into_iter().map(|step| step.id.clone()));
        }
    }
}
