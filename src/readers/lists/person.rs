//! A member of the party as a list gives one, and the plain actor that it comes to.

use super::details::count;
use super::spelling::folded;
use super::thing::Thing;
use crate::catalogue::Catalogue;
use crate::error::{Error, Result};
use crate::input::Scalar;
use crate::limits;
use crate::messages::Problem;
use crate::model::{Amount, Denomination, Movement, Positive, Signed, Strength, Unit};
use crate::readers::plain::Object;
use crate::rules::Ruleset;
use serde_json::{Map, Value as Json, json};

/// A figure that is about a member, and not about an item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Strength,
    Movement,
    Fatigue,
    /// One of `stats`.
    Other(&'static str),
    /// No rule set goes by it.
    Irrelevant,
}

const SCORES: [(&[&str], Score); 9] = [
    (&["str", "strength", "st", "stärke", "fuerza", "force", "força", "siła"], Score::Strength),
    (&["move", "mv", "movement", "speed", "spd", "bewegung", "movimiento"], Score::Movement),
    (&["fatigue"], Score::Fatigue),
    (&["strmod"], Score::Other("strMod")),
    (&["con", "constitution"], Score::Other("con")),
    (&["conmod"], Score::Other("conMod")),
    (&["end", "endurance"], Score::Other("end")),
    (&["toughness"], Score::Other("toughness")),
    (
        &[
            "dex",
            "dexterity",
            "int",
            "intelligence",
            "wis",
            "wisdom",
            "cha",
            "charisma",
            "hp",
            "ac",
            "thac0",
            "level",
            "lvl",
            "xp",
            "age",
        ],
        Score::Irrelevant,
    ),
];

const SIGNS: [char; 3] = ['+', '-', '−'];

