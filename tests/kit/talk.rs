use crate::support::*;

const STORY: &str = "ink/colin.ink";

fn with_hub(choices: &str) -> Draft {
    Draft::desk().with(STORY, &format!("-> start\n=== start ===\nHello.\n-> hub\n=== hub ===\n{choices}\n+ [Bye]\n  Bye. # exit_conversation\n  -> hub\n"))
}

#[test]
fn a_talk_enters_at_start_and_later_at_the_hub() {
    let mut player = Draft::desk().play("");
    has(player.does("talk colin"), "It is always about the tin");
    has(player.does("choose \"That will\""), "Mind the plant.\nThe conversation with Colin Webb is over");
    player.is_refused("choose 1");
    let again = player.does("pin kitchen_chat bicycle; talk colin");
    lacks(&again, "always about the tin");
    has(&again, "Nice bicycle");
}

#[test]
fn open_choices_follow_what_is_found_meanwhile() {
    let mut player = Draft::desk().play("talk colin");
    player.is_refused("choose Nice");
    has(player.does("pin kitchen_chat bicycle; choose Nice"), "So that is how it is. (trust -10)");
    assert_eq!(player.status().trust["colin"], 40);
    has(player.does("history colin"), "You: Nice bicycle. Expensive?\nColin Webb: I see.");
}

#[test]
fn holds_can_choose_between_words_within_a_line() {
    let story = "EXTERNAL holds(c)\n=== start ===\nYou {holds(\"read:shortfall\"):have|have not} read it.\n-> DONE\n";
    let mut player = Draft::desk().with(STORY, &format!("{story}=== function holds(c) ===\n~ return false")).play("");
    has(player.does("talk colin"), "You have not read it.");
    has(player.does("read shortfall; talk colin"), "You have read it.");
}

#[test]
fn a_secret_is_told_once_when_its_trigger_holds() {
    let mut player = Draft::desk().play("talk colin; choose Nobody; leave; reveal cash_book; pin cash_book 55120");
    assert!(!player.holds("saw_copying"));
    has(player.does("talk colin"), "I saw Ida at the photocopier");
    assert!(player.holds("saw_copying"));
    lacks(player.does("leave; talk colin"), "photocopier");
}

#[test]
fn a_shown_clue_moves_trust_only_once() {
    let mut player = Draft::desk().play("pin kitchen_chat Morning; pin social_minutes won; talk colin");
    has(player.does("show 2"), "Four tickets!");
    has(player.does("show raffle_prize"), "Four tickets!");
    assert_eq!(player.status().trust["colin"], 60);
    has(player.does("show 1"), "I don't know what you want me to say");
    assert_eq!(player.is_refused("show one_journey"), player.is_refused("show nonsense"));
}

#[test]
fn trust_stays_within_its_bounds() {
    let mut player =
        with_hub("+ [Up]\n  Oh. # trust:+80\n  -> hub\n+ [Down]\n  Oh. # trust:-300\n  -> hub").play("talk colin");
    has(player.does("choose Up"), "(trust +50)");
    player.does("choose Down");
    assert_eq!(player.status().trust["colin"], 0);
}

#[test]
fn a_tag_counts_wherever_it_stands() {
    let ways = [
        "* [Bill] # give:one_journey\n  Here.\n  -> hub",
        "* [Bill] # give:one_journey\n  -> hub",
        "* [Bill] # give:one_journey -> hub",
        "* Bill[] # give:one_journey\n  -> hub",
        "* [Bill # give:one_journey]\n  -> hub",
        "* Bill # give:one_journey\n  -> hub",
        "* [Bill]\n  # give:one_journey\n  Here.\n  -> hub",
        "* [Bill]\n  Here.\n  # give:one_journey\n  -> hub",
        "* [Bill]\n  # give:one_journey\n  -> hub",
    ];
    for way in ways {
        let mut player = with_hub(way).play("talk colin");
        assert!(!player.holds("one_journey"), "{way}");
        player.does("choose Bill");
        assert!(player.holds("one_journey"), "{way}");
        assert_eq!(
            with_hub(&way.replace("give:one_journey", "trust:+5")).play("talk colin; choose Bill").status().trust["colin"],
            55,
            "{way}"
        );
    }
}

#[test]
fn a_line_comes_before_what_it_hands_over() {
    let reply = with_hub("* [Bill]\n  Here. # give:social_minutes\n  -> hub").play("talk colin").does("choose Bill");
    has(reply, "Colin Webb: Here.\nNew document. social_minutes");
}

