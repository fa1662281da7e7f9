use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const TEXTS: [&str; 7] = [
    "The invoice was approved.",
    "The total: $4,500.00",
    "Approving the photocopier",
    "The 45 tins from the café",
    "Was the invoice approved by Zoë?",
    "Her dog has been very ill",
    "Invoice 4523 for $4,501",
];

fn index(has_table: bool) -> Index {
    let meaning = Table::built_in("en").filter(|_| has_table).map(|table| Meaning { table, precomputed: None });
    Index::new("en", TEXTS.map(str::to_owned).to_vec(), meaning)
}

/// The marked words of each match.
fn found(query: &str) -> Vec<Vec<&'static str>> {
    let index = index(false);
    let ranking = index.rank(query, &[true; 7], |_| true, 10);
    let marked = |text: &'static str| index.marks(&ranking, text).into_iter().map(|span| &text[span]).collect();
    ranking.matches.iter().map(|found| marked(TEXTS[found.index])).collect()
}

#[test]
fn stems_amounts_accents_slips_and_unfinished_words_match() {
    assert_eq!(found("approves invoices")[0], ["invoice", "approved"]);
    assert_eq!(found("4500"), [["4,500.00"]]);
    assert_eq!(found("452"), [[""; 0]; 0]);
    assert_eq!(found("photoc"), [["photocopier"]]);
    assert_eq!(found("CAFE zoe\u{308} "), [["café"], ["Zoë"]]);
    for slip in ["fotocopier", "photocopeir ", "phoocopier ", "photoccopier ", "shotocopier "] {
        assert_eq!(found(slip).len(), usize::from(slip != "fotocopier"), "{slip}");
    }
    assert!(found(" ?! ").is_empty());
}

#[test]
fn a_phrase_in_quotes_must_be_there_word_for_word() {
    assert_eq!(found("“invoice approved”"), [["invoice", "approved"]]);
    assert!(found("\"approved invoice\"").is_empty());
    assert_eq!(found("\"approved invoice").len(), 4);
}

#[test]
fn meaning_finds_what_shares_no_word_and_never_stands_in_for_a_number() {
    let index = index(true);
    let best = |query| index.rank(query, &[true; 7], |_| true, 10).matches.first().map(|found| found.index);
    assert_eq!([best("sick puppy"), best("invoice 4523"), best("4524")], [Some(5), Some(6), None]);
}

#[test]
fn what_is_not_held_bears_on_nothing() {
    let held = [true, true, false, true, false, true, true];
    let mut others = TEXTS.map(str::to_owned);
    (others[2], others[4]) = ("invoice invoice tins".into(), "photos of a dig".into());
    let meaning = Table::built_in("en").map(|table| Meaning { table, precomputed: None });
    let indexes = [index(true), Index::new("en", others.to_vec(), meaning)];
    for query in ["invoice tins", "photo", "photocopeir ", "the dog"] {
        let [ours, theirs] = indexes.each_ref().map(|index| index.rank(query, &held, |_| true, 10).matches);
        assert_eq!(ours, theirs, "{query}");
    }
}

fn scattered(count: usize) -> (Vec<String>, Precomputed) {
    let texts: Vec<String> = (0..count).map(|number| format!("text {number}")).collect();
    let parts = |text: &str| {
        (0..DIMENSIONS).map(|at| crate::case::text::fingerprint(&format!("{at}{text}")) as f32 % 7.0).collect()
    };
    let precomputed = Precomputed::build(
        super::MODELS[0],
        &texts.iter().map(|text| (text.as_str(), parts(text))).collect::<Vec<_>>(),
    );
    (texts, precomputed)
}

#[test]
fn the_graph_never_comes_up_short_of_what_is_held() {
    let (mut texts, precomputed) = scattered(130);
    texts.push("edited since".into());
    let meaning = Meaning { table: Table::built_in("en").unwrap(), precomputed: Some(Arc::new(precomputed)) };
    let index = Index::new("en", texts, Some(meaning));
    let held: Vec<bool> = (0..131).map(|index| index % 13 == 0).collect();
    let matches = index.rank("changed afterwards", &held, |_| true, 11).matches;
    assert_eq!((matches.len(), matches[0].index), (11, 130));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_damaged_file_of_vectors_is_refused_or_can_be_searched(at: prop::sample::Index, digit in "[0-9]") {
        let mut json = scattered(5).1.to_json();
        prop_assert!(Precomputed::from_json(&json).is_ok());
        let digits: Vec<usize> = json.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
        json.replace_range(*at.get(&digits)..=*at.get(&digits), &digit);
        if let Ok(precomputed) = Precomputed::from_json(&json) {
            prop_assert!(precomputed.nearest(precomputed.vector(0)).len() <= 5);
        }
    }

    #[test]
    fn any_query_can_be_asked(query in r#"[a-cé4 ,."“\u{301}日]{0,30}"#) {
        let index = index(true);
        let ranking = index.rank(&query, &[true; 7], |_| true, 3);
        prop_assert!(ranking.matches.len() <= 3 && ranking.matches.iter().all(|found| found.score.is_finite()));
    }
}
