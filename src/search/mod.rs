//! Ranking passages for a query. It knows nothing of cases: the game passes in what the player holds.

mod keywords;

pub use keywords::{Analyser, Term, rank};
