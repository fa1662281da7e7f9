//! What ARIA knows of English. Lists are words parted by spaces.

use std::ops::Range;

/// They say nothing of what a question is about.
pub const EMPTY: &str = "a about after all also am an and any anyone anything are as at be been before being but by can could did do does \
    doing done each ever exactly find for from get gets getting give given got had has have he her here hers him his how i if in into is it its \
    just know let like list many may me mention mentioned mentions might much my no not now of off on once one or other our out over please s say \
    said says shall she should show so some someone something such t tell than that the their them then there these they this those to up us \
    was we were what when where which while who whom whose why will with would you your";
/// They count for little, since a document seldom puts it the same way.
pub const LIGHT: &str = "amount ask asked based became become buy call called came come cost currently date day end extra found go goes gone \
    happen happened held hold keep keeps kept kind located look looks made make makes name need needed needs number originally people person \
    place price put see seen sort spend spent stand take taken takes thing time took use used want wanted went win won work works worth";
/// Phrases that mean one word.
pub const IDIOMS: [(&str, &str); 9] = [
    ("signed off", "approved"),
    ("sign off", "approve"),
    ("signs off", "approves"),
    ("set up", "incorporated"),
    ("for a living", "job"),
    ("in charge of", "director"),
    ("was at the", "present"),
    ("pen name", "pseudonym"),
    ("look after", "maintain"),
];
/// What a question calls a thing, and what a document may call it instead. The table knows many more such pairs.
pub const ALIKE: [&str; 23] = [
    "pay paid payment payee wire",
    "job post role position title profession",
    "live home address",
    "phone telephone",
    "founded incorporated established formed",
    "leave last farewell",
    "sign signature countersigned",
    "write wrote written sent send author",
    "ask require request propose",
    "bill invoice charge due",
    "buy bought order purchase item",
    "supplier vendor",
    "travel trip stay visit",
    "register registration",
    "run director head manager lead",
    "attend present",
    "arrive deliver delivery deliverables receive",
    "deal agreement contract",
    "book novel romance manuscript",
    "temperature degrees",
    "pseudonym alias writing",
    "course training tuition class conference",
    "approve authorise stamp",
];
pub const MONTHS: &str = "january february march april may june july august september october november december";
const DAYS: &str = "monday tuesday wednesday thursday friday saturday sunday easter christmas yesterday today tomorrow";
const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen \
    seventeen eighteen nineteen twenty";
const LARGE_NUMBERS: &str = "thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen twice";

/// Starts of words that pass a verdict on someone.
const VERDICTS: &str = "guilt innocen culprit culpab perpetrat whodun thief thiev stole steal embezzl fraudster defraud crook criminal \
    swindl blame exonerat wrongdoer mastermind ringleader villain";
const VERDICT_PHRASES: [&str; 16] = [
    "who did it",
    "done it",
    "did this",
    "do it",
    "behind it",
    "behind this",
    "behind all",
    "behind the fraud",
    "behind the scheme",
    "took the money",
    "taken the money",
    "taking the money",
    "take the money",
    "in the clear",
    "nothing wrong",
    "bad guy",
];
const CRIMES: &str = "fraud crime theft scam scheme";
const DOERS: &str = "commit committed committing responsible involved orchestrated who";

pub fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Lower-case words, each between spaces.
pub fn spaced(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(" ".to_owned(), |all, word| all + &word.to_lowercase() + " ")
}

pub fn has_any(spaced: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| spaced.contains(&format!(" {phrase} ")))
}

/// Whether a text calls anyone guilty or innocent.
pub fn passes_verdict(text: &str) -> bool {
    let spaced = spaced(text);
    let has = |list: &str| spaced.split(' ').any(|word| !word.is_empty() && is_in(list, word));
    VERDICTS.split(' ').any(|start| spaced.contains(&format!(" {start}")))
        || has_any(&spaced, &VERDICT_PHRASES)
        || spaced.ends_with(" did it ")
        || spaced.ends_with(" is responsible ")
        || (has(CRIMES) && has(DOERS))
}

pub fn asks_about_guilt(text: &str) -> bool {
    let asks = [
        "accuse",
        "suspect",
        "suspicious",
        "arrest",
        "liar",
        "lying",
        "solution",
        "solve the case",
        "solve this",
        "dishonest",
        "corrupt",
    ];
    passes_verdict(text) || has_any(&spaced(text), &asks)
}

/// `mar` or `march`.
pub fn month(word: &str) -> Option<usize> {
    MONTHS.split(' ').position(|month| month == word || month[..3] == *word)
}

pub fn is_day(word: &str) -> bool {
    is_in(DAYS, word)
}

/// In digits, if it is a small number in words; as it is, if it is a large one.
pub fn number(word: &str) -> Option<String> {
    let small = NUMBERS.split(' ').position(|number| number == word).map(|number| number.to_string());
    small.or_else(|| is_in(LARGE_NUMBERS, word).then(|| word.to_owned()))
}

/// A full stop after an initial, a title or a list's number ends nothing.
pub fn sentences(text: &str) -> Vec<Range<usize>> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        let last = text[start..at].rsplit(char::is_whitespace).next().unwrap_or("");
        let is_short = last.chars().count() == 1 || ["Mr", "Mrs", "Ms", "Dr", "Ltd", "St", "No"].contains(&last);
        if c == '\n' || (".?!".contains(c) && text[end..].starts_with(char::is_whitespace) && !(c == '.' && is_short)) {
            sentences.push(start..end);
            start = end;
        }
    }
    sentences.push(start..text.len());
    sentences.retain(|sentence| text[sentence.clone()].contains(char::is_alphanumeric));
    sentences
}
