//! Lines that say where one stream ends and the next begins: prompts, section marks and prose.

use super::prose::is_prose;
use crate::scope::Scope;
use crate::text::{first_of, is_object_name, without_leading};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Section {
    /// A command, or a collector's heading: what follows is new output.
    Output { scope: Scope, is_previous: bool },
    /// A code block opens or closes.
    Fence { is_yaml: bool },
    /// `systemctl status` begins.
    Unit(String),
    /// kubectl says which container it chose.
    Container(String),
    /// stern names the prefix of lines to come.
    SternPrefix(String),
    /// A person's words. They may quote a log line, but are no error themselves.
    Prose,
    /// Output that is no evidence, such as minikube's own command history.
    Ignored,
}

/// What the text before a line has shown.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context {
    /// From then on, any plain sentence is taken for more.
    pub has_seen_prose: bool,
    /// Inside a code block.
    pub is_fenced: bool,
}

/// kubectl flags whose value is the next word.
const FLAGS_WITH_VALUE: [&str; 9] =
    ["-l", "--selector", "--tail", "--since", "--context", "--kubeconfig", "-o", "--output", "--field-selector"];

pub(crate) fn section(line: &str, context: Context) -> Option<Section> {
    let line = line.trim();
    let output = |scope| Some(Section::Output { scope, is_previous: false });
    let container = |name: &str| Scope { container: Some(name.to_owned()), ..Scope::default() };
    if let Some(rest) = line.strip_prefix("==== START logs for container ") {
        let (name, pod) = rest.strip_suffix(" ====")?.split_once(" of pod ")?;
        let (namespace, pod) = pod.split_once('/')?;
        return output(Scope::of_object("Pod", Some(namespace), pod).or(&container(name)));
    }
    if line.starts_with("==== END logs for container ") || line == "==> <==" {
        return output(Scope::default());
    }
    if let Some(language) = line.strip_prefix("```") {
        return Some(Section::Fence { is_yaml: matches!(language, "yaml" | "yml") });
    }
    // k9s titles its frame `Logs(namespace/pod:container)`.
    if let Some(title) = line.strip_prefix("┌ Logs(") {
        let (namespace, rest) = title.split_once(')')?.0.split_once('/')?;
        let (pod, name) = rest.split_once(':').map_or((rest, None), |(pod, name)| (pod, Some(name)));
        return output(Scope::of_object("Pod", Some(namespace), pod).or(&name.map(container).unwrap_or_default()));
    }
    if let Some(heading) = without_leading(line, "* ").strip_prefix("==> ").and_then(|rest| rest.strip_suffix(" <==")) {
        let name = heading.split(" [").next().unwrap_or(heading);
        return match name {
            "Audit" => Some(Section::Ignored),
            _ if is_object_name(name.as_bytes()) => output(container(name.trim_end_matches(".log"))),
            _ => output(Scope::default()),
        };
    }
    if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(" container]")) {
        return output(container(name));
    }
    if let Some(rest) = line.strip_prefix("Defaulted container \"") {
        return Some(Section::Container(rest.split_once('"')?.0.to_owned()));
    }
    if let Some((pod, container)) = line.strip_prefix("+ ").and_then(|rest| rest.split_once(" › ")) {
        return Some(Section::SternPrefix(format!("{pod} {container}")));
    }
    if let Some((unit, _)) = line.strip_prefix(['●', '×', '○']).and_then(|rest| rest.split_once(".service - ")) {
        return Some(Section::Unit(unit.trim().to_owned()));
    }
    match command(line) {
        Some(command) => Some(command_output(command)),
        None => is_prose(line.trim_start_matches(['-', '*', '•', ' ']), context).then_some(Section::Prose),
    }
}

