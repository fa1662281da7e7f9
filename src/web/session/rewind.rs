//! Putting another game in this one's place, for the author's panel.

use leptos::prelude::*;

use super::Session;
use crate::{
    game::{Cheat, Game},
    web::{crash::JOURNAL, route::Page},
};

const STEPS_KEPT: usize = 300;

impl Session {
    /// Keeps the game as it stands, with the length of its journal, if this is a preview.
    pub(super) fn remember(self) {
        if let Some(past) = self.past.write_value().as_mut() {
            past.push((self.peek(Game::snapshot), JOURNAL.with_borrow(|journal| journal.lines.len())));
            past.drain(..past.len().saturating_sub(STEPS_KEPT));
        }
    }

    fn replace(self, game: Game) {
        self.game.set_value(game);
        self.beats.set(Default::default());
        self.moved(&[]);
    }

    /// Takes back the last move that changed anything.
    pub fn rewind(self) {
        let now = self.peek(Game::view);
        let earlier =
            std::iter::from_fn(|| self.past.write_value().as_mut()?.pop()).find(|(game, _)| game.view() != now);
        let Some((game, lines)) = earlier else { return };
        JOURNAL.with_borrow_mut(|journal| journal.lines.truncate(lines));
        // An open document would be read again at once.
        if matches!(*self.page.read_untracked(), Page::Document(..) | Page::Mentions(_)) {
            self.go(Page::Inbox);
        }
        self.replace(game);
    }

    pub fn start_over(self, game: Game) {
        self.remember();
        self.game.set_value(game.snapshot());
        self.open_journal();
        self.replace(game);
    }

    pub fn cheat(self, cheat: Cheat) {
        self.remember();
        let deed = match &cheat {
            Cheat::Grant(clue) => format!("granted {clue}"),
            Cheat::Enter(room) => format!("jumped to {room}"),
            Cheat::Knot(id, knot) => format!("jumped to {knot} of {id}"),
        };
        JOURNAL.with_borrow_mut(|journal| journal.lines.push(format!("# the author's panel {deed}")));
        let events = self.game.write_value().cheat(cheat);
        self.moved(&events);
    }
}
