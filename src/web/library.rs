//! The shipped cases, fetched from beside the page.

use std::sync::Arc;

use gloo_net::http::Request;

use crate::{
    case::{Case, Files},
    lang::t,
};

#[derive(Clone, Default)]
pub struct Library {
    /// The easiest first.
    pub cases: Vec<Arc<Case>>,
    /// What could not be loaded: a heading, and the details.
    pub faults: Vec<(String, String)>,
}

impl Library {
    pub fn case(&self, id: &str) -> Option<Arc<Case>> {
        self.cases.iter().find(|case| *case.id == *id).cloned()
    }
}

async fn bytes(path: &str) -> Result<Vec<u8>, String> {
    let failed = |why: String| t!("fetch-failed", path = path, why = why);
    let response = Request::get(path).send().await.map_err(|error| failed(error.to_string()))?;
    if !response.ok() {
        return Err(failed(format!("HTTP {}", response.status())));
    }
    response.binary().await.map_err(|error| failed(error.to_string()))
}

async fn case(folder: &str) -> Result<Case, String> {
    let path = format!("cases/{}.bundle", js_sys::encode_uri_component(folder));
    let files = Files::from_bundle(&bytes(&path).await?).ok_or_else(|| t!("fetch-cut-short", path = &path))?;
    let loaded = Case::load(&files);
    let errors = loaded.diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
    loaded.case.ok_or_else(|| errors.map(ToString::to_string).collect::<Vec<_>>().join("\n\n"))
}

pub async fn fetch() -> Library {
    let mut library = Library::default();
    let index = bytes("cases/index.txt").await.map_err(|why| library.faults.push((t!("shelf-no-index"), why)));
    for folder in String::from_utf8_lossy(&index.unwrap_or_default()).lines() {
        let heading = t!("shelf-broken", folder = folder);
        match case(folder).await {
            Ok(case) if library.case(&case.id).is_some() => {
                library.faults.push((heading, t!("shelf-same-id", id = &*case.id)));
            }
            Ok(case) => library.cases.push(Arc::new(case)),
            Err(why) => library.faults.push((heading, why)),
        }
    }
    library.cases.sort_by_key(|case| case.difficulty);
    library
}
