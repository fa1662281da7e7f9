//! Checks that go past loading a case: they run it.

mod stories;

use crate::{
    case::{Case, Diagnostic, Files, Place, files::VECTORS},
    search::Precomputed,
};

/// Every problem that `casekit check` reports, in the order of the files and their lines.
pub fn check(files: &Files) -> Vec<Diagnostic> {
    let (case, mut diagnostics) = Case::load_whatever_the_errors(files);
    for story in case.iter().flat_map(Case::stories) {
        diagnostics.extend(stories::rehearse(story));
    }
    diagnostics.extend(case.as_ref().and_then(check_vectors));
    files.annotate(&mut diagnostics);
    diagnostics
}

fn check_vectors(case: &Case) -> Option<Diagnostic> {
    let message = match Precomputed::from_json(case.vectors.as_deref()?) {
        Err(why) => format!("the vectors cannot be read, so search does without them: {why}"),
        Ok(vectors) => {
            let stale = case.searched().filter(|(_, text)| vectors.number_of(text).is_none()).count();
            (stale > 0).then(|| {
                format!(
                    "passages that are new or edited since the vectors were made, and so searched less well: {stale}"
                )
            })?
        }
    };
    Some(Place::line(VECTORS, 1).warning("stale-vectors", message, "run `casekit embed` on the case"))
}
