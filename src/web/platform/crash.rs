//! What is left when the game panics: a page that offers the save, and the moves that led there.

use std::cell::{Cell, RefCell};

use leptos::prelude::document;
use web_sys::Element;

use super::browser;
use crate::{
    case::{Files, pack::Pack},
    lang::t,
};

/// It is kept apart from the game, which a panic may leave half changed.
#[derive(Default)]
pub struct Journal {
    pub case: String,
    /// The save that the lines start from.
    pub opening: String,
    /// Those of a case that is not shipped. They are packed only after a panic, since packing is slow.
    pub files: Option<Files>,
    /// Commands of `casekit play`.
    pub lines: Vec<String>,
    pub latest: String,
}

thread_local! {
    pub static JOURNAL: RefCell<Journal> = RefCell::default();
    static HAS_CRASHED: Cell<bool> = const { Cell::new(false) };
}

/// Timers still call in after a panic. Nothing that they do may be saved.
pub fn has_crashed() -> bool {
    HAS_CRASHED.get()
}

pub fn catch_panics() {
    std::panic::set_hook(Box::new(|panic| {
        if !HAS_CRASHED.replace(true) {
            console_error_panic_hook::hook(panic);
            show(&panic.to_string());
        }
    }));
}

fn add(parent: &Element, tag: &str, text: &str, attributes: &[(&str, &str)]) -> Option<Element> {
    let element = document().create_element(tag).ok()?;
    element.set_text_content(Some(text));
    attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value)).ok()?;
    parent.append_child(&element).ok().map(|_| element)
}

/// It uses nothing of Leptos, and its links need no script.
fn show(why: &str) -> Option<()> {
    let body = document().body()?;
    body.set_text_content(None);
    let page = add(
        &add(&body, "main", "", &[("class", "shelf lamp")])?,
        "section",
        "",
        &[("class", "fault"), ("role", "alert")],
    )?;
    add(&page, "h1", &t!("crash-title"), &[("tabindex", "-1")]);
    add(&page, "p", &t!("crash-text"), &[]);
    add(&page, "pre", why, &[("tabindex", "0")]);
    let actions = add(&page, "div", "", &[("class", "actions")])?;
    add(&actions, "a", &t!("crash-reload"), &[("class", "button primary"), ("href", "./")]);
    let Journal { case, opening, files, lines, latest } =
        JOURNAL.with(|journal| journal.try_borrow_mut().map(|mut it| std::mem::take(&mut *it)).ok())?;
    let start = format!("{case}-start.json");
    let log = format!(
        "# {}\n# casekit play {start} --load {start} < {case}-log.txt\n{}\n",
        why.replace('\n', " "),
        lines.join("\n")
    );
    let downloads = [
        (t!("save-export"), format!("{case}-save.json"), Pack::export(latest, files.as_ref())),
        (t!("crash-log"), format!("{case}-log.txt"), log),
        (t!("crash-start"), start, Pack::export(opening, files.as_ref())),
    ];
    if !case.is_empty() {
        for (label, name, text) in downloads.iter() {
            add(
                &actions,
                "a",
                label,
                &[("class", "button"), ("download", name), ("href", &browser::file_address(text))],
            );
        }
    }
    browser::element("h1")?.focus().ok()
}
