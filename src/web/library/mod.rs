//! The cases on the list: those shipped beside the page, and those that the player has opened.

mod cupboard;
mod folder;

use std::sync::Arc;

pub use folder::Folder;
use gloo_net::http::Request;

use crate::{
    case::{Case, CaseId, Diagnostic, Files},
    lang::t,
};

/// No id has this in it, so an opened case cannot take the place of a shipped one, or of its save.
const OPENED: char = '~';

#[derive(Clone)]
pub struct Entry {
    /// What its address and its save go by.
    pub key: CaseId,
    pub case: Arc<Case>,
    pub warnings: Vec<String>,
    /// Where to fetch a shipped case's vectors from.
    pub vectors: Option<String>,
}

impl Entry {
    pub fn is_opened(&self) -> bool {
        self.key.starts_with(OPENED)
    }
}

#[derive(Clone, Default)]
pub struct Library {
    /// The shipped ones first, from the easiest.
    pub entries: Vec<Entry>,
    /// What could not be loaded: a heading, and the details.
    pub faults: Vec<(String, String)>,
}

pub async fn bytes(path: &str) -> Result<Vec<u8>, String> {
    let failed = |why: String| t!("fetch-failed", path = path, why = why);
    let response = Request::get(path).send().await.map_err(|error| failed(error.to_string()))?;
    if !response.ok() {
        return Err(failed(format!("HTTP {}", response.status())));
    }
    response.binary().await.map_err(|error| failed(error.to_string()))
}

async fn shipped(folder: &str) -> Result<Entry, String> {
    let [path, vectors] =
        ["bundle", "vectors"].map(|ending| format!("cases/{}.{ending}", js_sys::encode_uri_component(folder)));
    let files = Files::from_bundle(&bytes(&path).await?).ok_or_else(|| t!("fetch-cut-short", path = &path))?;
    Ok(Entry { vectors: Some(vectors), ..load(&files)? })
}

fn load(files: &Files) -> Result<Entry, String> {
    let loaded = Case::load(files);
    let (errors, warnings): (Vec<_>, Vec<_>) = loaded.diagnostics.into_iter().partition(Diagnostic::is_error);
    let case = loaded.case.ok_or_else(|| errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n"))?;
    let warnings = warnings.iter().map(|it| format!("{}:{}: {}", it.file, it.line, it.message)).collect();
    Ok(Entry { key: case.id.clone(), case: Arc::new(case), warnings, vectors: None })
}

impl Library {
    pub async fn fetch() -> Self {
        let mut library = Self::default();
        let index = bytes("cases/index.txt").await.map_err(|why| library.faults.push((t!("shelf-no-index"), why)));
        for folder in String::from_utf8_lossy(&index.unwrap_or_default()).lines() {
            let heading = t!("shelf-broken", folder = folder);
            match shipped(folder).await {
                Ok(entry) if library.entry(&entry.key).is_some() => {
                    library.faults.push((heading, t!("shelf-same-id", id = &*entry.key)))
                }
                Ok(entry) => library.entries.push(entry),
                Err(why) => library.faults.push((heading, why)),
            }
        }
        library.entries.sort_by_key(|entry| entry.case.difficulty);
        for (key, files) in cupboard::all().await.unwrap_or_default() {
            library.add(&key, &files);
        }
        library
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| *entry.key == *key)
    }

    /// Returns its key, if it can be played.
    fn add(&mut self, name: &str, files: &Files) -> Option<CaseId> {
        let entry = load(files).map_err(|why| self.faults.push((t!("shelf-broken", folder = name), why))).ok()?;
        let key = CaseId::from(format!("{OPENED}{}", entry.key).as_str());
        self.entries.retain(|other| other.key != key);
        self.entries.push(Entry { key: key.clone(), ..entry });
        Some(key)
    }

    /// Adds every case and bare scenario in a folder, and keeps them for later visits.
    pub async fn open(mut self, folder: Folder) -> Self {
        self.faults.clear();
        let found = folder.cases().await;
        if found.is_empty() {
            self.faults.push((t!("open-nothing"), t!("open-nothing-why")));
        }
        for (name, files) in found {
            let Ok(files) = files.map_err(|why| self.faults.push((t!("shelf-broken", folder = &name), why))) else {
                continue;
            };
            if let Some(key) = self.add(&name, &files)
                && let Err(why) = cupboard::put(&key, &files).await
            {
                self.faults.push((t!("open-not-kept", name = name), why.to_string()));
            }
        }
        self
    }

    /// Its save stays, for if it is opened again.
    pub async fn remove(mut self, key: CaseId) -> Self {
        cupboard::remove(&key).await.ok();
        self.entries.retain(|entry| entry.key != key);
        self
    }
}
