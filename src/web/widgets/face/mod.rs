//! Portraits: flat shapes on a 200 by 220 sheet, built from a person's parts and mood.

mod clothes;
mod expression;
mod head;

use leptos::prelude::*;

use crate::case::{Mood, Portrait};

const DARK: &str = "#1b1c22";

/// A path that is filled or, with a width, stroked.
struct Shape {
    path: String,
    colour: &'static str,
    width: Option<f32>,
}

fn fill(colour: &'static str, path: impl Into<String>) -> Shape {
    Shape { path: path.into(), colour, width: None }
}

fn stroke(colour: &'static str, width: f32, path: impl Into<String>) -> Shape {
    Shape { path: path.into(), colour, width: Some(width) }
}

fn oval(x: f32, y: f32, rx: f32, ry: f32) -> String {
    format!("M{} {y}a{rx} {ry} 0 1 0 {} 0a{rx} {ry} 0 1 0 {} 0Z", x - rx, 2.0 * rx, -2.0 * rx)
}

fn draw(shapes: Vec<Shape>) -> impl IntoView {
    let paths = shapes.into_iter().map(|Shape { path, colour, width }| {
        let (fill, stroke) = if width.is_some() { ("none", colour) } else { (colour, "none") };
        view! { <path d=path fill=fill stroke=stroke stroke-width=width /> }
    });
    paths.collect_view()
}

#[component]
pub fn Face(portrait: Portrait, #[prop(into, default = Mood::Neutral.into())] mood: Signal<Mood>) -> impl IntoView {
    view! {
        <svg class="face" viewBox="0 0 200 220" aria-hidden="true" data-mood={move || <&str>::from(mood.get())}>
            <g class="head">{draw(head::behind(portrait))}</g>
            {draw(clothes::body(portrait))}
            <g class="head">
                {draw(head::face(portrait))}
                <g class="eyes">{move || draw(expression::eyes(portrait, mood.get()))}</g>
                {draw(head::front(portrait))}
                <g>{move || draw(expression::features(portrait, mood.get()))}</g>
            </g>
        </svg>
    }
}
