//! The list of cases with what stands around it, and the wait while one is opened.

use leptos::{prelude::*, task::spawn_local};

use super::{
    case::{CaseScreen, IsShown},
    new_case::NewCaseForm,
    offline::{Fragility, Readiness, Update},
    opener::Opener,
    season::Season,
    settings::SettingsButton,
    shelf::{Folder, Shelf},
};
use crate::{
    case::CaseId,
    lang::t,
    ui::{
        keys,
        route::{Page, Route},
    },
    web::{
        platform::{
            browser, code,
            saves::{self, Slot},
        },
        session::library::{self, CaseListing, Library, LoadedCase},
        widgets::Confirm,
    },
};

fn fault((heading, details): (String, String)) -> impl IntoView {
    view! { <section class="fault" role="alert"><h2>{heading}</h2><pre tabindex="0">{details}</pre></section> }
}

fn opened((key, news): (CaseId, String)) -> impl IntoView {
    view! { <p class="opened">{news}" "<a href=Route::Case(key, Page::Resume).href()>{t!("open-play")}</a></p> }
}

/// `missing` is a case that the address asked for in vain.
#[component]
pub fn CaseList(missing: Option<CaseId>) -> impl IntoView {
    let library = expect_context::<RwSignal<Library>>();
    if browser::element("html[data-ready]").is_some() {
        browser::focus("main h1");
    }
    let own_crimes = Memo::new(move |_| library.read().own_templates.as_ref().map(|own| own.crimes.clone()));
    let has_crimes = !library.read_untracked().crimes.is_empty();
    let folder = |listing: CaseListing| {
        let kept = keys::is_kept(&listing.key).then(|| listing.clone());
        view! { <Folder listing>{kept.map(|listing| view! { <Kept listing /> })}</Folder> }
    };
    view! {
        <Shelf>
            <div class="corner"><SettingsButton /></div>
            <Update />
            {missing.map(|id| view! { <p class="fault" role="alert">{t!("shelf-missing", id = &*id)}</p> })}
            {saves::has_unstored_games().then(|| view! { <p class="fault" role="alert">{t!("save-unstored")}</p> })}
            <div class="outcomes" aria-live="polite">
                {move || library.get().faults.into_iter().map(fault).collect_view()}
                {move || library.get().opened.into_iter().map(opened).collect_view()}
            </div>
            <Season />
            <ul class="folders">
                {move || library.get().listings.into_iter().filter(CaseListing::is_listed).map(folder).collect_view()}
                {move || (own_crimes.read().is_some() || has_crimes).then(|| untrack(|| view! { <NewCaseForm /> }))}
            </ul>
            <Opener library />
            <div><Readiness /><Fragility /></div>
        </Shelf>
    }
}

/// What an opened or generated case has that a shipped one does not.
#[component]
fn Kept(listing: CaseListing) -> impl IntoView {
    let library = expect_context::<RwSignal<Library>>();
    let CaseListing { key, warnings, .. } = listing;
    let open = RwSignal::new(false);
    let is_generated = keys::order_of(&key).is_some();
    let address = browser::whole_address(&Route::Case(key.clone(), Default::default()).href());
    let said = RwSignal::new(String::new());
    let copy = move |_| {
        let copying = browser::copy(address.clone());
        let address = address.clone();
        spawn_local(async move { _ = said.try_set(if copying.await { t!("engage-copied") } else { address }) });
    };
    let remove = move || {
        is_generated.then(|| Slot::open(&key).clear());
        let removing = library.get_untracked().remove(key.clone());
        spawn_local(async move { library.set(removing.await) });
        browser::focus("main h1");
    };
    view! {
        <details hidden=warnings.is_empty()>
            <summary>{t!("open-warnings", count = warnings.len())}</summary>
            <ul tabindex="0">{warnings.iter().cloned().map(|warning| view! { <li>{warning}</li> }).collect_view()}</ul>
        </details>
        <p class="invite" hidden=!is_generated><button on:click=copy>{t!("engage-link")}</button>" "<span role="status">{said}</span></p>
        <button class="close" aria-label=t!("open-remove") title=t!("open-remove") on:click=move |_| open.set(true)>"×"</button>
        <Confirm open title=t!("open-remove") warning=if is_generated { t!("engage-remove-warning") } else { t!("open-remove-warning") } on_yes=remove />
    }
}

async fn fetch(library: RwSignal<Library>, key: CaseId) -> Result<LoadedCase, String> {
    if keys::is_draft(&key) {
        code::fetch_rest().await?;
        return library::load_draft(key).await;
    }
    let listing = library.read_untracked().listing(&key).cloned();
    let listing = match (listing, keys::order_of(&key)) {
        (Some(listing), _) => listing,
        (None, Some(order)) => library::generate(library, &order, None).await?,
        (None, None) => return Err(t!("shelf-missing", id = &*key)),
    };
    if Slot::open(&key).latest().is_some() {
        code::fetch_rest().await?;
    }
    listing.load().await
}

/// Fetches or generates a case, and then plays it.
#[component]
pub fn Opening(key: CaseId) -> impl IntoView {
    let library = expect_context::<RwSignal<Library>>();
    let loaded = RwSignal::new(None);
    provide_context(IsShown(StoredValue::new(false)));
    library.update_untracked(|library| library.opened.clear());
    let is_listed = keys::order_of(&key).is_none() || library.read_untracked().listing(&key).is_some();
    // Only the latest of several edits is shown.
    let edits = StoredValue::new(0);
    let load = move || {
        let (fetching, edit) = (fetch(library, key.clone()), edits.get_value() + 1);
        edits.set_value(edit);
        spawn_local(async move {
            let outcome = fetching.await;
            // Reading the case and drawing it would together hold the page too long.
            browser::pause(0).await;
            (edits.try_get_value() == Some(edit)).then(|| loaded.set(Some(outcome)));
        });
    };
    load();
    browser::on_case_changed(load);
    let back = || view! { <a class="button" href=Route::Shelf.href()>{t!("menu-cases")}</a> };
    move || match loaded.get() {
        Some(Ok(entry)) => untrack(|| view! { <CaseScreen entry /> }.into_any()),
        Some(Err(why)) => view! { <Shelf>{fault((t!("shelf-not-opened"), why))}{back()}</Shelf> }.into_any(),
        None => {
            let text = if is_listed { t!("shelf-opening") } else { t!("engage-writing") };
            view! { <main class="shelf lamp"><p class="waiting" role="status">{text}</p></main> }.into_any()
        }
    }
}
