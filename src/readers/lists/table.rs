//! A table with a row for each item: CSV, cells copied from a spreadsheet, or a Markdown table.

use super::columns::Column;
use super::details::{self, Detail, Scope, coin_named, count};
use super::person::{Person, Tally};
use super::spelling::folded;
use super::thing::Thing;
use super::{heading, nesting, things};
use crate::error::Result;
use crate::input::{UnknownKeys, Value, decode, is_among};
use crate::limits;
use crate::messages::Problem;
use crate::model::{Amount, Kind, Price, Weight, WeightUnit};
use crate::rules::Ruleset;
use csv::{ReaderBuilder, StringRecord, Trim};
use rustc_hash::FxHashMap;
use serde_json::json;

/// The headings are looked for among this many rows.
const MOST_TITLE_ROWS: usize = 30;
const TOTALS: &[&str] = &["total", "totals", "subtotal", "sum", "grand total", "total weight", "summe", "gesamt"];
const BLANKS: &[&str] = &["", "-", "–", "—", "n/a", "na", "none", "null"];

/// Each row with the number of its line.
fn rows_of(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    reader.into_records().flatten().map(|row| {
        // A row's position is that of the empty lines before it.
        let (line, byte) = row.position().map_or((0, 0), |own| (own.line() as usize, own.byte() as usize));
        (line + text.as_bytes().iter().skip(byte).take_while(|byte| **byte == b'\n').count(), row)
    })
}

/// `None` if the text has no row of headings, and so is no table.
pub fn read(text: &str, rules: &Ruleset) -> Option<Result<Vec<Person>>> {
    let headed = |delimiter| {
        let mut first_rows = rows_of(text, delimiter).take(MOST_TITLE_ROWS).enumerate();
        first_rows.find_map(|(at, (_, row))| Some((at, delimiter, Column::all(row.iter().take(100), rules.unit)?, row)))
    };
    let (at, delimiter, columns, headings) = b"\t;,|".iter().find_map(|delimiter| headed(*delimiter))?;
    let mut table = Table {
        columns,
        headings,
        rules,
        people: Vec::new(),
        positions: FxHashMap::default(),
        present: None,
        tally: Tally::default(),
    };
    let read = rows_of(text, delimiter).enumerate().try_for_each(|(position, (line, row))| {
        let read = |()| if position < at { table.read_title(&row, line) } else { table.read_row(&row, line) };
        limits::check_line(row.as_slice(), line).and_then(read).map_err(|error| error.on_line(line))
    });
    Some(read.and_then(|()| table.people.into_iter().map(nesting::put_in_containers).collect()))
}

struct Table<'r> {
    columns: Vec<Column>,
    headings: StringRecord,
    rules: &'r Ruleset,
    people: Vec<Person>,
    /// By the letters of their names.
    positions: FxHashMap<String, usize>,
    /// The position of the member whom a row with no name goes on with.
    present: Option<usize>,
    tally: Tally,
}

