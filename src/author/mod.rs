//! Checks that go past loading a case: they run it.

mod stories;

use crate::case::{Case, Diagnostic, Files};

/// Every problem that `casekit check` reports, in the order of the files and their lines.
pub fn check(files: &Files) -> Vec<Diagnostic> {
    let (case, mut diagnostics) = Case::load_whatever_the_errors(files);
    for story in case.iter().flat_map(Case::stories) {
        diagnostics.extend(stories::rehearse(story));
    }
    files.annotate(&mut diagnostics);
    diagnostics
}
