//! An open case: its saved game, and which screen shows.

use leptos::{prelude::*, task::spawn_local};

use super::{
    banners::Banners,
    blanks::Pen,
    board::{Board, BoardEditor},
    briefing::Briefing,
    client::Client,
    confrontation::Confrontation,
    dock::Dock,
    dossier::{Beside, BesidePane, Dossier, Filter, Pane},
    ending::Ending,
    header::Header,
    hints::Coach,
    offline::Update,
    queries::Queries,
    reopen::Reopen,
    report::Report,
    site::Site,
    witnesses::Witnesses,
};
use crate::{
    case::CaseId,
    game::{Notice, SaveError},
    lang::{self, t},
    ui::route::{Page, Route, redirection},
    web::{
        platform::{browser, code, saves::Slot},
        session::{Assistant, AuthorPanel, Session, Unstarted, library::LoadedCase, session},
    },
};

/// Whether a screen of the case has been shown. One that is opened again in place, as after an edit, counts as shown.
#[derive(Clone, Copy)]
pub struct IsShown(pub StoredValue<bool>);

#[component]
pub fn CaseScreen(entry: LoadedCase) -> impl IntoView {
    let reopen = Reopen(Trigger::new());
    provide_context(reopen);
    document().set_title(&t!("page-title", case = entry.title()));
    move || {
        reopen.0.track();
        untrack(|| match Unstarted::read(entry.clone()) {
            Ok(game) => when_due(move || {
                let (session, notices) = Session::open(game);
                when_due(move || playing(session, notices).into_any())
            }),
            Err(error) => view! { <Unreadable case=entry.key.clone() save=Slot::open(&entry.key) error /> }.into_any(),
        })
    }
}

/// Code is slow the first time that it runs, so each step of opening a case has a task of its own.
fn when_due(step: impl FnOnce() -> AnyView + 'static) -> AnyView {
    if expect_context::<IsShown>().0.get_value() {
        return step();
    }
    let step = StoredValue::new_local(Some(step));
    let is_due = RwSignal::new(false);
    spawn_local(async move {
        browser::pause(0).await;
        is_due.try_set(true);
    });
    let draw = move || {
        let due = is_due.get().then(|| step.write_value().take()).flatten();
        due.map_or_else(waiting, untrack)
    };
    draw.into_any()
}

fn waiting() -> AnyView {
    view! { <main class="lamp"><p class="waiting" role="status">{t!("shelf-opening")}</p></main> }.into_any()
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Briefing,
    Dossier,
    Site,
    Witnesses,
    Board,
    Report,
    Client,
    Confrontation,
    Ending,
}

fn playing(session: Session, notices: Vec<Notice>) -> impl IntoView {
    provide_context(session);
    provide_context(Assistant::new(session));
    provide_context(BoardEditor::new(session));
    provide_context(Filter::new(session));
    provide_context(Queries::new(session));
    provide_context(Beside::new(session));
    let pen = Pen::new(session);
    provide_context(pen);
    provide_context(RwSignal::new(Pane::default()));
    let has_beats = move || !session.beats.read().is_empty();
    let elsewhere = session.select(move |view| redirection(&session.page.read(), view, has_beats()));
    Effect::new(move || _ = elsewhere.get().map(|page| session.redirect(page)));
    let screen = session.select(move |view| {
        elsewhere.read().is_none().then(|| match *session.page.read() {
            Page::Briefing => Screen::Briefing,
            Page::Witnesses(_) => Screen::Witnesses,
            Page::Site => Screen::Site,
            Page::Board => Screen::Board,
            Page::Report => Screen::Report,
            Page::Client if has_beats() || view.confrontation.is_some() => Screen::Confrontation,
            Page::Client => Screen::Client,
            Page::Ending => Screen::Ending,
            _ => Screen::Dossier,
        })
    });
    view! {
        <div class="desk">
            <Show when=move || screen.get() != Some(Screen::Confrontation)><Header /></Show>
            <Banners notices />
            <Update />
            <Coach />
            <div class="spread" on:click=move |event| _ = (screen.get() != Some(Screen::Briefing)).then(|| pen.take_name(&event))>
                {move || screen.get().map(|screen| when_due(move || view! { <Fetched screen /> }.into_any()))}
            </div>
            <Dock />
            {session.is_authors().then(|| view! { <AuthorPanel /> })}
        </div>
    }
}

/// Any screen but the briefing waits for the second half of the code.
#[component]
fn Fetched(screen: Screen) -> impl IntoView {
    let is_ready = screen == Screen::Briefing || code::is_whole();
    let outcome = RwSignal::new(is_ready.then_some(Ok(())));
    let fetch = move || spawn_local(async move { _ = outcome.try_set(Some(code::fetch_rest().await)) });
    if !is_ready {
        fetch();
    }
    move || match outcome.get() {
        Some(Ok(())) => untrack(|| view! { <Shown screen /> }.into_any()),
        Some(Err(why)) => view! {
            <main class="lamp">
                <div class="welcome">
                    <p role="alert">{why}</p>
                    <button class="button" on:click=move |_| fetch()>{t!("fetch-again")}</button>
                </div>
            </main>
        }
        .into_any(),
        None => waiting(),
    }
}

#[component]
fn Shown(screen: Screen) -> impl IntoView {
    expect_context::<IsShown>().0.set_value(true);
    // Removing a control that has the focus would make the browser lay out the old screen and the new one together.
    browser::element("main :is(a, button):focus").map(|control| control.blur());
    // A screen that knows better moves the focus again.
    browser::focus("main h1");
    if screen == Screen::Confrontation {
        session().toasts.set(Vec::new());
    }
    let has_room_beside = matches!(screen, Screen::Dossier | Screen::Board | Screen::Report);
    let main = match screen {
        Screen::Briefing => view! { <Briefing /> }.into_any(),
        Screen::Dossier => view! { <Dossier /> }.into_any(),
        Screen::Witnesses => view! { <Witnesses /> }.into_any(),
        Screen::Site => view! { <Site /> }.into_any(),
        Screen::Board => view! { <Board /> }.into_any(),
        Screen::Report => view! { <Report /> }.into_any(),
        Screen::Client => view! { <Client /> }.into_any(),
        Screen::Confrontation => view! { <Confrontation /> }.into_any(),
        Screen::Ending => view! { <Ending /> }.into_any(),
    };
    view! { {main}{has_room_beside.then(|| view! { <BesidePane /> })} }
}

#[component]
fn Unreadable(case: CaseId, save: Slot, error: SaveError) -> impl IntoView {
    let mut slot = save;
    let reopen = expect_context::<Reopen>();
    let is_full = RwSignal::new(false);
    let file = browser::file_address(slot.text.as_deref().unwrap_or(""));
    let name = format!("{case}-save.json");
    let start_again = move |_| if slot.set_aside(&case) { reopen.now() } else { is_full.set(true) };
    view! {
        <main class="shelf lamp">
            <section class="fault" role="alert">
                <h1>{t!("save-unreadable")}</h1>
                <p>{lang::save_error(&error)}" "{t!("save-kept")}</p>
                <Show when=move || is_full.get()><p>{t!("save-no-room-aside")}</p></Show>
                <div class="actions">
                    <a class="button" download=name href=file>{t!("save-export")}</a>
                    <button class="button" on:click=start_again>{t!("save-set-aside")}</button>
                    <a class="button" href=Route::Shelf.href()>{t!("menu-cases")}</a>
                </div>
            </section>
        </main>
    }
}
