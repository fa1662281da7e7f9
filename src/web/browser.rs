//! Small services of the browser.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn element(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Moves the focus once the page has been redrawn.
pub fn focus(selector: impl Into<String>) {
    let selector = selector.into();
    request_animation_frame(move || drop(element(&selector).map(|element| element.focus())));
}

/// Scrolls something into sight once the page has been redrawn.
pub fn reveal(selector: impl Into<String>, block: ScrollLogicalPosition) {
    let selector = selector.into();
    request_animation_frame(move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(block);
        if let Some(element) = element(&selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

/// Listens on the window for as long as the calling component lives.
pub fn listen<E: ev::EventDescriptor + 'static>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let handle = window_event_listener(event, handler);
    on_cleanup(move || handle.remove());
}

/// Whether a key is meant for the game, and not for a field, a dialog or the browser.
pub fn is_for_game(event: &ev::KeyboardEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_taken = target.is_some_and(|target| matches!(target.closest("input, textarea, select"), Ok(Some(_))));
    !(is_taken || element("dialog[open]").is_some() || event.ctrl_key() || event.meta_key() || event.alt_key())
}

/// Makes a click handler for which a double click is one move.
pub fn once(handler: impl Fn() + 'static) -> impl Fn(ev::MouseEvent) {
    move |event| {
        if event.detail() < 2 {
            handler();
        }
    }
}

/// The address of a file that holds `text`, for a link with `download`.
pub fn file_address(text: &str) -> String {
    format!("data:application/json;charset=utf-8,{}", js_sys::encode_uri_component(text))
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

/// In milliseconds.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn prefers(media_query: &str) -> bool {
    window().match_media(media_query).is_ok_and(|list| list.is_some_and(|list| list.matches()))
}

/// Calls `draw` before each frame, for as long as the calling component lives.
pub fn each_frame(draw: impl Fn() + Copy + 'static) {
    fn again(is_alive: StoredValue<()>, draw: impl Fn() + Copy + 'static) {
        request_animation_frame(move || {
            if !is_alive.is_disposed() {
                draw();
                again(is_alive, draw);
            }
        });
    }
    again(StoredValue::new(()), draw);
}
