//! Taking in what the player has chosen or dropped: cases, packed cases and saves.

use super::{Folder, Library, OPENED, folder::Found, key_of, load};
use crate::{
    author::generate::Order,
    case::{CaseId, Files, pack::Carried},
    game::Game,
    lang::{self, t},
    web::storage::{Saving, Slot, Standing},
};

/// A save that opens, and is yet to be stored.
#[derive(Clone)]
pub struct Import {
    pub key: CaseId,
    pub title: String,
    save: String,
    standing: Standing,
    /// Its case, if that came with it.
    files: Option<Files>,
}

impl Library {
    /// Also returns the saves that would replace a game, for the player to decide on.
    pub async fn open(mut self, folder: Folder) -> (Self, Vec<Import>) {
        self.faults.clear();
        let (found, mut waiting) = (folder.contents().await, Vec::new());
        if found.is_empty() {
            self.faults.push((t!("open-nothing"), t!("open-nothing-why")));
        }
        for (name, found) in found {
            match found {
                Ok(Found::Case(files)) => match load(&files) {
                    Ok((case, warnings)) => {
                        _ = self.keep(format!("{OPENED}{}", case.id).as_str().into(), files, &warnings).await
                    }
                    Err(why) => self.faults.push((t!("shelf-broken", folder = name), why)),
                },
                Ok(Found::Save(text)) => match self.read_save(&name, &text).await {
                    Ok(import) if Slot::open(&import.key).latest().is_some() => waiting.push(import),
                    Ok(import) => self.import(import).await,
                    Err(why) => self.faults.push((t!("import-failed", name = name), why)),
                },
                Err(why) => self.faults.push((t!("shelf-broken", folder = name), why)),
            }
        }
        (self, waiting)
    }

    async fn read_save(&self, name: &str, text: &str) -> Result<Import, String> {
        let Carried { id, files } = Carried::by(name, text).map_err(|fault| fault.message)?;
        let (generated, opened) =
            (Order::from_id(&id).map(|order| key_of(&order)), CaseId::from(format!("{OPENED}{id}").as_str()));
        let listing = match &files {
            Some(files) => super::Listing::kept(generated.unwrap_or(opened), files.clone()),
            None => {
                let mut keys = [Some(id.as_str().into()), Some(opened), generated].into_iter().flatten();
                keys.find_map(|key: CaseId| self.listing(&key))
                    .cloned()
                    .ok_or_else(|| t!("import-no-case", id = &id))?
            }
        };
        let (game, _) = Game::load(listing.load().await?.case, text).map_err(|error| lang::save_error(&error))?;
        Ok(Import {
            save: game.save(),
            standing: Standing::of(&game.view()),
            key: listing.key,
            title: listing.jacket.title,
            files,
        })
    }

    pub async fn import(&mut self, import: Import) {
        if let Some(files) = import.files {
            self.keep(import.key.clone(), files, &[]).await;
        }
        if Slot::open(&import.key).write(import.save, import.standing) != Saving::Saved {
            self.faults.push((t!("open-not-kept", name = import.title), t!("import-not-stored")));
        }
    }
}
