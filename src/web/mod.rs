//! The game in a browser. Components draw the view and send commands; they hold no rule.

mod browser;
mod library;
mod paint;
mod route;
mod screens;
mod session;
mod storage;
mod widgets;

use leptos::prelude::*;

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
    let library = LocalResource::new(library::fetch);
    let open_case = Memo::new(move |_| match router.route.get() {
        Route::Shelf => None,
        Route::Case(id, _) => Some(id),
    });
    move || {
        library.get().map(|library| {
            let wanted = open_case.get();
            match wanted.as_ref().and_then(|id| library.case(id)) {
                Some(case) => view! { <CaseScreen case /> }.into_any(),
                None => view! { <Shelf library missing=wanted /> }.into_any(),
            }
        })
    }
}