/// The command after a shell prompt: `$ `, `user@host:~$ `, `[root@host ~]# `, `C:\Users\a>`, `PS C:\> `, or a bare kubectl call.
fn command(line: &str) -> Option<&str> {
    let is_kubectl = |text: &str| text.starts_with("kubectl ") || text.starts_with("oc ") || text.starts_with("k ");
    if is_kubectl(line) && line.split(' ').any(|word| matches!(word, "logs" | "get" | "describe")) {
        return Some(line);
    }
    let is_mark = |byte| (byte == b'$') | (byte == b'#') | (byte == b'>') | (byte == b'%');
    let (prompt, rest) = line.split_at(first_of(&line.as_bytes()[..line.len().min(100)], is_mark)?);
    let (mark, rest) = rest.split_at(1);
    let is_prompt = match mark {
        ">" => prompt.trim_start_matches("PS ").get(1..3) == Some(":\\"),
        _ if !rest.starts_with(' ') => false,
        "$" if prompt.is_empty() => true,
        _ if prompt.is_empty() => is_kubectl(rest.trim_start()) || rest.starts_with(" journalctl "),
        _ => prompt.contains('@') && prompt.split(' ').count() <= 3 && !prompt.contains('"'),
    };
    is_prompt.then(|| rest.trim_start())
}

fn command_output(command: &str) -> Section {
    let (mut scope, mut is_previous) = (Scope::default(), false);
    let mut plain = Vec::new();
    let mut words = command.split('|').next().unwrap_or(command).split_whitespace();
    let name = |word: Option<&str>| word.filter(|word| is_object_name(word.as_bytes())).map(str::to_owned);
    while let Some(word) = words.next() {
        let (flag, value) = word.split_once('=').map_or((word, None), |(flag, value)| (flag, Some(value)));
        match flag {
            "-n" | "--namespace" => scope.namespace = name(value.or_else(|| words.next())),
            "-c" | "--container" => scope.container = name(value.or_else(|| words.next())),
            "-p" | "--previous" => is_previous = value != Some("false"),
            _ if value.is_none() && FLAGS_WITH_VALUE.contains(&flag) => drop(words.next()),
            _ if !flag.starts_with('-') => plain.push(word),
            _ => {}
        }
    }
    match plain[..] {
        ["kubectl" | "oc" | "k", "logs", pod, ref rest @ ..] => {
            scope.pod = name(Some(pod.trim_start_matches("pods/").trim_start_matches("pod/")));
            scope.container = scope.container.or_else(|| name(rest.first().copied()));
        }
        ["kubectl" | "oc" | "k", ..] => {}
        _ => (scope, is_previous) = (Scope::default(), false),
    }
    Section::Output { scope, is_previous }
}

/// Whether kubectl says with `line` that it has no log to give.
pub(crate) fn is_kubectl_failure(line: &[u8]) -> bool {
    let starts = [
        "Error from server",
        "error: error from server",
        "No resources found",
        "error: container ",
        "error: you are attempting",
        "error: expected 'logs",
    ];
    // `kubectl apply` has an answer of the same form, which is the very thing to diagnose.
    crate::text::starts_with_any(line, &starts) && !crate::text::contains(line, b": error when ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_tells_whose_log_follows() {
        for line in [
            "$ kubectl -n shop logs --tail 20 web-0 -c app -p",
            "ada@birch:~/work$ kubectl logs pod/web-0 app --namespace=shop --previous | tail",
            r"C:\Users\ada>kubectl logs -n shop web-0 -c app -p",
            "[root@birch ~]# oc logs -p -n shop web-0 -c app",
        ] {
            let Some(Section::Output { scope, is_previous: true }) = section(line, Context::default()) else {
                panic!("{line}")
            };
            assert_eq!(scope.to_string(), "pod shop/web-0 (app)");
        }
    }

    #[test]
    fn program_output_is_neither_prose_nor_a_prompt() {
        assert_eq!(section("Here are the logs after the change:", Context::default()), Some(Section::Prose));
        for line in [
            "Failed to read logs from the store",
            "100% done",
            "1:M 27 Feb 08:33:27.021 # Bad file format",
            "Listening on port 80",
        ] {
            assert_eq!(section(line, Context::default()), None, "{line}");
        }
    }
}
