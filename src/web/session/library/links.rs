//! Packs and shelves on other sites. Nothing is fetched from one unless the player asks.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::folder::Found;
use crate::{
    case::pack::{Export, MAX_PACK_BYTES, Pack},
    lang::t,
    ui::shelf::Shelf,
    web::platform::{browser, storage},
};

const SHELVES: &str = "shelves";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = fetchOutside)]
    fn fetch_outside(address: &str, limit: usize) -> Promise;
}

/// Those that the player has added.
pub fn shelves() -> Vec<Shelf> {
    storage::get(SHELVES).unwrap_or_default()
}

pub fn remove_shelf(address: &str) {
    let mut all = shelves();
    all.retain(|shelf| shelf.address != address);
    storage::set(SHELVES, &all);
}

fn keep_shelf(shelf: Shelf) -> Result<(), String> {
    let mut all = shelves();
    match all.iter_mut().find(|known| known.address == shelf.address) {
        Some(known) => *known = shelf,
        None => all.push(shelf),
    }
    storage::set(SHELVES, &all);
    if shelves() == all { Ok(()) } else { Err(t!("import-not-stored")) }
}

/// None if it was a shelf, which has been kept.
pub(super) async fn fetch(address: &str) -> Result<Option<Found>, String> {
    let reply = JsFuture::from(fetch_outside(address, MAX_PACK_BYTES)).await;
    let reply = Array::from(&reply.map_err(|error| t!("link-failed", why = browser::reason(&error)))?);
    let bytes = Uint8Array::new(&reply.get(1)).to_vec();
    if Export::of(&bytes) == Some(Export::Pack) {
        return Pack::read(address, &bytes).map(|files| Some(Found::Case(files))).map_err(|fault| fault.message);
    }
    keep_shelf(Shelf::read(&reply.get(0).as_string().unwrap_or_default(), &bytes)?).map(|()| None)
}
