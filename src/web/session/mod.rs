//! One game being played: the context that every screen of a case shares.

mod assistant;
mod author_panel;
mod journal;
pub mod library;
mod meaning;
mod media;
mod news;

use std::{collections::VecDeque, time::Duration};

use leptos::{ev, prelude::*, task::spawn_local};

pub use assistant::{Assistant, KeyState, Llm};
pub use author_panel::AuthorPanel;
use library::LoadedCase;
pub use news::Toast;

use super::platform::{
    browser, code,
    crash::JOURNAL,
    drafts::Draft,
    router::Router,
    saves::{SaveSummary, Slot},
    sound,
    storage::{self, Saving},
};
use crate::{
    case::{CaseId, Files, LineId, pack::Pack},
    game::{
        Command, Controls, Event, Game, Notice, PlayerView, Refusal, SaveError, Subject, TICK,
        view::{Beat, Scene, View},
    },
    lang::{self, t},
    search::Meaning,
    ui::{
        keys,
        route::{Page, Route},
    },
};

/// Ticks are saved this often, in milliseconds of the site's time.
const TICKS_SAVED_EVERY: u32 = 2_000;
/// In milliseconds: how long a first briefing's fonts have the line to themselves.
const BRIEFING_HEAD_START: i32 = 1_000;

#[derive(Clone, Copy)]
pub struct Session {
    case: StoredValue<CaseId>,
    entry: StoredValue<LoadedCase>,
    /// The line for the deed that the player is walking to.
    errand: StoredValue<Option<String>>,
    /// The games that the author's panel can rewind to, each with the length of its journal.
    past: StoredValue<Vec<(Game, usize)>, LocalStorage>,
    game: StoredValue<Game, LocalStorage>,
    slot: StoredValue<Slot>,
    /// Whether this tab has made a move. One that has only looked leaves the save to other tabs.
    has_moved: StoredValue<bool>,
    /// Milliseconds of ticks since the last save.
    unsaved: StoredValue<u32>,
    follower: StoredValue<Option<Callback<Event>>>,
    toasts_shown: StoredValue<u32>,
    router: Router,
    pub page: Memo<Page>,
    pub view: RwSignal<View>,
    pub saving: RwSignal<Saving>,
    pub toasts: RwSignal<Vec<Toast>>,
    /// What has been said at an accusation, and not yet shown.
    pub beats: RwSignal<VecDeque<Beat>>,
    /// The line of the inner voice that is showing.
    pub voice_line: RwSignal<Option<LineId>>,
}

pub fn session() -> Session {
    expect_context()
}

/// A game that has been read from its save, or newly made, and is yet to be shown.
pub struct Unstarted {
    entry: LoadedCase,
    game: Game,
    slot: Slot,
    notices: Vec<Notice>,
}

impl Unstarted {
    pub fn read(entry: LoadedCase) -> Result<Self, SaveError> {
        let slot = Slot::open(&entry.key);
        let (game, notices) = match slot.latest() {
            Some(text) => Game::load(entry.case.clone(), &text)?,
            None => (Game::new(entry.case.clone(), browser::random_seed()), Vec::new()),
        };
        Ok(Self { entry, game, slot, notices })
    }
}

impl Session {
    /// Also returns what has changed in the case since the save.
    pub fn open(Unstarted { entry, game, slot, notices }: Unstarted) -> (Self, Vec<Notice>) {
        let session = Self::start(entry.clone(), game, slot);
        spawn_local(async move {
            if !code::is_whole() {
                browser::pause(BRIEFING_HEAD_START).await;
            }
            if code::fetch_rest().await.is_ok()
                && let Some(meaning) = meaning::fetch(entry).await
            {
                session.learn_meaning(meaning);
            }
        });
        (session, notices)
    }

    fn start(entry: LoadedCase, game: Game, slot: Slot) -> Self {
        let router = expect_context::<Router>();
        let view = game.view();
        let key = entry.key.clone();
        let session = Self {
            case: StoredValue::new(entry.key.clone()),
            entry: StoredValue::new(entry),
            errand: StoredValue::new(None),
            past: StoredValue::new_local(Vec::new()),
            game: StoredValue::new_local(game),
            slot: StoredValue::new(slot),
            has_moved: StoredValue::new(false),
            unsaved: StoredValue::new(0),
            follower: StoredValue::new(None),
            toasts_shown: StoredValue::new(0),
            router,
            page: Memo::new(move |last: Option<&Page>| match router.route.get() {
                Route::Case(open, page) if open == key => page,
                _ => last.cloned().unwrap_or_default(),
            }),
            view: RwSignal::new(view),
            saving: RwSignal::new(if storage::is_available() { Saving::Saved } else { Saving::Unavailable }),
            toasts: RwSignal::default(),
            beats: RwSignal::default(),
            voice_line: RwSignal::default(),
        };
        session.count_time();
        session.open_journal();
        let is_translated = session.game.with_value(Game::has_talk_in_other_language);
        if is_translated {
            session.toast(None, t!("toast-old-language"), None);
        }
        // Saving now has the first said only once, and keeps up the warning of the second.
        if is_translated || session.slot.read_value().is_unstored() {
            session.save();
        }
        browser::listen(ev::storage, move |_| {
            if session.slot.read_value().is_overtaken() {
                session.saving.set(Saving::Overtaken);
            }
        });
        session
    }

