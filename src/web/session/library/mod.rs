//! The cases on the list: those shipped beside the page, and those that the player has opened or had generated.

mod case_store;
mod draft;
mod folder;
mod generation;
mod intake;
mod links;
mod shipped;

use std::sync::Arc;

pub use draft::load_draft;
pub use folder::Folder;
pub use generation::{OwnTemplates, Progress, generate, generate_reworded};
pub use intake::{Conflict, Import, Source};
pub use links::{remove_shelf, shelves};
pub use shipped::fetch_medium;

use crate::{
    author::{
        Caveats,
        jobs::{CaseSummaries, Job, Prepared, Shipped},
    },
    case::{Case, CaseId, CaseSummary, Files},
    lang::{self, t},
    ui::keys,
    web::platform::{code, kit, saves::Slot, storage},
};

/// A case as the list knows it.
#[derive(Clone)]
pub struct CaseListing {
    /// What its address and its save go by.
    pub key: CaseId,
    pub summary: CaseSummary,
    /// Those that it drew when it was opened, on this visit.
    pub warnings: Vec<String>,
    source: CaseSource,
}

#[derive(Clone)]
enum CaseSource {
    Shipped(Shipped),
    Kept(Files, CaseSummaries),
}

/// A case that has loaded. Only the session can look inside it.
#[derive(Clone)]
pub struct LoadedCase {
    pub key: CaseId,
    pub(super) case: Arc<Case>,
    pub(super) files: Files,
    pub(super) caveats: Caveats,
    /// Where to fetch a shipped case's vectors from.
    pub(super) vectors: Option<String>,
}

#[derive(Clone, Default)]
pub struct Library {
    /// The shipped ones first, from the easiest.
    pub listings: Vec<CaseListing>,
    /// What could not be loaded: a heading, and the details.
    pub faults: Vec<(String, String)>,
    /// What has just been opened: each case's key, and a sentence about it.
    pub opened: Vec<(CaseId, String)>,
    /// The generator's templates.
    pub crimes: Vec<String>,
    pub own_templates: Option<OwnTemplates>,
}

impl LoadedCase {
    pub fn title(&self) -> &str {
        &self.case.title
    }
}

/// Empty if the author's module cannot be had.
async fn summarise(files: &Files) -> CaseSummaries {
    kit::run(Job::Summarise(files.clone())).await.unwrap_or_default()
}

impl CaseListing {
    fn kept(key: CaseId, files: Files, summaries: CaseSummaries) -> Self {
        let untitled = || CaseSummary { title: key.to_string(), ..CaseSummary::default() };
        let summary = summaries.get(&lang::current()).cloned().unwrap_or_else(untitled);
        Self { key, summary, warnings: Vec::new(), source: CaseSource::Kept(files, summaries) }
    }

    pub fn is_retired(&self) -> bool {
        matches!(&self.source, CaseSource::Shipped(case) if case.is_retired)
    }

    /// An earlier edition is on the list only for a player who has a save of it. A link opens it for anyone.
    pub fn is_listed(&self) -> bool {
        !self.is_retired() || Slot::open(&self.key).latest().is_some()
    }

    /// Whether it is one of the season's, and not a copy of one.
    pub fn is_in_season(&self) -> bool {
        self.summary.episode.is_some() && matches!(self.source, CaseSource::Shipped(_))
    }

    /// In the interface's language, if it has that one.
    pub async fn load(&self) -> Result<LoadedCase, String> {
        let (Prepared { case, caveats, .. }, files) = match &self.source {
            CaseSource::Shipped(case) => shipped::load(case).await?,
            CaseSource::Kept(files, _) => {
                let mut files = files.clone();
                files.translate(&lang::current());
                (kit::run(Job::Load(files.clone())).await?, files)
            }
        };
        let vectors = match &self.source {
            CaseSource::Shipped(case) => shipped::vectors_address(case),
            CaseSource::Kept(..) => None,
        };
        Ok(LoadedCase { key: self.key.clone(), case: Arc::new(case), files, caveats, vectors })
    }
}

