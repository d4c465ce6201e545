//! One item of a list: `7 rations`, `Rations x7 (1 lb)`, `Plate mail - 50 lb`.

use super::details::{Detail, Scope, coin_named, count, parts, starts_with_number};
use crate::catalogue::Catalogue;
use crate::error::Result;
use crate::input::is_among;
use crate::messages::{Problem, english};
use crate::model::{Amount, Denomination, Kind, Price, Unit, Weight, WeightUnit};
use crate::readers::plain::{Object, written_price, written_weight};
use crate::rules::Ruleset;
use serde_json::{Value as Json, json};

const NUMBERS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
/// A number before one of these describes the thing, and doesn't count it.
const MEASURES: &[&str] = &[
    "ft", "ft.", "foot", "feet", "'", "m", "metre", "metres", "meter", "meters", "yard", "yards", "yd", "inch",
    "inches", "gallon", "handed", "hander", "man", "person",
];
const AMMUNITION: &[&str] =
    &["arrow", "bolt", "quarrel", "bullet", "needle", "cartridge", "round", "shot", "ammo", "ammunition"];
const FOOD: &[&str] = &["ration", "food", "feed", "fodder", "provision", "water"];
const PURSES: &[&str] = &["pouch", "purse", "sack", "bag", "chest", "coffer"];
const BAGS: &[&str] =
    &["pack", "backpack", "haversack", "knapsack", "rucksack", "satchel", "saddlebag", "box", "casket", "barrel"];
const DASHES: [char; 7] = [' ', '-', '–', '—', '.', '…', '='];

#[derive(Clone, Debug, Default)]
pub struct Thing {
    pub name: String,
    pub count: Option<Amount>,
    pub days: Option<Amount>,
    pub size: Option<(Weight, Scope)>,
    pub price: Option<Price>,
    pub fields: Vec<(&'static str, Json)>,
    /// For coins, their kind if it is known.
    pub coin: Option<Option<Denomination>>,
    /// The coins of `Pouch (50 gp)`.
    pub purse: Vec<Thing>,
    /// In a table, the `folded` name of what it is in.
    pub container: Option<String>,
    /// How many containers are around it.
    pub depth: usize,
}

/// The number of `Caltrops (20)` is the size of one bag.
fn is_listed_with_its_number(phrase: &str, rules: &Ruleset) -> bool {
    let digits = |name: &str| name.chars().filter(char::is_ascii_digit).collect::<String>();
    let listed = || Catalogue::of(rules).item(phrase)?.name.as_deref();
    phrase.contains(char::is_numeric) && listed().is_some_and(|name| digits(name) == digits(phrase))
}

impl Thing {
    pub fn coins(count: Amount, coin: Option<Denomination>) -> Self {
        Self { count: Some(count), coin: Some(coin), ..Self::default() }
    }

    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn parse(phrase: &str, rules: &Ruleset) -> Result<Self> {
        let mut thing = Self::named(phrase);
        if is_listed_with_its_number(phrase, rules) {
            return Ok(thing);
        }

        let name = thing.take_brackets(phrase, rules)?.replace('×', " × ");
        let mut words: Vec<&str> = name.split_whitespace().collect();
        while thing.take_ending(&mut words, rules)? {}
        thing.take_beginning(&mut words, rules)?;
        thing.name = words.join(" ").trim_matches(DASHES).into();
        if let Some((number, coin)) =
            words.split_last().and_then(|(last, rest)| Some((count(last).ok()?, coin_named(&rest.join(" "))?)))
        {
            return Ok(Self::coins(number, coin));
        }
        thing.coin = coin_named(&thing.name).filter(|_| thing.count.is_some());
        Ok(thing)
    }

    /// Whether it is evidently an item, and not somebody's name.
    pub fn is_evident(&self, rules: &Ruleset) -> bool {
        self.count.is_some()
            || self.size.is_some()
            || self.price.is_some()
            || Catalogue::of(rules).item(&self.name).is_some()
    }

    /// Nothing but a count has been said of it.
    pub fn is_only_a_name(&self) -> bool {
        self.size.is_none()
            && self.price.is_none()
            && self.days.is_none()
            && self.coin.is_none()
            && self.fields.is_empty()
            && self.purse.is_empty()
    }

    fn has_word(&self, words: &[&str]) -> bool {
        self.name
            .split([' ', '(', ')', ','])
            .any(|word| is_among(word.trim_end_matches('s'), words) || is_among(word.trim_end_matches("es"), words))
    }

    /// Money after its colon is in it, though money in brackets is its price.
    pub fn is_bag(&self) -> bool {
        self.has_word(BAGS)
    }

    /// Any money beside it is in it.
    pub fn is_purse(&self) -> bool {
        self.has_word(PURSES)
    }

