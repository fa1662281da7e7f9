//! The formulas in a table, worked out exactly when the case loads.

mod amount;
mod formula;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

pub use amount::Amount;
use formula::{Address, Cells, Stop};

/// How many cells one table's formulas may read in all.
const MAX_READS: usize = 2_000_000;

/// A column's letters: `A`, `B`, … `AA`.
pub fn letters(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    if column < 26 { letter.to_string() } else { format!("{}{letter}", letters(column / 26 - 1)) }
}

fn name((row, column): Address) -> String {
    format!("{}{}", letters(column), row + 1)
}

/// The result of each formula by its row and column, or the first broken one and why.
pub fn compute(rows: &[Vec<String>]) -> Result<BTreeMap<Address, Amount>, (Address, String)> {
    let mut sheet = Sheet { rows, results: BTreeMap::new(), reads: 0 };
    let cells = rows.iter().enumerate().flat_map(|(row, cells)| (0..cells.len()).map(move |column| (row, column)));
    // A stack, not recursion: a running balance makes a chain as long as the table.
    let mut stack: Vec<Address> = cells.rev().collect();
    let mut waiting = BTreeSet::new();
    while let Some(cell) = stack.pop() {
        let Some(text) = sheet.unworked(cell) else { continue };
        match formula::evaluate(text, &mut sheet) {
            Ok(amount) => {
                sheet.results.insert(cell, amount);
                waiting.remove(&cell);
            }
            Err(Stop::Broken(why)) => return Err((cell, why)),
            Err(Stop::Waiting(needed)) => {
                waiting.insert(cell);
                if let Some(circle) = needed.iter().find(|cell| waiting.contains(cell)) {
                    return Err((cell, format!("it depends on its own result, through {}", name(*circle))));
                }
                stack.push(cell);
                stack.extend(needed.into_iter().rev());
            }
        }
    }
    Ok(sheet.results)
}

struct Sheet<'a> {
    rows: &'a [Vec<String>],
    results: BTreeMap<Address, Amount>,
    reads: usize,
}

impl<'a> Sheet<'a> {
    fn unworked(&self, cell: Address) -> Option<&'a str> {
        self.rows[cell.0][cell.1].strip_prefix('=').filter(|_| !self.results.contains_key(&cell))
    }
}

impl Cells for Sheet<'_> {
    fn numbers(&mut self, from: Address, to: Address, strict: bool) -> Result<Vec<Amount>, Stop> {
        let (mut numbers, mut needed) = (Vec::new(), Vec::new());
        for cell in (from.0..=to.0).flat_map(|row| (from.1..=to.1).map(move |column| (row, column))) {
            self.reads += 1;
            if self.reads > MAX_READS {
                return Err(Stop::Broken(format!(
                    "the table's formulas read more than the limit of {MAX_READS} cells"
                )));
            }
            let Some(text) = self.rows.get(cell.0).and_then(|row| row.get(cell.1)) else {
                return Err(Stop::Broken(format!("{} is outside the table", name(cell))));
            };
            if self.unworked(cell).is_some() {
                needed.push(cell);
            } else if let Some(amount) = self.results.get(&cell).copied().or_else(|| Amount::parse(text)) {
                numbers.push(amount);
            } else if (strict && !text.is_empty()) || looks_numeric(text) {
                return Err(Stop::Broken(format!(
                    "{} holds `{text}`, which is not a number like 1,200.50",
                    name(cell)
                )));
            }
        }
        if needed.is_empty() { Ok(numbers) } else { Err(Stop::Waiting(needed)) }
    }
}

/// Whether skipping this cell as text would quietly lose an amount, such as `1.200,50` or `93 USD`.
fn looks_numeric(text: &str) -> bool {
    let bare = text.trim_matches(|c: char| c.is_ascii_uppercase() || !c.is_alphanumeric());
    !bare.is_empty() && bare.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || ".,'".contains(c))
}
