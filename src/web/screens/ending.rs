//! How the case came out: the truth, and the score.

use leptos::prelude::*;

use super::{case::Reopen, confrontation::Record};
use crate::{
    case::Mood,
    game::{Command, Outcome, Score, view::Truth},
    lang::{self, t},
    web::{
        browser,
        route::Route,
        session::session,
        widgets::{Confirm, Face, Paragraphs},
    },
};

#[component]
pub fn Ending() -> impl IntoView {
    let (session, reopen, restarting) = (session(), expect_context::<Reopen>(), RwSignal::new(false));
    let (cover, ending) = session.view.with_untracked(|view| (view.cover.clone(), view.ending.clone()));
    let ending = ending?;
    let outcome = <&str>::from(ending.outcome);
    let truth = session.select(|view| view.ending.as_ref()?.truth.clone());
    let hear = move |_| {
        session.apply(Command::HearTruth);
        browser::focus(".truth h2");
    };
    let truth = move || match truth.get() {
        Some(truth) => view! { <Revealed truth is_caught={ending.outcome == Outcome::Solved} /> }.into_any(),
        None => view! {
            <p>{t!("ending-offer")}</p>
            <button class="button" on:click=hear>{t!("ending-reveal")}</button>
        }
        .into_any(),
    };
    Some(view! {
        <main class="ending lamp" data-outcome=outcome>
            <article class="paper">
                <header>
                    <div><p class="caption">{cover.client}</p><p class="letterhead">{cover.title}</p></div>
                    <h1 class="stamp" tabindex="-1">{t!("ending-title", outcome = outcome)}</h1>
                </header>
                {ending.remark.map(|remark| view! { <p class="remark">{remark}</p> })}
                {truth}
            </article>
            <aside class="result" aria-label=t!("header-result")>
                {(!session.view.read_untracked().is_bare()).then(|| view! { <Breakdown score=ending.score /> })}
                <div class="menu">
                    <a class="button primary" href=Route::Shelf.href()>{t!("menu-cases")}</a>
                    <button class="button" on:click=move |_| restarting.set(true)>{t!("menu-restart")}</button>
                    <Record />
                </div>
            </aside>
            <Confirm open=restarting title=t!("menu-restart") warning=t!("menu-restart-warning")
                on_yes=move || reopen.afresh(session) />
        </main>
    })
}

#[component]
fn Revealed(truth: Truth, is_caught: bool) -> impl IntoView {
    let mood = if is_caught { Mood::Hurt } else { Mood::Smug };
    let culprits = truth.culprits.into_iter().map(|(person, motive)| {
        view! { <div class="culprit"><Face portrait=person.portrait mood /><p><b>{person.name}</b>{motive}</p></div> }
    });
    let has_evidence = !truth.key_evidence.is_empty();
    let evidence = truth.key_evidence.into_iter().map(|(name, is_found)| {
        let mark = if is_found { t!("ending-found") } else { t!("ending-missed") };
        view! { <li><span class="caption" class:missed=!is_found>{mark}</span><span>{name}</span></li> }
    });
    view! {
        <section class="truth">
            <h2 class="caption" tabindex="-1">{t!("ending-truth")}</h2>
            {culprits.collect_view()}
            <Paragraphs text=truth.explanation />
            <h2 class="caption" hidden=!has_evidence>{t!("ending-key-evidence")}</h2>
            <ul class="key-evidence">{evidence.collect_view()}</ul>
        </section>
    }
}

#[component]
fn Breakdown(score: Option<Score>) -> impl IntoView {
    let parts = score.iter().flat_map(Score::parts).map(|(part, tenths, most)| {
        let name = t!("score-part", part = part);
        view! {
            <tr>
                <th scope="row">{name}<progress max=most * 10 value=tenths aria-hidden="true"></progress></th>
                <td>{t!("score-out-of", points = lang::points(tenths), most = most)}</td>
            </tr>
        }
    });
    let penalty = score.filter(|score| score.penalty > 0).map(|score| {
        view! { <tr class="warning"><th scope="row">{t!("score-penalty")}</th><td>{format!("−{}", score.penalty)}</td></tr> }
    });
    view! {
        <h2 class="caption">{t!("score-heading")}</h2>
        <p class="total"><b>{score.map_or(0, |score| score.total)}</b>{t!("score-of-hundred")}</p>
        <table class="score"><tbody>{parts.collect_view()}{penalty}</tbody></table>
    }
}
