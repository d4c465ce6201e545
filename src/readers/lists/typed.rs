//! A typed list: which lines begin a member, and what is inside what.

use super::person::{Person, Tally};
use super::thing::Thing;
use super::{heading, things};
use crate::catalogue::Catalogue;
use crate::error::Result;
use crate::input::is_among;
use crate::limits;
use crate::rules::Ruleset;

const BULLETS: &[char] =
    &['-', '*', '+', '•', '·', '◦', '▪', '▫', '‣', '●', '○', '■', '–', '—', '>', '☐', '☑', '\u{f0b7}', '\u{f0a7}'];

/// Lines of a character sheet that give a figure about its things, and list none.
const TOTALS: &[&str] = &[
    "total",
    "total weight",
    "total load",
    "weight carried",
    "load",
    "max load",
    "encumbrance",
    "capacity",
    "carrying capacity",
];
/// Before a colon, these begin a line about something else than things.
const OTHER_MATTERS: &[&str] = &[
    "spells",
    "cantrips",
    "proficiencies",
    "skills",
    "feats",
    "features",
    "languages",
    "class",
    "race",
    "background",
    "alignment",
    "note",
    "notes",
    "wishlist",
];

struct Line {
    text: String,
    /// How far in it stands. A bullet counts as a little further.
    indent: usize,
    is_title: bool,
    follows_blank: bool,
    /// It begins with `Name:`.
    is_a_name: bool,
}

fn without_bullet(text: &str) -> Option<&str> {
    let (mark, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    let is_numbered = mark.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok());
    // `-5 torches` and `+1 sword` have none.
    let tight =
        text.strip_prefix(BULLETS).filter(|rest| !(text.starts_with(['+', '-']) && rest.starts_with(char::is_numeric)));
    if is_numbered || text.starts_with("o\t") { Some(rest) } else { tight }
}

impl Line {
    fn is_about_other_matters(&self, rules: &Ruleset) -> bool {
        let Some((label, _)) = self.text.split_once(|c: char| c == ':' || c == '=' || c.is_numeric()) else {
            return false;
        };
        let label = label.trim();
        if is_among(label, &["player"]) {
            // `Player 1` and `Player: Ann, Str 12` are members.
            let is_a_label = self.text.get(label.len()..).is_some_and(|rest| rest.trim_start().starts_with([':', '=']));
            return is_a_label && !heading::read(&self.text, rules).is_ok_and(|(person, _)| person.has_strength());
        }
        is_among(label, TOTALS) || is_among(label, OTHER_MATTERS) && self.text.contains([':', '='])
    }

    fn of(raw: &str, follows_blank: bool) -> Option<Self> {
        let raw = raw.replace("**", "").replace("__", "");
        let text = raw.trim_start();
        let spaces: usize =
            raw.chars().take_while(|c| c.is_whitespace()).map(|space| if space == '\t' { 4 } else { 1 }).sum();
        let bulleted = without_bullet(text);
        let bare = bulleted.unwrap_or(text).trim_start_matches('#').trim();
        let bare = ["[ ]", "[x]", "[X]"].iter().find_map(|tick| bare.strip_prefix(tick)).unwrap_or(bare).trim();
        let named =
            bare.split_once(':').filter(|(label, _)| label.eq_ignore_ascii_case("name")).map(|(_, name)| name.trim());
        let struck_out = bare.strip_prefix("~~").map(|rest| format!("{} (lost)", rest.replace("~~", "")));
        // A rule across the page is as good as a blank line.
        bare.contains(char::is_alphanumeric).then(|| Self {
            text: struck_out.unwrap_or_else(|| named.unwrap_or(bare).into()),
            is_a_name: named.is_some(),
            indent: spaces * 2 + usize::from(bulleted.is_some()),
            is_title: text.starts_with('#'),
            follows_blank,
        })
    }
}

#[derive(Default)]
struct List {
    people: Vec<Person>,
    /// That of the last member's own line, and of their first item's.
    heading_indent: usize,
    item_indent: Option<usize>,
    /// The indent of each open container's line, and how deep its contents are.
    open: Vec<(usize, usize)>,
    /// The indent of a line about other matters, whose own list is passed over with it.
    passing_over: Option<usize>,
    tally: Tally,
}

