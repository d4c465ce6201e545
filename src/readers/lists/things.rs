//! A line of items. Its commas part items from each other, and an item from its details.

use super::details::{Detail, coin_named, parts};
use super::thing::Thing;
use crate::catalogue::Catalogue;
use crate::error::Result;
use crate::input::is_among;
use crate::messages::Problem;
use crate::rules::Ruleset;

/// These only sort a list.
const LABELS: &[&str] = &[
    "weapons",
    "arms",
    "gear",
    "equipment",
    "items",
    "inventory",
    "possessions",
    "supplies",
    "treasure",
    "loot",
    "coins",
    "money",
    "wealth",
    "carried",
    "carrying",
    "worn",
    "equipped",
    "other",
    "misc",
    "stowed",
    "packed",
    "held",
    "miscellaneous",
    "armor",
    "armour",
];

enum Part {
    Detail(Detail),
    Thing(Box<Thing>),
}

/// `300 gp 20 sp`, with no commas between.
fn several_coins(text: &str, rules: &Ruleset) -> Option<Vec<Thing>> {
    let words: Vec<_> = text.split_whitespace().filter(|word| !is_among(word, &["and", "+", "&", "/"])).collect();
    let lots = words.split_inclusive(|word| word.ends_with(|last: char| last.is_alphabetic() || last == '.'));
    let coins = lots.map(|lot| match Detail::parse(&lot.join(" "), rules.unit) {
        Ok(Some(Detail::Money(count, coin))) => Some(Thing::coins(count, coin)),
        _ => None,
    });
    coins.collect::<Option<Vec<_>>>().filter(|coins| coins.len() > 1)
}

/// The items, with the contents of `Backpack: rope, 4 torches` one deeper. A label such as `Weapons:` is none.
pub fn read(line: &str, rules: &Ruleset) -> Result<Vec<Thing>> {
    read_as(line, false, rules)
}

/// The same for what follows a member's name, where money is never the price of the item before it.
pub fn read_after_name(line: &str, rules: &Ruleset) -> Result<Vec<Thing>> {
    read_as(line, true, rules)
}

/// What stands between a line's commas, each with its words and whether a colon ends it.
fn parts_of<'t>(line: &'t str, rules: &Ruleset) -> Result<Vec<(Part, &'t str, bool)>> {
    let mut all = Vec::new();
    let mut pieces = parts(line);
    if let Some(&(label, colon)) = pieces.first()
        && is_among(label, LABELS)
        && (colon || pieces.len() == 1)
        && pieces.get(1).is_none_or(|(next, _)| super::details::count(next).is_err())
    {
        pieces.remove(0);
    }
    for (text, colon) in pieces {
        let text = text.strip_prefix("and ").unwrap_or(text);
        match several_coins(text, rules) {
            Some(coins) => all.extend(coins.into_iter().map(|own| (Part::Thing(own.into()), text, false))),
            None => {
                let part = match Detail::parse(text, rules.unit)? {
                    Some(detail) => Part::Detail(detail),
                    None => Part::Thing(Thing::parse(text, rules)?.into()),
                };
                all.push((part, text, colon));
            }
        }
    }
    Ok(all)
}

fn read_as(line: &str, follows_name: bool, rules: &Ruleset) -> Result<Vec<Thing>> {
    let all = parts_of(line, rules)?;
    let names = all.iter().filter(|(part, ..)| matches!(part, Part::Thing(_))).count();
    let ends_in_detail = all.last().is_some_and(|(part, ..)| match part {
        Part::Detail(detail) => !matches!(detail, Detail::Money(..)),
        Part::Thing(thing) => thing.size.is_some(),
    });

    let (mut things, mut depth) = (Vec::<Thing>::new(), 0);
    let mut previous = "";
    for (part, text, colon) in all {
        let follows_brackets = std::mem::replace(&mut previous, text).ends_with([')', ']']);
        match (part, things.last_mut()) {
            (Part::Detail(Detail::Money(count, coin)), Some(last))
                if names == 1 && !follows_name && last.coin.is_none() && (depth == 0 || !last.is_bag()) =>
            {
                // An item's details may well have ended with its brackets.
                let may_be_coins = last.size.is_none() || follows_brackets;
                if may_be_coins && !last.is_purse() && coin.is_some() {
                    return Err(Problem::PriceOrCoins.in_words(text));
                }
                last.take(Detail::Money(count, coin), text, rules)?;
            }
            (Part::Detail(Detail::Money(count, coin)), _) => things.push(Thing { depth, ..Thing::coins(count, coin) }),
            (Part::Detail(Detail::BareNumber(count)), Some(last))
                if last.count.is_none() && coin_named(&last.name).is_some() =>
            {
                (last.count, last.coin, depth) = (Some(count), coin_named(&last.name), last.depth);
            }
            (Part::Detail(detail), Some(last)) if last.accepts(&detail) => last.take(detail, text, rules)?,
            (Part::Detail(_), Some(last)) => last.name = format!("{}, {text}", last.name),
            (Part::Detail(_), None) => return Err(Problem::BelongsToNothing.in_words(text)),
            (Part::Thing(thing), Some(last))
                if last.depth == depth && continues(last, &thing, names == 2 && ends_in_detail, rules) =>
            {
                *last = Thing {
                    name: format!("{}, {}", last.name, thing.name),
                    count: last.count.or(thing.count),
                    depth,
                    ..*thing
                };
            }
            (Part::Thing(thing), _) => {
                things.push(Thing { depth, ..*thing });
                depth += usize::from(colon);
            }
        }
    }
    Ok(things)
}

/// Whether words after a comma are the rest of a name: `Rope, hempen`, or `Sword, rusty, 3 lb`.
fn continues(last: &Thing, next: &Thing, is_described: bool, rules: &Ruleset) -> bool {
    let is_listed = |name: &str| Catalogue::of(rules).item(name).is_some();
    last.is_only_a_name()
        && next.coin.is_none()
        && (is_listed(&format!("{}, {}", last.name, next.name))
            || is_described && next.count.is_none() && !is_listed(&next.name))
}
