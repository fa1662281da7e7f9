//! The list of cases.

use leptos::{prelude::*, task::spawn_local};

use super::opener::Opener;
use crate::{
    case::CaseId,
    game::Game,
    lang::t,
    web::{
        browser,
        library::{Entry, Library},
        route::{Page, Route},
        storage::{self, Slot},
    },
};

/// `missing` is a case that the address asked for in vain.
#[component]
pub fn Shelf(library: RwSignal<Library>, missing: Option<CaseId>) -> impl IntoView {
    document().set_title(&t!("game-title"));
    let fault = |(heading, details)| view! { <section class="fault" role="alert"><h2>{heading}</h2><pre>{details}</pre></section> };
    let folder = move |entry| view! { <Folder entry library /> };
    view! {
        <main class="shelf lamp">
            <header>
                <p class="caption">{t!("shelf-firm")}</p>
                <h1>{t!("game-title")}</h1>
                <p class="tagline">{t!("shelf-tagline")}</p>
            </header>
            {missing.map(|id| view! { <p class="fault" role="alert">{t!("shelf-missing", id = &*id)}</p> })}
            {move || library.get().faults.into_iter().map(fault).collect_view()}
            <ul class="folders">{move || library.get().entries.into_iter().map(folder).collect_view()}</ul>
            <Opener library />
            <footer>{t!("shelf-fiction")}</footer>
        </main>
    }
}

/// What an opened case has that a shipped one does not.
#[component]
fn Opened(entry: Entry, library: RwSignal<Library>) -> impl IntoView {
    let Entry { key, warnings, .. } = entry;
    let remove = move |_| {
        let removing = library.get_untracked().remove(key.clone());
        spawn_local(async move { library.set(removing.await) });
    };
    view! {
        <details hidden=warnings.is_empty()>
            <summary>{t!("open-warnings", count = warnings.len())}</summary>
            <ul>{warnings.iter().cloned().map(|warning| view! { <li>{warning}</li> }).collect_view()}</ul>
        </details>
        <button class="close" aria-label=t!("open-remove") title=t!("open-remove") on:click=remove>"×"</button>
    }
}

#[component]
fn Folder(entry: Entry, library: RwSignal<Library>) -> impl IntoView {
    let Entry { key, case, .. } = entry.clone();
    let saved = Slot::open(&key).text.map(|text| Game::load(case.clone(), &text).ok().map(|(game, _)| game));
    let is_begun = saved.is_some();
    let view = saved.flatten().unwrap_or_else(|| Game::new(case, 0)).view();
    let is_bare = view.is_bare();
    let (cover, outcome) = (view.cover, view.ending.map(|ending| <&str>::from(ending.outcome)));
    let action = match (outcome, is_begun) {
        (Some(_), _) => t!("shelf-review"),
        (None, true) => t!("shelf-continue"),
        (None, false) => t!("shelf-begin"),
    };
    let stars = (1..=5).map(|star| view! { <i class="star" class:lit={star <= cover.difficulty}></i> });
    let progress = (is_begun && outcome.is_none()).then(|| {
        let label = t!("shelf-progress", percent = view.progress);
        view! { <label class="progress">{label}<progress max="100" value=view.progress></progress></label> }
    });
    let set_aside = storage::set_aside(&key).into_iter().enumerate().map(|(index, text)| {
        let name = format!("{key}-set-aside-{}.json", index + 1);
        view! { <a download=name href=browser::file_address(&text)>{t!("shelf-set-aside", number = index + 1)}</a> }
    });
    let set_aside = set_aside.collect_view();
    view! {
        <li class="folder" data-case=key.to_string()>
            <span class="folder-tab caption">{if is_bare { t!("open-scenario") } else { cover.client }}</span>
            <h2>{cover.title}</h2>
            <p class="summary">{cover.summary}</p>
            <p class="facts caption" hidden=is_bare>
                <span class="stars" role="img" aria-label=t!("shelf-stars", stars = cover.difficulty)>
                    {stars.collect_view()}
                </span>
                <span>{t!("shelf-level", level = cover.difficulty)}</span>
                {cover.minutes.map(|minutes| view! { <span>{t!("shelf-minutes", minutes = minutes)}</span> })}
                {storage::best_score(&key).map(|best| view! { <span>{t!("shelf-best", score = best)}</span> })}
            </p>
            <div class="actions">
                <a class="button primary" href=Route::Case(key.clone(), Page::Resume).href()>{action}</a>
                {progress}
                {outcome.map(|outcome| view! { <span class="stamp">{t!("ending-title", outcome = outcome)}</span> })}
            </div>
            {entry.is_opened().then(|| view! { <Opened entry library /> })}
            <p class="set-aside">{set_aside}</p>
        </li>
    }
}
