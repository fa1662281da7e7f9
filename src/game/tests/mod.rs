//! Properties of any game. The rules, one by one, are tested through the console in `tests/`.

mod board;
mod bot;
mod guesser;
mod hints;
mod pupil;
mod site;
mod voice;

use std::sync::Arc;

use proptest::prelude::*;

use super::{Command, Game};
use crate::{
    case::Case,
    testing::{break_escape, case, retired, seeded},
};

thread_local! {
    static CASES: [Arc<Case>; 3] = [retired("mallory"), case("docs/example"), case("docs/audit")];
}

/// Plays one game straight through, and a twin that is saved and loaded before a third of its moves.
fn play_at_random(case: &Arc<Case>, seed: u64, moves: usize) -> Game {
    let mut bot = bot::Bot::new(seed);
    let mut game = Game::new(case.clone(), seed);
    let mut twin = Game::new(case.clone(), seed);
    for _ in 0..moves {
        if bot.below(3) == 0 {
            let (loaded, notices) = Game::load(case.clone(), &twin.save()).unwrap();
            assert_eq!(notices, []);
            assert_eq!(loaded.state, twin.state);
            twin = loaded;
        }
        let command = bot.command(&game);
        let before = game.state.clone();
        let result = game.apply(command.clone());
        assert_eq!(twin.apply(command.clone()), result, "{command:?}");
        assert_eq!(twin.state, game.state, "{command:?}");
        assert!(result.is_ok() || game.state == before, "the refusal of {command:?} changed the game");
        assert!(before.clues().is_subset(&game.state.clues()), "{command:?} lost a clue");
        assert!(before.documents.keys().all(|id| game.state.documents.contains_key(id)));
        assert!(game.state.people.values().all(|person| (0..=100).contains(&person.trust)));
        if let Some(room) = case.site.rooms.get(&game.state.site.room) {
            let scene = game.scene();
            assert!(scene.people.iter().chain([&scene.player]).all(|figure| room.floor.is_free(figure.at.tile())));
        }
    }
    assert_eq!(twin.view(), game.view());
    game
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_commands_never_panic_and_saving_changes_nothing(seed: u64) {
        CASES.with(|cases| cases.iter().for_each(|case| drop(play_at_random(case, seed, 250))));
    }

    #[test]
    fn a_damaged_save_is_refused_or_plays_on(seed: u64) {
        let case = CASES.with(|cases| cases[1].clone());
        let save = play_at_random(&case, seed, 80).save().into_bytes();
        let mut bot = bot::Bot::new(seed);
        for _ in 0..60 {
            let mut damaged = save.clone();
            damaged[bot.below(save.len())] = b"019ax-"[bot.below(6)];
            if let Ok((mut game, _)) = Game::load(case.clone(), &String::from_utf8_lossy(&damaged)) {
                (0..10).for_each(|_| _ = game.apply(bot.command(&game)));
                prop_assert!(Game::load(case.clone(), &game.save()).is_ok());
            }
        }
    }
}

#[test]
#[ignore = "needs OFFICE_DETECTIVE_DATA"]
fn break_escapes_scenarios_survive_random_play() {
    for case in break_escape() {
        (0..3).for_each(|seed| drop(play_at_random(&case, seed, 200)));
    }
}

#[test]
fn random_play_gets_far_enough_to_mean_something() {
    let case = retired("mallory");
    let games: Vec<Game> = (0..6).map(|seed| play_at_random(&case, seed, 700)).collect();
    assert!(games.iter().any(|game| !game.state.attempts.is_empty()));
    assert!(games.iter().any(|game| game.state.site.visited.len() >= 3 && !game.state.site.carried.is_empty()));
    assert!(games.iter().any(|game| game.state.clues().len() >= 8));
    assert!(games.iter().any(|game| game.state.people.values().any(|person| person.history.len() > 10)));
}

#[test]
fn the_view_is_the_same_whatever_the_solution_and_the_clues() {
    let case = retired("mallory");
    let mut other = Case::clone(&case);
    other.solution.culprits = ["kit".into()].into();
    other.solution.key_evidence.clear();
    other.clues.values_mut().for_each(|clue| clue.found_in.clear());
    let views = [case, Arc::new(other)].map(|case| {
        let mut game = Game::new(case, 1);
        (0..6).for_each(|number| _ = game.apply(Command::Pin("invoice_4521".into(), number)).unwrap());
        (game.state.clues().len(), game.view())
    });
    assert_ne!(views[0].0, views[1].0);
    assert_eq!(views[0].1, views[1].1);
}

#[test]
fn a_search_finds_the_same_however_much_of_the_index_was_ready() {
    let case = retired("mallory");
    let found = |slices: usize| {
        let game = Game::new(case.clone(), 1);
        let has_more = (0..slices).all(|_| game.warm_up());
        (game.search("invoice from Maureen", 20, |_| true), has_more)
    };
    let (unready, _) = found(0);
    assert!(!unready.is_empty());
    for slices in [1, 2, 5] {
        assert_eq!(found(slices), (unready.clone(), true));
    }
    assert_eq!(found(10_000), (unready, false));
}