impl Table<'_> {
    /// A sheet for one character may have their name and Strength above its headings.
    fn read_title(&mut self, row: &StringRecord, line: usize) -> Result<()> {
        let title = row.iter().filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ");
        if !self.columns.contains(&Column::Member)
            && heading::read(&title, self.rules).is_ok_and(|(person, _)| person.has_details())
        {
            self.turn_to(&title, line)?;
        }
        Ok(())
    }

    fn turn_to(&mut self, name: &str, line: usize) -> Result<usize> {
        let (person, rest) = heading::read(name, self.rules)?;
        let person = Person {
            line,
            name: if rest.is_empty() || person.has_details() { person.name } else { name.into() },
            ..person
        };
        let position = *self.positions.entry(letters(&person.name)).or_insert_with(|| {
            self.people.push(person);
            self.people.len() - 1
        });
        Ok(*self.present.insert(position))
    }

    fn read_row(&mut self, row: &StringRecord, line: usize) -> Result<()> {
        let cells: Vec<_> =
            self.columns.iter().copied().zip(row).filter(|(column, cell)| !is_blank(*column, cell)).collect();
        let cell = |wanted| cells.iter().find(|(column, _)| *column == wanted).map(|(_, cell)| *cell);
        let (member, name) = (cell(Column::Member), cell(Column::Item));
        let is_total = cells
            .first()
            .map(|(_, first)| *first)
            .into_iter()
            .chain(name)
            .any(|own| is_among(own.trim_end_matches(':'), TOTALS));
        if is_total || row.iter().eq(&self.headings) || !row.as_slice().contains(char::is_alphanumeric) {
            return Ok(());
        }
        self.check_cells(row)?;
        let position = match self.present {
            Some(present) if member.is_none_or(|name| self.people.get(present).is_some_and(|own| own.name == name)) => {
                present
            }
            _ => self.turn_to(member.unwrap_or_default(), line)?,
        };
        let mut things = name.map_or(Ok(Vec::new()), |name| self.read_things(name, &cells))?;
        // A bare number under Armour is its class.
        for (_, more) in cells.iter().filter(|(column, text)| *column == Column::MoreItems && count(text).is_err()) {
            things.extend(things::read_after_name(more, self.rules)?);
        }
        self.tally.add(things.len(), self.people.len())?;
        let Some(person) = self.people.get_mut(position) else { return Ok(()) };
        for &(column, text) in &cells {
            match column {
                Column::Score(score) => person.set_score(score, text, self.rules)?,
                Column::Coins(coin) => person.set_coins(count(text)?, coin, text)?,
                Column::Quantity | Column::Size(_, Scope::Unsaid | Scope::Each) if name.is_none() && text != "0" => {
                    return Err(Problem::RowHasNoItem.in_words(text));
                }
                _ => {}
            }
        }
        let container = cell(Column::Container).map(folded);
        person.things.extend(things.into_iter().map(|thing| Thing { container: container.clone(), ..thing }));
        Ok(())
    }

    /// Refuses a row of which something would be missed.
    fn check_cells(&self, row: &StringRecord) -> Result<()> {
        if let Some(extra) = row.iter().skip(self.columns.len()).find(|cell| !cell.is_empty()) {
            return Err(Problem::MoreCellsThanColumns.in_words(extra));
        }
        let has_size = self.columns.iter().any(|column| matches!(column, Column::Size(..)));
        let may_be_load = !has_size || !self.columns.contains(&Column::Quantity);
        for (position, ((column, cell), heading)) in self.columns.iter().zip(row).zip(&self.headings).enumerate() {
            let is_row_number = position == 0 && heading.is_empty();
            if cell.contains('\n')
                && (cell.lines().count() > 9
                    || !matches!(column, Column::Notes | Column::Description | Column::Unknown))
            {
                return Err(Problem::UnclosedQuote.in_words(cell.lines().next().unwrap_or_default()));
            } else if *column == Column::Unknown && may_be_load && !is_row_number && count(cell).is_ok() {
                return Err(Problem::UnknownColumn.in_words(if heading.is_empty() { cell } else { heading }));
            }
        }
        Ok(())
    }

    fn read_things(&self, name: &str, cells: &[(Column, &str)]) -> Result<Vec<Thing>> {
        let is_described = |column: &Column| matches!(column, Column::Quantity | Column::Size(..));
        // With no such columns, a cell may list all that a member has.
        if !self.columns.iter().any(is_described) {
            return things::read(name, self.rules);
        }
        let mut thing = match Detail::parse(name, self.rules.unit) {
            Ok(Some(Detail::Money(count, coin))) => Thing::coins(count, coin),
            _ => Thing::parse(name, self.rules).unwrap_or_else(|_| Thing::named(name)),
        };
        let mut sizes = Vec::new();
        for &(column, text) in cells {
            match column {
                Column::Quantity => {
                    // `20 arrows` twice over are 40, but with a quantity of 20 they are those same 20.
                    let lots = quantity(text)?;
                    thing.count = Some(thing.count.filter(|each| *each != lots).unwrap_or(Amount::ONE) * lots);
                }
                Column::Size(one, scope) => sizes.push((size(text, one)?, scope, text)),
                Column::Price(coin) => {
                    let is_bare = !text.contains(char::is_alphabetic);
                    thing.price = details::price(text)
                        .ok()
                        .map(|price| Price { coin: if is_bare { coin } else { price.coin }, ..price });
                }
                Column::Kind => thing.fields.extend(
                    word::<Kind>(text).or(word(text.trim_end_matches('s'))).ok().map(|kind| ("kind", json!(kind))),
                ),
                Column::Switch(key) => thing.fields.push((key, is_ticked(text)?.into())),
                Column::Container => {
                    if let Ok(Some(Detail::Field(key, value))) = Detail::parse(text, self.rules.unit) {
                        thing.fields.push((key, value));
                    }
                }
                _ => {}
            }
        }
        thing.coin = thing.coin.or(coin_named(&thing.name));
        thing.size = self.size_of(&thing, &sizes)?.or(thing.size);
        Ok(vec![thing])
    }

    /// Of a row's sizes, those in what the rules count. A total settles what the other is for.
    fn size_of(&self, thing: &Thing, sizes: &[(Weight, Scope, &str)]) -> Result<Option<(Weight, Scope)>> {
        let is_ours = |size: &Weight| {
            matches!(size.unit, WeightUnit::In(unit) if unit.is_counted()) == self.rules.unit.is_counted()
        };
        let has_ours = sizes.iter().any(|(size, ..)| is_ours(size));
        let find = |is_total| {
            sizes.iter().find(|(size, scope, _)| (*scope == Scope::Total) == is_total && is_ours(size) == has_ours)
        };
        let (Some(&(one, scope, _)), Some(&(total, _, text))) = (find(false), find(true)) else {
            // A formula over a blank weight gives a total of 0.
            let total = find(true).filter(|(total, ..)| total.amount.is_positive());
            return Ok(find(false).or(total).map(|(size, scope, _)| (*size, *scope)));
        };
        let is_near = |amount: Amount| (amount.to_f64() - total.amount.to_f64()).abs() <= 0.5;
        match thing.count.unwrap_or(Amount::ONE) {
            count if is_near(one.amount * count) || total.amount.is_zero() => Ok(Some((one, Scope::Each))),
            _ if is_near(one.amount) && scope == Scope::Unsaid => Ok(Some((one, Scope::Total))),
            _ => Err(Problem::TotalDisagrees.in_words(text)),
        }
    }
}

