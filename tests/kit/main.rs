//! The kit as its users meet it: the library's public items, and the `casekit` command.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests read and write files")]

mod accusation;
mod aria;
mod authoring;
mod bad_input;
mod break_escape;
mod command_line;
mod dossier;
mod ink_proof;
mod proof;
mod providers;
mod saves;
mod score;
mod shipped;
mod site;
mod support;
mod talk;
mod thinking;
mod translation;
