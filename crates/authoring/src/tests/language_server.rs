//! The server, through its messages. `tests/cli/neovim.lua` has a real client use it.

use std::sync::Arc;

use cloudbreak_content::ContentStack;
use lsp_server::{Connection, Message, Notification, Request};
use serde_json::{Value, json};

use super::memory_disk::MemoryDisk;
use crate::lsp::{Host, serve};

const ROOT_URI: &str = "file:///%E6%88%91%E7%9A%84%20mod%20%231";

struct Client {
    connection: Connection,
    encoding: &'static str,
}

fn uri(name: &str) -> String {
    format!("{ROOT_URI}/{name}")
}

impl Client {
    #[expect(clippy::disallowed_methods, reason = "the server has a thread of its own")]
    fn start(files: &[(&str, &str)], encoding: &'static str) -> Self {
        let ((connection, theirs), disk) = (Connection::memory(), MemoryDisk::with(files));
        let host = Host {
            disk,
            stack: ContentStack::default(),
            try_mod: |_: &Arc<_>| Vec::new(),
            built_in_folder: Some("/data".into()),
        };
        std::thread::spawn(move || serve(&theirs, host));
        let client = Self { connection, encoding };
        let abilities = json!({"general": {"positionEncodings": [encoding]}, "workspace": {"workspaceEdit": {"resourceOperations": ["rename"]}}});
        assert_eq!(
            client.ask("initialize", json!({"capabilities": abilities})).unwrap()["capabilities"]["positionEncoding"],
            encoding
        );
        client.tell("initialized", json!({}));
        client
    }

    fn tell(&self, method: &str, params: Value) {
        self.connection.sender.send(Notification::new(method.into(), params).into()).unwrap();
    }

    fn ask(&self, method: &str, params: Value) -> Result<Value, String> {
        self.connection.sender.send(Request::new(1.into(), method.into(), params).into()).unwrap();
        let answer = self
            .connection
            .receiver
            .iter()
            .find_map(|message| if let Message::Response(response) = message { Some(response) } else { None });
        answer.unwrap().response_result.map_err(|error| error.message)
    }

    fn open(&self, name: &str, text: &str) {
        self.tell("textDocument/didOpen", json!({"textDocument": {"uri": uri(name), "text": text}}));
    }

    /// Opens a text, and asks about the place of its `|`.
    fn at(&self, method: &str, name: &str, text: &str, mut more: Value) -> Result<Value, String> {
        self.open(name, &text.replacen('|', "", 1));
        let lines: Vec<_> = text.split('|').next().unwrap().split('\n').collect();
        let last = lines[lines.len() - 1];
        let character =
            [("utf-8", last.len()), ("utf-16", last.encode_utf16().count()), ("utf-32", last.chars().count())];
        more["position"] = json!({"line": lines.len() - 1, "character": character.iter().find(|(name, _)| *name == self.encoding).unwrap().1});
        more["textDocument"] = json!({"uri": uri(name)});
        self.ask(&format!("textDocument/{method}"), more)
    }

    fn faults(&self, name: &str, is_awaited: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        let published = self.connection.receiver.iter().filter_map(|message| match message {
            Message::Notification(note) if note.params["uri"] == uri(name) => {
                note.params["diagnostics"].as_array().cloned()
            }
            _ => None,
        });
        published.into_iter().find(|faults| is_awaited(faults)).unwrap()
    }
}

#[test]
fn a_slip_in_unsaved_text_is_marked_and_fixed_in_each_encoding() {
    for (encoding, start) in [("utf-8", 21), ("utf-16", 17), ("utf-32", 16)] {
        let client = Client::start(&[("patterns/a.ron", "[Fire]")], encoding);
        client.open("patterns/a.ron", "[\r\n/* 云🛩 */ Spiral(arm: 3, turn: \"rnak\", every: 1, shot: \"orbb\")]");
        let faults = client.faults("patterns/a.ron", |faults| faults.len() == 3);
        assert_eq!(
            faults[0]["range"],
            json!({"start": {"line": 1, "character": start}, "end": {"line": 1, "character": start + 3}})
        );
        let params = json!({"textDocument": {"uri": uri("patterns/a.ron")}, "context": {"diagnostics": faults}});
        let fixes = client.ask("textDocument/codeAction", params).unwrap();
        let fixes = fixes.as_array().unwrap().iter().map(|fix| &fix["edit"]["changes"][uri("patterns/a.ron")][0]);
        assert_eq!(Vec::from_iter(fixes.map(|fix| fix["newText"].as_str().unwrap())), ["arms", "rank", "orb"]);
    }
}

