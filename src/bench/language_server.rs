//! How soon the language server answers, in a mod that is a copy of all of the game's content.

use std::sync::Arc;

use cloudbreak_authoring::lsp::{Connection, Host, Message, Notification, Request, serve, uri_of};
use cloudbreak_content::{Content, ContentStack, Files, Kind};
use cloudbreak_source::Fault;
use serde_json::{Value, json};

use super::report::{Case, Times};
use crate::platform::storage::SystemDisk;

const KEYSTROKES: usize = 20;
const REQUESTS: [(&str, &str); 5] = [
    ("completion", "ms_of_the_slowest_completion"),
    ("hover", "ms_of_the_slowest_hover"),
    ("definition", "ms_of_the_slowest_definition"),
    ("references", "ms_of_the_slowest_references"),
    ("rename", "ms_of_the_slowest_rename"),
];

struct Client(Connection);

impl Client {
    fn tell(&self, method: &str, params: Value) {
        _ = self.0.sender.send(Notification::new(method.into(), params).into());
    }

    fn ask(&self, method: &str, params: Value) -> Option<()> {
        _ = self.0.sender.send(Request::new(0.into(), method.into(), params).into());
        self.0.receiver.iter().find(|message| matches!(message, Message::Response(_))).map(drop)
    }

    /// The number of faults in the next report that has `word` in it.
    fn faults_with(&self, word: &str) -> Option<usize> {
        self.0.receiver.iter().find_map(|message| match message {
            Message::Notification(note) if note.params.to_string().contains(word) => {
                note.params["diagnostics"].as_array().map(Vec::len)
            }
            _ => None,
        })
    }
}

/// Each keystroke misspells a plane's id in the longest stage.
pub(crate) fn run(try_mod: fn(&Arc<Content>) -> Vec<Fault>) -> Result<Vec<Case>, String> {
    let (folder, files) = (tempfile::tempdir().map_err(|error| error.to_string())?, Files::built_in());
    let path_of = |path: &str| folder.path().join(path.split_once('/').map_or(path, |(_, inner)| inner));
    for file in files.listing() {
        let path = path_of(file.path);
        path.parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .and_then(|()| std::fs::write(&path, file.bytes))
            .map_err(|error| error.to_string())?;
    }
    let stage = files
        .listing()
        .filter(|file| file.kind == Kind::Stage)
        .max_by_key(|file| file.bytes.len())
        .ok_or("there is no stage")?;
    let (text, path) = (String::from_utf8_lossy(stage.bytes), path_of(stage.path));
    let (before, after) = text.split_once("plane: \"").ok_or("the longest stage has no wave")?;
    let position = json!({"line": before.matches('\n').count(), "character": before.rsplit('\n').next().unwrap_or_default().len() + 8});
    let document = json!({"uri": uri_of(&path)});

    let (ours, theirs) = Connection::memory();
    let (client, host) = (
        Client(ours),
        Host { disk: Arc::new(SystemDisk), stack: ContentStack::default(), try_mod, built_in_folder: None },
    );
    std::thread::spawn(move || serve(&theirs, host));
    client.ask(
        "initialize",
        json!({"capabilities": {"workspace": {"workspaceEdit": {"resourceOperations": ["rename"]}}}}),
    );
    client.tell("initialized", json!({}));
    let (mut typed, mut loaded, mut answers, mut counts) =
        (Times::default(), Times::default(), REQUESTS.map(|_| Times::default()), [0, 0]);
    let change = |text: &str| {
        client.tell("textDocument/didChange", json!({"textDocument": document, "contentChanges": [{"text": text}]}))
    };
    let slips: Vec<_> = (0..KEYSTROKES)
        .map(|number| (format!("slip{number}-"), format!("{before}plane: \"slip{number}-{after}")))
        .collect();
    let mut opening = Times::default();
    opening.add(|| {
        change(&format!("{before}plane: \"first-{after}"));
        client.faults_with("first-")
    });
    for (slip, text_with_slip) in &slips {
        let faults = typed.add(|| {
            change(text_with_slip);
            client.faults_with(slip)
        });
        counts[0] += faults.ok_or("the server has stopped")? as u64;
        for ((method, _), times) in REQUESTS.iter().zip(&mut answers) {
            // Each comes right after a keystroke, as it does from an author.
            change(&text);
            let params = json!({"textDocument": document, "position": position, "newName": "renamed", "context": {}});
            times.add(|| client.ask(&format!("textDocument/{method}"), params));
        }
    }
    drop(client);
    for (_, text) in &slips {
        std::fs::write(&path, text).map_err(|error| error.to_string())?;
        let stack = ContentStack { mods: vec![folder.path().into()], ..ContentStack::default() };
        let faults = loaded.add(|| Content::read(stack.files(&SystemDisk)).err().unwrap_or_default());
        counts[1] += faults.iter().filter(|fault| path == fault.file).count() as u64;
    }
    let (worst, work) = (typed.quantile_ms(1000), KEYSTROKES as u64);
    let case = Case::new(
        "from a keystroke to its file's faults".into(),
        typed.side("ours", work, counts[0]),
        loaded.side("a whole load", work, counts[1]),
    );
    let case = case.with("worst_ms", worst).with("ms_to_open_the_mod", opening.quantile_ms(1000));
    Ok(vec![
        REQUESTS
            .iter()
            .zip(&mut answers)
            .fold(case, |case, ((_, figure), times)| case.with(figure, times.quantile_ms(1000))),
    ])
}
