//! The inner voice: a line as he says it, and the log of them all.

use std::time::Duration;

use leptos::{ev, prelude::*};

use crate::{
    case::LineId,
    game::{Command, view::Thought},
    lang::t,
    web::{browser, session::session},
};

const PULSE: Duration = Duration::from_millis(250);
/// In milliseconds: for any line, and for each character past the first forty.
const LINGERS: (u32, u32) = (5_000, 55);

/// It never takes the focus, and it waits while it is hovered over or has the focus.
#[component]
pub fn Murmur() -> impl IntoView {
    let session = session();
    // What he says after an accusation waits until the client has been heard out.
    let shown = session.select(move |view| {
        let (voice, id) = (view.voice.as_ref()?, session.murmur.get().filter(|_| session.beats.read().is_empty())?);
        Some((voice.name.clone(), voice.log.iter().find(|line| line.id == id)?.clone()))
    });
    let left = StoredValue::new(0_u32);
    Effect::new(move || {
        let length = shown.read().as_ref().map_or(0, |(_, line)| line.text.chars().count() as u32);
        left.set_value(LINGERS.0 + LINGERS.1 * length.saturating_sub(40));
    });
    let count_down = move || {
        let is_held = browser::element(".murmur:is(:hover, :focus-within)").is_some() || document().hidden();
        if shown.read_untracked().is_some() && !is_held {
            left.update_value(|left| *left = left.saturating_sub(PULSE.as_millis() as u32));
            (left.get_value() == 0).then(|| session.murmur.set(None));
        }
    };
    let clock = set_interval_with_handle(count_down, PULSE);
    on_cleanup(move || drop(clock.map(|clock| clock.clear())));
    browser::listen(ev::keydown, move |event| _ = (event.key() == "Escape").then(|| session.murmur.set(None)));
    let toast =
        move || {
            shown.get().filter(|(_, line)| line.is_believed.is_none()).map(|(name, line)| view! {
            <div class="murmur">
                <span class="caption">{name}</span>
                <button class="close" aria-label=t!("close") on:click=move |_| session.murmur.set(None)>"×"</button>
                <p>{line.text}</p>
                <Verdict id=line.id />
            </div>
        })
        };
    view! { <div role="status">{toast}</div> }
}

#[component]
fn Verdict(id: LineId) -> impl IntoView {
    let session = session();
    let button = move |believes, label: String| {
        let id = id.clone();
        view! { <button class="chip" on:click=move |_| _ = session.apply(Command::Judge(id.clone(), believes))>{label}</button> }
    };
    view! { <div class="chips">{button(true, t!("voice-believe"))}{button(false, t!("voice-doubt"))}</div> }
}

#[component]
pub fn VoiceLog() -> impl IntoView {
    let session = session();
    let voice = session.select(|view| view.voice.clone());
    let is_open = session.select(|view| view.ending.is_none());
    let line = move |Thought { id, text, is_believed }| {
        let verdict = match is_believed {
            Some(believes) => {
                view! { <span class="caption">{t!("voice-verdict", believes = believes.to_string())}</span> }.into_any()
            }
            None => is_open.get().then(|| view! { <Verdict id /> }).into_any(),
        };
        view! { <li><p>{text}</p>{verdict}</li> }
    };
    move || {
        voice.get().map(|voice| view! {
            <p class="empty"><b>{voice.name}". "</b>{voice.backstory}" "{t!("voice-how")}</p>
            <label class="progress caption">{t!("voice-trust", trust = voice.trust)}<progress max="100" value=voice.trust></progress></label>
            <ol class="thoughts">{voice.log.into_iter().rev().map(line).collect_view()}</ol>
        })
    }
}
