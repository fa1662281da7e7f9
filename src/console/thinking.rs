//! Hints, the inner voice, the mentor's review and the review of a case, as text.

use super::layout::{list, page, section};
use crate::{
    game::{
        Hint,
        view::{CoachingView, Proof, Provenance, ReportView, Truth, View},
    },
    lang::{self, t},
};

/// Only its latest tier: the others have been printed already.
pub fn hint(hint: &Hint) -> String {
    let Some((tier, tip)) = hint.tips.iter().enumerate().next_back() else { return String::new() };
    let offer = hint.next_price.map(|price| t!("hint-buy", tier = lang::tier(tier + 1), price = price));
    let steps = tip.instructions.iter().map(|step| format!("  {}", lang::instruction(step)));
    let said = format!("{}: {}", lang::tier(tier), lang::tip(tier, tip));
    list([said].into_iter().chain(steps).chain(offer.map(|offer| t!("console-hint-again", offer = offer))))
}

pub fn coaching(step: &CoachingView) -> String {
    format!("{}: {}", t!("coach-step", number = step.number, of = step.of), step.text)
}

fn judged(text: &str, verdict: Option<bool>) -> String {
    let verdict = verdict.map(|believes| t!("voice-verdict", believes = believes.to_string()));
    lang::dotted([text.to_owned()].into_iter().chain(verdict))
}

pub fn log(view: &View) -> String {
    view.voice.as_ref().map_or_else(
        || t!("console-silent"),
        |voice| {
            let heading = lang::dotted([voice.name.clone(), t!("voice-trust", trust = voice.trust)]);
            let lines = voice.log.iter().zip(1_usize..).map(|(line, number)| {
                let said = lang::dotted([judged(&line.text, line.is_believed)].into_iter().chain(line.retort.clone()));
                if line.can_be_answered || line.retort.is_some() { format!("{number}. {said}") } else { said }
            });
            section(heading, lines)
        },
    )
}

pub fn review(report: &ReportView) -> String {
    let mut remarks: Vec<String> = report.review.iter().flatten().map(lang::remark).collect();
    remarks.extend(remarks.is_empty().then(|| t!("review-sound")));
    page([section(t!("mentor-name"), remarks), t!("review-left", count = report.drafts_left)])
}

fn proof(proof: &Proof) -> String {
    let mark = if proof.is_found { t!("ending-found") } else { t!("ending-missed") };
    let quote = match &proof.source {
        Provenance::Document { passages, .. } => passages.iter().find(|(_, shows)| *shows),
        _ => None,
    };
    let quote = quote.map(|(text, _)| t!("quoted", text = text.replace('\n', " ")));
    format!(
        "  {}",
        lang::dotted([format!("{} ({mark})", proof.name), lang::provenance(&proof.source)].into_iter().chain(quote))
    )
}

pub fn truth(truth: &Truth) -> String {
    let culprits =
        truth.culprits.iter().map(|(person, motive)| format!("{}. {}", person.name, motive.as_deref().unwrap_or("")));
    let steps =
        truth.steps.iter().flat_map(|(text, proofs)| text.lines().map(str::to_owned).chain(proofs.iter().map(proof)));
    let herrings = truth.red_herrings.iter().flat_map(|(herring, explanation, proofs)| {
        [format!("{}. {explanation}", herring.name.trim_end_matches('.'))].into_iter().chain(proofs.iter().map(proof))
    });
    let musings = truth.musings.iter().map(|line| {
        format!(
            "{}: {}",
            t!("ending-musing", kind = <&str>::from(line.kind), tier = line.tier),
            lang::dotted([judged(&line.text, line.verdict)].into_iter().chain(lang::refutation(line)))
        )
    });
    let marking = truth.marking.clone().parts().map(|(part, all)| {
        let lines =
            all.iter().map(|it| format!("{}: {}", t!("marking-mark", mark = <&str>::from(it.mark)), lang::marked(it)));
        section(t!("marking-part", part = part), lines)
    });
    page([
        list(culprits),
        truth.explanation.clone(),
        page(marking),
        section(t!("ending-steps"), steps.filter(|line| !line.is_empty())),
        section(t!("ending-herrings"), herrings),
        section(t!("ending-missed-clues", count = truth.missed.len()), truth.missed.clone()),
        section(t!("ending-unpinned-clues", count = truth.unpinned.len()), truth.unpinned.clone()),
        section(t!("ending-musings", name = &truth.voice), musings),
    ])
}
