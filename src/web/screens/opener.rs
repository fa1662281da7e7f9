//! Opening a folder of the player's own, by choosing it or by dropping it on the page.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::{HtmlInputElement, ScrollLogicalPosition};

use super::links::{LinkQuestion, Shelves};
use crate::{
    lang::t,
    web::{
        platform::browser,
        session::library::{self, Conflict, Folder, Import, Library, Source},
        widgets::Dialog,
    },
};

/// The list may be long, so what came of opening something is brought into sight.
fn show_outcome(library: RwSignal<Library>, changed: Library) {
    library.set(changed);
    browser::reveal(".outcomes:not(:empty)", ScrollLogicalPosition::Center);
}

/// Asks what is to become of the last of those `waiting`, which would replace something.
#[component]
fn Question(library: RwSignal<Library>, import: Import, waiting: RwSignal<Vec<Import>>) -> impl IntoView {
    let open = RwSignal::new(true);
    Effect::new(move || _ = (!open.get()).then(|| waiting.write().pop()));
    let (title, text, replace) = match &import.conflict {
        Some(Conflict::Case(old)) => {
            let has_save = import.has_save().to_string();
            (
                t!("clash-title"),
                t!("clash-text", title = &import.title, old = old, has_save = has_save),
                t!("clash-update"),
            )
        }
        _ => (t!("import-replace"), t!("import-warning", title = &import.title), t!("import-replace")),
    };
    let can_keep_both = matches!(import.conflict, Some(Conflict::Case(_)));
    let import = StoredValue::new(import);
    let decide = move |keeps_both: bool| {
        let import = import.get_value();
        open.set(false);
        spawn_local(async move {
            let mut changed = library.get_untracked();
            if keeps_both {
                changed.store_beside(import).await
            } else {
                changed.store(import).await
            }
            show_outcome(library, changed);
        });
    };
    view! {
        <Dialog open title>
            <p>{text.clone()}</p>
            <div class="actions">
                <button class="button" autofocus on:click=move |_| open.set(false)>{t!("cancel")}</button>
                <button class="button danger" on:click=move |_| decide(false)>{replace.clone()}</button>
                <button class="button primary" hidden=!can_keep_both on:click=move |_| decide(true)>{t!("clash-both")}</button>
            </div>
        </Dialog>
    }
}

#[component]
pub fn Opener(library: RwSignal<Library>) -> impl IntoView {
    let is_over = RwSignal::new(false);
    let is_busy = RwSignal::new(false);
    let waiting = RwSignal::new(Vec::<Import>::new());
    let settle = move |(opened, undecided): (Library, Vec<Import>)| {
        show_outcome(library, opened);
        waiting.try_update(|waiting| waiting.extend(undecided));
        is_busy.try_set(false);
    };
    let open = async move |folder: Folder| {
        is_busy.try_set(true);
        settle(library.get_untracked().open(Source::Folder(folder)).await);
    };
    let shelves = RwSignal::new(library::shelves());
    let follow = Callback::new(move |address: String| {
        is_busy.set(true);
        spawn_local(async move {
            settle(library.get_untracked().open(Source::Link(address)).await);
            shelves.try_set(library::shelves());
            browser::reveal(".outcomes:not(:empty), .far-shelf:last-of-type", ScrollLogicalPosition::Center);
        });
    });
    browser::listen(ev::dragover, move |event| {
        event.prevent_default();
        is_over.set(true);
    });
    browser::listen(ev::dragleave, move |_| is_over.set(false));
    browser::listen(ev::drop, move |event| {
        event.prevent_default();
        is_over.set(false);
        if let Some(dropped) = event.data_transfer().as_ref().map(Folder::dropped) {
            spawn_local(async move { open(dropped.await).await });
        }
    });
    let choose = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(list) = input.files() {
            let folder = Folder::chosen(&list);
            spawn_local(async move { open(folder).await });
        }
        input.set_value("");
    };
    let input = leptos::html::input().r#type("file").class("unseen").attr("webkitdirectory", "").on(ev::change, choose);
    let has_studio = browser::element("html[data-studio]").is_some();
    view! {
        <Shelves shelves follow is_busy />
        <LinkQuestion follow />
        <div class="opener" class:over=is_over>
            <div class="actions">
                <label class="button"><input type="file" class="unseen" multiple on:change=choose />{t!("open-file")}</label>
                <label class="button">{input}{t!("open-folder")}</label>
                {has_studio.then(|| view! { <a class="button" href="studio.html">{t!("open-studio")}</a> })}
            </div>
            {move || waiting.read().last().cloned().map(|import| view! { <Question library import waiting /> })}
            <p class="dim" role="status">{move || if is_busy.get() { t!("open-busy") } else { t!("open-how") }}</p>
        </div>
    }
}
