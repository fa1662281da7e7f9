//! The list of cases.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    case::{Case, CaseId},
    game::Game,
    lang::t,
    web::{
        browser,
        library::Library,
        route::{Page, Route},
        storage::{self, Slot},
    },
};

/// `missing` is a case that the address asked for in vain.
#[component]
pub fn Shelf(library: Library, missing: Option<CaseId>) -> impl IntoView {
    document().set_title(&t!("game-title"));
    let faults = library.faults.into_iter().map(|(heading, details)| {
        view! { <section class="fault" role="alert"><h2>{heading}</h2><pre>{details}</pre></section> }
    });
    view! {
        <main class="shelf lamp">
            <header>
                <p class="caption">{t!("shelf-firm")}</p>
                <h1>{t!("game-title")}</h1>
                <p class="tagline">{t!("shelf-tagline")}</p>
            </header>
            {missing.map(|id| view! { <p class="fault" role="alert">{t!("shelf-missing", id = &*id)}</p> })}
            {faults.collect_view()}
            <ul class="folders">{library.cases.into_iter().map(|case| view! { <Folder case /> }).collect_view()}</ul>
            <footer>{t!("shelf-fiction")}</footer>
        </main>
    }
}

#[component]
fn Folder(case: Arc<Case>) -> impl IntoView {
    let saved = Slot::open(&case.id).text.map(|text| Game::load(case.clone(), &text).ok().map(|(game, _)| game));
    let is_begun = saved.is_some();
    let view = saved.flatten().unwrap_or_else(|| Game::new(case, 0)).view();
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
    let set_aside = storage::set_aside(&cover.id).into_iter().enumerate().map(|(index, text)| {
        let name = format!("{}-set-aside-{}.json", cover.id, index + 1);
        view! { <a download=name href=browser::file_address(&text)>{t!("shelf-set-aside", number = index + 1)}</a> }
    });
    let set_aside = set_aside.collect_view();
    view! {
        <li class="folder" data-case=cover.id.to_string()>
            <span class="folder-tab caption">{cover.client}</span>
            <h2>{cover.title}</h2>
            <p class="summary">{cover.summary}</p>
            <p class="facts caption">
                <span class="stars" role="img" aria-label=t!("shelf-stars", stars = cover.difficulty)>
                    {stars.collect_view()}
                </span>
                <span>{t!("shelf-level", level = cover.difficulty)}</span>
                {cover.minutes.map(|minutes| view! { <span>{t!("shelf-minutes", minutes = minutes)}</span> })}
                {storage::best_score(&cover.id).map(|best| view! { <span>{t!("shelf-best", score = best)}</span> })}
            </p>
            <div class="actions">
                <a class="button primary" href=Route::Case(cover.id.clone(), Page::Resume).href()>{action}</a>
                {progress}
                {outcome.map(|outcome| view! { <span class="stamp">{t!("ending-title", outcome = outcome)}</span> })}
            </div>
            <p class="set-aside">{set_aside}</p>
        </li>
    }
}
