//! Describes one signature for a reader.

use crate::signature::{Database, Signature, Slot, placeholder};

impl Database {
    /// Everything about a signature as plain text: what it means, what to do, and what it matches.
    pub fn describe(&self, signature: &Signature) -> String {
        let spec = &signature.spec;
        let general = |text: &String| placeholder::fill(text, |_| None);
        let samples = self.0.samples();
        let sample = self
            .signatures()
            .zip(&samples)
            .find(|(known, _)| known.id == signature.id)
            .and_then(|(_, samples)| samples.matching.first());
        let patterns = |slot| {
            signature
                .patterns
                .iter()
                .filter(|(known, _)| *known == slot)
                .map(|(_, pattern)| pattern.spec.source.clone())
                .collect()
        };
        let chain = spec
            .chain
            .iter()
            .map(|chain| format!("target {}; failure {}", chain.targets.join(", "), chain.failures.join(", ")));
        let fields = signature
            .fields
            .iter()
            .map(|(name, pattern)| format!(", {name} matching {}", pattern.spec.source))
            .collect::<String>();
        let sections: [(&str, Vec<String>); 14] = [
            (
                "Next steps",
                spec.next_steps
                    .iter()
                    .map(|step| {
                        textwrap::fill(
                            &general(step),
                            textwrap::Options::new(78)
                                .initial_indent("- ")
                                .subsequent_indent("    ")
                                .break_words(false)
                                .word_splitter(textwrap::WordSplitter::NoHyphenation),
                        )
                    })
                    .collect(),
            ),
            ("Matches", patterns(Slot::Main)),
            ("Matches the error chain", chain.collect()),
            ("Matches the state", spec.state.iter().map(|state| format!("{}{fields}", state.fact)).collect()),
            ("After", patterns(Slot::Before)),
            ("Before", patterns(Slot::After)),
            ("When this does not follow", patterns(Slot::Awaited)),
            ("Example", sample.iter().flat_map(|sample| sample.lines()).map(str::to_owned).collect()),
            ("Is a sign of", spec.shows.clone()),
            ("Explains", spec.explains.clone()),
            ("Clears", spec.clears.clone()),
            ("Former ids", spec.aliases.clone()),
            ("Source", spec.source.clone()),
            ("References", spec.references.clone()),
        ];
        let mut page = format!(
            "{} ({})\n{}\n\n{}\n",
            signature.id,
            signature.kind(),
            signature.title(),
            textwrap::fill(&signature.explanation(), 80)
        );
        for (heading, lines) in sections.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            page += &format!("\n{heading}\n  {}\n", lines.join("\n  "));
        }
        page
    }
}
