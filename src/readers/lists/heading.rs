//! The line that begins a member: `Fighter, Str 18/76, move 12`, `Thief (STR 10): rope, 4 torches`.

use super::details::{is_separator, starts_with_number, weight};
use super::person::{Person, Score};
use super::things;
use crate::catalogue::Catalogue;
use crate::error::Result;
use crate::input::{Scalar, is_among};
use crate::model::{Size, Unit};
use crate::readers::plain::written_weight;
use crate::rules::Ruleset;
use serde_json::json;

const LINKS: [(&[&str], &str); 5] = [
    (&["rides"], "carriedBy"),
    (&["riding"], "carriedBy"),
    (&["carried", "by"], "carriedBy"),
    (&["mounted", "on"], "carriedBy"),
    (&["pulled", "by"], "pulledBy"),
];
const RATE_UNITS: &[&str] = &["ft", "ft.", "feet", "m", "metres", "meters"];

#[derive(Clone, Copy)]
struct Word<'t> {
    text: &'t str,
    start: usize,
    in_brackets: bool,
    /// A comma, a colon or a bracket stands before it.
    starts_part: bool,
}

fn words_of(line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut start = 0;
    let mut in_brackets = false;
    let mut starts_part = true;
    for (at, letter) in line.char_indices().chain([(line.len(), ' ')]) {
        let text = line.get(start..at).unwrap_or_default();
        let parts = is_separator(line, at, letter)
            || "()[]".contains(letter)
            || "–—".contains(letter) && !line.get(at + letter.len_utf8()..).is_some_and(starts_with_number)
            || text == "-" && letter == ' ';
        // `STR16` is two words.
        let is_joined = letter.is_ascii_digit() && Score::named(text).is_some();
        if parts || is_joined || letter.is_whitespace() || letter == '=' {
            if !text.is_empty() && text != "-" {
                words.push(Word { text, start, in_brackets, starts_part });
                starts_part = false;
            }
            starts_part |= parts;
            in_brackets = "([".contains(letter) || in_brackets && !")]".contains(letter);
            start = if is_joined { at } else { at + letter.len_utf8() };
        }
    }
    words
}

/// The words up to the next comma or bracket.
fn part_of<'w, 't>(words: &'w [Word<'t>]) -> &'w [Word<'t>] {
    words.chunk_by(|_, next| !next.starts_part).next().unwrap_or_default()
}

fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ")
}

/// The score that these words begin with, if a figure follows it.
fn score_at(words: &[Word]) -> Option<Score> {
    let [name, figure, rest @ ..] = words else { return None };
    let figure = figure.text.trim_start_matches(['+', 'd', '–']);
    // `Potion of strength 1 lb` has none.
    let is_weight = rest.first().is_some_and(|unit| !unit.starts_part && weight(&format!("1 {}", unit.text)).is_ok());
    Score::named(name.text).filter(|_| starts_with_number(figure) && !is_weight)
}

