//! What people write beside an item's name: `x5`, `1/2 lb`, `worth 900 gp`, `worn`.

use crate::error::Result;
use crate::input::{Scalar, is_among};
use crate::messages::Problem;
use crate::model::{Amount, Denomination, Price, Unit, Weight, WeightUnit, WrittenPrice};
use serde_json::Value as Json;

/// How many pieces a size is for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scope {
    #[default]
    Unsaid,
    Each,
    Total,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    Count(Amount),
    Days(Amount),
    /// A weight, or slots or Bulk.
    Size(Weight, Scope),
    Price(Price),
    /// `50 gp` or `60 coins`: coins, a price or a weight, by where it stands.
    Money(Amount, Option<Denomination>),
    BareNumber(Amount),
    /// A field of a plain item.
    Field(&'static str, Json),
}

const SWITCHES: [(&[&str], &str, bool); 5] = [
    (&["worn", "equipped", "wielded", "held", "readied", "in hand", "on belt"], "equipped", true),
    (&["packed", "stowed", "unequipped", "in pack", "in the pack"], "equipped", false),
    (
        &["not carried", "left behind", "at home", "stashed", "stored", "dropped", "sold", "lost", "gone"],
        "carried",
        false,
    ),
    (&["keep", "keepsake"], "keep", true),
    (&["magic", "magical"], "magical", true),
];
const SCOPES: [(&[&str], Scope); 2] =
    [(&["each", "ea", "apiece", "per piece"], Scope::Each), (&["total", "in all", "together"], Scope::Total)];

pub fn starts_with_number(text: &str) -> bool {
    text.trim_start_matches(['.', '-', '−']).starts_with(char::is_numeric)
}

/// The number, or the `L` of Bulk, that follows one of these words.
fn figure_after<'t>(text: &'t str, words: &[&str]) -> Option<&'t str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        let rest = rest.trim_start_matches([' ', ':', '=']);
        (start.eq_ignore_ascii_case(word) && (starts_with_number(rest) || rest == "L")).then_some(rest)
    })
}

fn without_ending<'t>(text: &'t str, words: &[&str]) -> Option<&'t str> {
    words.iter().find_map(|word| {
        let (rest, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
        end.eq_ignore_ascii_case(word).then_some(rest.trim_end_matches([' ', '/']))
    })
}

pub fn count(text: &str) -> Result<Amount> {
    Amount::parse_in_thousands(text).map_err(|problem| problem.in_words(text))
}

pub fn weight(text: &str) -> Result<Weight> {
    Weight::parse(Scalar::Text(text.trim())).map_err(|problem| problem.in_words(text))
}

pub fn price(text: &str) -> Result<Price> {
    let written = WrittenPrice::parse(Scalar::Text(text.trim())).ok().and_then(|WrittenPrice(price)| price);
    written.ok_or_else(|| Problem::ExpectedPrice.in_words(text))
}

/// The coin that a word names; `Some(None)` for coins of no stated kind.
pub fn coin_named(word: &str) -> Option<Option<Denomination>> {
    let singular = word.strip_suffix(['s', 'S']).filter(|short| short.len() == 2).unwrap_or(word);
    Denomination::named(singular).map(Some).or(is_among(word, &["coin", "coins"]).then_some(None))
}

impl Detail {
    /// `None` for what is no detail, and so is a name. `unit` is the rule set's.
    pub fn parse(text: &str, unit: Unit) -> Result<Option<Self>> {
        let text = text.trim().trim_end_matches('.');
        if let Some((_, field, on)) = SWITCHES.iter().find(|(words, ..)| is_among(text, words)) {
            return Ok(Some(Self::Field(field, (*on).into())));
        } else if ["left at ", "left in ", "left with "].iter().any(|start| text.starts_with(start)) {
            return Ok(Some(Self::Field("carried", false.into())));
        } else if is_among(text, &["bulky", "very bulky"]) {
            return Ok(Some(Self::Field("bulk", text.to_lowercase().replace(' ', "-").into())));
        }
        let scoped = SCOPES.iter().find_map(|(words, scope)| Some((without_ending(text, words)?, *scope)));
        let (text, scope) = scoped.filter(|(rest, _)| rest.contains(char::is_numeric)).unwrap_or((text, Scope::Unsaid));
        let after = |words| figure_after(text, words);
        Ok(Some(if let Some(figure) = after(&["worth", "valued at", "value", "costs", "cost", "price"]) {
            Self::Price(price(figure)?)
        } else if let Some(figure) = after(&["weighs", "weighing", "weight", "wt"]) {
            Self::Size(weight(figure)?, scope)
        } else if let Some(figure) = after(&["@"]) {
            Self::Size(weight(figure)?, Scope::Each)
        } else if let Some(figure) = after(&["slots", "slot", "bulk", "enc"]).filter(|_| unit.is_counted()) {
            Self::Size(weight(figure)?.or_in(unit), scope)
        } else if let Some(figure) =
            after(&["x", "×", "*", "qty", "quantity"]).filter(|own| !own.contains(char::is_alphabetic))
        {
            Self::Count(count(figure)?)
        } else {
            return Self::figure(text, scope, unit);
        }))
    }

