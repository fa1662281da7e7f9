//! One game being played: the context that every screen of a case shares.

use std::{collections::VecDeque, time::Duration};

use leptos::{ev, prelude::*};

use super::{
    browser,
    route::{Page, Route, Router},
    screens::Beat,
    storage::{self, Saving, Slot},
};
use crate::{
    case::CaseId,
    game::{Command, Event, Game, view::View},
    lang::{self, t},
};

const TOAST_TIME: Duration = Duration::from_secs(6);
const MAX_TOASTS: usize = 3;

#[derive(Clone, PartialEq)]
pub struct Toast {
    pub id: u32,
    pub caption: Option<String>,
    pub text: String,
    pub page: Option<Page>,
}

#[derive(Clone, Copy)]
pub struct Session {
    case: StoredValue<CaseId>,
    game: StoredValue<Game, LocalStorage>,
    slot: StoredValue<Slot>,
    /// Whether this tab has made a move. One that has only looked leaves the save to other tabs.
    has_moved: StoredValue<bool>,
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
    pub fn start(game: Game, slot: Slot) -> Self {
        let (router, view) = (expect_context::<Router>(), game.view());
        let session = Self {
            case: StoredValue::new(view.cover.id.clone()),
            game: StoredValue::new_local(game),
            slot: StoredValue::new(slot),
            has_moved: StoredValue::new(false),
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

    /// Makes a move and saves it. A refusal is shown, and gives false.
    pub fn apply(self, command: Command) -> bool {
        let Some(result) = self.game.try_update_value(|game| game.apply(command)) else { return false };
        match &result {
            Ok(events) => {
                self.view.set(self.game.read_value().view());
                self.save();
                self.announce(events);
            }
            Err(refusal) => self.toast(None, lang::of(refusal), None),
        }
        result.is_ok()
    }

    pub fn save_text(self) -> String {
        self.game.read_value().save()
    }

    fn save(self) {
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
            if document().hidden() && self.has_moved.get_value() {
                self.save();
            }
        });
    }

    fn announce(self, events: &[Event]) {
        let (game, view) = (self.game.read_value(), self.view.read_untracked());
        let mut arrived = Vec::new();
        for event in events {
            match event {
                Event::Arrived(id) => arrived.extend(game.listing(id)),
                Event::Reachable(id) => {
                    self.toast(Some(t!("toast-witness")), game.name_of(id), Some(Page::Witnesses(Some(id.clone()))));
                }
                Event::Noted(id) => {
                    let told = view.notebook.iter().find(|entry| entry.id == *id && !entry.is_pin());
                    told.inspect(|entry| self.toast(Some(t!("toast-noted")), lang::origin(&entry.origin), None));
                }
                Event::StoryFailed(id, why) => {
                    self.toast(None, t!("talk-failed", name = game.name_of(id), why = why), None);
                }
                Event::Ended(_) => {
                    let score = view.ending.as_ref().and_then(|ending| ending.score);
                    score.inspect(|score| storage::record_score(&view.cover.id, score.total));
                }
                _ => {}
            }
        }
        if let Some(first) = arrived.first() {
            let text = t!("toast-arrived-titles", title = &first.title, others = arrived.len() - 1);
            let page = Page::Document(first.id.clone(), None);
            self.toast(Some(t!("toast-arrived", count = arrived.len())), text, Some(page));
        }
        let beats = Beat::all_of(&game, &view, events);
        if !beats.is_empty() {
            self.beats.set(beats);
        }
    }

    pub fn toast(self, caption: Option<String>, text: String, page: Option<Page>) {
        let id = self.toasts_shown.get_value();
        self.toasts_shown.set_value(id + 1);
        self.toasts.update(|toasts| {
            toasts.retain(|toast| toast.text != text);
            toasts.push(Toast { id, caption, text, page });
            toasts.drain(..toasts.len().saturating_sub(MAX_TOASTS));
        });
        set_timeout(move || self.dismiss(id), TOAST_TIME);
    }

    pub fn dismiss(self, toast: u32) {
        self.toasts.try_update(|toasts| toasts.retain(|other| other.id != toast));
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
