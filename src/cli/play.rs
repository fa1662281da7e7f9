//! `casekit play`

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use serde_json::json;

use super::{Failure, failure, print, print_json, source, warn};
use crate::{Case, Console, lang::t};

#[derive(clap::Args)]
pub struct Arguments {
    /// A case's folder, a scenario file, or a shipped case's id
    case: PathBuf,
    /// The seed of a new game's chance
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The language to play in
    #[arg(long)]
    lang: Option<String>,
    /// Resume the game saved in this file
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Save the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print a line of JSON for each command, and the status last
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut console = start(arguments)?;
    let save = |console: &Console| arguments.save.as_deref().map_or(Ok(()), |path| write_whole(path, &console.save()));
    save(&console)?;
    let is_live = io::stdin().is_terminal() && !arguments.json;
    let prompt = || print(if is_live { "> " } else { "" });
    if !arguments.json {
        print(&format!("{}\n\n{}\n\n", console.look(), t!("console-welcome")));
    }
    prompt();
    let (started, mut counted) = (Instant::now(), 0);
    for line in source::input_lines()? {
        let line = line?;
        if is_live && ["quit", "exit"].contains(&line.trim()) {
            break;
        }
        if is_live {
            let seconds = started.elapsed().as_secs();
            // A long silence is a break, not play.
            console.spend((seconds - std::mem::replace(&mut counted, seconds)).min(300) as u32);
        }
        if let Some(reply) = console.run(&line) {
            save(&console)?;
            match (arguments.json, is_live) {
                (true, _) => print_json(&reply),
                (false, true) => print(&format!("{}\n\n", reply.text)),
                (false, false) => print(&format!("> {}\n{}\n\n", line.trim(), reply.text)),
            }
        }
        prompt();
    }
    if arguments.json {
        print_json(&json!({ "status": console.status() }));
    }
    Ok(())
}

fn start(arguments: &Arguments) -> Result<Console, Failure> {
    let loaded = Case::load(&source::case(&arguments.case)?);
    let Some(case) = loaded.case else {
        loaded
            .diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.is_error())
            .for_each(|error| warn(&format!("{error}\n")));
        return Err(failure("the case cannot be played until these are mended"));
    };
    let primary = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
    if let Some(language) = arguments.lang.as_ref().filter(|language| primary(language) != primary(&case.language)) {
        return Err(failure(format!(
            "`{}` has no text in `{language}`; it is written in `{}`",
            case.id, case.language
        )));
    }
    let read_save = |path: &Path| {
        let name = path.to_string_lossy();
        Console::load(case.clone(), &source::text(path, &name)?).map_err(|why| failure(format!("{name}: {why}")))
    };
    if let Some(path) =
        arguments.save.as_ref().filter(|path| path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0))
        && read_save(path).is_err()
    {
        let message = format!(
            "`{}` is not a save of this case that can be read, so it is left alone; save to another file",
            path.display()
        );
        return arguments.load.as_deref().map(read_save).transpose().and(Err(failure(message)));
    }
    let Some(path) = &arguments.load else { return Ok(Console::new(case, arguments.seed)) };
    let (console, notices) = read_save(path)?;
    notices.iter().for_each(|notice| warn(&format!("notice: {notice}")));
    Ok(console)
}

/// Replaces a file in one step, so that an interruption leaves the last good save.
fn write_whole(path: &Path, text: &str) -> Result<(), Failure> {
    let write = || -> io::Result<()> {
        if path.metadata().is_ok_and(|file| !file.is_file()) {
            return std::fs::write(path, text);
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let mut draft = tempfile::NamedTempFile::new_in(path.with_file_name(""))?;
        draft.write_all(text.as_bytes())?;
        Ok(draft.persist(path).map(drop)?)
    };
    write().map_err(|error| failure(format!("the game cannot be saved to `{}`: {error}", path.display())))
}
