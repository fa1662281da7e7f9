//! `casekit` on a command line, and the game in a browser.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    office_detective::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    office_detective::web::main();
}