impl List {
    fn begins_member(&self, line: &Line, person: &Person, rules: &Ruleset) -> bool {
        let is_item = || {
            let things = things::read(&line.text, rules);
            things.is_ok_and(|things| {
                things.first().is_none_or(|first| first.is_evident(rules) && first.name.len() <= person.name.len() + 1)
            })
        };
        let Some(last) = self.people.last() else {
            return person.has_details() || person.beast(rules).is_some() || !is_item();
        };
        let is_beast = || person.beast(rules).is_some() && !is_item();
        if line.indent > self.heading_indent {
            // Members may stand under a title.
            return last.is_only_a_title(rules) && person.has_strength();
        }
        let is_set_apart =
            line.is_title || line.follows_blank || self.item_indent.is_some_and(|indent| indent > line.indent);
        // Armour and magic items have a Strength too.
        let is_gear =
            Catalogue::of(rules).item(&person.name).is_some() && !line.follows_blank && line.text.contains('(')
                || person.name.to_lowercase().contains("strength");
        line.is_a_name || person.has_details() && !is_gear || is_beast() || is_set_apart && !is_item()
    }

    fn read_line(&mut self, line: &Line, number: usize, rules: &Ruleset) -> Result<()> {
        self.passing_over = self
            .passing_over
            .filter(|indent| *indent < line.indent)
            .or(line.is_about_other_matters(rules).then_some(line.indent));
        if self.passing_over.is_some() {
            return Ok(());
        }
        let is_plainly_an_item = line.indent > self.heading_indent && self.item_indent.is_some();
        if !is_plainly_an_item {
            let (person, items) = heading::read(&line.text, rules)?;
            // `Str 16` on a line of its own is about the member above it.
            if let Some(last) = self.people.last_mut().filter(|last| {
                person.name.is_empty() && person.has_details() && (last.things.is_empty() || !last.has_details())
            }) {
                person.fields.into_iter().try_for_each(|(key, value)| last.set(&key, value, &line.text))?;
                last.stats.extend(person.stats);
                return self.add(things::read_after_name(items, rules)?, 0);
            } else if person.name.is_empty() && items.is_empty() && !person.has_details() {
                return Ok(());
            } else if self.begins_member(line, &person, rules) {
                self.people.push(Person { line: number, ..person });
                (self.heading_indent, self.item_indent, self.open) = (line.indent, None, Vec::new());
                return self.add(things::read_after_name(items, rules)?, 0);
            }
        }
        let things = things::read(&line.text, rules)?;
        self.item_indent.get_or_insert(line.indent);
        self.open.retain(|(indent, _)| *indent < line.indent);
        let depth = self.open.last().map_or(0, |(_, depth)| *depth);
        // What stands further in goes in this line's last container. Coins and labels are none.
        let holds = things.iter().rfind(|thing| thing.depth == 0).is_some_and(|thing| thing.coin.is_none());
        self.open.push((line.indent, depth + usize::from(holds)));
        self.add(things, depth)
    }

    fn add(&mut self, things: Vec<Thing>, depth: usize) -> Result<()> {
        if self.people.is_empty() {
            self.people.push(Person::default());
        }
        self.tally.add(things.len(), self.people.len())?;
        limits::check_depth(depth + things.iter().map(|thing| thing.depth).max().unwrap_or_default())?;
        if let Some(person) = self.people.last_mut() {
            person.things.extend(things.into_iter().map(|thing| Thing { depth: thing.depth + depth, ..thing }));
        }
        Ok(())
    }
}

pub fn read(text: &str, rules: &Ruleset) -> Result<Vec<Person>> {
    let (mut list, mut follows_blank) = (List::default(), false);
    for (number, raw) in (1..).zip(text.lines()) {
        limits::check_line(raw, number).map_err(|error| error.on_line(number))?;
        let line = Line::of(raw, follows_blank);
        follows_blank = line.is_none();
        line.map_or(Ok(()), |line| list.read_line(&line, number, rules)).map_err(|error| error.on_line(number))?;
    }

    if list.people.len() > 1 && list.people.first().is_some_and(|first| first.is_only_a_title(rules)) {
        list.people.remove(0);
    }
    Ok(list.people)
}