/// `fighter` and `Fighter.` are one member.
fn letters(name: &str) -> String {
    folded(name).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// A dash for a weight means that it is negligible, and elsewhere that there is nothing to say.
fn is_blank(column: Column, cell: &str) -> bool {
    is_among(cell, BLANKS) && !(matches!(column, Column::Size(..)) && cell.chars().count() == 1)
}

fn quantity(text: &str) -> Result<Amount> {
    count(text.trim_matches(['x', 'X', '×', ' ']))
}

fn is_ticked(text: &str) -> Result<bool> {
    if is_among(text, &["n"]) { Ok(false) } else { Ok(is_among(text, &["x", "y", "✓", "✔"]) || word(text)?) }
}

/// `one` is what a bare 1 stands for.
fn size(text: &str, one: Weight) -> Result<Weight> {
    match details::weight(text)? {
        size if size.unit != WeightUnit::Bare => Ok(size),
        size if one.unit == WeightUnit::Bare && size.amount.is_positive() => {
            Err(Problem::WeightNeedsUnit.in_words(text))
        }
        size => Ok(one.times(size.amount)),
    }
}

fn word<'t, T: serde::Deserialize<'t>>(text: &'t str) -> Result<T> {
    decode(Value::Text(text), UnknownKeys::Refuse).map_err(|error| error.found(crate::error::Found::text(text)))
}
