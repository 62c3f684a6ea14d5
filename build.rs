//! Checks the built-in signatures and stores them prepared, so that no run parses YAML and each reads only those that it needs.

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/scan/digits.rs"]
mod digits;
#[allow(dead_code, unused_imports, reason = "the library uses the rest")]
#[path = "src/signature/format/mod.rs"]
mod format;
#[path = "src/spread.rs"]
mod spread;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/scan/grams/tables.rs"]
mod tables;
#[path = "src/yaml_limits.rs"]
mod yaml_limits;

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Those that the prefilter looks for, in the order of `Signature::patterns`.
fn patterns(signature: &format::SignatureSpec) -> impl Iterator<Item = &format::PatternSpec> {
    let awaited = signature.not_followed_by.iter().flat_map(|absence| &absence.patterns);
    signature.patterns.iter().chain(&signature.preceded_by).chain(&signature.followed_by).chain(awaited)
}

/// Its ids are the places of the triggers in src/signature/database.rs. The samples show which grams are common in logs.
fn prefilter(collection: &format::Collection) -> Vec<u8> {
    let failures = collection.vocabulary.failures.iter().flat_map(|failure| &failure.patterns);
    let numbered = collection.signatures.values().flat_map(|signature| patterns(signature)).chain(failures).zip(0..);
    let anchors = numbered.flat_map(|(pattern, id)| pattern.anchors.iter().map(move |anchor| (anchor, id)));
    let samples = collection.signatures.values().map(|signature| &signature.samples);
    let lines = samples.flat_map(|samples| samples.matching.iter().chain(&samples.no_match));
    let typical: Vec<_> =
        lines.flat_map(|line| line.bytes()).map(|byte| digits::without_digits(byte.to_ascii_lowercase())).collect();
    tables::build(anchors.map(|(anchor, id)| (anchor.bytes().map(digits::without_digits), id)), &typical)
}

/// The Rust expression for `Outline` in src/signature/list.rs.
fn outline(id: &str, signature: &format::SignatureSpec, json: Range<usize>) -> String {
    let chain = signature.chain.as_ref().map(|chain| format!("Some((&{:?}, &{:?}))", chain.targets, chain.failures));
    format!(
        "Outline {{ id: {id:?}, aliases: &{:?}, patterns: {}, chain: {}, fact: {:?}, json: {json:?} }},\n",
        signature.aliases,
        patterns(signature).count(),
        chain.as_deref().unwrap_or("None"),
        signature.state.as_ref().map(|state| &state.fact),
    )
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=signatures");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let mut collection = format::Collection::default();
    for problem in collection.add_folder(Path::new("signatures")) {
        println!("cargo::error={problem}");
    }
    std::fs::write(out.join("prefilter.bin"), prefilter(&collection))?;
    let (mut samples, mut json, mut outlines) = (BTreeMap::new(), Vec::new(), String::new());
    for (id, signature) in &mut collection.signatures {
        // Only `kause signatures test` and `kause explain` read the samples, so other runs need not parse them.
        samples.insert(id, std::mem::take(&mut signature.samples));
        write!(json, "{id} ")?;
        let start = json.len();
        serde_json::to_writer(&mut json, signature)?;
        outlines += &outline(id, signature, start..json.len());
        json.push(b'\n');
    }
    serde_json::to_writer(&mut json, &collection.vocabulary)?;
    std::fs::write(out.join("samples.json"), serde_json::to_vec(&samples)?)?;
    std::fs::write(out.join("signatures.txt"), json)?;
    std::fs::write(out.join("outlines.rs"), format!("&[{outlines}]"))?;
    Ok(())
}
