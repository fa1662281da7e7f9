//! Having the generator make a case, and the player's LLM reword it.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::{CaseListing, Library, case_store, shipped};
use crate::{
    aria::llm::{Client, Failure},
    author::{
        generate::{Order, Templates, is_faithful},
        jobs::{Job, Prepared},
    },
    case::{CaseId, Files},
    lang::{self, t},
    ui::keys,
    web::platform::{code, fetch::Fetch, kit},
};

/// How far a rewording has got, in paragraphs.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub sent: usize,
    pub all: usize,
    pub kept: usize,
}

async fn write(order: &Order, templates: &Files, rewordings: BTreeMap<usize, String>) -> Result<Files, String> {
    kit::run(Job::Generate { order: order.clone(), templates: templates.clone(), rewordings }).await
}

/// What a player's own templates are stored under. No case's key has a space.
pub const TEMPLATES_KEY: &str = "own templates";

/// A folder of templates that the player has dropped on the page.
#[derive(Clone)]
pub struct OwnTemplates {
    files: Files,
    /// Each with the version of the generator that it is written for.
    pub crimes: Vec<(String, u8)>,
}

impl OwnTemplates {
    pub(super) async fn read(files: Files) -> Result<Self, String> {
        let crimes = kit::run(Job::Crimes { templates: files.clone(), language: lang::current() }).await?;
        Ok(Self { files, crimes })
    }
}

impl Library {
    /// They take the place of any that were dropped before.
    pub(super) async fn keep_templates(&mut self, name: &str, files: Files) {
        match OwnTemplates::read(files).await {
            Ok(own) => {
                if let Err(why) = case_store::put(TEMPLATES_KEY, &own.files, &BTreeMap::new()).await {
                    self.faults.push((t!("open-not-kept", name = name), why.to_string()));
                }
                self.own_templates = Some(own);
            }
            Err(why) => self.faults.push((t!("engage-bad-templates", name = name), why)),
        }
    }

    pub async fn remove_templates(self) -> Self {
        Self { own_templates: None, ..self.remove(TEMPLATES_KEY.into()).await }
    }
}

/// The templates to write from, and the key that the case is to have. No link could give a friend a case that is written
/// from the player's own, so it is kept like an opened one.
async fn prepare(order: &Order, own: Option<&OwnTemplates>) -> Result<(Files, CaseId), String> {
    let mut templates = shipped::templates(&order.language).await?;
    let Some(own) = own else { return Ok((templates, keys::key_of(order))) };
    Templates::overlay(&mut templates, &own.files, &order.language);
    Ok((templates, format!("{}{}", keys::OPENED, order.id()).as_str().into()))
}

async fn add(library: RwSignal<Library>, key: CaseId, files: Files) -> CaseListing {
    let mut changed = library.get_untracked();
    let listing = changed.keep(key, files, Vec::new()).await;
    library.set(changed);
    listing
}

/// Puts a new case on the list.
pub async fn generate(
    library: RwSignal<Library>,
    order: &Order,
    own: Option<&OwnTemplates>,
) -> Result<CaseListing, String> {
    let (templates, key) = prepare(order, own).await?;
    Ok(add(library, key, write(order, &templates, BTreeMap::new()).await?).await)
}

/// Puts a new case on the list, with whatever new wording keeps its facts. If the LLM fails, the case is listed as far
/// as it has got, and the error says why.
pub async fn generate_reworded(
    library: RwSignal<Library>,
    order: &Order,
    own: Option<&OwnTemplates>,
    client: Client<Fetch>,
    report: impl Fn(Progress),
) -> Result<CaseListing, String> {
    code::fetch_rest().await?;
    code::kept_apart(write_reworded(library, order, own, client, report)).await
}

async fn write_reworded(
    library: RwSignal<Library>,
    order: &Order,
    own: Option<&OwnTemplates>,
    client: Client<Fetch>,
    report: impl Fn(Progress),
) -> Result<CaseListing, String> {
    let (templates, key) = prepare(order, own).await?;
    let plain = write(order, &templates, BTreeMap::new()).await?;
    let Prepared { case, .. } = kit::run(Job::Load(plain.clone())).await?;
    let paragraphs: Vec<String> =
        kit::run(Job::Paragraphs { order: order.clone(), templates: templates.clone() }).await?;
    let mut rewordings = BTreeMap::new();
    let mut outcome = Ok(());
    for (index, paragraph) in paragraphs.iter().enumerate() {
        report(Progress { sent: index, all: paragraphs.len(), kept: rewordings.len() });
        match client.reword(paragraph).await {
            Ok(words) if is_faithful(&case, paragraph, &words) => _ = rewordings.insert(index, words),
            Ok(_) => {}
            Err(Failure::Cancelled) => break,
            Err(failure) => {
                outcome = Err(client.explain(&failure));
                break;
            }
        }
    }
    let files = if rewordings.is_empty() { plain } else { write(order, &templates, rewordings).await.unwrap_or(plain) };
    let listing = add(library, key, files).await;
    outcome.map(|()| listing)
}
