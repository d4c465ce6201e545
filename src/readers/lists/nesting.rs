//! A table's rows name their containers, in any order.

use super::person::Person;
use super::spelling::folded;
use super::thing::Thing;
use crate::error::Result;
use crate::limits;
use rustc_hash::FxHashMap;

/// Puts each item after the container that it names, if the member has one of that name.
pub fn put_in_containers(person: Person) -> Result<Person> {
    let things = &person.things;
    if things.iter().all(|thing| thing.container.is_none()) {
        return Ok(person);
    }
    // Backwards, so that the first to have a name keeps it.
    let by_name: FxHashMap<_, _> =
        things.iter().enumerate().rev().map(|(at, thing)| (folded(&thing.name), at)).collect();
    let container_of = |at: &usize| by_name.get(things.get(*at)?.container.as_ref()?).copied().filter(|own| own != at);

    // Each item's containers from the outermost, and then itself. In that order, contents follow their container.
    let mut paths = Vec::new();
    for at in 0..things.len() {
        let mut path: Vec<_> = std::iter::successors(Some(at), container_of).take(limits::MOST_DEPTH + 2).collect();
        limits::check_depth(path.len() - 1).map_err(|error| error.on_line(person.line))?;
        path.reverse();
        paths.push(path);
    }
    tiny_sort::unstable::sort(&mut paths);
    let placed = |path: &Vec<usize>| {
        let thing = things.get(*path.last()?)?;
        Some(Thing { depth: thing.depth + path.len() - 1, ..thing.clone() })
    };
    Ok(Person { things: paths.iter().filter_map(placed).collect(), ..person })
}
