//! Prints the JSON Schemas of what the package takes and returns. The build makes its TypeScript types from them.

use encumbrance::advice::{DropAdvice, LootPlan};
use encumbrance::engine::{RulesetInfo, RulesetSummary};
use encumbrance::error::ErrorCode;
use encumbrance::options::Options;
use encumbrance::readers::{Mapping, PlainActor, SystemInfo};
use encumbrance::report::Report;
use encumbrance::rules::Ruleset;
use schemars::{JsonSchema, Schema, generate::SchemaSettings};

fn input<T: JsonSchema>() -> Schema {
    SchemaSettings::draft07().for_deserialize().into_generator().into_root_schema_for::<T>()
}

fn output<T: JsonSchema>() -> Schema {
    SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<T>()
}

fn main() {
    let schemas = serde_json::json!({
        "inputs": {
            "actor": input::<PlainActor>(),
            "options": input::<Options>(),
            "ruleset": input::<Ruleset>(),
            "mapping": input::<Mapping>(),
        },
        "outputs": {
            "report": output::<Report>(),
            "drop-advice": output::<DropAdvice>(),
            "loot-plan": output::<LootPlan>(),
            "ruleset-info": output::<RulesetInfo>(),
            "ruleset-summary": output::<RulesetSummary>(),
            "system-info": output::<SystemInfo>(),
            "error-code": output::<ErrorCode>(),
        },
    });
    println!("{schemas}");
}
