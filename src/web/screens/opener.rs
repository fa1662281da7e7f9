//! Opening a folder of the player's own, by choosing it or by dropping it on the page.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::HtmlInputElement;

use crate::{
    lang::t,
    web::{
        browser,
        library::{Folder, Import, Library},
        widgets::Confirm,
    },
};

#[component]
pub fn Opener(library: RwSignal<Library>) -> impl IntoView {
    let (is_over, is_busy) = (RwSignal::new(false), RwSignal::new(false));
    let (waiting, is_asking) = (RwSignal::new(Vec::<Import>::new()), RwSignal::new(false));
    let warning = move || {
        t!("import-warning", title = waiting.read().iter().map(|it| it.title.as_str()).collect::<Vec<_>>().join(", "))
    };
    let replace = move || {
        spawn_local(async move {
            let mut changed = library.get_untracked();
            for import in waiting.get_untracked() {
                changed.import(import).await;
            }
            library.set(changed);
        });
    };
    let open = async move |folder: Folder| {
        is_busy.try_set(true);
        let (opened, saves) = library.get_untracked().open(folder).await;
        library.set(opened);
        is_asking.try_set(!saves.is_empty());
        waiting.try_set(saves);
        is_busy.try_set(false);
    };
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
    view! {
        <div class="opener" class:over=is_over>
            <div class="actions">
                <label class="button"><input type="file" class="unseen" multiple on:change=choose />{t!("open-file")}</label>
                <label class="button">{input}{t!("open-folder")}</label>
            </div>
            <Confirm open=is_asking title=t!("import-replace") warning=Signal::derive(warning) on_yes=replace />
            <p class="dim" role="status">{move || if is_busy.get() { t!("open-busy") } else { t!("open-how") }}</p>
        </div>
    }
}