    /// A part of the view, which tells its readers only when it changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&View) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.view.with(&part))
    }

    /// The answer to a question that the view does not hold, such as a search, asked again after each move.
    pub fn ask<T: PartialEq + Send + Sync + 'static>(
        self,
        question: impl Fn(&PlayerView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| {
            self.view.track();
            self.peek(&question)
        })
    }

    /// Searches that are showing are made again.
    fn learn_meaning(self, meaning: Meaning) {
        if self.game.try_update_value(|game| game.learn_meaning(meaning)).is_some() {
            self.view.notify();
            self.warm_up();
        }
    }

    /// Gets search and ARIA ready a slice at a time, so that their first use does not hold the page.
    fn warm_up(self) {
        let work = move || (self.game.try_with_value(|game| game.warm_up()) == Some(true)).then(|| self.warm_up());
        set_timeout(move || _ = work(), Duration::from_millis(10));
    }

    /// Asks once, and does not ask again.
    pub fn peek<T>(self, question: impl FnOnce(&PlayerView) -> T) -> T {
        self.game.with_value(|game| question(game))
    }

    /// What the briefing should warn of.
    pub fn caveats(self) -> Vec<String> {
        self.entry.read_value().caveats.sentences()
    }

    pub fn name(self, subject: &Subject) -> String {
        self.peek(|game| game.subject_name(subject))
    }

    pub fn scene(self) -> Scene {
        self.peek(PlayerView::scene)
    }

    /// Makes a move and saves it. A refusal is shown, and gives false.
    pub fn apply(self, command: Command) -> bool {
        self.attempt(command).map_err(|refusal| self.toast(None, lang::of(refusal), None)).is_ok()
    }

    /// Leaves a refusal for the caller to show.
    pub fn attempt(self, command: Command) -> Result<Vec<Event>, Refusal> {
        if self.game.is_disposed() {
            return Err(Refusal::CaseClosed);
        }
        self.remember();
        let is_written = self.write_down(&command);
        let result = self.game.write_value().apply(command.clone());
        let events =
            result.inspect_err(|_| _ = is_written.then(|| JOURNAL.with_borrow_mut(|journal| journal.lines.pop())))?;
        sound::of_move(Some(&command), &events);
        self.moved(&events);
        Ok(events)
    }

    /// Returns whether anything happened. If nothing did, the view stays as it is.
    pub fn tick(self, controls: Controls) -> bool {
        let events = self.game.write_value().apply(Command::Tick(controls)).unwrap_or_default();
        *self.unsaved.write_value() += TICK;
        if !events.is_empty() {
            sound::of_move(None, &events);
            self.moved(&events);
        } else if self.unsaved.get_value() >= TICKS_SAVED_EVERY {
            self.save();
        }
        !events.is_empty()
    }

    fn moved(self, events: &[Event]) {
        self.write_down_deeds(events);
        self.view.set(self.peek(PlayerView::view));
        self.save();
        self.announce(events);
        if let Some(follower) = self.follower.get_value() {
            events.iter().for_each(|event| _ = follower.try_run(event.clone()));
        }
    }

    /// Has the calling screen hear of every event, for as long as it shows.
    pub fn follow(self, follower: impl Fn(&Event) + Send + Sync + 'static) {
        self.follower.set_value(Some(Callback::new(move |event| follower(&event))));
    }

    pub fn save_ticks(self) {
        if self.unsaved.try_get_value().is_some_and(|unsaved| unsaved > 0) {
            self.save();
        }
    }

    /// The save alone. A teacher has the case.
    pub fn hand_in(self) -> String {
        self.game.with_value(Game::save)
    }

    /// The save, with the case inside it unless that is a shipped one.
    pub fn export(self) -> String {
        Pack::export(self.game.with_value(Game::save), self.own_files().as_ref())
    }

    /// The case's files, unless it is a shipped one.
    fn own_files(self) -> Option<Files> {
        let entry = self.entry.read_value();
        keys::is_kept(&entry.key).then(|| entry.files.clone())
    }

    fn save(self) {
        self.unsaved.set_value(0);
        let text = self.game.with_value(Game::save);
        JOURNAL.with_borrow_mut(|journal| journal.latest.clone_from(&text));
        if self.slot.with_value(|slot| slot.text.as_ref() != Some(&text) || slot.is_unstored()) {
            self.has_moved.set_value(true);
            let saving = self.slot.write_value().write(text, self.view.with_untracked(SaveSummary::of));
            if saving != self.saving.get_untracked() {
                self.saving.set(saving);
            }
        }
    }

    pub fn forget_save(self) {
        self.has_moved.set_value(false);
        self.unsaved.set_value(0);
        self.slot.write_value().clear();
    }

    fn count_time(self) {
        let count = move || {
            if !document().hidden() && self.has_moved.get_value() {
                self.game.write_value().apply(Command::AddPlayTime(1)).ok();
            }
        };
        let clock = set_interval_with_handle(count, Duration::from_secs(1));
        let save_time = move || {
            if self.has_moved.get_value() || self.unsaved.get_value() > 0 {
                self.save();
            }
        };
        on_cleanup(move || {
            clock.iter().for_each(|clock| clock.clear());
            save_time();
        });
        browser::listen(ev::pagehide, move |_| save_time());
        browser::listen(ev::visibilitychange, move |_| {
            if document().hidden() {
                save_time();
            }
        });
    }

    /// Text of this case that is typed and not yet sent.
    pub fn draft(self, name: &str) -> Draft {
        Draft::new(&self.case.read_value(), name, String::new())
    }

    /// An address at which anyone can play this case, or else that of the game.
    pub fn address_to_share(self) -> String {
        let key = self.case.get_value();
        let route = if keys::is_opened(&key) { Route::Shelf } else { Route::Case(key, Page::Resume) };
        browser::whole_address(&route.href())
    }

    pub fn href(self, page: Page) -> String {
        Route::Case(self.case.get_value(), page).href()
    }

    pub fn go(self, page: Page) {
        self.router.go(Route::Case(self.case.get_value(), page));
    }

    pub fn redirect(self, page: Page) {
        self.router.redirect(Route::Case(self.case.get_value(), page));
    }
}