    /// The phrase without what its brackets say. What isn't a detail, such as `(50 ft)`, stays in the name.
    fn take_brackets(&mut self, phrase: &str, rules: &Ruleset) -> Result<String> {
        let (mut name, mut rest) = (String::new(), phrase);
        while let Some((before, (inside, after))) =
            rest.split_once(['(', '[']).and_then(|(before, own)| Some((before, own.split_once([')', ']'])?)))
        {
            let mut kept = Vec::new();
            for (part, _) in parts(inside) {
                let is_in_name = |unit| {
                    is_listed_with_its_number(
                        &format!("{} ({part}{unit})", before.trim_start_matches(char::is_numeric)),
                        rules,
                    )
                };
                match Detail::parse(part, rules.unit)? {
                    Some(Detail::BareNumber(_)) if is_in_name("") => kept.push(part.into()),
                    Some(Detail::BareNumber(_)) if is_in_name(" ft") => kept.push(format!("{part} ft")),
                    Some(Detail::BareNumber(number)) if number == number.floor(0) => {
                        self.take(Detail::Count(number), part, rules)?
                    }
                    Some(detail) if self.accepts(&detail) => self.take(detail, part, rules)?,
                    _ => kept.push(part.to_owned()),
                }
            }
            name += before;
            name += &if kept.is_empty() { " ".into() } else { format!("({})", kept.join(", ")) };
            rest = after;
        }
        Ok(name + rest)
    }

    /// Days are a count only of what is used up by the day.
    pub fn accepts(&self, detail: &Detail) -> bool {
        !matches!(detail, Detail::Days(_)) || self.has_word(FOOD)
    }

    /// Takes one detail off the end, the longest that there is.
    fn take_ending(&mut self, words: &mut Vec<&str>, rules: &Ruleset) -> Result<bool> {
        let mut fault = None;
        for start in words.len().saturating_sub(5).max(1)..words.len() {
            let ending = words.get(start..).unwrap_or_default().join(" ");

            match Detail::parse(&ending, rules.unit) {
                Ok(Some(Detail::BareNumber(_) | Detail::Field(..)) | None) => {}
                Ok(Some(detail)) if !self.accepts(&detail) => {}
                Ok(Some(detail)) => {
                    words.truncate(start);
                    words.pop_if(|last| {
                        is_among(last, &["with", "of", "holding", "containing"]) || last.trim_matches(DASHES).is_empty()
                    });
                    return self.take(detail, &ending, rules).map(|()| true);
                }
                Err(error) if ending.contains(|c: char| c.is_alphabetic() || c == '×') => fault = Some(error),
                Err(_) => {}
            }
        }
        fault.map_or(Ok(false), Err)
    }

    /// `5 × Torch`, `10 lb of flour`, `two 50 gp gems`.
    fn take_beginning(&mut self, words: &mut Vec<&str>, rules: &Ruleset) -> Result<()> {
        while let [first, second, rest @ ..] = words.as_slice() {
            if is_among(second, MEASURES) {
                break;
            }
            let spelt = NUMBERS.iter().position(|number| first.eq_ignore_ascii_case(number)).map(|at| at + 1);
            let spelt = spelt.or((is_among(first, &["a"]) && is_among(second, &["day", "week"])).then_some(1));
            let first = &*spelt.map_or_else(|| (*first).into(), |number| number.to_string());
            let both = format!("{first} {second}");
            // `2 gold rings` has no price in it, and `2 500 gp gems` no thousands.
            let is_pair = !rest.is_empty()
                && (!starts_with_number(second) || second.contains('/'))
                && (coin_named(second).is_none() || second.len() == 2);
            let of_two = if is_pair { Detail::parse(&both, rules.unit)? } else { None };
            let of_one = || Detail::parse(first, rules.unit).ok().flatten();
            let (detail, length) =
                match of_two.filter(|own| self.accepts(own)).map(|own| (own, 2)).or_else(|| Some((of_one()?, 1))) {
                    Some((Detail::BareNumber(number), length)) => (Detail::Count(number), length),
                    Some((Detail::Field(..), _)) => break,
                    Some(found) => found,
                    None if first.starts_with(['-', '−']) && starts_with_number(first) => {
                        return Err(Problem::NegativeNumber.in_words(first));
                    }
                    None => break,
                };
            self.take(detail, &both, rules)?;
            words.drain(..length);
            if words.len() > 1 && words.first().is_some_and(|word| is_among(word, &["of", "×", "x"])) {
                words.remove(0);
            }
        }
        Ok(())
    }

