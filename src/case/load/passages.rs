//! Cutting a document into passages: its fields, paragraphs, rows, messages and stamp.

use super::{Field, Record, documents::party};
use crate::case::{
    Cell, Column, DocumentKind, Form, Names, Party, Passage, Place, Reading, sheet,
    text::{fingerprint, fold, suggest},
};

pub fn read(document: Record, kind: DocumentKind, names: &Names) -> (Vec<Column>, Vec<Passage>) {
    let passage = |form: Form, text: String| {
        let mut open = reading(text, names);
        if let Form::Message { from, .. } = &form {
            open.mentions.extend(from.iter().filter_map(Party::entity).cloned());
        }
        Passage { hash: fingerprint(&open.text), form, open, revealed: None }
    };
    let fields = document.get("fields").pairs().map(|(_, field)| {
        let values =
            if field.is_list() { field.items().map(Field::verbatim).collect() } else { vec![field.verbatim()] };
        let (label, value) = (field.name.to_owned(), values.join(", "));
        let text = format!("{label}: {value}");
        passage(Form::Field { label, value }, text)
    });
    let body = document.get("body").items().filter_map(Field::text).flat_map(paragraphs);
    let body: Vec<Passage> = body.map(|text| passage(Form::Paragraph, text)).collect();
    let messages =
        document.get("messages").records("a message", &["from", "at", "text"]).into_iter().filter_map(|message| {
            let form = Form::Message { from: party(message.get("from")), at: message.get("at").verbatim().to_owned() };
            Some(passage(form, message.need("text").prose()?))
        });
    let stamp = document.get("stamp").prose().map(|text| passage(Form::Stamp, text));
    let (columns, rows) = table(document.get("table"), names).unwrap_or_default();

    use DocumentKind::{Chat, Contract, Email, ItTicket, MeetingNotes};
    let middle =
        if matches!(kind, Email | Chat | ItTicket | MeetingNotes | Contract) { [body, rows] } else { [rows, body] };
    (columns, fields.chain(middle.into_iter().flatten()).chain(messages).chain(stamp).collect())
}

/// The paragraphs of an object's text.
pub fn of_text(text: &str, names: &Names) -> Vec<Passage> {
    let passage = |text: String| Passage {
        hash: fingerprint(&text),
        form: Form::Paragraph,
        open: reading(text, names),
        revealed: None,
    };
    paragraphs(text).into_iter().map(passage).collect()
}

fn reading(text: String, names: &Names) -> Reading {
    Reading { folded: fold(&text), mentions: names.mentioned(&text).collect(), text }
}

fn paragraphs(body: &str) -> Vec<String> {
    let lines: Vec<&str> = body.lines().map(str::trim_end).collect();
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect()
}

fn table(field: Field, names: &Names) -> Option<(Vec<Column>, Vec<Passage>)> {
    let table = field.record("a table", &["columns", "hidden", "rows"])?;
    let headings = table.need("columns").some_items().map(Field::verbatim);
    let mut columns: Vec<Column> =
        headings.map(|heading| Column { heading: heading.to_owned(), hidden: false }).collect();
    for hidden in table.get("hidden").items() {
        let heading = hidden.verbatim();
        match columns.iter_mut().find(|column| fold(&column.heading) == fold(heading)) {
            Some(column) => column.hidden = true,
            None => {
                let hint = suggest(heading, columns.iter().map(|column| column.heading.as_str()));
                hidden.error("unknown-id", format!("no column is called `{heading}`"), hint);
            }
        }
    }

    let rows: Vec<Field> = table.get("rows").items().collect();
    if rows.len().saturating_mul(columns.len()) > 1_000_000 {
        field.error("too-big", "this table has more than the limit of 1,000,000 cells", "split it");
        return None;
    }
    let typed: Vec<Vec<String>> = rows.iter().map(|row| cells(*row, columns.len())).collect();
    let results = sheet::compute(&typed).unwrap_or_else(|((row, column), why)| {
        let cell = rows[row].items().nth(column).unwrap_or(rows[row]);
        let message = format!("the formula `{}` cannot be worked out: {why}", typed[row][column]);
        cell.error("bad-formula", message, "cells are named as in `D1`, where row 1 is the first under the headings");
        Default::default()
    });

    let passages = typed.iter().enumerate().map(|(row, typed)| {
        let cells = typed.iter().enumerate().map(|(column, text)| match results.get(&(row, column)) {
            Some(result) => Cell { text: result.to_string(), formula: Some(text.clone()) },
            None => Cell { text: text.clone(), formula: None },
        });
        let cells: Vec<Cell> = cells.collect();
        let read = |revealed: bool| {
            let shown = cells
                .iter()
                .zip(&columns)
                .filter(|(cell, column)| !cell.text.is_empty() && (revealed || !column.hidden));
            reading(shown.map(|(cell, _)| cell.text.as_str()).collect::<Vec<_>>().join(" · "), names)
        };
        let (open, revealed) = (read(false), columns.iter().any(|column| column.hidden).then(|| read(true)));
        Passage { hash: fingerprint(&typed.join("\t")), open, revealed, form: Form::Row(cells) }
    });
    let passages = passages.collect();
    Some((columns, passages))
}

/// A row's cells as typed, with empty ones added to make up the width.
fn cells(row: Field, width: usize) -> Vec<String> {
    let mut cells: Vec<String> = row.items().map(|cell| cell.verbatim().to_owned()).collect();
    if cells.len() > width && width > 0 {
        let message = format!("this row has {} cells, and the table has {width} columns", cells.len());
        row.error("row-too-long", message, "put a cell that holds a comma in double quotes, as in \"$1,200.50\"");
    }
    cells.resize(width, String::new());
    cells
}

pub fn row_places<'a>(document: Record<'a>) -> impl Iterator<Item = &'a Place> {
    document.get("table").member("rows").into_iter().flat_map(Field::items).map(|row| row.place)
}