/// Takes one detail from the start of `words`, and says how many of them it was.
fn take_detail(person: &mut Person, words: &[Word], rules: &Ruleset) -> Result<Option<usize>> {
    if let (Some(score), [_, figure, rest @ ..]) = (score_at(words), words) {
        let unit = rest.first().filter(|next| score == Score::Movement && is_among(next.text, RATE_UNITS));
        // The `(76)` of exceptional Strength, a modifier, or a rate for encounters.
        let is_remark = |next: &&Word| {
            next.in_brackets && next.starts_part && starts_with_number(next.text.trim_start_matches('+'))
        };
        let remark = rest.get(usize::from(unit.is_some())).filter(is_remark);
        let text = match (unit, remark) {
            (Some(unit), _) => format!("{} {}", figure.text, unit.text),
            (_, Some(remark)) if score == Score::Strength => format!("{}({})", figure.text, remark.text),
            _ => figure.text.trim_end_matches('.').into(),
        };
        person.set_score(score, &text, rules)?;
        return Ok(Some(2 + usize::from(unit.is_some()) + usize::from(remark.is_some())));
    }
    // No such detail is longer, and looking further for each word of a long name would be slow.
    let part = part_of(words.get(..24).unwrap_or(words));
    let Some((first, rest)) = part.split_first().filter(|(first, _)| first.start > 0) else { return Ok(None) };
    let begins = |phrase: &[&str]| {
        part.len() > phrase.len() && phrase.iter().zip(part).all(|(own, word)| word.text.eq_ignore_ascii_case(own))
    };
    let text = joined(part);
    let load = || weight(&joined(rest)).map(|load| written_weight(load, Unit::Lb));
    let has_figure = rest.first().is_some_and(|next| starts_with_number(next.text));
    if let Some((phrase, key)) = LINKS.iter().find(|(phrase, _)| begins(phrase)) {
        let names = part.get(phrase.len()..).unwrap_or_default().split(|word| is_among(word.text, &["and", "&"]));
        let without_article = |name: &[Word]| {
            joined(name.get(usize::from(name.first().is_some_and(|own| own.text == "the"))..).unwrap_or_default())
        };
        person.links.extend(names.map(|name| (*key, without_article(name))));
    } else if is_among(first.text, &["capacity", "max"]) && has_figure {
        person.set("capacity", json!({ "normal": load()?, "max": load()? }), &text)?;
    } else if is_among(first.text, &["weighs", "body"]) && has_figure {
        person.set("bodyWeight", load()?, &text)?;
    } else if let Some(size) =
        Size::parse(Scalar::Text(text.trim_start_matches("size "))).ok().filter(|_| first.starts_part)
    {
        person.set("size", json!(size), &text)?;
    } else {
        return Ok(None);
    }
    Ok(Some(part.len()))
}

/// The member, and the rest of the line, which lists items.
pub fn read<'t>(line: &'t str, rules: &Ruleset) -> Result<(Person, &'t str)> {
    let (words, mut person) = (words_of(line), Person::default());
    let strength_at = (0..words.len()).find(|at| score_at(words.split_at(*at).1) == Some(Score::Strength));
    let mut at = 0;
    let mut name_end = 0;
    let mut remarks = Vec::new();
    let mut is_past_name = false;
    while let Some(rest @ [word, ..]) = words.get(at..) {
        // `Girdle of giant strength 21` is nobody.
        let follows_of = word.text.eq_ignore_ascii_case("strength")
            && !word.starts_part
            && words.iter().take(at).any(|before| before.text == "of");
        if let Some(length) = if follows_of { None } else { take_detail(&mut person, rest, rules)? } {
            (at, is_past_name) = (at + length, true);
            continue;
        }
        // Words such as `dwarf fighter` describe a member as long as the Strength is still to come.
        let describes = || {
            let part = joined(part_of(rest));
            let is_item =
                things::read(&part, rules).is_ok_and(|things| things.iter().any(|thing| thing.is_evident(rules)));
            Catalogue::of(rules).beast(&part).is_some() || !is_item && (word.in_brackets || strength_at > Some(at))
        };
        if at > 0 && (word.starts_part || is_past_name && remarks.is_empty()) && !describes() {
            break;
        } else if is_past_name {
            remarks.push(word.text);
        } else {
            name_end = word.start + word.text.len();
        }
        at += 1;
    }
    person.name = line.get(..name_end).unwrap_or_default().into();
    if person.name.matches('(').count() > person.name.matches(')').count() {
        person.name.push(')');
    }
    if !remarks.is_empty() {
        person.name = [person.name, remarks.join(" ")].join(", ").trim_start_matches(", ").into();
    }
    let items = words
        .get(at)
        .and_then(|word| Some(line.get(word.start..)?.trim_end_matches(|end| word.in_brackets && end == ')')));
    Ok((person, items.unwrap_or_default()))
}
