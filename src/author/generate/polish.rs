//! Taking an LLM's rewording of a paragraph, if every fact in it survives.

use super::Manuscript;
use crate::case::{Case, date, text::fold};

/// A paragraph that may be reworded. No clue's quote is in one.
pub struct Paragraph {
    path: String,
    index: usize,
    pub text: String,
}

/// Its names, numbers, dates and quotations.
fn facts(case: &Case, text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    let bare = |word: &str| word.trim_matches(|c: char| !c.is_alphanumeric() && c != '$').to_owned();
    let numbers = words.iter().copied().filter(has_digit).map(bare);
    let dated =
        (0..words.len()).filter(|at| has_digit(&words[*at])).map(|at| words[at..words.len().min(at + 3)].join(" "));
    let dates = dated.filter_map(|words| date::find(&words, Some(2024))).map(|date| date.to_string());
    // A capital inside a sentence is a name, whether the case knows it or not.
    let inner = words.windows(2).filter(|pair| !pair[0].ends_with(['.', '?', '!', ':', '"', '”']));
    let capitals =
        inner.map(|pair| bare(pair[1])).filter(|word| word.starts_with(char::is_uppercase) && word.len() > 1);
    let strangers = capitals
        .filter(|word| !word.starts_with("I'") && !case.entities.iter().any(|it| it.name.contains(word.as_str())));
    let quotations = text.split(['"', '“', '”', '«', '»']).skip(1).step_by(2).map(fold);
    let names = case.names.mentioned(text).map(|id| id.to_string());
    let mut facts: Vec<String> = names.chain(numbers).chain(dates).chain(strangers).chain(quotations).collect();
    facts.sort();
    facts.dedup();
    facts
}

impl Manuscript {
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let bodies = self.free.iter().filter_map(|path| Some((path, self.parts.get(path)?["body"].as_array()?)));
        let paragraphs = bodies.flat_map(|(path, body)| {
            body.iter()
                .enumerate()
                .filter_map(|(index, text)| Some(Paragraph { path: path.clone(), index, text: text.as_str()?.into() }))
        });
        paragraphs.filter(|paragraph| paragraph.text.len() > 60).collect()
    }

    /// Says whether the new words were taken. `case` is this manuscript's.
    pub fn reword(&mut self, case: &Case, paragraph: &Paragraph, words: &str) -> bool {
        let (old, words) = (&paragraph.text, words.trim());
        let is_like =
            (old.len() / 2..=old.len() * 2).contains(&words.len()) && !words.contains(char::is_control) && words != old;
        let place = self.parts.get_mut(&paragraph.path).and_then(|document| document["body"].get_mut(paragraph.index));
        place.filter(|_| is_like && facts(case, words) == facts(case, old)).map(|place| *place = words.into()).is_some()
    }
}
