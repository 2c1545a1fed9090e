//! Takes the client's messages, and answers them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use cloudbreak_source::Fault;
use crossbeam_channel::{Sender, select};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};

use super::checker::{self, Checked, Order};
use super::completion::complete;
use super::diagnostics::{diagnostic, quick_fix};
use super::hover::{help_at, mention_at};
use super::navigation::name_at;
use super::positions::Encoding;
use super::uri::path_of;
use super::workspace::{Host, Workspace, root_of};

struct Server<'a> {
    connection: &'a Connection,
    workspace: Workspace,
    orders: Sender<Order>,
    /// For each mod: the number of its newest check, and the files that the client shows faults in.
    checks: BTreeMap<PathBuf, (u64, BTreeSet<String>)>,
    can_move_files: bool,
}

pub fn serve_on_standard_streams(host: Host) -> Result<(), String> {
    let (connection, threads) = Connection::stdio();
    serve(&connection, host)?;
    drop(connection);
    threads.join().map_err(|error| error.to_string())
}

/// Runs until the client shuts it down. It is an error if the client goes without that.
pub fn serve(connection: &Connection, host: Host) -> Result<(), String> {
    let (id, client) = connection.initialize_start().map_err(|error| error.to_string())?;
    let (encoding, name) = Encoding::agreed(&client["capabilities"]["general"]["positionEncodings"]);
    let capabilities = json!({
        "positionEncoding": name,
        "textDocumentSync": {"openClose": true, "change": 1, "save": true},
        "completionProvider": {"triggerCharacters": ["\"", "(", "<", "$", "{"]},
        "hoverProvider": true, "definitionProvider": true, "referencesProvider": true,
        "renameProvider": {"prepareProvider": true},
        "codeActionProvider": {"codeActionKinds": ["quickfix"]},
    });
    let about = json!({"name": "cloudbreak", "version": env!("CARGO_PKG_VERSION")});
    connection
        .initialize_finish(id, json!({"capabilities": capabilities, "serverInfo": about}))
        .map_err(|error| error.to_string())?;

    let (abilities, (orders, results)) = (&client["capabilities"]["workspace"], checker::start(host.clone()));
    let operations = abilities["workspaceEdit"]["resourceOperations"].as_array();
    let (unsaved, uris, mods, checks) = Default::default();
    let workspace = Workspace { host, encoding, unsaved, uris, mods };
    let mut server = Server {
        connection,
        workspace,
        orders,
        checks,
        can_move_files: operations.is_some_and(|all| all.contains(&"rename".into())),
    };
    if abilities["didChangeWatchedFiles"]["dynamicRegistration"] == true {
        let watch = json!({"id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": {"watchers": [{"globPattern": "**/*"}]}});
        server.send(Request::new(0.into(), "client/registerCapability".into(), json!({"registrations": [watch]})));
    }
    loop {
        select! {
            recv(results) -> checked => server.take(checked.map_err(|_| "the checks have stopped")?),
            recv(connection.receiver) -> message => match message.map_err(|_| "the client has gone without a shutdown")? {
                Message::Request(request) if connection.handle_shutdown(&request).map_err(|error| error.to_string())? => return Ok(()),
                Message::Request(Request { id, method, params }) => server.send(match server.answer(&method, &params) {
                    Ok(result) => Response::new_ok(id, result),
                    Err((code, cause)) => Response::new_err(id, code as i32, cause),
                }),
                Message::Notification(Notification { method, params }) => server.note(&method, &params),
                Message::Response(_) => {}
            },
        }
    }
}

fn path_in(document: &Value) -> Option<PathBuf> {
    path_of(document["uri"].as_str()?)
}