#[test]
fn a_fault_across_files_comes_and_goes_with_text_that_was_never_saved() {
    let client = Client::start(&[("guns/a.ron", "(shot: \"orb\", pattern: \"new\")")], "utf-16");
    client.open("planes/a.ron", "(art: \"kite\", size: (9, 9))");
    client.faults("guns/a.ron", |faults| faults.len() == 1);
    client.open("patterns/new.ron", "[Call(\"new\")]");
    client.faults("guns/a.ron", <[_]>::is_empty);
    client.faults("patterns/new.ron", |faults| {
        faults.iter().any(|fault| fault["message"].as_str().unwrap().contains("a cycle"))
    });
}

#[test]
fn what_can_be_typed_is_offered_in_half_typed_text() {
    let files = [
        ("patterns/wing.ron", "(params: {\"span\": 1}, steps: [Signal(\"go\")])"),
        ("stages/s.ron", "(timeline: [Say(\"hello\")])"),
    ];
    let client = Client::start(&files, "utf-16");
    let cases = [
        ("patterns/a.ron", "[Wait(1), Sp|", "Spiral", "count"),
        ("patterns/a.ron", "[Ring(count: 3, |)]", "speed: ", "count: "),
        ("patterns/a.ron", "[Ring(co|: 3)]", "count", "Fire"),
        ("patterns/a.ron", "[Ring(direction: |", "Aim", "count: "),
        ("patterns/a.ron", "[Ring(shot: \"or|\n Wait(1)]", "orb", "kite"),
        ("patterns/a.ron", "[Ring(shot: |)]", "\"orb\"", "orb"),
        ("patterns/a.ron", "[Repeat(index: \"k\", steps: [Ring(speed: \"2 * |\")])]", "k", "i"),
        ("patterns/a.ron", "[Set({\"lane\": 1}), Ring(count: \"|", "lane", "n"),
        ("patterns/a.ron", "(steps: [Call(\"|\")], patterns: {\"own\": []})", "own", "orb"),
        ("patterns/a.ron", "[Call(pattern: \"wing\", with: {\"|", "span", "rank"),
        ("patterns/a.ron", "[WaitFor(\"|", "go", "wing"),
        ("stages/a.ron", "(timeline: [WaitUntil(\"|", "enemies", "target_x"),
        ("stages/a.ron", "(timeline: [Group(|", "mirror: ", "Wave"),
        ("planes/a.ron", "(guns: [(|", "muzzle: ", "art: "),
        ("planes/a.ron", "(turns: |", "true", "art: "),
        ("mod.ron", "(|)", "author: ", "art: "),
        ("patterns/b.xml", "<bulletml><action label=\"top\"><fire><bullet/><|", "direction", "wait"),
        ("patterns/b.xml", "<bulletml><fire><direction type=\"|", "aim", "vertical"),
        ("patterns/b.xml", "<bulletml><bullet label='b'/><action label='c'/><fire><bulletRef label=\"|", "b", "c"),
        ("patterns/b.xml", "<bulletml><action><wait>3+$|", "$rank", "fire"),
        ("text/en.ftl", "stage-s = S\nhe|", "hello = ", "stage-s = "),
        ("text/en.ftl", "first = A\nsecond = { fi|", "first", "stage-s = "),
    ];
    for (name, text, offered, withheld) in cases {
        let items = client.at("completion", name, text, json!({})).unwrap();
        let texts = Vec::from_iter(
            items.as_array().expect(text).iter().map(|item| item["textEdit"]["newText"].as_str().unwrap()),
        );
        assert!(texts.contains(&offered) && !texts.contains(&withheld), "{text}: {texts:?}");
    }
    assert_eq!(client.at("completion", "patterns/a.ron", "[ // Sp|", json!({})), Ok(Value::Null));
}

#[test]
fn help_tells_of_fields_keywords_names_and_ids() {
    let client = Client::start(&[("text/en.ftl", "hello = *Hi*")], "utf-16");
    let cases = [
        ("patterns/a.ron", "[Ring(cou|nt: 3)]", "0 to 10000; required"),
        ("patterns/a.ron", "[Ri|ng(count: 3)]", "evenly round a circle"),
        ("patterns/a.ron", "[Ring(count: \"3 * ra|nk\")]", "The difficulty"),
        ("stages/a.ron", "(timeline: [Wave(path: \"sw|oop\")])", "Dives, and curves away"),
        ("stages/a.ron", "(timeline: [Say(\"hel|lo\")])", "\\*Hi\\*"),
        ("patterns/b.xml", "<bulletml><action><wa|it>", "so many ticks"),
    ];
    for (name, text, help) in cases {
        let found = client.at("hover", name, text, json!({})).unwrap();
        assert!(found["contents"]["value"].as_str().expect(text).contains(help), "{text}: {found}");
    }
}

