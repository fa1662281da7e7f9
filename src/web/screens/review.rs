//! The review of a case that has ended, and a result to pass on.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    case::Mood,
    game::view::{Marked, Marking, Proof, Provenance, Truth},
    lang::{self, t},
    ui::route::Page,
    web::{
        platform::browser,
        session::session,
        widgets::{Face, Paragraphs},
    },
};

#[component]
pub fn Review(truth: Truth, is_caught: bool) -> impl IntoView {
    let mood = if is_caught { Mood::Hurt } else { Mood::Smug };
    let culprits = truth.culprits.into_iter().map(|(person, motive)| {
        view! { <div class="culprit"><Face portrait=person.portrait mood /><p><b>{person.name}</b>{motive}</p></div> }
    });
    let proofs = |proofs: Vec<Proof>| proofs.into_iter().map(|proof| view! { <Shown proof /> }).collect_view();
    let [no_steps, no_herrings, no_musings] =
        [truth.steps.is_empty(), truth.red_herrings.is_empty(), truth.musings.is_empty()];
    let steps = truth.steps.into_iter().map(|(text, shown)| view! { <li><p>{text}</p>{proofs(shown)}</li> });
    let herrings = truth.red_herrings.into_iter().map(|(herring, explanation, shown)| {
        view! { <details><summary>{herring.name.clone()}<span class="dim">{explanation}</span></summary><Shown proof=herring />{proofs(shown)}</details> }
    });
    let musings = truth.musings.into_iter().map(|line| {
        let kind = <&str>::from(line.kind);
        let verdict = line.verdict.map(|believes| t!("voice-verdict", believes = believes.to_string()));
        let caption = lang::dotted([t!("ending-musing", kind = kind, tier = line.tier)].into_iter().chain(verdict));
        let refutation = lang::refutation(&line).map(|words| view! { <span class="dim">{words}</span> });
        view! { <li><span class="caption" class:missed={kind == "misleading"}>{caption}</span><i>{line.text}</i>{refutation}</li> }
    });
    view! {
        <section class="truth">
            <h2 class="caption" tabindex="-1">{t!("ending-truth")}</h2>
            {culprits.collect_view()}
            <Paragraphs text=truth.explanation />
            <Marks marking=truth.marking />
            <h2 class="caption" hidden=no_steps>{t!("ending-steps")}</h2>
            <ol class="steps">{steps.collect_view()}</ol>
            <h2 class="caption" hidden=no_herrings>{t!("ending-herrings")}</h2>
            {herrings.collect_view()}
            <h2 class="caption" hidden=no_musings>{t!("ending-musings", name = truth.voice)}</h2>
            <ul class="musings">{musings.collect_view()}</ul>
            <Clues heading=t!("ending-missed-clues", count = truth.missed.len()) names=truth.missed />
            <Clues heading=t!("ending-unpinned-clues", count = truth.unpinned.len()) names=truth.unpinned />
        </section>
    }
}

#[component]
fn Clues(heading: String, names: Vec<String>) -> impl IntoView {
    let is_empty = names.is_empty();
    view! {
        <details hidden=is_empty>
            <summary>{heading}</summary>
            <ul class="musings">{names.into_iter().map(|name| view! { <li>{name}</li> }).collect_view()}</ul>
        </details>
    }
}

#[component]
fn Marks(marking: Marking) -> impl IntoView {
    let line = |marked: Marked| {
        let mark = <&str>::from(marked.mark);
        view! { <li data-mark=mark><b class="caption">{t!("marking-mark", mark = mark)}</b><span>{lang::marked(&marked)}</span></li> }
    };
    let parts = marking.parts().map(|(part, lines)| {
        view! {
            <h2 class="caption">{t!("marking-part", part = part)}</h2>
            <ul class="marks">{lines.into_iter().map(line).collect_view()}</ul>
        }
    });
    parts.collect_view()
}

/// A clue, highlighted where it lies. Its document is cut down to the passages around it until it is asked for whole.
#[component]
fn Shown(proof: Proof) -> impl IntoView {
    let source = lang::provenance(&proof.source);
    let source = match &proof.source {
        Provenance::Document { id, number: number @ Some(_), .. } => {
            view! { <a href=session().href(Page::Document(id.clone(), *number))>{source}</a> }.into_any()
        }
        _ => source.into_any(),
    };
    let is_whole = RwSignal::new(false);
    let passages = match proof.source {
        Provenance::Document { passages, .. } => passages,
        _ => vec![(proof.name.clone(), true)],
    };
    let first = passages.iter().position(|(_, shows)| *shows).unwrap_or(0);
    let is_long = passages.len() > 2;
    let is_quoted = passages.iter().all(|(text, _)| *text != proof.name);
    let passages = passages.into_iter().enumerate().map(|(index, (text, shows))| {
        view! { <p class:shows=shows hidden={move || index.abs_diff(first) > 1 && !is_whole.get()}><span>{text}</span></p> }
    });
    let mark = if proof.is_found { t!("ending-found") } else { t!("ending-missed") };
    view! {
        <figure class="proof">
            <figcaption>
                <span class="caption">{source}</span>
                <span class="caption" class:missed=!proof.is_found>{mark}</span>
                {is_quoted.then(|| view! { <b>{proof.name}</b> })}
            </figcaption>
            {passages.collect_view()}
            <button class="show" hidden=!is_long aria-expanded=move || is_whole.get().to_string() on:click=move |_| is_whole.update(|it| *it = !*it)>
                {t!("ending-whole")}
            </button>
        </figure>
    }
}

#[component]
pub fn Share() -> impl IntoView {
    let session = session();
    let text = StoredValue::new(lang::result(&session.view.read_untracked()));
    let said = RwSignal::new(String::new());
    let whole = move || format!("{}\n{}", text.get_value(), session.address_to_share());
    let copy = move |_| {
        let copying = browser::copy(whole());
        spawn_local(async move {
            _ = said.try_set(if copying.await { t!("share-copied") } else { t!("share-not-copied") })
        });
    };
    view! {
        <pre class="share">{text.get_value()}</pre>
        <div class="actions">
            <button class="button" on:click=copy>{t!("share-copy")}</button>
            <button class="button" hidden=!browser::can_share() on:click=move |_| browser::share(&whole())>{t!("share-send")}</button>
        </div>
        <p class="empty" role="status">{said}</p>
    }
}
