//! The player's place, kept in the address so that Back and reload find it.

use leptos::{ev, prelude::*};

use super::browser;
use crate::case::{CaseId, DocumentId, EntityId};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Shelf,
    Case(CaseId, Page),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Page {
    /// Wherever the game has got to.
    #[default]
    Resume,
    Briefing,
    Inbox,
    /// With a passage to show.
    Document(DocumentId, Option<usize>),
    Mentions(EntityId),
    Notebook,
    Site,
    Witnesses(Option<EntityId>),
    Board,
    Report,
    Client,
    Ending,
}

impl Route {
    fn parse(hash: &str) -> Self {
        let hash = js_sys::decode_uri_component(hash).map(String::from).unwrap_or_default();
        let parts: Vec<&str> = hash.trim_start_matches('#').split('/').filter(|part| !part.is_empty()).collect();
        let ["case", id, page @ ..] = parts.as_slice() else { return Self::Shelf };
        let page = match *page {
            ["briefing"] => Page::Briefing,
            ["dossier"] => Page::Inbox,
            ["dossier", id] => Page::Document(id.into(), None),
            ["dossier", id, passage] => Page::Document(id.into(), passage.parse().ok()),
            ["name", id] => Page::Mentions(id.into()),
            ["notebook"] => Page::Notebook,
            ["site"] => Page::Site,
            ["witnesses"] => Page::Witnesses(None),
            ["witnesses", id] => Page::Witnesses(Some(id.into())),
            ["board"] => Page::Board,
            ["report"] => Page::Report,
            ["client"] => Page::Client,
            ["ending"] => Page::Ending,
            _ => Page::Resume,
        };
        Self::Case((*id).into(), page)
    }

    pub fn href(&self) -> String {
        let Self::Case(id, page) = self else { return "#/".into() };
        let page = match page {
            Page::Resume => String::new(),
            Page::Briefing => "/briefing".into(),
            Page::Inbox => "/dossier".into(),
            Page::Document(id, None) => format!("/dossier/{id}"),
            Page::Document(id, Some(passage)) => format!("/dossier/{id}/{passage}"),
            Page::Mentions(id) => format!("/name/{id}"),
            Page::Notebook => "/notebook".into(),
            Page::Site => "/site".into(),
            Page::Witnesses(None) => "/witnesses".into(),
            Page::Witnesses(Some(id)) => format!("/witnesses/{id}"),
            Page::Board => "/board".into(),
            Page::Report => "/report".into(),
            Page::Client => "/client".into(),
            Page::Ending => "/ending".into(),
        };
        format!("#/case/{id}{page}")
    }
}

#[derive(Clone, Copy)]
pub struct Router {
    pub route: RwSignal<Route>,
}

impl Router {
    pub fn start() -> Self {
        let current = || Route::parse(&location().hash().unwrap_or_default());
        let route = RwSignal::new(current());
        browser::listen(ev::hashchange, move |_| route.set(current()));
        Self { route }
    }

    pub fn go(self, route: Route) {
        location().set_hash(&route.href()).ok();
        self.route.set(route);
    }

    /// Goes there without leaving a step for Back.
    pub fn redirect(self, route: Route) {
        location().replace(&route.href()).ok();
        self.route.set(route);
    }
}
