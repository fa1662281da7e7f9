//! The list of cases by itself. It is a fraction of the game's size, and shows while the game is on its way.

fn main() {
    #[cfg(target_arch = "wasm32")]
    office_detective::web::lobby();
}
