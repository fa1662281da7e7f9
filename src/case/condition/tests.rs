use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// Flags `f0`, `f1`, … are the bits of a number, and every quantity is that number.
struct Bits(u8);

impl World for Bits {
    fn is(&self, fact: &Fact) -> bool {
        matches!(fact, Fact::Flag(name) if self.0 >> name[1..].parse::<u8>().unwrap() & 1 == 1)
    }

    fn amount(&self, _: &Quantity) -> i64 {
        self.0.into()
    }
}

fn holds(text: &str, bits: u8) -> bool {
    Condition::parse(text, Some(&"colin".into())).unwrap().0.holds(&Bits(bits))
}

#[test]
fn not_binds_tighter_than_and_than_or() {
    for bits in 0..8 {
        let [a, b, c] = [0, 1, 2].map(|bit| bits >> bit & 1 == 1);
        assert_eq!(holds("flag:f0 OR NOT flag:f1 AND flag:f2", bits), a || (!b && c));
        assert_eq!(holds("not(FLAG : f0 or flag:f1)and flag:f2", bits), !(a || b) && c);
    }
}

#[test]
fn every_number_takes_every_comparison() {
    for term in ["evidence_count", "trust", "Trust:ida", "player_trust", "failed_accusations"] {
        let results = ["<5", "<= 5", "==5", " >= 5", ">5"]
            .map(|test| [4, 5, 6].map(|n| u8::from(holds(&format!("{term}{test}"), n))));
        assert_eq!(results, [[1, 0, 0], [1, 1, 0], [0, 1, 0], [0, 1, 1], [0, 0, 1]], "{term}");
    }
}

#[test]
fn an_empty_condition_is_false() {
    assert!(!holds(" ", 255));
}

#[test]
fn a_mistake_is_pointed_at() {
    let cases = [
        ("evidnce:a", "evidnce", "did you mean `evidence`?"),
        ("trust > 5", "trust", "name the witness"),
        ("flag:a && flag:b", "&&", "AND or OR"),
        ("evidence_count = 2", "=", "`==`"),
        ("(flag:a", "", "close each bracket"),
        ("flag:a AND", "", "a term looks like"),
        ("rare_chance:101", "101", "rare_chance:5"),
        ("player_trust > 1.5", ".", "AND or OR"),
    ];
    for (text, blamed, hint) in cases {
        let mistake = Condition::parse(text, None).unwrap_err();
        assert_eq!(&text[mistake.span], blamed, "{text}");
        assert!(mistake.hint.contains(hint), "{text}: {}", mistake.hint);
    }
    assert!(Condition::parse(&"(".repeat(100_000), None).unwrap_err().message.contains("limit of 64"));
}

/// A condition's text with its truth table over four flags.
fn formula() -> impl Strategy<Value = (String, u16)> {
    let flag = (0..4_usize).prop_map(|n| (format!("flag:f{n}"), [0xaaaa, 0xcccc, 0xf0f0, 0xff00][n]));
    flag.prop_recursive(5, 24, 2, |inner| {
        prop_oneof![
            inner.clone().prop_map(|(text, table): (String, u16)| (format!("NOT {text}"), !table)),
            (inner.clone(), inner.clone()).prop_map(|(a, b)| (format!("({} and {})", a.0, b.0), a.1 & b.1)),
            (inner.clone(), inner).prop_map(|(a, b)| (format!("( {} Or {} )", a.0, b.0), a.1 | b.1)),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn conditions_agree_with_their_truth_tables((text, table) in formula()) {
        for bits in 0..16 {
            prop_assert_eq!(holds(&text, bits), table >> bits & 1 == 1);
        }
    }

    #[test]
    fn any_text_parses_or_is_blamed_in_place(text in "(flag|trust|rare_chance|AND|NOT|[():<>= ]|[0-9]{1,22}|\\PC){0,12}") {
        match Condition::parse(&text, None) {
            Ok((_, mentions)) => prop_assert!(mentions.into_iter().all(|mention| text.get(mention.span).is_some())),
            Err(mistake) => prop_assert!(text.get(mistake.span).is_some()),
        }
    }
}