impl Library {
    /// Only their summaries are read. A case is fetched when it is opened.
    pub async fn shipped() -> Self {
        let catalogue = match shipped::catalogue().await {
            Ok(catalogue) => catalogue,
            Err(why) => return Self { faults: vec![(t!("shelf-no-index"), why)], ..Self::default() },
        };
        let mut library = Self { crimes: catalogue.crimes, ..Self::default() };
        for (folder, why) in catalogue.broken {
            library.faults.push((t!("shelf-broken", folder = folder), why));
        }
        for case in catalogue.cases {
            let summary = case.summary.clone();
            if library.listing(&summary.id).is_some() {
                library.faults.push((t!("shelf-broken", folder = case.folder), t!("shelf-same-id", id = summary.id)));
                continue;
            }
            let key = summary.id.as_str().into();
            // A new player nearly always opens the first case. An earlier edition is kept offline only once it is fetched.
            let is_begun = || Slot::open(&key).latest().is_some();
            if (library.listings.is_empty() && !is_begun()) || (case.is_retired && is_begun()) {
                // Leptos has no executor until the page is mounted.
                wasm_bindgen_futures::spawn_local(shipped::fetch_ahead(case.clone()));
            }
            library.listings.push(CaseListing {
                key,
                summary,
                warnings: Vec::new(),
                source: CaseSource::Shipped(case),
            });
        }
        library
    }

    /// The shipped cases and the kept ones.
    pub async fn whole() -> Self {
        let (shipped, records) = futures::future::join(Self::shipped(), case_store::all()).await;
        shipped.with_kept(records).await
    }

    async fn with_kept(mut self, records: Result<Vec<case_store::Record>, idb::Error>) -> Self {
        let records = records.unwrap_or_else(|why| {
            self.faults.push((t!("kept-unreadable"), t!("kept-unreadable-why", why = why.to_string())));
            Vec::new()
        });
        for case_store::Record { key, files, mut summaries } in records {
            let Some(files) = files else {
                self.faults.push((t!("shelf-broken", folder = key), t!("kept-damaged")));
                continue;
            };
            if key == generation::TEMPLATES_KEY {
                self.own_templates = OwnTemplates::read(files).await.ok();
                continue;
            }
            // It was stored by an earlier release, or before the game had this language.
            if !summaries.contains_key(&lang::current()) {
                summaries = summarise(&files).await;
                case_store::put(&key, &files, &summaries).await.ok();
            }
            self.listings.push(CaseListing::kept(key.as_str().into(), files, summaries));
        }
        self
    }

    /// With the cases that `other` keeps.
    pub fn with_those_of(mut self, other: Self) -> Self {
        self.own_templates = other.own_templates;
        self.listings.extend(other.listings.into_iter().filter_map(|listing| match listing.source {
            CaseSource::Kept(files, summaries) => Some(CaseListing::kept(listing.key, files, summaries)),
            CaseSource::Shipped(_) => None,
        }));
        self
    }

    pub fn listing(&self, key: &str) -> Option<&CaseListing> {
        self.listings.iter().find(|listing| *listing.key == *key)
    }

    /// A generated case can be had from its key alone, and a draft from the studio.
    pub fn may_have(&self, key: &str) -> bool {
        self.listing(key).is_some() || keys::order_of(key).is_some() || draft::is_at_hand(key)
    }

    /// Lists a case in place of any with that key, and keeps it for later visits.
    async fn keep(&mut self, key: CaseId, files: Files, warnings: Vec<String>) -> CaseListing {
        let summaries = summarise(&files).await;
        if let Err(why) = case_store::put(&key, &files, &summaries).await {
            self.faults.push((t!("open-not-kept", name = &*key), why.to_string()));
        }
        let listing = CaseListing { warnings, ..CaseListing::kept(key, files, summaries) };
        self.listings.retain(|other| other.key != listing.key);
        self.listings.push(listing.clone());
        listing
    }

    pub async fn remove(mut self, key: CaseId) -> Self {
        if keys::is_opened(&key)
            && let Err(why) = code::fetch_rest().await
        {
            self.faults.push((t!("kept-not-removed"), why));
            return self;
        }
        if let Err(why) = case_store::remove(&key).await {
            self.faults.push((t!("kept-not-removed"), why.to_string()));
        }
        // Its save stays, and must not be taken for that of another case with the same id.
        if keys::is_opened(&key) {
            storage::set(&format!("edition:{key}"), &self.edition_at(&key));
        }
        self.opened.retain(|(other, _)| *other != key);
        self.listings.retain(|listing| listing.key != key);
        self
    }
}
