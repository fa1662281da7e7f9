//! Writing down the moves as commands of `casekit play`, for a crash's log and for an author's walkthrough.

use leptos::prelude::*;

use super::Session;
use crate::{
    console::script,
    game::{Command, Deed, Event, Game},
    web::platform::crash::{JOURNAL, Journal},
};

impl Session {
    /// From the game as it stands.
    pub(super) fn open_journal(self) {
        let case = self.entry.read_value().case.id.to_string();
        let save = self.game.with_value(Game::save);
        JOURNAL.set(Journal { case, opening: save.clone(), files: self.own_files(), lines: Vec::new(), latest: save });
    }

    /// It is written before it is made, in case it is the one that panics. Says whether there was anything to write.
    pub(super) fn write_down(self, command: &Command) -> bool {
        let line = self.game.with_value(|game| script::line(&self.entry.read_value().case, game, command));
        match command {
            Command::SetOut(Deed::Go(_)) | Command::Do(Deed::Go(_)) | Command::WalkTo(_) | Command::Stop => {
                self.errand.set_value(None)
            }
            Command::SetOut(_) => self.errand.set_value(line),
            _ => return line.map(|line| JOURNAL.with_borrow_mut(|journal| journal.lines.push(line))).is_some(),
        }
        false
    }

    /// A deed that takes ticks counts once it is done, and a door however the player came through it.
    pub(super) fn write_down_deeds(self, events: &[Event]) {
        for event in events {
            let line = match event {
                Event::Entered(room) => Some(format!("go {room}")),
                Event::Examined(_)
                | Event::Took(_)
                | Event::Unlocked(_)
                | Event::TalkBegun(_)
                | Event::Resisted(_)
                | Event::GaveUp(_) => self.errand.write_value().take(),
                _ => None,
            };
            JOURNAL.with_borrow_mut(|journal| journal.lines.extend(line));
        }
    }
}