    /// `words` are those that the detail was read from.
    pub fn take(&mut self, detail: Detail, words: &str, rules: &Ruleset) -> Result<()> {
        let is_first = match detail {
            Detail::Count(count) => self.count.replace(count).is_none(),
            Detail::Days(days) => self.days.replace(days).is_none(),
            Detail::Size(size, scope) if size.unit == WeightUnit::In(Unit::Bulk) => {
                // As in `1 Bulk, 3 L`.
                let before =
                    self.size.filter(|(own, _)| own.unit == size.unit).map_or(Amount::ZERO, |(own, _)| own.amount);
                self.size = Some((Weight { amount: before + size.amount, ..size }, scope));
                true
            }
            Detail::Size(size, scope) => self.size.replace((size, scope)).is_none(),
            Detail::Price(price) => self.price.replace(price).is_none(),
            Detail::Money(count, coin) if self.is_purse() => {
                self.purse.push(Self::coins(count, coin));
                true
            }
            Detail::Money(amount, None) => return self.take(Detail::weighing_coins(amount), words, rules),
            // These rules' books give weights in gold pieces.
            Detail::Money(_, Some(Denomination::Gp)) if rules.unit == Unit::Gp && self.size.is_none() => {
                return Err(Problem::PriceOrCoins.in_words(words));
            }
            Detail::Money(amount, Some(coin)) => self.price.replace(Price { amount, coin }).is_none(),
            Detail::BareNumber(_) => return Err(Problem::BareNumber.in_words(words)),
            Detail::Field(key, value) => {
                self.fields.push((key, value));
                true
            }
        };
        if is_first { Ok(()) } else { Err(Problem::SaidTwice.in_words(words)) }
    }

    /// The kind and count of coins that need no row of their own.
    pub fn as_loose_coins(&self) -> Option<(Denomination, Amount)> {
        Some((self.coin??, self.count?)).filter(|_| self.depth == 0 && self.size.is_none() && self.fields.is_empty())
    }

    fn is_ammunition(&self) -> bool {
        let noun = self.name.split([',', '(', '+']).next().and_then(|head| head.split_whitespace().next_back());
        noun.is_some_and(|noun| is_among(noun.trim_end_matches('s'), AMMUNITION))
    }

    pub fn to_plain(&self, contents: Vec<Json>, rules: &Ruleset) -> Json {
        // What has its own weight isn't looked up later, but its kind may change how it counts.
        let listed = self.size.and(Catalogue::of(rules).item(&self.name));
        let kind = listed
            .map(|listed| listed.kind)
            .or((self.size.is_some() && self.is_ammunition()).then_some(Kind::Ammunition))
            .or((self.size.is_some() && self.price.is_some()).then_some(Kind::Treasure));
        // Nobody means that a hundred arrows weigh what one does.
        let is_of_one = |size: Weight| listed.and_then(|listed| listed.weight) == Some(size.or_in(Unit::Lb));
        let quantity = self.count.unwrap_or(Amount::ONE) * self.days.unwrap_or(Amount::ONE);
        let per = match self.size {
            Some((_, Scope::Total)) => quantity,
            Some((size, Scope::Unsaid)) if kind == Some(Kind::Ammunition) && !is_of_one(size) => quantity,
            Some(_) => self.days.unwrap_or(Amount::ONE),
            None => Amount::ONE,
        };
        let per = Some(per).filter(|per| per.is_positive() && *per != Amount::ONE);
        let item = match self.coin {
            Some(Some(coin)) => Object::default().with("coin", coin.key()),
            Some(None) => Object::default().with("name", english("Name.coins")).with("kind", "coins"),
            None => Object::default()
                .with("name", self.name.as_str())
                .with("kind", json!(kind.filter(|kind| *kind != Kind::Gear))),
        };
        let item = match self.size {
            Some((Weight { amount, unit: WeightUnit::In(Unit::Bulk) }, _)) => item.with("bulk", amount),
            Some((Weight { amount, unit: WeightUnit::In(Unit::Slots | Unit::Enc) }, _)) => item.with("slots", amount),
            size => item.with("weight", size.map(|(weight, _)| written_weight(weight, Unit::Lb))),
        };
        // A price is of one piece, and a plain item's is of as many as its weight.
        let pieces_priced = per.filter(|_| kind != Some(Kind::Ammunition)).unwrap_or(Amount::ONE);
        let item = item
            .with("quantity", (quantity != Amount::ONE).then_some(quantity))
            .with("per", per)
            .with(
                "value",
                self.price.map(|price| written_price(Price { amount: price.amount * pieces_priced, ..price })),
            )
            .with("armorType", json!(listed.and_then(|listed| listed.armor_type)))
            .with(
                "contentsFactor",
                listed
                    .and_then(|listed| listed.container)
                    .map(|own| own.contents_factor)
                    .filter(|factor| *factor < Amount::ONE),
            );
        let in_all = |coins: &Self| Self { count: coins.count.map(|count| count * quantity), ..coins.clone() };
        let purse = self.purse.iter().map(|coins| in_all(coins).to_plain(Vec::new(), rules));
        self.fields
            .iter()
            .fold(item, |item, (key, value)| item.with(key, value.clone()))
            .list("contents", purse.chain(contents))
            .into()
    }
}
