//! `casekit embed` and `casekit table`

use std::path::PathBuf;

use super::{Failure, failure, model::Model, print, search::read_lines, source};
use crate::{case::files::VECTORS, search::Table};

#[derive(clap::Args)]
pub struct Arguments {
    /// A case's folder
    #[arg(required_unless_present = "corpus")]
    case: Option<PathBuf>,
    /// Embed lines of {"id","text"} instead of a case
    #[arg(long, value_name = "FILE", conflicts_with = "case", requires = "out")]
    corpus: Option<PathBuf>,
    /// Where to write, if not to the case's vectors.json
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (texts, out) = match (&arguments.case, &arguments.corpus) {
        (Some(name), _) => {
            let case = source::playable(name)?;
            Table::path(&case.language)
                .ok_or_else(|| failure(format!("there is no search by meaning in `{}`", case.language)))?;
            let out = arguments.out.clone().or_else(|| Some(source::folder(name)?.join(VECTORS)));
            (case.searched().map(|(_, text)| text).collect::<Vec<_>>(), out)
        }
        (None, corpus) => (
            read_lines(corpus.as_deref().unwrap_or("".as_ref()))?.into_iter().map(|line| line.text).collect(),
            arguments.out.clone(),
        ),
    };
    let out = out.ok_or_else(|| failure("only a case's folder can keep vectors: give one, or `--out`"))?;
    source::write_whole(&out, Model::load()?.precompute(&texts).to_json().as_bytes())?;
    print(&format!("{}: {} passages\n", out.display(), texts.len()));
    Ok(())
}

#[derive(clap::Args)]
pub struct TableArguments {
    /// Where to write it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn table(arguments: &TableArguments) -> Result<(), Failure> {
    source::write_whole(&arguments.out, &Model::load()?.table())
}