impl Score {
    pub fn named(word: &str) -> Option<Self> {
        let word = word.trim_end_matches('.').to_lowercase();
        SCORES.iter().find(|(words, _)| words.contains(&word.as_str())).map(|(_, score)| *score)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Person {
    pub name: String,
    pub line: usize,
    /// Those of a plain actor.
    pub fields: Map<String, Json>,
    pub stats: Map<String, Json>,
    /// `carriedBy` or `pulledBy`, each with another member's name.
    pub links: Vec<(&'static str, String)>,
    pub things: Vec<Thing>,
    /// What each of a table's columns of coins has said.
    pub coin_columns: Vec<(Option<Denomination>, Amount)>,
}

impl Person {
    pub fn has_details(&self) -> bool {
        !(self.fields.is_empty() && self.stats.is_empty() && self.links.is_empty())
    }

    pub fn has_strength(&self) -> bool {
        self.fields.contains_key("strength") || self.stats.contains_key("strMod")
    }

    /// Nothing but a name has been read, so it may be the list's.
    pub fn is_only_a_title(&self, rules: &Ruleset) -> bool {
        !self.has_details() && self.things.is_empty() && self.beast(rules).is_none()
    }

    /// A table may repeat a figure on each of a member's rows, but not change it.
    pub fn set(&mut self, key: &str, value: Json, words: &str) -> Result<()> {
        let before = self.fields.insert(key.into(), value.clone());
        if before.is_none_or(|before| before == value) { Ok(()) } else { Err(Problem::SaidTwice.in_words(words)) }
    }

    /// A column of coins, which a table may repeat on each row.
    pub fn set_coins(&mut self, count: Amount, coin: Option<Denomination>, words: &str) -> Result<()> {
        match self.coin_columns.iter().find(|(own, _)| *own == coin) {
            Some((_, known)) if *known != count => return Err(Problem::SaidTwice.in_words(words)),
            Some(_) => {}
            None => {
                self.coin_columns.push((coin, count));
                self.things.push(Thing::coins(count, coin));
            }
        }
        Ok(())
    }

    pub fn set_score(&mut self, score: Score, text: &str, rules: &Ruleset) -> Result<()> {
        let text = &*text.replace('–', "-");
        // Where Bulk goes by the modifier, players give only that, and no score is so low.
        let is_modifier = text.starts_with(SIGNS)
            || rules.unit == Unit::Bulk
                && rules.stats.find("strMod").is_some()
                && text.parse().is_ok_and(|figure: u8| figure < 8);
        let fault = |problem: Problem| problem.in_words(text);
        let signed = || Signed::parse(Scalar::Text(text)).map(|Signed(score)| Json::from(score)).map_err(fault);
        match score {
            Score::Strength if is_modifier => {
                self.stats.insert("strMod".into(), signed()?);
            }
            Score::Strength => {
                // `16 (+3)` has its modifier after it.
                let score = text
                    .split_once('(')
                    .filter(|(_, rest)| rest.starts_with(SIGNS))
                    .map_or(text, |(score, _)| score.trim());
                let strength = Strength::parse(Scalar::Text(score)).map_err(fault)?;
                self.set(
                    "strength",
                    if strength.percentile > 0 { json!(strength) } else { strength.score.into() },
                    text,
                )?;
            }
            Score::Movement => self.set_movement(text, rules)?,
            Score::Fatigue => self.set("fatigue", count(text)?.into(), text)?,
            Score::Other(name) => {
                self.stats.insert(name.into(), signed()?);
            }
            Score::Irrelevant => {}
        }
        Ok(())
    }

    fn set_movement(&mut self, text: &str, rules: &Ruleset) -> Result<()> {
        let (number, unit) =
            text.split_at(text.find(|c: char| c.is_alphabetic() || "'’\"”(".contains(c)).unwrap_or(text.len()));
        let rate = Amount::parse(Scalar::Text(number.trim())).map_err(|_| Problem::ExpectedRate.in_words(text))?;
        let human = rules.human_movement.map_or(30.0, |Positive(human)| human.to_f64());
        let scale = scale_of(rate.to_f64(), unit.starts_with('m'), human as u32);
        self.set("movement", rate.into(), text)?;
        if let Some(Movement { step, human, .. }) = scale {
            self.fields
                .extend(step.filter(|step| *step != Amount::ONE).map(|step| ("movementStep".into(), step.into())));
            self.fields.insert("humanMovement".into(), human.into());
        }
        Ok(())
    }

    /// The beast that its name says it is: `Mule`, `Bessie the mule`, `Mule 2`, `Bessie (draft horse)`.
    pub fn beast(&self, rules: &Ruleset) -> Option<&'static Map<String, Json>> {
        let words: Vec<_> = self.name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let runs = (1..=3).rev().flat_map(|length| words.windows(length).rev());
        runs.take(30).find_map(|run| Catalogue::of(rules).beast(&run.join(" ")))
    }

    fn to_plain(&self, rules: &Ruleset) -> Object {
        let is_described = self.has_strength() || self.fields.contains_key("capacity");
        let has_own_rate = self.fields.contains_key("movement");
        let beast = self.beast(rules).filter(|_| !is_described).into_iter().flatten();
        let beast =
            beast.filter(|(key, _)| *key != "name" && !(has_own_rate && key.to_lowercase().contains("movement")));
        let named = Object::default().with("name", (!self.name.is_empty()).then_some(self.name.as_str()));
        let actor = beast.chain(&self.fields).fold(named, |actor, (key, value)| actor.with(key, value.clone()));

        let loose = |coin| {
            self.things
                .iter()
                .filter_map(Thing::as_loose_coins)
                .filter(|(own, _)| *own == coin)
                .map(|(_, count)| count)
                .sum()
        };
        let purse = Denomination::ALL.into_iter().fold(Object::default(), |purse, coin| {
            let count: Amount = loose(coin);
            purse.with(coin.key(), count.is_positive().then_some(count))
        });
        actor.with("stats", self.stats.clone()).with("items", nested(&self.things, rules)).with("coins", purse)
    }
}

/// People write a human's pace as 12, 30 or 120, whatever the rules, so a rate has to tell its scale. `human` is that
/// pace in the rules' own scale, for which this gives `None`.
fn scale_of(rate: f64, is_in_metres: bool, human: u32) -> Option<Movement> {
    let goes_by_fives = rate % 5.0 == 0.0;
    match human {
        // These rules have metres, or a scale of their own that is much like them.
        6 | 10 => None,
        _ if is_in_metres => Some(Movement::METRES),
        12 if rate >= 60.0 => Some(Movement::FEET_A_TURN),
        12 if rate >= 20.0 => goes_by_fives.then_some(Movement::FEET),
        12 => Some(Movement::INCHES),
        120 if rate >= 30.0 => Some(Movement::FEET_A_TURN),
        25 | 30 | 40 if rate >= 90.0 => Some(Movement::FEET_A_TURN),
        25 | 30 | 40 | 120 if rate < 20.0 && !goes_by_fives => Some(Movement::INCHES),
        _ => None,
    }
}

/// `things` all lie at the depth of the first, or deeper.
fn nested(things: &[Thing], rules: &Ruleset) -> Vec<Json> {
    let depth = things.first().map_or(0, |thing| thing.depth);
    let entries = things.chunk_by(|_, next| next.depth > depth).filter_map(<[Thing]>::split_first);
    let with_rows = entries.filter(|(thing, _)| thing.as_loose_coins().is_none());
    with_rows.map(|(thing, contents)| thing.to_plain(nested(contents, rules), rules)).collect()
}

/// Counts what is read, so that a list which is too long is refused before the rest of it is.
#[derive(Default)]
pub struct Tally(usize);

impl Tally {
    pub fn add(&mut self, things: usize, people: usize) -> Result<()> {
        self.0 += things;
        limits::check_items(self.0).and(limits::check_party(people))
    }
}

/// Whoever carries or pulls another gets their name for an id.
pub fn to_plain_actors(people: Vec<Person>, rules: &Ruleset) -> Result<Vec<Json>> {
    let names: Vec<_> = people.iter().map(|person| (person, folded(&person.name))).collect();
    let find = |name: &str, linked: &Person| -> Result<&str> {
        let wanted = folded(name);
        let others = || names.iter().filter(|(person, _)| !std::ptr::eq(*person, linked));
        let mut found: Vec<_> = others().filter(|(_, own)| *own == wanted).collect();
        if found.is_empty() {
            found.extend(others().filter(|(_, own)| own.split([' ', ',', '(', ')']).any(|word| word == wanted)));
        }
        match found.as_slice() {
            [(person, _)] => Ok(&person.name),
            _ => Err(Error::on_line(Problem::NobodyNamed.in_words(name), linked.line)),
        }
    };
    let resolve = |person: &Person| {
        person.links.iter().map(|(key, name)| Ok((*key, find(name, person)?))).collect::<Result<Vec<_>>>()
    };
    let links = people.iter().map(resolve).collect::<Result<Vec<_>>>()?;
    let actor = |(person, own): (&Person, &Vec<(&str, &str)>)| {
        let is_linked_to = links.iter().flatten().any(|(_, name)| *name == person.name);
        let actor = person.to_plain(rules).with("id", is_linked_to.then_some(person.name.as_str()));
        let names = |key| own.iter().filter(move |(own, _)| *own == key).map(|(_, name)| *name);
        actor.list("carriedBy", names("carriedBy")).list("pulledBy", names("pulledBy")).into()
    };
    Ok(people.iter().zip(&links).map(actor).collect())
}
