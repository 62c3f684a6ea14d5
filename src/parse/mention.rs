//! Finds the pod, node and volume that a message is about, in the ways that Kubernetes components name them.

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use memchr::memmem::Finder;

use crate::scope::Scope;
use crate::text::decode;

#[derive(Clone, Copy)]
enum Cue {
    Pod,
    Node,
    /// The cloud node controller quotes a node where other controllers quote `namespace/name`.
    SyncedNode,
    Volume,
}

const CUES: [(&str, Cue); 11] = [
    ("error syncing '", Cue::SyncedNode),
    ("pod=\"", Cue::Pod),
    ("pod \"", Cue::Pod),
    ("\"pod\":\"", Cue::Pod),
    ("for pod ", Cue::Pod),
    ("node=\"", Cue::Node),
    ("node \"", Cue::Node),
    ("\"node\":\"", Cue::Node),
    ("nodeName=\"", Cue::Node),
    ("/api/v1/nodes/", Cue::Node),
    ("pvc-", Cue::Volume),
];

static SEARCHER: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| crate::text::word_searcher(CUES.map(|(cue, _)| cue)));

const UUID_LENGTH: usize = 36;

fn split_name(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(
        text.iter().take(253).take_while(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.')).count(),
    )
}

/// Where a digit could make a cue of some text in `message`.
pub(crate) fn numbered_cues(message: &[u8]) -> impl Iterator<Item = usize> {
    static NODES: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("/nodes/"));
    NODES.find_iter(message).filter_map(|at| at.checked_sub(1))
}

/// `message` is unescaped.
pub(crate) fn subject(message: &[u8]) -> Scope {
    let mut scope = Scope::default();
    let owned = |name: &[u8]| (!name.is_empty()).then(|| decode(name).into_owned());
    for found in SEARCHER.iter().flat_map(|searcher| searcher.find_iter(message)) {
        let after = &message[found.end()..];
        let (name, rest) = split_name(after.strip_prefix(b"\"").unwrap_or(after));
        match (CUES[found.pattern().as_usize()].1, rest) {
            _ if name.is_empty() => {}
            (Cue::Pod, _) if scope.namespace.is_some() => {}
            (Cue::Pod, [b'/', pod @ ..]) => (scope.namespace, scope.pod) = (owned(name), owned(split_name(pod).0)),
            (Cue::Pod, [b'_', namespace @ ..]) => {
                (scope.namespace, scope.pod) = (owned(split_name(namespace).0), owned(name))
            }
            (Cue::Pod, [b'"', b'/', b'"', pod @ ..]) => {
                (scope.namespace, scope.pod) = (owned(name), owned(split_name(pod).0))
            }
            (Cue::Pod, [b'"', ..]) if scope.pod.is_none() && name.len() != UUID_LENGTH => scope.pod = owned(name),
            (Cue::Node, [b'"' | b'?' | b'/', ..]) if scope.node.is_none() => scope.node = owned(name),
            (Cue::SyncedNode, [b'\'', ..]) if crate::text::contains(rest, b"node") => scope.node = owned(name),
            (Cue::Volume, _) if scope.object.is_none() && name.len() >= UUID_LENGTH && name[8] == b'-' => {
                scope.object = Some(format!("PersistentVolume/pvc-{}", decode(&name[..UUID_LENGTH])));
            }
            _ => {}
        }
    }
    scope
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pods_are_found_in_old_and_new_wording() {
        for message in [
            r#""Error syncing pod" pod="shop/web-0""#,
            r#"for pod "web-0_shop(5f1)": no"#,
            r#"for pod "shop"/"web-0". x"#,
        ] {
            assert_eq!(subject(message.as_bytes()).to_string(), "pod shop/web-0", "{message}");
        }
    }

    #[test]
    fn prose_about_a_pod_names_none() {
        assert!(subject(b"waiting for pod to start on node \"").is_empty());
    }
}
