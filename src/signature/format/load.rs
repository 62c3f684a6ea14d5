//! Gathers folders of signature files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::file::{Contents, Problem, read};
use super::spec::SignatureSpec;
use super::vocabulary::Vocabulary;
use crate::spread::spread;

/// With fewer for each, starting a thread takes longer than it saves.
const SIGNATURES_PER_THREAD: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Collection {
    pub signatures: BTreeMap<String, Box<SignatureSpec>>,
    pub vocabulary: Vocabulary,
    /// The file of each signature that is not built in.
    pub files: BTreeMap<String, PathBuf>,
}

/// Each former id, with an id that has it as an alias.
type Renamings = BTreeSet<(String, String)>;

fn renamings(id: &str, signature: &SignatureSpec) -> impl Iterator<Item = (String, String)> {
    signature.aliases.iter().map(|alias| (alias.clone(), id.to_owned()))
}

/// What `load` makes of each signature, in order. Not on rayon's pool: a program may still want to set that up afterwards.
pub(crate) fn load_each<'t, T: Sync, R: Send>(signatures: &'t [T], load: impl Fn(&'t T) -> R + Sync) -> Vec<R> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    spread(signatures, cores.min(signatures.len() / SIGNATURES_PER_THREAD), load)
}

impl Collection {
    /// Adds every file under `folder`, replacing signatures of the same id. A bad file is left out and reported.
    pub fn add_folder(&mut self, folder: &Path) -> Vec<Problem> {
        if !folder.is_dir() {
            return vec![Problem::in_file(folder, None, "not a folder")];
        }
        let paths = yaml_files(folder);
        let files = load_each(&paths, |path| {
            let path = path.as_ref().map_err(Problem::clone)?;
            Ok((path, Contents::of(path)?))
        });
        let mut renamed = self.signatures.iter().flat_map(|(id, signature)| renamings(id, signature)).collect();
        let mut problems = Vec::new();
        for file in files {
            match file {
                Ok((path, Contents::Signature(id, signature))) => self.add(id, signature, path, &mut renamed),
                Ok((_, Contents::Vocabulary(vocabulary))) => self.vocabulary.extend(vocabulary),
                Err(problem) => problems.push(problem),
            }
        }
        problems
    }

    fn add(&mut self, id: String, mut signature: Box<SignatureSpec>, path: &Path, renamed: &mut Renamings) {
        // An override written for a former id replaces the signature that now carries it.
        let current = renamed.range((id.clone(), String::new())..).next().filter(|(former, _)| *former == id);
        let id = current.map_or(id, |(_, current)| current.clone());
        if let Some(replaced) = self.signatures.get(&id) {
            let kept: Vec<_> =
                replaced.aliases.iter().filter(|alias| !signature.aliases.contains(alias)).cloned().collect();
            signature.aliases.extend(kept);
        }
        renamed.extend(renamings(&id, &signature));
        self.files.insert(id.clone(), path.to_owned());
        self.signatures.insert(id, signature);
    }

    /// A problem with the signature `id`, at the line of its file that holds `near`.
    pub fn problem(&self, id: &str, reason: String, near: &str) -> Problem {
        match self.files.get(id) {
            Some(path) => Problem::near(path, &read(path).unwrap_or_default(), (reason, near.to_owned())),
            None => Problem { file: id.to_owned(), line: None, reason },
        }
    }
}

/// In the order of their names.
fn yaml_files(folder: &Path) -> Vec<Result<PathBuf, Problem>> {
    // Whole paths compare faster than their last parts are found.
    let by_name = |a: &DirEntry, b: &DirEntry| a.path().as_os_str().cmp(b.path().as_os_str());
    let walk = WalkDir::new(folder).follow_links(true).sort_by(by_name).into_iter();
    // A mounted ConfigMap keeps a second copy of each file in a hidden folder.
    let visible =
        walk.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let results = visible.map(|entry| {
        let entry = entry.map_err(|error| match error.io_error() {
            Some(cause) => Problem::in_file(error.path().unwrap_or(folder), None, cause),
            None => Problem::in_file(folder, None, error),
        })?;
        let is_yaml = entry.path().extension().is_some_and(|extension| extension == "yaml" || extension == "yml");
        match entry.file_type() {
            kind if !is_yaml || kind.is_dir() => Ok(None),
            kind if kind.is_file() => Ok(Some(entry.into_path())),
            _ => Err(Problem::in_file(entry.path(), None, "a pipe, socket or device, which could block for ever")),
        }
    });
    results.filter_map(Result::transpose).collect()
}

#[cfg(test)]
mod tests {
    use super::super::file::LONGEST_TEXT;
    use super::*;

    fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("node")).unwrap();
        for (name, fields) in files {
            let text = format!("kind: cause\ntitle: {name}\nexplanation: Made up.\nmatch: [long enough]\n{fields}\n");
            std::fs::write(folder.path().join(format!("node/{name}.yaml")), text).unwrap();
        }
        folder
    }

    #[test]
    fn a_file_with_a_former_id_replaces_the_signature_that_has_it_now_whichever_folder_that_came_from() {
        let mut collection = Collection::default();
        let first = [("a", "version: 1\naliases: [node/b, node/d]"), ("b", "version: 1"), ("c", "version: 1")];
        for (files, title) in [(&first[..], "b"), (&[("d", "version: 1")], "d")] {
            assert_eq!(collection.add_folder(folder(files).path()), []);
            let titles: Vec<_> = collection.signatures.iter().map(|(id, spec)| (&**id, &*spec.title)).collect();
            assert_eq!(titles, [("node/a", title), ("node/c", "c")]);
            assert_eq!(collection.signatures["node/a"].aliases, ["node/b", "node/d"]);
        }
    }

    #[test]
    fn a_wrong_version_is_the_first_complaint_and_a_text_is_measured_unescaped() {
        // Each of these two characters stands for three bytes.
        let escaped = format!("version: 1\nnext_steps: [\"{}\"]", "\\L".repeat(LONGEST_TEXT / 3 + 1));
        for (fields, reason) in [
            ("version: 2", "format version 2 is unknown"),
            (&escaped, "limit of 4 KiB"),
            ("version: 2\nnewer_field: true", "format version 2 is unknown"),
            ("version: 1\nnewer_field: true", "unknown field"),
            ("", "missing field `version`"),
        ] {
            let problems = Collection::default().add_folder(folder(&[("a", fields)]).path());
            assert!(matches!(&problems[..], [only] if only.reason.contains(reason)), "{problems:?}");
        }
    }
}
