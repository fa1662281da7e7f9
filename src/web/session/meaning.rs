//! Fetching what search by meaning needs, once the first screen is up. Keywords work until then.

use std::{cell::RefCell, sync::Arc};

use super::library::LoadedCase;
use crate::{
    language::Language,
    search::{Checked, Meaning, Table},
    web::platform::{browser, download::download},
};

thread_local! {
    static TABLE: RefCell<Option<(&'static str, Arc<Table>)>> = const { RefCell::new(None) };
}

async fn table(language: &'static str) -> Option<Arc<Table>> {
    if let Some((_, table)) = TABLE.with_borrow(Clone::clone).filter(|(known, _)| *known == language) {
        return Some(table);
    }
    let file = download(&format!("search/{language}.table")).await.ok()?;
    browser::pause(0).await;
    let table = Arc::new(Table::read(&file)?);
    TABLE.set(Some((language, table.clone())));
    Some(table)
}

/// None if the case's language has no table, or it cannot be had.
pub async fn fetch(entry: LoadedCase) -> Option<Meaning> {
    let table = table(Language::of(&entry.case.language)?.code).await?;
    let beside = match &entry.vectors {
        Some(path) => download(path).await.ok().and_then(|bytes| String::from_utf8(bytes).ok()),
        None => None,
    };
    let text = beside.as_deref().filter(|text| !text.is_empty()).or(entry.case.vectors.as_deref());
    // Each step has a task of its own. Together they would hold the page too long.
    browser::pause(0).await;
    let checked = text.and_then(|text| Checked::of(text).ok());
    browser::pause(0).await;
    let precomputed = checked.and_then(|checked| checked.read().ok()).map(Arc::new);
    browser::pause(0).await;
    Some(Meaning { table, precomputed })
}
