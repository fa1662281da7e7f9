//! Rehearsing a story, to find the faults that show only when it runs.

use std::collections::{BTreeSet, VecDeque};

use crate::case::{
    Diagnostic, Story,
    ink::{Fault, ON_SHOW, Runner},
    text::nearest,
};

/// How many choices are tried from each starting knot.
const CHOICES_TRIED: usize = 200;

/// Plays each way into the story, with `holds` always false and then always true, and takes each
/// choice once. Other knots may need arguments, so they are only tried for running without end.
pub fn rehearse(story: &Story) -> Option<Diagnostic> {
    let compiled = &story.compiled;
    let knots = compiled.outline.knots.iter().map(|knot| (Some(knot.as_str()), knot.starts_with(ON_SHOW)));
    let mut starts = std::iter::once((story.entry.as_deref(), true)).chain(knots);
    let mut taken = BTreeSet::new();
    let mut runner = None;
    let (knot, fault) = starts.find_map(|(knot, is_way_in)| {
        let fault =
            [false, true].into_iter().find_map(|answer| explore(story, &mut runner, knot, answer, &mut taken).err())?;
        (is_way_in || fault == Fault::Endless).then_some((knot, fault))
    })?;

    let message = format!("the story `{}` fails after `{}`: {fault}", compiled.path(), knot.unwrap_or("its top"));
    let place = compiled.place_of_knot(knot.unwrap_or_default());
    Some(match &fault {
        Fault::Endless => {
            place.error("endless-story", message, "look for a knot that diverts back to itself with no choice between")
        }
        Fault::Error(why) => match why.split('\'').nth(1).filter(|_| why.contains("Variable")) {
            Some(name) => {
                let hint = nearest(name, compiled.outline.knots.iter().map(String::as_str));
                let hint = hint
                    .map_or(format!("declare it with `VAR {name} = …`"), |knot| format!("did you mean `{knot}`?"));
                compiled.place_of(name).error("ink", message, hint)
            }
            None => place.error("ink", message, "play that knot in Inky, or with `casekit ink`, to see where"),
        },
    })
}

/// `live` holds a runner and its first state for the next call, unless this one spends it.
fn explore(
    story: &Story,
    live: &mut Option<(Runner, String)>,
    knot: Option<&str>,
    answer: bool,
    taken: &mut BTreeSet<(bool, String)>,
) -> Result<(), Fault> {
    let fresh = || Runner::new(&story.compiled, 0).and_then(|runner| runner.save().map(|first| (runner, first)));
    let (mut runner, first) = live.take().map_or_else(fresh, Ok)?;
    runner.load(&first)?;
    runner.answer(story.questions.keys().map(|question| (question.clone(), answer)).collect())?;
    runner.go(knot)?;
    let mut untried = VecDeque::new();
    for _ in 0..CHOICES_TRIED {
        while runner.next_line()?.is_some() {}
        let (state, choices) = (runner.save()?, runner.choices());
        for (index, choice) in choices.into_iter().enumerate() {
            if taken.insert((answer, choice.text.clone())) {
                untried.push_back((state.clone(), choice.text, index));
            }
        }
        let Some((state, text, index)) = untried.pop_front() else { break };
        runner.load(&state)?;
        // Loading makes fallback choices visible, which can move the others along.
        runner.choose(runner.choices().iter().position(|choice| choice.text == text).unwrap_or(index))?;
    }
    *live = Some((runner, first));
    Ok(())
}
