//! The screens, a module each.

mod aria;
mod banners;
mod beat;
mod briefing;
mod case;
mod client;
mod confrontation;
mod conversation;
mod dossier;
mod ending;
mod header;
mod opener;
mod report;
mod shelf;
mod site;
mod witnesses;

pub use beat::Beat;
pub use case::CaseScreen;
pub use shelf::Shelf;
