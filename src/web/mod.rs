//! The game in a browser. Components draw the view and send commands; they hold no rule.

#[cfg(feature = "bench")]
mod bench;
mod browser;
mod canvas;
mod fetch;
mod library;
mod meaning;
mod paint;
mod route;
mod screens;
mod session;
mod storage;
mod widgets;

use leptos::prelude::*;

use library::Library;
use route::{Route, Router};
use screens::{CaseScreen, Shelf};

pub fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let router = Router::start();
    provide_context(router);
    provide_context(session::Llm::load());
    let (library, is_fetched) = (RwSignal::new(Library::default()), RwSignal::new(false));
    leptos::task::spawn_local(async move {
        library.set(Library::fetch().await);
        is_fetched.set(true);
    });
    let open_case = Memo::new(move |_| match router.route.get() {
        Route::Shelf => None,
        Route::Case(key, _) => Some(key),
    });
    move || {
        let wanted = open_case.get();
        is_fetched.get().then(|| match wanted.as_ref().and_then(|key| library.read_untracked().entry(key).cloned()) {
            Some(entry) => view! { <CaseScreen entry /> }.into_any(),
            None => view! { <Shelf library missing=wanted /> }.into_any(),
        })
    }
}