#[test]
fn names_are_followed_and_renamed_across_files() {
    let files = [
        (
            "patterns/wing.ron",
            "(params: {\"span\": 1}, steps: [Wait(\"span * 2\"), Call(\"in\")], patterns: {\"in\": (params: {\"span\": 2}, steps: [Wait(\"span\")])})",
        ),
        ("guns/g.ron", "\u{feff}(shot: \"orb\", pattern: \"WING\")"),
        ("text/en.ftl", "hello = Hi\nmore = { hello }"),
        ("text/fr.ftl", "hello = Salut"),
    ];
    let client = Client::start(&files, "utf-16");
    let places = |found: Value| {
        Vec::from_iter(found.as_array().unwrap().iter().map(|place| {
            format!("{} {}", place["uri"].as_str().unwrap().replace(ROOT_URI, ""), place["range"]["start"]["character"])
        }))
    };
    let (call, all) =
        ("[Call(pattern: \"wing\", with: {\"span\": 2})]", json!({"context": {"includeDeclaration": true}}));
    let at = |method, word: &str, more: &Value| {
        client.at(method, "patterns/a.ron", &call.replace(word, &format!("|{word}")), more.clone())
    };
    assert_eq!(places(at("definition", "wing", &all).unwrap()), ["/patterns/wing.ron 0"]);
    assert_eq!(places(at("references", "wing", &all).unwrap()), ["/guns/g.ron 24", "/patterns/a.ron 16"]);
    assert_eq!(
        places(at("references", "span", &all).unwrap()),
        ["/patterns/a.ron 31", "/patterns/wing.ron 11", "/patterns/wing.ron 36"]
    );

    let changes = at("rename", "wing", &json!({"newName": "fan 2"})).unwrap()["documentChanges"].take();
    assert_eq!(changes[0]["edits"][0]["newText"], "fan 2");
    assert_eq!(
        changes[2],
        json!({"kind": "rename", "oldUri": uri("patterns/wing.ron"), "newUri": uri("patterns/fan%202.ron")})
    );
    for (word, name, cause) in
        [("wing", "aimed", "is taken"), ("wing", "../a", "can't be its name"), ("span", "rank", "can't be its name")]
    {
        assert!(at("rename", word, &json!({"newName": name})).unwrap_err().contains(cause));
    }
    assert!(
        client
            .at("rename", "guns/h.ron", "(shot: \"o|rb\")", json!({"newName": "ball"}))
            .unwrap_err()
            .contains("isn't this mod's")
    );
    assert_eq!(
        places(client.at("definition", "guns/h.ron", "(shot: \"o|rb\")", json!({})).unwrap()),
        ["file:///data/shots/orb.ron 0"]
    );

    let message =
        client.at("rename", "stages/s.ron", "(timeline: [Say(\"|hello\")])", json!({"newName": "hi"})).unwrap();
    assert_eq!(
        Vec::from_iter(message["changes"].as_object().unwrap().values().map(|edits| edits.as_array().unwrap().len())),
        [1, 2, 1]
    );
    let labels = "<bulletml><action label='top'><fireRef label=\"|a\"/><actionRef label='a'/></action><!-- <fire label='a'> --><fire label='a'/></bulletml>";
    assert_eq!(client.at("references", "patterns/b.xml", labels, all).unwrap().as_array().unwrap().len(), 2);
}

#[test]
fn no_place_in_broken_text_stops_the_server() {
    let client = Client::start(&[], "utf-8");
    let texts = [
        ("patterns/a.ron", format!("(云: [Ring(count: \"é*n\", :,) /* \"r#\"x{}", "[(".repeat(100))),
        ("patterns/b.xml", "<?xml?><é><fire label='é><!-- </ <direction type=é\"é".into()),
        ("text/en.ftl", "é = {é\n-a = { -\r{".into()),
    ];
    for (name, text) in texts {
        client.open(name, &text);
        for (method, character) in ["completion", "hover", "definition", "references", "prepareRename"]
            .into_iter()
            .flat_map(|method| (0..text.len() + 2).map(move |at| (method, at)))
        {
            let params = json!({"textDocument": {"uri": uri(name)}, "position": {"line": 0, "character": character}});
            assert!(client.ask(&format!("textDocument/{method}"), params).is_ok());
        }
    }
    assert!(client.ask("textDocument/formatting", json!({})).is_err());
}
