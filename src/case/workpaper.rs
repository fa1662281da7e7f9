//! A workpaper: one question that the player must settle, as a text with blanks.

use serde::{Deserialize, Serialize};

use super::{BlankId, ClueId, Condition, Phrase, blank::Blanks};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Workpaper {
    /// Also that of the clue which it is once it is signed off.
    pub id: ClueId,
    pub title: String,
    pub unlock: Option<Condition>,
    pub text: Vec<Phrase>,
    pub layout: Option<Layout<Phrase>>,
    /// Each one's id is the paper's, a full stop, and its own.
    pub blanks: Blanks,
    /// The clues from which it follows. They bind the solver and the hints, and not the player.
    pub rests_on: Vec<ClueId>,
    /// How it follows, for the review.
    pub explanation: String,
}

/// Rows of cells, each a text with blanks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout<P> {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Vec<P>>>,
    /// Whether its last column has a running total.
    pub is_ledger: bool,
}

impl Workpaper {
    pub fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.text.iter().chain(self.layout.iter().flat_map(|layout| layout.rows.iter().flatten().flatten()))
    }

    /// In reading order, each once.
    pub fn blank_ids(&self) -> Vec<&BlankId> {
        Phrase::blanks_of(self.phrases())
    }

    /// All that it says without its blanks.
    pub fn words(&self) -> String {
        let headings = self.layout.iter().flat_map(|layout| &layout.columns);
        let words =
            self.phrases().filter_map(|phrase| if let Phrase::Words(words) = phrase { Some(words) } else { None });
        [&self.title].into_iter().chain(headings).chain(words).cloned().collect::<Vec<_>>().join(" · ")
    }

    /// Its text, and then a line for each row, with what `fill` gives for each blank.
    pub fn filled_in(&self, fill: &dyn Fn(&BlankId) -> String) -> String {
        let line = |phrases: &[Phrase]| -> String {
            let parts = phrases.iter().map(|phrase| match phrase {
                Phrase::Words(words) => words.clone(),
                Phrase::Blank(id) => fill(id),
            });
            // A name such as "Acme Ltd." brings its own full stop.
            parts.fold(String::new(), |line, part| {
                let is_doubled = line.ends_with('.') && part.starts_with('.') && !part.starts_with("..");
                line + &part[usize::from(is_doubled)..]
            })
        };
        let rows = self.layout.iter().flat_map(|layout| &layout.rows);
        let rows = rows.map(|cells| cells.iter().map(|cell| line(cell)).collect::<Vec<_>>().join(" · "));
        let rows: String = rows.map(|row| format!("\n• {row}")).collect();
        format!("{}{rows}", line(&self.text).trim()).trim().to_owned()
    }
}