#[test]
fn an_exit_on_a_line_of_its_own_closes_the_talk() {
    for way in ["Go.\n  # exit_conversation", "# end_conversation\n  Go."] {
        let mut player = with_hub(&format!("+ [Out]\n  {way}\n  -> hub")).play("talk colin");
        has(player.does("choose Out"), "Go.\nThe conversation with Colin Webb is over");
        has(player.does("talk colin"), "1. Out");
    }
}

#[test]
fn an_interrupted_branch_resumes_and_takes_no_exhibit() {
    let draft = with_hub("* [Deep]\n  Well?\n  * * [Deeper]\n    There.\n    -> hub");
    let mut player = draft.play("pin shortfall family; talk colin; choose Deep; leave");
    has(player.does("talk colin"), "1. Deeper");
    has(player.is_refused("show 1"), "waiting for your answer");
    player.does("choose Deeper; show 1");
}

#[test]
fn a_story_that_ends_starts_over_with_its_variables() {
    for story in ["VAR n = 0\n=== start ===\n~ n++\nVisit {n}.\n-> END", "VAR n = 0\n~ n++\nVisit {n}.\n"] {
        let mut player = Draft::desk().with(STORY, story).play("");
        has(player.does("talk colin"), "Visit 1.\nThe conversation with Colin Webb is over");
        has(player.does("talk colin"), "Visit 2.");
    }
}

#[test]
fn a_story_that_goes_wrong_ends_the_talk_and_the_game_goes_on() {
    let faults = [
        "-> loop\n=== loop ===\n-> loop",
        "-> loop\n=== loop ===\nAgain.\n-> loop",
        "{f(1)}\n-> DONE\n=== function f(x) ===\n~ return f(x)",
        "~ temp z = 0\n{1 / z}\n-> DONE",
    ];
    for fault in faults {
        let draft = Draft::desk().with(STORY, &format!("=== start ===\nHello.\n+ [Go]\n{fault}\n"));
        let found = draft.check();
        assert!(matches!(&found[..], [error] if error.message.contains(STORY)), "{fault}: {found:?}");
        let mut player = draft.play("talk colin");
        has(player.does("choose Go"), "broke off");
        has(player.does("read shortfall; talk colin"), "Hello.");
    }
}

#[test]
fn a_witness_with_an_unlock_is_announced() {
    let mut player = Draft::desk().edit("case.yaml", "base_trust: 50", "unlock: read:shortfall").play("");
    assert_eq!(player.is_refused("talk colin"), player.is_refused("talk nobody"));
    has(player.does("read shortfall"), "You can now talk to Colin Webb");
}

#[test]
fn a_story_that_runs_dry_closes_the_talk_and_its_choices_stay_spent() {
    let draft = with_hub("* [Kind]\n  Ta. # trust:+10");
    let [warning] = &draft.check()[..] else { panic!("{:?}", draft.check()) };
    assert_eq!((warning.code, warning.line), ("story-ends", draft.line_of(STORY, "[Kind]")));
    let mut player = draft.play("talk colin");
    let reply = player.does("choose Kind");
    has(&reply, "Ta.");
    has(&reply, "The conversation with Colin Webb is over");
    lacks(&reply, "broke off");
    let again = player.does("talk colin");
    has(&again, "Hello.");
    lacks(&again, "Kind");
}

#[test]
fn a_slip_in_a_story_is_reported_at_its_line() {
    // The hub's choices, the line at fault, and words of the report.
    let slips = [
        ("* [Sum]\n  ~ temp z = 0\n  {1 / z}\n  -> hub", "[Sum]", "then “Sum”"),
        ("* {hold(\"x\")} [A]\n  -> hub", "hold(", "did you mean `holds`?"),
        ("* {holds(\"read:shortfall\")} [A]\n  -> hub", "holds(", "EXTERNAL holds"),
        ("* [A]\n  Oh. # trust:+5\n  -> hub\n* {trust > 55} [B]\n  -> hub", "{trust", "holds(\"trust > 55\")"),
        ("+ [A] -> twin\n=== twin ===\nOne.\n-> hub\n== twin\nTwo.", "== twin\n", "colin.ink:7 and"),
        ("+ [A] -> round\n=== round ===\n-> round\n=== rest ===", "=== round", "without offering a choice"),
    ];
    for (choices, line, words) in slips {
        let draft = with_hub(choices);
        let found = draft.check();
        let error = found
            .iter()
            .find(|it| it.severity == office_detective::Severity::Error)
            .unwrap_or_else(|| panic!("{choices}: {found:?}"));
        let text = &draft.0[STORY];
        assert_eq!(error.line, text[..text.find(line).unwrap()].matches('\n').count() + 1, "{error}");
        has(error.to_string(), words);
    }
    let commented = with_hub("/*\n=== hub ===\n*/");
    assert!(commented.check().iter().all(|it| it.code != "duplicate-id"));
}
