use serde_yaml::Value;

use crate::support::*;

#[test]
fn every_shipped_case_is_clean_and_its_walkthrough_scores_100() {
    for folder in ["henderson", "mallory", "inventory"] {
        let draft = Draft::of(&format!("cases/{folder}"));
        assert_eq!(draft.check(), []);
        let status = draft.play(&draft.0["walkthrough.txt"]).status();
        assert_eq!((status.outcome, status.score), ("solved", Some(100)), "{folder:?}");
    }
}

#[test]
fn the_example_is_clean_and_its_walkthrough_scores_100() {
    let draft = Draft::example();
    assert_eq!(draft.check(), []);
    assert_eq!(draft.play(&draft.0["walkthrough.txt"]).status().score, Some(100));
}

#[test]
fn the_shipped_cases_have_every_kind_of_document_between_them() {
    let all: String = ["henderson", "mallory", "inventory"]
        .iter()
        .flat_map(|it| Draft::of(&format!("cases/{it}")).0.into_values())
        .collect();
    for kind in
        "email chat invoice expense_report bank_statement hr_record it_ticket meeting_notes contract spreadsheet"
            .split(' ')
    {
        assert!(all.contains(&format!("type: {kind}\n")), "{kind}");
    }
}

#[test]
fn twenty_finished_games_fit_in_half_of_a_browsers_storage() {
    let draft = Draft::of("cases/inventory");
    let save = draft.play(&draft.0["walkthrough.txt"]).0.save();
    println!("the longest case's finished save: {} characters", save.len());
    // Five megabytes, at two bytes a character.
    assert!(20 * 2 * save.len() < 5 << 19);
}

fn document(id: &str) -> Value {
    serde_yaml::from_str(&Draft::of("cases/mallory").0[&format!("documents/{id}.yaml")]).unwrap()
}

fn rows(id: &str) -> Vec<Vec<String>> {
    serde_yaml::from_value(document(id)["table"]["rows"].clone()).unwrap()
}

fn dollars(amount: &str) -> u32 {
    amount.trim_end_matches(".00").replace(['$', ','], "").parse().unwrap()
}

fn day(text: &str) -> chrono::NaiveDate {
    chrono::NaiveDate::parse_from_str(&format!("{text} 2024"), "%d %b %Y").unwrap()
}

#[test]
fn mallorys_papers_agree_with_each_other() {
    let (log, bank) = (rows("approval_log"), rows("bank_summary"));
    let sunshine: Vec<_> = log.iter().filter(|row| row[1].starts_with("Sunshine")).collect();
    assert_eq!((sunshine.len(), sunshine.iter().map(|row| dollars(&row[2])).sum()), (10, 45_000));
    assert!(sunshine.iter().all(|row| dollars(&row[2]) < 5_000 && row[3] == "M. Chen"));
    assert!(log[..log.len() - 1].is_sorted_by_key(|row| day(&row[0])));

    let number = |invoice: &str| invoice.split_once('#').unwrap().1.to_owned();
    let mut paid = 0;
    for payment in &bank[..bank.len() - 1] {
        let invoices: Vec<_> =
            log.iter().filter(|row| !row[1].is_empty() && payment[1].contains(&number(&row[1]))).collect();
        assert_eq!(invoices.iter().map(|row| dollars(&row[2])).sum::<u32>(), dollars(&payment[3]), "{payment:?}");
        assert!(invoices.iter().all(|row| day(&row[0]) <= day(&payment[0])), "{payment:?}");
        paid += invoices.len();
    }
    assert_eq!(paid, log.len() - 1);

    let mut player = Draft::of("cases/mallory").play("read invoice_4521");
    for id in ["4401", "4415", "4430", "4521", "4523", "4558"] {
        let logged = log.iter().find(|row| row[1].ends_with(id)).unwrap();
        let page = player.does(&format!("read invoice_{id}"));
        has(page.lines().find(|line| line.starts_with("Total due")).unwrap(), &logged[2]);
        assert_eq!(document(&format!("invoice_{id}"))["date"].as_str().unwrap(), day(&logged[0]).to_string());
    }
}