impl Server<'_> {
    fn send(&self, message: impl Into<Message>) {
        // The next receive shows that the client has gone.
        _ = self.connection.sender.send(message.into());
    }

    fn note(&mut self, method: &str, params: &Value) {
        if method == "workspace/didChangeWatchedFiles" {
            let changed: Vec<_> = params["changes"].as_array().into_iter().flatten().filter_map(path_in).collect();
            let roots = self.workspace.mods.keys().filter(|root| changed.iter().any(|file| file.starts_with(root)));
            return roots.cloned().collect::<Vec<_>>().iter().for_each(|root| self.check(root));
        }
        let document = &params["textDocument"];
        let Some(file) = path_in(document) else { return };
        let Some(root) = root_of(&file) else { return };
        let changed = params["contentChanges"].as_array().and_then(|changes| changes.last()).unwrap_or(document);
        match (method, changed["text"].as_str()) {
            ("textDocument/didOpen" | "textDocument/didChange", Some(text)) => {
                self.workspace.uris.insert(file.clone(), document["uri"].as_str().unwrap_or_default().into());
                self.workspace.set_text(&file, root, text);
                let path = file.display().to_string();
                let faults = self.workspace.mods[root].files.faults_of(&path);
                self.publish(root, &path, &faults);
            }
            ("textDocument/didClose", _) => _ = self.workspace.unsaved.remove(&file),
            ("textDocument/didSave", _) => {}
            _ => return,
        }
        self.check(root);
    }

    fn check(&mut self, root: &Path) {
        let Some(open) = self.workspace.mods.get(root) else { return };
        let (number, _) = self.checks.entry(root.into()).or_default();
        *number += 1;
        _ = self.orders.send(Order {
            root: root.into(),
            number: *number,
            unsaved: self.workspace.unsaved.clone(),
            library: open.library.clone(),
        });
    }

    fn take(&mut self, Checked { root, number, faults, read }: Checked) {
        let Some((_, shown)) = self.checks.get(&root).filter(|(newest, _)| *newest == number) else { return };
        let mut by_file: BTreeMap<_, Vec<_>> = shown.iter().map(|path| (path.clone(), Vec::new())).collect();
        self.workspace.mods.extend(read.map(|read| (root.clone(), read)));
        for fault in faults.into_iter().filter(|fault| Path::new(&fault.file).starts_with(&root) || fault.is_error()) {
            // What a mod breaks in a file under it is told at the mod's own files that are open.
            if Path::new(&fault.file).starts_with(&root) {
                by_file.entry(fault.file.clone()).or_default().push(fault);
                continue;
            }
            for open in self.workspace.unsaved.keys().filter(|file| file.starts_with(&root)) {
                let told = Fault::in_file(open.display(), format!("{}:{}: {}", fault.file, fault.line, fault.message));
                by_file.entry(told.file.clone()).or_default().push(told);
            }
        }
        by_file.iter().for_each(|(path, faults)| self.publish(&root, path, faults));
    }

    fn publish(&mut self, root: &Path, path: &str, faults: &[Fault]) {
        let file = self.workspace.mods[root].library.get(path).filter(|file| file.text.is_some());
        let positions = file.map(|file| self.workspace.positions(file));
        let diagnostics: Vec<_> =
            faults.iter().map(|fault| diagnostic(fault, file.map(|file| &**file).zip(positions.as_ref()))).collect();
        let params = json!({"uri": self.workspace.uri(path.as_ref()), "diagnostics": diagnostics});
        self.send(Notification::new("textDocument/publishDiagnostics".into(), params));
        let (_, shown) = self.checks.entry(root.into()).or_default();
        _ = if faults.is_empty() { shown.remove(path) } else { shown.insert(path.into()) };
    }

    fn answer(&self, method: &str, params: &Value) -> Result<Value, (ErrorCode, String)> {
        const METHODS: [&str; 7] =
            ["completion", "hover", "definition", "references", "prepareRename", "rename", "codeAction"];
        let known = method.strip_prefix("textDocument/").filter(|name| METHODS.contains(name));
        let method = known.ok_or((ErrorCode::MethodNotFound, format!("there is no method {method}")))?;
        let (workspace, document) = (&self.workspace, &params["textDocument"]);
        let found = path_in(document).and_then(|path| {
            let library = &workspace.mods.get(root_of(&path)?)?.library;
            Some((library, library.get(&path.display().to_string())?))
        });
        let Some((library, file)) = found else { return Ok(Value::Null) };
        let positions = workspace.positions(file);
        let offset = positions.offset(&params["position"]);
        let (mention, markdown) = (mention_at(file, offset), |text| json!({"kind": "markdown", "value": text}));
        Ok(match method {
            "completion" => complete(library, file, offset).map_or(Value::Null, |(bytes, found)| {
                let range = positions.range(bytes);
                let item = |(number, each): (usize, super::completion::Suggestion)| {
                    json!({
                        "label": each.label, "kind": each.sort as u8, "sortText": format!("{number:05}"),
                        "documentation": markdown(each.help), "textEdit": {"range": range, "newText": each.new_text},
                    })
                };
                found.into_iter().enumerate().map(item).collect()
            }),
            "hover" => help_at(library, file, offset).map(|help| json!({"contents": markdown(help)})).into(),
            "definition" => mention.map(|mention| workspace.definitions(library, &mention.name)).into(),
            "references" => name_at(file, offset)
                .map(|name| workspace.references(library, &name, params["context"]["includeDeclaration"] == true))
                .into(),
            "prepareRename" => mention.map(|mention| positions.range(mention.span.clone())).into(),
            "rename" => {
                let name = &mention.ok_or((ErrorCode::RequestFailed, "there is no name here".into()))?.name;
                let renamed = workspace.rename(
                    library,
                    name,
                    params["newName"].as_str().unwrap_or_default(),
                    self.can_move_files,
                );
                renamed.map_err(|cause| (ErrorCode::RequestFailed, cause))?
            }
            _ => {
                let diagnostics = params["context"]["diagnostics"].as_array().into_iter().flatten();
                diagnostics.filter_map(|each| quick_fix(each, &document["uri"], file.source(), &positions)).collect()
            }
        })
    }
}
