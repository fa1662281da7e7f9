//! Choosing an LLM.

use leptos::{ev, prelude::*, task::spawn_local};
use strum::VariantArray;

use crate::{
    aria::llm::{Client, Provider, Settings, USUAL_CAP},
    lang::t,
    web::{fetch::Fetch, session::Llm, storage, widgets::Dialog},
};

#[component]
pub fn LlmSettings(open: RwSignal<bool>) -> impl IntoView {
    view! { <Dialog open title=t!("llm-title")><Form open /></Dialog> }
}

/// A key is for one host.
fn host(address: &str) -> Option<&str> {
    address.split('/').nth(2)
}

#[component]
fn Form(open: RwSignal<bool>) -> impl IntoView {
    let llm = expect_context::<Llm>().0;
    let blank = Settings {
        provider: Provider::default(),
        address: String::new(),
        model: String::new(),
        key: String::new(),
        cap: USUAL_CAP,
    };
    let before = StoredValue::new(llm.get_untracked().unwrap_or(blank));
    let Settings { provider, address, model, key, cap } = before.get_value();
    let (provider, [address, model, key, cap]) =
        (RwSignal::new(provider), [address, model, key, cap.to_string()].map(RwSignal::new));
    let keeps_key = RwSignal::new(storage::llm().is_some_and(|stored| !stored.key.is_empty()));
    let (outcome, testing) = (RwSignal::new(None::<String>), StoredValue::new_local(None::<Fetch>));
    on_cleanup(move || _ = testing.try_with_value(|fetch| fetch.as_ref().map(Fetch::cancel)));
    Effect::new(move || {
        let before = before.read_value();
        if host(&address.read()) != host(&before.address) && *key.read_untracked() == before.key {
            key.set(String::new());
        }
    });
    let settings = move || Settings {
        provider: provider.get(),
        address: address.get().trim().to_owned(),
        model: model.get().trim().to_owned(),
        key: key.get().trim().to_owned(),
        cap: cap.get().parse().unwrap_or(USUAL_CAP),
    };
    let test = move |_| {
        let Some(fetch) = Fetch::new() else { return };
        testing.write_value().replace(fetch.clone()).inspect(Fetch::cancel);
        outcome.set(Some(t!("llm-testing")));
        let client = Client::new(settings(), fetch, 0);
        spawn_local(async move {
            outcome.try_set(Some(
                client.test().await.map_or_else(|failure| client.explain(&failure), |()| t!("llm-works")),
            ));
        });
    };
    let choose = move |settings: Option<Settings>| {
        storage::store_llm(
            settings.clone().map(|it| if keeps_key.get() { it } else { Settings { key: String::new(), ..it } }),
        );
        llm.set(settings);
        open.set(false);
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        choose(Some(settings()));
    };
    let name = move || <&str>::from(provider.get());
    let options = Provider::VARIANTS.iter().map(|option| {
        let value = <&str>::from(option);
        view! { <option value=value selected={*option == provider.get_untracked()}>{t!("llm-provider-name", provider = value)}</option> }
    });
    let set_provider = move |event| provider.set(event_target_value(&event).parse().unwrap_or_default());
    view! {
        <form class="settings" on:submit=submit>
            <p class="dim">{t!("llm-why")}</p>
            <label>{t!("llm-provider")}<select on:change=set_provider>{options.collect_view()}</select></label>
            <label>
                {t!("llm-address")}
                <input type="url" required placeholder=move || t!("llm-address-like", provider = name()) bind:value=address />
            </label>
            <p class="dim">{move || t!("llm-advice", provider = name())}</p>
            <label>{t!("llm-model")}<input required autocapitalize="none" spellcheck="false" bind:value=model /></label>
            <Show when=move || provider.get() != Provider::Ollama>
                <label>{t!("llm-key")}<input type="password" autocomplete="off" bind:value=key /></label>
                <label class="tick"><input type="checkbox" bind:checked=keeps_key />{t!("llm-keep-key")}</label>
            </Show>
            <label>{t!("llm-cap")}<input type="number" required min="0" max="1000000000" bind:value=cap /></label>
            <p role="status">{outcome}</p>
            <div class="actions">
                <button class="button primary" type="submit">{t!("llm-use")}</button>
                <button class="button" type="button" on:click=test>{t!("llm-test")}</button>
                <button class="button" type="button" hidden=llm.read_untracked().is_none() on:click=move |_| choose(None)>{t!("llm-forget")}</button>
            </div>
        </form>
    }
}
