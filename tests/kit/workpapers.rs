//! Workpapers: signing off, sending back, and what `check` says of them.

use office_detective::Console;

use crate::{
    ledgers::{Folder, UNDELIVERED},
    support::{Player, casekit, has, lacks, project},
};

pub fn audit() -> Folder {
    Folder::of("docs/audit")
}

/// Its lines, up to the first that starts with `until`.
pub fn walkthrough(until: &str) -> String {
    let text = std::fs::read_to_string(project("docs/audit/walkthrough.txt")).unwrap();
    text.lines().skip(1).take_while(|line| !line.starts_with(until)).collect::<Vec<_>>().join("\n")
}

fn with_paper(paper: &str) -> Folder {
    audit().edit("case.yaml", "  workpapers:\n", &format!("  workpapers:\n    - {paper}\n"))
}

fn sent_back(player: &mut Player, paper: &str) -> String {
    let reply = player.0.run(&format!("submit {paper}")).unwrap();
    assert!(!reply.ok && !player.holds(paper));
    reply.text
}

#[test]
fn the_example_is_proven_and_its_walkthrough_scores_100_whenever_it_is_saved() {
    let folder = audit();
    assert_eq!(folder.check(), []);
    let route = casekit(&["solve", "docs/audit"], "").output;
    has(&route, "# proven: this route wins, and scores 100");
    assert!(route.find("pin result").unwrap() < route.find("fill shortfall").unwrap());
    assert_eq!(folder.play(&route).status().score, Some(100));

    let [mut straight, mut saved] = [folder.play(""), folder.play("")];
    for line in walkthrough("#").lines() {
        let (console, notices) = Console::load(folder.case("en"), &saved.0.save()).unwrap();
        saved = Player(console);
        assert_eq!((notices, saved.does(line)), (Vec::new(), straight.does(line)));
    }
    assert_eq!((saved.0.save(), saved.status().score), (straight.0.save(), Some(100)));
}

#[test]
fn signing_off_makes_a_clue_and_opens_the_next_act() {
    let mut player = audit().play(&walkthrough("submit"));
    lacks(player.does("papers"), "Who was where");
    player.is_refused("fill borrowed_login.owner colin");
    has(player.does("submit shortfall"), "New workpaper");
    assert!(player.holds("shortfall"));
    has(player.does("notebook"), "4 orders from Inkwell were paid for and never came, at a cost of 1,644.70");
    has(player.is_refused("fill shortfall.count 5"), "signed off already");
}

#[test]
fn a_paper_may_be_handed_in_before_what_it_rests_on_is_held() {
    let player = audit().play(&walkthrough("read change").replace("pin result", ""));
    assert!(player.holds("shortfall") && !player.holds("undelivered"));
}

#[test]
fn a_wrong_paper_costs_two_points_and_the_mentor_does_not_say_where() {
    let remarks = ["count 5", "firm quire", "total 1644", "first 2024-05-15"].map(|mistake| {
        let mut player = audit().play(&walkthrough("submit"));
        player.does(&format!("fill shortfall.{mistake}"));
        let remark = sent_back(&mut player, "shortfall");
        player.does(&walkthrough("#").replace("pin result", ""));
        assert_eq!(player.status().score, Some(98));
        remark
    });
    assert!(remarks.iter().all(|remark| *remark == remarks[0]));
    lacks(&remarks[0], "close");
}

#[test]
fn a_long_paper_is_near_with_up_to_two_wrong_and_a_ledger_keeps_a_total() {
    let folder = with_paper(
        "{id: long, ledger: {columns: [Cause, Amount], rows: [[Float, $10], ['{a}', '{b}'], [Fees, '{c}'], [Tips, '{d}'], \
         [Rest, '{e}']]}, blanks: {a: quire, b: {amount: $1.50}, c: {amount: $2}, d: {amount: $3}, e: {amount: $100, within: 5}}}",
    );
    let mut player = folder.play("read payments; fill long.a quire; fill long.b 1.50");
    has(player.does("papers"), "$11.50");
    has(sent_back(&mut player, "long"), "At least three");
    player.does("fill long.c 2");
    has(sent_back(&mut player, "long"), "close");
    player.does("fill long.d 3; fill long.e 105.01");
    sent_back(&mut player, "long");
    player.does("fill long.e 95; submit long");
}

#[test]
fn what_is_no_answer_is_refused_at_no_cost() {
    let mut player = audit().play("read payments");
    has(player.is_refused("fill shortfall.total plenty"), "not an amount");
    has(player.is_refused("fill shortfall.first 31 February"), "not a date");
    has(player.is_refused("fill shortfall.firm ned"), "another kind");
    has(player.is_refused("submit nothing"), "no such workpaper");
}

