//! `casekit check`

use std::path::PathBuf;

use serde_json::json;

use super::{Failure, print, print_json, source};

#[derive(clap::Args)]
pub struct Arguments {
    /// A case's folder, a packed case, a scenario file, or a shipped case's id
    case: PathBuf,
    /// Print the diagnostics as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let diagnostics =
        source::case(&arguments.case).map_or_else(|diagnostic| vec![diagnostic], |files| crate::check(&files));
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    if arguments.json {
        print_json(&json!({ "diagnostics": diagnostics }));
    } else {
        diagnostics.iter().for_each(|diagnostic| print(&format!("{diagnostic}\n\n")));
        let count = |number: usize, noun: &str| format!("{number} {noun}{}", if number == 1 { "" } else { "s" });
        print(&format!(
            "{}: {}, {}\n",
            arguments.case.display(),
            count(errors, "error"),
            count(diagnostics.len() - errors, "warning")
        ));
    }
    if errors == 0 { Ok(()) } else { Err(Failure::Reported) }
}
