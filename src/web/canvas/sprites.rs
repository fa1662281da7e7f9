//! Figures drawn once and then stamped, which costs a small part of drawing them for each frame.

use wasm_bindgen::JsCast;

use super::{Pen, figure};
use crate::case::{Portrait, site::Tile};

/// The room that a figure needs, and where in it its position is.
const SIZE: (f64, f64) = (26.0, 50.0);
const ORIGIN: (f64, f64) = (13.0, 37.0);

/// Which way a figure is turned and which foot is forward, each from -1 to 1, and whether it faces away.
type Pose = (i8, i8, bool);

/// They are drawn at one zoom, so a new zoom needs new sprites.
#[derive(Default)]
pub struct Sprites {
    zoom: f64,
    drawn: Vec<(Portrait, Pose, Pen)>,
}

impl Sprites {
    pub fn new(zoom: f64) -> Self {
        Self { zoom, drawn: Vec::new() }
    }

    /// `stride` swings from -1 to 1 while they walk.
    pub fn stamp(
        &mut self,
        pen: &Pen,
        portrait: Portrait,
        (x, y): (f64, f64),
        facing: Tile,
        stride: f64,
    ) -> Option<()> {
        let length = f64::from(facing.0).hypot(f64::from(facing.1)).max(1.0);
        let is_away = f64::from(facing.1) / length < -0.6;
        let turn = if is_away { 0 } else { (f64::from(facing.0) / length).round() as i8 };
        let pose = (turn, stride.round() as i8, is_away);
        let known = self.drawn.iter().position(|(who, how, _)| *how == pose && *who == portrait);
        if known.is_none() {
            let sprite = Pen::new(leptos::prelude::document().create_element("canvas").ok()?.unchecked_into())?;
            sprite.fit(SIZE, ORIGIN, self.zoom, 1.0);
            figure::draw(&sprite, portrait, pose.0.into(), pose.1.into(), is_away);
            self.drawn.push((portrait, pose, sprite));
        }
        pen.stamp(&self.drawn[known.unwrap_or(self.drawn.len() - 1)].2, x - ORIGIN.0, y - ORIGIN.1);
        Some(())
    }
}
