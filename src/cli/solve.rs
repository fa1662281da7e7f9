//! `casekit solve`

use std::{path::PathBuf, sync::Arc};

use super::{Failure, print, source};
use crate::{
    Console,
    author::{self, Verdict},
    console::script,
    game::Game,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A case's folder, a packed case, a scenario file, or a shipped case's id
    case: PathBuf,
    /// The language that the route is to be played in
    #[arg(long)]
    lang: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let files = source::translated(&arguments.case, arguments.lang.as_deref())?;
    let case = Arc::new(source::load(&files)?);
    let report = |diagnostic| {
        let mut diagnostics = vec![diagnostic];
        files.annotate(&mut diagnostics);
        diagnostics.iter().for_each(|diagnostic| print(&format!("{diagnostic}\n")));
    };
    let route = match author::prove(&case) {
        Verdict::Proven(route) => route,
        Verdict::Unwinnable(why) => {
            report(why);
            return Err(Failure::Reported);
        }
        Verdict::NotProven(why) => {
            report(why);
            return Err(Failure::NotProven);
        }
        Verdict::NoGoal => {
            print("# not proven: the scenario has no `isEndGoal` object, so there is nothing to win\n");
            return Err(Failure::NotProven);
        }
    };

    // What is printed must win as it is typed, too.
    let (mut game, mut console, mut text) =
        (Game::new(case.clone(), 0), Console::new((*case).clone(), 0), String::new());
    for command in route.commands {
        if let Some(line) = script::line(&case, &game, &command) {
            console.run(&line);
            text += &format!("{line}\n");
        }
        game.apply(command).ok();
    }
    let Some(score) = console.status().score.filter(|_| console.status().outcome == "solved") else {
        print("# not proven: a route wins, but cannot be typed, since two things on it share a name or a text\n");
        return Err(Failure::NotProven);
    };
    print(&format!("{text}# proven: this route wins, and scores {score}\n"));
    Ok(())
}
