use crate::support::*;

const FILE: &str = "accusation.json";

fn accusing_ida(draft: &Draft) -> Player {
    draft.play(&format!("{ALL_CLUES}; pin cab_receipt Fare; pin shortfall family; accuse ida"))
}

#[test]
fn the_client_refuses_too_few_clues_at_no_cost() {
    let mut player = Draft::desk()
        .play("pin cab_receipt One journey; pin shortfall family; pin shortfall key; pin kitchen_chat bicycle");
    has(player.is_refused("accuse ida"), "so little");
    player.is_refused("accuse rosa");
    has(player.does("pin social_minutes won; accuse ida"), "Sit down, Ida");
}

#[test]
fn victory_runs_from_the_confession_to_the_bonus() {
    let mut player = accusing_ida(&Draft::desk());
    has(player.does("press"), "I can count");
    let end = player.does("present one_journey; present saw_copying");
    let order = [
        "at lunch",
        "very good receipt",
        "We gave you a mug",
        "The door opens",
        "needed a dentist",
        "Score:",
        "found everything",
    ];
    assert!(order.map(|part| end.find(part).unwrap_or_else(|| panic!("{part} in {end}"))).is_sorted());
    assert_eq!(player.status().outcome, "solved");
    player.is_refused("giveup");
}

#[test]
fn the_wrong_line_of_the_right_document_is_free_once() {
    let mut player = accusing_ida(&Draft::desk());
    has(player.does("present 6"), "which line?");
    assert_eq!(player.status().mistakes, 0);
    has(player.does("present 6"), "what has that to do with my cabs");
    assert_eq!(player.status().mistakes, 1);
}

#[test]
fn a_right_entry_cannot_carry_a_guess() {
    let mut player = accusing_ida(&Draft::desk());
    player.does("present same_receipt 7");
    assert_eq!(player.status().mistakes, 1);
}

#[test]
fn a_list_asks_for_its_clues_together() {
    let draft = Draft::desk().edit(FILE, r#"["same_receipt", "one_journey"]"#, r#"[["same_receipt", "one_journey"]]"#);
    let mut player = accusing_ida(&draft);
    has(player.does("present same_receipt"), "present 2 notebook entries together");
    has(player.does("present one_journey same_receipt"), "Cab firms reuse numbers");
}

#[test]
fn the_third_mistake_fails_and_the_next_accusation_starts_clean() {
    let mut player = accusing_ida(&Draft::desk());
    for closed in ["talk colin", "name ida", "fill who ida", "accuse colin", "pass"] {
        player.is_refused(closed);
    }
    player.does("read shortfall; pin shortfall key; present 7; present 7");
    assert_eq!((player.status().mistakes, player.status().failed_accusations), (2, 0));
    has(player.does("present 7"), "I hardly recognise");
    assert_eq!((player.status().confronting, player.status().failed_accusations), (None, 1));
    player.does("accuse ida");
    assert_eq!(player.status().mistakes, 0);
}

#[test]
fn the_client_says_only_how_near_the_blanks_were() {
    for (filled, verdict) in
        [("fill who ida", "close, I think"), ("fill who ida; fill firm swift_cabs; fill tool photocopier", "no fault")]
    {
        has(Draft::desk().play(&format!("{ALL_CLUES}; {filled}; accuse colin")).does("withdraw"), verdict);
    }
}

#[test]
fn the_second_failure_is_the_bad_ending_and_the_truth_is_only_offered() {
    let mut player = Draft::desk().play(&format!("{ALL_CLUES}; accuse colin"));
    has(player.does("present new_bicycle"), "I wrote the minutes");
    player.is_refused("truth");
    let end = player.does("accuse ida; withdraw");
    has(&end, "Please go.\nThe door opens");
    lacks(&end, "copied the receipt twice");
    assert_eq!((player.status().outcome, player.status().score), ("failed", Some(0)));
    has(player.does("truth"), "copied the receipt twice");
}

#[test]
fn passing_needs_more_than_half_refuted() {
    let partial = Draft::desk().edit(FILE, "\"allowPartialEvidence\": false", "\"allowPartialEvidence\": true");
    let mut half = accusing_ida(&partial);
    half.does("pass; present saw_copying");
    assert_eq!((half.status().outcome, half.status().failed_accusations), ("open", 1));
    let three = partial.edit(FILE, "\"requiresPresentation\": false", "\"requiredEvidence\": \"new_bicycle\"");
    let mut most = accusing_ida(&three);
    most.does("pass; present one_journey; present saw_copying");
    assert_eq!(most.status().outcome, "solved");
}

#[test]
fn any_culprit_wins_and_the_others_named_confess_too() {
    let draft = Draft::desk().edit("case.yaml", "culprits: [ida]", "culprits: [ida, colin]");
    let end = draft.play(&format!("{ALL_CLUES}; name ida; accuse colin")).does("present new_bicycle");
    has(
        end,
        "feel the wind.\nIda Marsh: It was a very good receipt. It seemed a waste to use it once.\nRosa Fennel: Colin.",
    );
}

#[test]
fn with_no_accusation_the_report_is_the_verdict_and_there_are_ten_tries() {
    let mut player = Draft::desk().without(FILE).play(&format!("{ALL_CLUES}; reason The bicycle"));
    player.does(&"accuse colin;".repeat(9));
    has(player.does("report"), "Colin Webb The bicycle");
    let (mut other, _) = player.reloaded(&Draft::desk().without(FILE));
    player.does("accuse ida");
    other.does("accuse colin");
    assert_eq!((player.status().outcome, other.status().outcome), ("solved", "failed"));
}

#[test]
fn giving_up_scores_nothing() {
    let status = Draft::desk().play("giveup").status();
    assert_eq!((status.outcome, status.score), ("gave_up", Some(0)));
}