#[test]
fn only_the_last_tier_of_a_hint_gives_an_answer() {
    let mut player = audit().play(UNDELIVERED);
    let tips: Vec<String> = (0..5).map(|_| player.does("hint")).collect();
    has(&tips[1], "What is missing");
    has(&tips[2], "deliveries");
    has(&tips[3], "Order is not in deliveries");
    tips[..4].iter().for_each(|tip| ["1,644", "Inkwell", "14 May"].iter().for_each(|answer| lacks(tip, answer)));
    has(&tips[4], "1,644.70");
}

#[test]
fn the_mentor_points_out_a_paper_that_is_open() {
    has(audit().play("").does("review"), "“What is missing” is not signed off");
}

#[test]
fn check_finds_papers_that_need_no_reasoning_or_cannot_be_reached_by_it() {
    has(with_paper("{id: easy, text: '{a}', blanks: {a: pru}}").check()[0].code, "guessable");
    let printed = "{id: told, text: '{a} {b}', blanks: {a: quire, b: {amount: 138.86}}}";
    has(with_paper(printed).problem(), "one passage of `payments` holds every answer of the workpaper `told`");
    let circle = audit().edit("case.yaml", "rests_on: [undelivered]", "rests_on: [login]").check();
    assert!(circle.iter().any(|it| it.code == "unfounded" && it.to_string().starts_with("error")), "{circle:#?}");
    let spare = "{id: spare, text: '{a}', blanks: {a: {number: 77777}}, rests_on: [spare]}";
    let found: Vec<String> = with_paper(spare).check().iter().map(ToString::to_string).collect();
    has(found.concat(), "warning: the workpaper `spare` rests on `spare`");
    lacks(found.concat(), "error:");
}

#[test]
fn a_faulty_paper_is_told_with_its_cause() {
    let faults = [
        ("text: '{a}', blanks: {a: {date: 03/04/2024}}", "not a date that has one meaning"),
        ("text: '{a}', blanks: {a: {amount: lots}}", "is not a number"),
        ("text: '{a}', blanks: {a: {time: '9:00', number: 3}}", "must be of one kind"),
        ("text: '{a}', blanks: {a: {order: [ida]}}", "from 2 to 20"),
        ("text: '{a}', blanks: {a: {time: '9:07', within: 5}}", "only an amount or a number"),
        ("text: none, blanks: {a: {number: 77777}}", "has no blank `a`"),
    ];
    for (keys, cause) in faults {
        has(with_paper(&format!("{{id: p, {keys}}}")).problem(), cause);
    }
    has(format!("{:?}", audit().edit("case.yaml", "format: 2", "format: 1").check()), "format: 2");
}

#[test]
fn a_translation_words_the_paper_and_keeps_what_was_filled_in() {
    let spanish = "case:\n  workpapers:\n    - id: shortfall\n      title: Lo que falta\n      \
                   text: '{firm} cobró {total} por {count} pedidos, desde el {first}.'\n";
    let folder = audit().with("lang/es/case.yaml", spanish);
    let save = folder.play(&walkthrough("fill shortfall.first")).0.save();
    let mut player = Player(Console::load(folder.case("es"), &save).unwrap().0);
    player.does("fill shortfall.first 14 de mayo; submit shortfall");
    has(player.does("notebook"), "Inkwell cobró 1.644,70 por 4 pedidos, desde el 14 de mayo de 2024.");
}

#[test]
fn a_save_says_when_its_paper_has_changed() {
    let save = audit().play(&walkthrough("submit")).0.save();
    let edited = audit().edit("case.yaml", "firm: {word: inkwell}", "firm: {word: pru}");
    let (console, notices) = Console::load(edited.case("en"), &save).unwrap();
    has(notices.concat(), "“What is missing” has changed");
    has(Player(console).does("papers"), "3 of 4");
}

#[test]
fn the_review_gives_each_row_of_a_ledger_a_line() {
    let paper = "{id: split, title: Split, text: It falls in two., blanks: {rest: {amount: $5}}, \
                 ledger: {columns: [Cause, Amount], rows: [[Float, $10], [Fees, '{rest}']]}}";
    let review = with_paper(paper).play("").does("giveup; truth");
    has(&review, "  Split\n  It falls in two.\n  • Float · $10\n  • Fees · $5\n");
}

#[test]
fn the_review_tells_a_clue_that_was_read_from_one_that_was_never_seen() {
    let review = audit().play(&walkthrough("pin change")).does("giveup; truth");
    has(&review, "One clue that you read and did not pin\n  The change was made under Colin's login");
    let unseen = review.split("clues that you never came across").nth(1).unwrap().split("\n\n").next().unwrap();
    ["Colin was at the restaurant", "Ida was not"].iter().for_each(|name| has(unseen, name));
    lacks(unseen, "Colin's login");
}
