//! Slow work, done in a second copy of the game so that the page stays responsive.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::browser;
use crate::{
    author::generate::{Manuscript, Order, Templates},
    case::{Diagnostic, Files},
    lang::t,
};

pub fn listed(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n")
}

/// With no order, the files are a case to check. With one, they are templates.
fn work(order: &str, bundle: &[u8]) -> Result<Vec<u8>, String> {
    let files = Files::from_bundle(bundle).unwrap_or_default();
    let Some(order) = Order::from_id(order) else {
        let problems: Vec<_> = crate::check(&files).iter().map(|it| (it.is_error(), it.to_string())).collect();
        return serde_json::to_vec(&problems).map_err(|error| error.to_string());
    };
    let made = Templates::read(files).and_then(|templates| Manuscript::write(&templates, &order)?.proven());
    made.map(|files| files.to_bundle()).map_err(|faults| listed(&faults))
}

/// The worker's side. It says when it is listening, and answers with bytes or with a text that says why not.
pub fn serve() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let answer = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let job = Array::from(&event.data());
        let result = work(&job.get(0).as_string().unwrap_or_default(), &Uint8Array::new(&job.get(1)).to_vec());
        page.post_message(&result.map_or_else(JsValue::from, |bytes| Uint8Array::from(bytes.as_slice()).into())).ok();
    });
    scope.set_onmessage(Some(answer.into_js_value().unchecked_ref()));
    scope.post_message(&JsValue::NULL).ok();
}

async fn next_message(worker: &Worker) -> Option<JsValue> {
    let message = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    Some(JsFuture::from(message).await.ok()?.unchecked_into::<MessageEvent>().data())
}

async fn start() -> Option<Worker> {
    let (folder, options) = (browser::element("html")?.get_attribute("data-app")?, WorkerOptions::new());
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&format!("{folder}worker.js"), &options).ok()?;
    next_message(&worker).await.map(|_| worker)
}

/// Where there can be no worker, as in some frames, the page does the work itself.
async fn run(order: &str, bundle: &[u8]) -> Result<Vec<u8>, String> {
    let Some(worker) = start().await else { return work(order, bundle) };
    worker.post_message(&Array::of2(&order.into(), &Uint8Array::from(bundle))).ok();
    let answer = next_message(&worker).await;
    worker.terminate();
    let answer = answer.ok_or_else(|| t!("worker-failed"))?;
    answer.as_string().map_or_else(|| Ok(Uint8Array::new(&answer).to_vec()), Err)
}

/// Each problem's text, with whether it is an error.
pub async fn check(files: &Files) -> Vec<(bool, String)> {
    run("", &files.to_bundle())
        .await
        .map_or_else(|why| vec![(true, why)], |json| serde_json::from_slice(&json).unwrap_or_default())
}

/// The files of a case that has been checked and proven.
pub async fn generate(order: &Order, templates: &Files) -> Result<Files, String> {
    Ok(Files::from_bundle(&run(&order.id(), &templates.to_bundle()).await?).unwrap_or_default())
}
