use serde_json::{Value, json};

use crate::support::*;

fn lines(run: &Run) -> Vec<Value> {
    run.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn check_gives_its_json_and_its_exit_status() {
    let folder = Draft::desk().edit("case.yaml", "contact: rosa", "contact: rose").write();
    let run = casekit(&["check", folder.path().to_str().unwrap(), "--json"], "");
    let expected = json!({"severity": "error", "code": "unknown-id", "file": "case.yaml", "line": 8, "column": 66,
        "message": "no entity is called `rose`", "hint": "did you mean `rosa`?"});
    assert_eq!((run.code, lines(&run)), (1, vec![json!({ "diagnostics": [expected] })]));

    let warned = Draft::desk().edit("case.yaml", "minutes:", "minuets:").write();
    assert_eq!(casekit(&["check", warned.path().to_str().unwrap()], "").code, 0);
    assert_eq!(casekit(&["check"], "").code, 2);
    let unknown = casekit(&["check", "malory"], "");
    assert_eq!(unknown.code, 1);
    has(unknown.output, "did you mean `mallory`?");
}

#[test]
fn play_gives_a_line_for_each_command_and_then_the_status() {
    let folder = Draft::desk().write();
    let run = casekit(
        &["play", folder.path().to_str().unwrap(), "--json"],
        b"# comment\r\n\r\ndance\n\xff\npin cab_receipt \"one journey\"",
    );
    let lines = lines(&run);
    assert_eq!(run.code, 0);
    assert_eq!(
        lines.iter().map(|line| line["ok"].as_bool()).collect::<Vec<_>>(),
        [Some(false), Some(false), Some(true), None]
    );
    let status = json!({"outcome": "open", "score": null, "clues": ["one_journey"],
        "documents": ["cab_receipt", "cash_book", "kitchen_chat", "shortfall"], "room": null, "inventory": [],
        "trust": {"colin": 50}, "hostile": [], "confronting": null, "mistakes": 0, "failed_accusations": 0,
        "voice": ["first_helpful"], "hint_cost": 0});
    assert_eq!(lines[3], json!({ "status": status }));
}

#[test]
fn a_save_is_resumed_and_an_unreadable_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    let save = path.to_str().unwrap();
    casekit(&["play", "mallory", "--save", save], "pin invoice_4521 Strategic");
    let run = casekit(&["play", "mallory", "--load", save, "--save", save, "--json"], "");
    assert_eq!(lines(&run)[0]["status"]["clues"], json!(["nothing_delivered"]));

    std::fs::write(&path, "{ torn").unwrap();
    for flag in ["--load", "--save"] {
        let run = casekit(&["play", "mallory", flag, save], "look");
        assert_eq!(run.code, 1);
        has(run.errors, "save.json");
    }
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "{ torn");
}

#[test]
fn an_authors_text_cannot_command_the_terminal() {
    let folder = Draft::desk().with("documents/shortfall.yaml", r#"body: "a\e[2Jb""#).write();
    has(casekit(&["play", folder.path().to_str().unwrap()], "read shortfall").output, "a\u{fffd}[2Jb");
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_out_of_the_case() {
    let (folder, elsewhere) = (Draft::desk().write(), Draft::desk().write());
    std::os::unix::fs::symlink(elsewhere.path().join("case.yaml"), folder.path().join("documents/leak.yaml")).unwrap();
    has(casekit(&["check", folder.path().to_str().unwrap()], "").output, "outside the case's folder");
}

#[test]
fn ink_stops_a_story_that_never_does() {
    let folder = Draft::desk().with("loop.ink", "-> a\n=== a ===\n-> a\n").write();
    let run = casekit(&["ink", folder.path().join("loop.ink").to_str().unwrap()], "");
    assert_eq!(run.code, 1);
    has(run.errors, "`loop.ink` fails: it passes the limit");
}
