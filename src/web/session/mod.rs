//! One game being played: the context that every screen of a case shares.

mod assistant;
mod news;

use std::{collections::VecDeque, time::Duration};

use leptos::{ev, prelude::*};

pub use assistant::{Assistant, Llm};
pub use news::Toast;

use super::{
    browser,
    route::{Page, Route, Router},
    screens::Beat,
    storage::{self, Saving, Slot},
};
use crate::{
    case::CaseId,
    game::{
        Command, Controls, Event, Game, Refusal, Subject, TICK,
        view::{Scene, View},
    },
    lang,
    search::Meaning,
};

/// Ticks are saved this often, in milliseconds of the site's time.
const TICKS_SAVED_EVERY: u32 = 2_000;

#[derive(Clone, Copy)]
pub struct Session {
    case: StoredValue<CaseId>,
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
}

pub fn session() -> Session {
    expect_context()
}

impl Session {
    /// `key` is what the case's address and save go by.
    pub fn start(key: CaseId, game: Game, slot: Slot) -> Self {
        let (router, view) = (expect_context::<Router>(), game.view());
        let session = Self {
            case: StoredValue::new(key),
            game: StoredValue::new_local(game),
            slot: StoredValue::new(slot),
            has_moved: StoredValue::new(false),
            unsaved: StoredValue::new(0),
            follower: StoredValue::new(None),
            toasts_shown: StoredValue::new(0),
            router,
            page: Memo::new(move |last: Option<&Page>| match router.route.get() {
                Route::Case(_, page) => page,
                Route::Shelf => last.cloned().unwrap_or_default(),
            }),
            view: RwSignal::new(view),
            saving: RwSignal::new(if storage::is_available() { Saving::Saved } else { Saving::Unavailable }),
            toasts: RwSignal::default(),
            beats: RwSignal::default(),
        };
        session.count_time();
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
        question: impl Fn(&Game) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| {
            self.view.track();
            self.game.with_value(&question)
        })
    }

    /// Searches that are showing are made again.
    pub fn learn_meaning(self, meaning: Meaning) {
        if self.game.try_update_value(|game| game.learn_meaning(meaning)).is_some() {
            self.view.notify();
        }
    }

    /// Asks once, and does not ask again.
    pub fn peek<T>(self, question: impl FnOnce(&Game) -> T) -> T {
        self.game.with_value(question)
    }

    pub fn name(self, subject: &Subject) -> String {
        self.peek(|game| game.subject_name(subject))
    }

    pub fn scene(self) -> Scene {
        self.peek(Game::scene)
    }

    /// Makes a move and saves it. A refusal is shown, and gives false.
    pub fn apply(self, command: Command) -> bool {
        self.attempt(command).map_err(|refusal| self.toast(None, lang::of(refusal), None)).is_ok()
    }

    /// Leaves a refusal for the caller to show.
    pub fn attempt(self, command: Command) -> Result<(), Refusal> {
        let events = self.game.try_update_value(|game| game.apply(command)).unwrap_or(Err(Refusal::CaseClosed))?;
        self.moved(&events);
        Ok(())
    }

    /// Returns whether anything happened. If nothing did, the view stays as it is.
    pub fn tick(self, controls: Controls) -> bool {
        let events = self.game.write_value().apply(Command::Tick(controls)).unwrap_or_default();
        *self.unsaved.write_value() += TICK;
        if !events.is_empty() {
            self.moved(&events);
        } else if self.unsaved.get_value() >= TICKS_SAVED_EVERY {
            self.save();
        }
        !events.is_empty()
    }

    fn moved(self, events: &[Event]) {
        self.view.set(self.peek(Game::view));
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

    pub fn save_text(self) -> String {
        self.game.read_value().save()
    }

    fn save(self) {
        self.unsaved.set_value(0);
        let text = self.save_text();
        if self.slot.read_value().text.as_ref() != Some(&text) {
            self.has_moved.set_value(true);
            let saving = self.slot.write_value().write(text);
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
                self.game.write_value().apply(Command::Spend(1)).ok();
            }
        };
        let clock = set_interval_with_handle(count, Duration::from_secs(1));
        on_cleanup(move || drop(clock.map(|clock| clock.clear())));
        browser::listen(ev::visibilitychange, move |_| {
            if document().hidden() && (self.has_moved.get_value() || self.unsaved.get_value() > 0) {
                self.save();
            }
        });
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
