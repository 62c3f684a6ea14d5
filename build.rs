//! Checks the built-in signatures and stores them prepared, so that no run parses YAML and each reads only those that it needs.

#[allow(dead_code, unused_imports, reason = "the library uses the rest")]
#[path = "src/signature/format/mod.rs"]
mod format;
#[path = "src/yaml_limits.rs"]
mod yaml_limits;

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// The Rust expression for `Outline` in src/signature/list.rs.
fn outline(id: &str, signature: &format::SignatureSpec, json: Range<usize>) -> String {
    let awaited = signature.not_followed_by.iter().flat_map(|absence| &absence.patterns);
    let patterns = signature.patterns.iter().chain(&signature.preceded_by).chain(&signature.followed_by).chain(awaited);
    let anchors: String = patterns.map(|pattern| format!("&{:?},", pattern.anchors)).collect();
    let chain = signature.chain.as_ref().map(|chain| format!("Some((&{:?}, &{:?}))", chain.targets, chain.failures));
    format!(
        "Outline {{ id: {id:?}, aliases: &{:?}, anchors: &[{anchors}], chain: {}, fact: {:?}, json: {json:?} }},\n",
        signature.aliases,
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
