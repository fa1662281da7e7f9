fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32") {
        // A pointer to a function is a number. From this one up, `scripts/wasm-layout.js` can tell it from a size or a letter.
        println!("cargo::rustc-link-arg-bin=casekit=--table-base=33000");
    } else {
        // The native binary embeds the cases. The browser fetches them, so an edit to one recompiles nothing there.
        println!("cargo::rerun-if-changed=cases");
    }
}
