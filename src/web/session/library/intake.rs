//! Taking in what the player has chosen or dropped: cases, packed cases and saves. Nothing is replaced unasked.

use super::{CaseListing, CaseSource, Folder, Library, folder::Found, links, summarise};
use crate::{
    author::{
        generate::Order,
        jobs::{Job, Prepared},
    },
    case::{
        CaseId, Files,
        pack::{Pack, SavedCase},
        text::fingerprint,
    },
    game::Game,
    lang::{self, t},
    ui::keys::{OPENED, key_of},
    web::platform::{
        code, kit,
        saves::{SaveSummary, Slot},
        storage::{self, Saving},
    },
};

/// What the player has asked to open.
pub enum Source {
    Folder(Folder),
    /// The address of a pack, or of a shelf.
    Link(String),
}

/// A case, a save, or a save with its case, which opens and is yet to be stored.
#[derive(Clone)]
pub struct Import {
    key: CaseId,
    pub title: String,
    files: Option<Files>,
    warnings: Vec<String>,
    save: Option<(String, SaveSummary)>,
    /// What it would replace.
    pub conflict: Option<Conflict>,
}

#[derive(Clone)]
pub enum Conflict {
    /// A game of the same case.
    Game,
    /// Another case with the same id, or another version of this one. With its title.
    Case(String),
}

impl Import {
    pub fn has_save(&self) -> bool {
        self.save.is_some()
    }
}

/// Equal for two copies of a case, whether each came as a folder or as a pack.
fn edition(files: &Files) -> Option<u32> {
    Some(fingerprint(&serde_json::to_string(&Pack::of(files).ok()?).ok()?))
}

fn has_game(key: &CaseId) -> bool {
    Slot::open(key).latest().is_some()
}

impl Library {
    /// Also returns what the player has to decide on.
    pub async fn open(mut self, source: Source) -> (Self, Vec<Import>) {
        self.faults.clear();
        self.opened.clear();
        match code::fetch_rest().await {
            Ok(()) => return code::kept_apart(self.take_in(source)).await,
            Err(why) => self.faults.push((t!("shelf-not-opened"), why)),
        }
        (self, Vec::new())
    }

    async fn take_in(mut self, source: Source) -> (Self, Vec<Import>) {
        let found = match source {
            Source::Folder(folder) => {
                let found = folder.contents().await;
                self.faults.extend(found.is_empty().then(|| (t!("open-nothing"), t!("open-nothing-why"))));
                found
            }
            Source::Link(address) => {
                links::fetch(&address).await.transpose().map(|found| (address, found)).into_iter().collect()
            }
        };
        let mut waiting = Vec::new();
        for (name, found) in found {
            let import = match found {
                Ok(Found::Case(files)) => {
                    self.read_case(files).await.map_err(|why| (t!("shelf-broken", folder = name), why))
                }
                Ok(Found::Save(text)) => {
                    self.read_save(&name, &text).await.map_err(|why| (t!("import-failed", name = &name), why))
                }
                Ok(Found::Templates(files)) => {
                    self.keep_templates(&name, files).await;
                    continue;
                }
                Err(why) => Err((t!("shelf-broken", folder = name), why)),
            };
            match import {
                Ok(import) if import.conflict.is_some() => waiting.push(import),
                Ok(import) => self.store(import).await,
                Err(fault) => self.faults.push(fault),
            }
        }
        (self, waiting)
    }

    /// Of the case that is kept under a key, or was when its save was left behind.
    pub(super) fn edition_at(&self, key: &CaseId) -> Option<u32> {
        match self.listing(key) {
            Some(CaseListing { source: CaseSource::Kept(files, _), .. }) => edition(files),
            _ => storage::get(&format!("edition:{key}"))?,
        }
    }

    fn is_taken(&self, key: &CaseId) -> bool {
        self.listing(key).is_some() || has_game(key)
    }

    /// The key for an opened case: that of the same case if it is here, or else the usual one, whatever that holds.
    fn place_for(&self, id: &str, files: &Files) -> (CaseId, Option<Conflict>) {
        let usual = CaseId::from(format!("{OPENED}{id}").as_str());
        let namesakes = self.listings.iter().map(|listing| &listing.key).filter(|key| key.starts_with(&*usual));
        let own = edition(files);
        if let Some(same) = namesakes.chain([&usual]).find(|key| own.is_some() && self.edition_at(key) == own) {
            return (same.clone(), None);
        }
        let title = self.listing(&usual).map_or(id, |listing| &listing.summary.title);
        let conflict = self.is_taken(&usual).then(|| Conflict::Case(title.to_owned()));
        (usual, conflict)
    }

    async fn read_case(&self, files: Files) -> Result<Import, String> {
        let Prepared { case, warnings, .. } = kit::run(Job::Load(files.clone())).await?;
        let (key, conflict) = self.place_for(&case.id, &files);
        Ok(Import { key, title: case.title, files: Some(files), warnings, save: None, conflict })
    }

    async fn read_save(&self, name: &str, text: &str) -> Result<Import, String> {
        let SavedCase { id, files } = SavedCase::by(name, text).map_err(|fault| fault.message)?;
        let generated = Order::from_id(&id).map(|order| key_of(&order));
        let (listing, conflict) = match &files {
            Some(files) => {
                let (key, conflict) = generated.map_or_else(|| self.place_for(&id, files), |key| (key, None));
                (CaseListing::kept(key, files.clone(), summarise(files).await), conflict)
            }
            None => {
                let opened = format!("{OPENED}{id}");
                let mut keys = [id.as_str(), &opened].into_iter().chain(generated.as_deref());
                (keys.find_map(|key| self.listing(key)).cloned().ok_or_else(|| t!("import-no-case", id = &id))?, None)
            }
        };
        let (game, _) = Game::load(listing.load().await?.case, text).map_err(|error| lang::save_error(&error))?;
        Ok(Import {
            conflict: conflict.or_else(|| has_game(&listing.key).then_some(Conflict::Game)),
            save: Some((game.save(), SaveSummary::of(&game.view()))),
            key: listing.key,
            title: listing.summary.title,
            warnings: Vec::new(),
            files,
        })
    }

    /// Stores it in the place of whatever it clashes with.
    pub async fn store(&mut self, Import { key, title, files, warnings, save, .. }: Import) {
        if let Some(files) = files {
            self.keep(key.clone(), files, warnings).await;
        }
        let news = if save.is_some() { t!("import-done", title = &title) } else { t!("open-done", title = &title) };
        if save.is_some_and(|(text, standing)| Slot::open(&key).write(text, standing) != Saving::Saved) {
            self.faults.push((t!("open-not-kept", name = title), t!("import-not-stored")));
        }
        self.opened.push((key, news));
    }

    /// Stores a case beside the one that has its id.
    pub async fn store_beside(&mut self, import: Import) {
        let mut keys = (2..).map(|number| CaseId::from(format!("{}{OPENED}{number}", import.key).as_str()));
        let key = keys.find(|key| !self.is_taken(key)).unwrap_or_default();
        self.store(Import { key, ..import }).await;
    }
}
