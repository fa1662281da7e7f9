//! The column that holds the notebook and the leads.

use leptos::prelude::*;

use crate::{
    lang::t,
    web::{route::Page, session::session, widgets::Cards},
};

#[component]
pub fn Side() -> impl IntoView {
    let session = session();
    let shows_leads = RwSignal::new(false);
    let entries = session.select(|view| view.notebook.len());
    let leads = session.select(|view| view.met.iter().filter(|met| met.is_lead).cloned().collect::<Vec<_>>());
    Effect::new(move || {
        entries.track();
        shows_leads.set(false);
    });
    let tab = move |is_leads: bool, label: Signal<String>| {
        let is_shown = move || (shows_leads.get() == is_leads).to_string();
        view! { <button class="chip" aria-pressed=is_shown on:click=move |_| shows_leads.set(is_leads)>{label}</button> }
    };
    view! {
        <aside class="side" id="notebook" tabindex="-1" aria-label=t!("notebook-title")>
            <div class="chips">
                {tab(false, Signal::derive(move || t!("tab-notebook", count = entries.get())))}
                {tab(true, Signal::derive(move || t!("tab-leads", count = leads.read().len())))}
            </div>
            <div hidden=shows_leads><Cards /></div>
            <Show when=move || shows_leads.get()>
                <p class="empty">{move || if leads.read().is_empty() { t!("leads-empty") } else { t!("leads-how") }}</p>
                <div class="chips">
                    <For each=move || leads.get() key=|met| met.id.clone() let:met>
                        <a class="chip word" href=session.href(Page::Mentions(met.id))>{met.name}</a>
                    </For>
                </div>
            </Show>
        </aside>
    }
}
