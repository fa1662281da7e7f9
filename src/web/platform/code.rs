//! The second half of the player's code. A release fetches it only once a briefing has shown.
//! `scripts/split-module.js` says what is in it, and `public/app/halves.js` fetches it.

use std::pin::Pin;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::lang::t;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = fetchSecondHalf)]
    fn fetch_second_half() -> Promise;

    /// Whether all the code is there.
    #[wasm_bindgen(js_name = isCodeWhole)]
    pub fn is_whole() -> bool;
}

/// The error is for the player.
pub async fn fetch_rest() -> Result<(), String> {
    JsFuture::from(fetch_second_half()).await.map(drop).map_err(|_| t!("fetch-offline"))
}

/// Keeps the compiler from merging `work` into its caller, so that it can go into the second half.
#[inline(never)]
pub fn kept_apart<'a, T>(work: impl Future<Output = T> + 'a) -> Pin<Box<dyn Future<Output = T> + 'a>> {
    std::hint::black_box(Box::pin(work))
}
