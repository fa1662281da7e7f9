//! Fetching what search by meaning needs, once the first screen is up. Keywords work until then.

use std::{cell::RefCell, sync::Arc};

use super::library::{Entry, bytes};
use crate::search::{Meaning, Table};

thread_local! {
    static TABLE: RefCell<Option<(&'static str, Arc<Table>)>> = const { RefCell::new(None) };
}

async fn table(path: &'static str) -> Option<Arc<Table>> {
    if let Some((_, table)) = TABLE.with_borrow(Clone::clone).filter(|(known, _)| *known == path) {
        return Some(table);
    }
    let table = Arc::new(Table::read(&bytes(path).await.ok()?)?);
    TABLE.set(Some((path, table.clone())));
    Some(table)
}

/// None if the case's language has no table, or it cannot be had.
pub async fn fetch(entry: Entry) -> Option<Meaning> {
    let table = table(Table::path(&entry.case.language)?).await?;
    let beside = match &entry.vectors {
        Some(path) => bytes(path).await.ok().and_then(|bytes| String::from_utf8(bytes).ok()),
        None => None,
    };
    Some(Meaning::new(table, beside.as_deref().filter(|text| !text.is_empty()).or(entry.case.vectors.as_deref())))
}