    /// A number, and the word that says what it is of.
    fn figure(text: &str, scope: Scope, unit: Unit) -> Result<Option<Self>> {
        // As in `1 Bulk 3L`.
        if let Some((whole, light)) =
            text.split_once("Bulk").or(text.split_once("bulk")).filter(|(_, light)| light.ends_with('L'))
        {
            let [whole, light] = [whole, light].map(|part| weight(part).map(|own| own.amount).ok());
            return Ok(whole
                .zip(light)
                .map(|(whole, light)| Self::Size(Weight::new(whole + light, Unit::Bulk), scope)));
        }
        let (number, word) =
            text.split_at(text.find(|c: char| c.is_alphabetic() || "#×".contains(c)).unwrap_or(text.len()));
        let is_light = word == "L" && unit == Unit::Bulk;
        if !is_light && (!starts_with_number(number) || number.contains(['\'', '’', '"', '%'])) {
            return Ok(None);
        }
        let word = word.trim_end_matches(['\'', '’']);
        let is_of = |words: &[&str]| is_among(word, words);
        Ok(Some(match coin_named(word) {
            Some(coin) => Self::Money(count(number)?, coin),
            None if word.is_empty() => Self::BareNumber(count(number)?),
            None if is_of(&["x", "×", "pcs", "pieces"]) => Self::Count(count(number)?),
            None if is_of(&["day", "days", "day's"]) => Self::Days(count(number)?),
            None if is_of(&["week", "weeks", "week's"]) => Self::Days(count(number)? * Amount::whole(7)),
            // Players write gold so as often as grams.
            None if is_of(&["g"]) && unit != Unit::Kg => return Err(Problem::PriceOrCoins.in_words(text)),
            None if is_light || word != "L" && !word.contains('(') && weight(&format!("1 {word}")).is_ok() => {
                Self::Size(weight(text)?, scope)
            }
            None => return Ok(None),
        }))
    }

    /// `60 coins` as a weight.
    pub fn weighing_coins(amount: Amount) -> Self {
        Self::Size(Weight { amount, unit: WeightUnit::Coins }, Scope::Unsaid)
    }
}

/// Whether the character at this place parts two things: a comma between digits doesn't.
pub fn is_separator(text: &str, at: usize, letter: char) -> bool {
    let is_digit = |place: Option<usize>| place.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_digit);
    matches!(letter, ';' | ':' | '\t' | '|')
        || letter == ',' && !(is_digit(at.checked_sub(1)) && is_digit(Some(at + 1)))
}

/// The parts between separators outside brackets, each with whether a colon ends it.
pub fn parts(text: &str) -> Vec<(&str, bool)> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, letter) in text.char_indices() {
        depth = match letter {
            '(' | '[' => depth + 1,
            ')' | ']' => depth.saturating_sub(1),
            _ => depth,
        };
        let part = text.get(start..at).unwrap_or_default().trim();
        let is_key = || {
            letter == ':'
                && is_among(
                    part,
                    &["weight", "wt", "qty", "quantity", "value", "worth", "cost", "price", "slots", "bulk"],
                )
        };
        if depth == 0 && is_separator(text, at, letter) && !is_key() {
            parts.push((part, letter == ':'));
            start = at + 1;
        }
    }
    parts.push((text.get(start..).unwrap_or_default().trim(), false));
    parts.retain(|(part, _)| !part.is_empty());
    parts
}
