//! Speaking a question, where the browser can listen.

use js_sys::{Array, Function, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};

use crate::{
    lang::{self, t},
    web::browser,
};

fn recogniser() -> Option<Function> {
    ["SpeechRecognition", "webkitSpeechRecognition"]
        .iter()
        .find_map(|name| Reflect::get(&window(), &(*name).into()).ok()?.dyn_into().ok())
}

/// What is heard goes into `text`, for the player to look over and send.
#[component]
pub fn Dictation(text: RwSignal<String>) -> impl IntoView {
    let (recogniser, ear) = (recogniser()?, StoredValue::new_local(None::<JsValue>));
    let (is_listening, has_failed) = (RwSignal::new(false), RwSignal::new(false));
    let tell = move |method| _ = ear.try_with_value(|ear| browser::call(ear.as_ref()?, method, &JsValue::UNDEFINED));
    on_cleanup(move || tell("abort"));
    let listen = move |_| {
        let Some(new) = Reflect::construct(&recogniser, &Array::new()).ok().filter(|_| !is_listening.get()) else {
            return tell("stop");
        };
        let on = |name: &str, handler: Box<dyn Fn(JsValue)>| {
            Reflect::set(&new, &name.into(), &Closure::wrap(handler).into_js_value()).ok()
        };
        let hear = move |event: JsValue| {
            let words = ["results", "0", "0", "transcript"]
                .iter()
                .try_fold(event, |value, key| Reflect::get(&value, &(*key).into()).ok());
            words.and_then(|words| text.try_set(words.as_string()?));
        };
        on("onresult", Box::new(hear));
        on("onerror", Box::new(move |_| _ = has_failed.try_set(true)));
        on("onend", Box::new(move |_| _ = is_listening.try_set(false)));
        Reflect::set(&new, &"lang".into(), &lang::current().into()).ok();
        ear.set_value(Some(new));
        has_failed.set(false);
        is_listening.set(true);
        tell("start");
    };
    Some(view! {
        <p class="engine">
            <span role="status">{move || if has_failed.get() { t!("dictation-failed") } else { t!("dictation-where") }}</span>
            <button class="chip" aria-pressed=move || is_listening.get().to_string() on:click=listen>{t!("dictation")}</button>
        </p>
    })
}
