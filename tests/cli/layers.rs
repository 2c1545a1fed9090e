//! Checks that the source keeps to its layers, by the paths that each file names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the top down. A module may use only those on later lines, and the crates.
const LAYERS: [&[&str]; 15] = [
    &["android", "api", "browser", "cli"],
    &["bench"],
    &["editor"],
    &["app"],
    &["window"],
    &["screens"],
    &["workshop"],
    &["director"],
    &["save"],
    &["replay", "ui"],
    &["display", "audio"],
    &["autopilot"],
    &["modes"],
    &["engine"],
    &["platform"],
];
const FIVE_MODULES: [&str; 5] = ["input", "movement", "collision", "cleanup", "rendering"];

type ModulePath = Vec<String>;
/// Each file, and the files whose items it uses.
type Imports = BTreeMap<ModulePath, BTreeSet<ModulePath>>;

/// Words, `::` and single marks, with no comments and no tests.
fn tokens(code: &str) -> Vec<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut spaced = String::new();
    for c in code.lines().flat_map(|line| line.split("//").next().unwrap().chars().chain([' '])) {
        spaced.extend(if c.is_alphanumeric() || "_:".contains(c) { vec![c] } else { vec![' ', c, ' '] });
    }
    spaced.replace("::", " :: ").split_whitespace().map(String::from).collect()
}

/// Reads a path such as `a::{b, c::d}` from the front of `tokens`, and gives each path that it stands for.
fn expand(tokens: &mut &[String]) -> Vec<ModulePath> {
    let first = tokens.split_off_first().unwrap();
    if first == "{" {
        let mut paths = Vec::new();
        while tokens[0] != "}" {
            paths.extend(expand(tokens));
            *tokens = &tokens[tokens.iter().position(|token| token == "," || token == "}").unwrap()..];
            *tokens = &tokens[usize::from(tokens[0] == ",")..];
        }
        *tokens = &tokens[1..];
        return paths;
    }
    if tokens.first().is_none_or(|next| next != "::") {
        return vec![vec![first.clone()]];
    }
    *tokens = &tokens[1..];
    expand(tokens).into_iter().map(|rest| [vec![first.clone()], rest].concat()).collect()
}

/// The paths within the crate that a file names, each with whether it is only a re-export.
fn named_paths(module: &ModulePath, code: &str, is_module: impl Fn(&ModulePath) -> bool) -> Vec<(ModulePath, bool)> {
    let (tokens, mut found) = (tokens(code), Vec::new());
    for start in (1..tokens.len() - 1).filter(|start| tokens[start + 1] == "::" && tokens[start - 1] != "::") {
        let is_child = is_module(&[&module[..], &tokens[start..=start]].concat());
        if !is_child && !["crate", "super"].contains(&&*tokens[start]) {
            continue;
        }
        let is_reexport = tokens[start - 1] == "use" && start > 1 && ["pub", ")"].contains(&&*tokens[start - 2]);
        for path in expand(&mut &tokens[start..]) {
            let mut whole = module.clone();
            for part in path {
                match &*part {
                    "crate" => whole.clear(),
                    "super" => _ = whole.pop(),
                    "self" => {}
                    _ => whole.push(part),
                }
            }
            found.push((whole, is_reexport));
        }
    }
    found
}

/// An item that a `mod.rs` re-exports counts as belonging to the file that defines it.
fn imports(files: &BTreeMap<ModulePath, String>) -> Imports {
    let paths = |module| named_paths(module, &files[module], |path| files.contains_key(path));
    let named: BTreeMap<_, _> = files.keys().map(|module| (module, paths(module))).collect();
    let defining_file = |mut path: ModulePath| loop {
        let length = (0..=path.len()).rfind(|length| files.contains_key(&path[..*length])).unwrap();
        let reexports = |(source, is_reexport): &&(ModulePath, bool)| {
            *is_reexport
                && path.get(length).is_some_and(|item| source.last().is_some_and(|last| last == item || last == "*"))
        };
        match named[&path[..length].to_vec()].iter().find(reexports) {
            Some((source, _)) => path = source.clone(),
            None => return path[..length].to_vec(),
        }
    };
    let used = |module: &ModulePath| {
        let used =
            named[module].iter().filter(|(_, is_reexport)| !is_reexport).map(|(path, _)| defining_file(path.clone()));
        used.filter(|other| other != module).collect()
    };
    files.keys().map(|module| (module.clone(), used(module))).collect()
}

fn read_sources(path: &Path, module: ModulePath, files: &mut BTreeMap<ModulePath, String>) {
    for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
        let name = entry.file_stem().unwrap().to_str().unwrap();
        let own = if ["mod", "lib"].contains(&name) { module.clone() } else { [&module[..], &[name.into()]].concat() };
        if ["tests", "main"].contains(&name) {
        } else if entry.is_dir() {
            read_sources(&entry, own, files);
        } else if entry.extension().unwrap() == "rs" {
            files.insert(own, fs::read_to_string(entry).unwrap());
        }
    }
}

fn imports_in(folder: &str) -> Imports {
    let mut files = BTreeMap::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), Vec::new(), &mut files);
    imports(&files)
}

/// The files that are in an import cycle, or between two cycles.
fn in_cycles(mut imports: Imports) -> Vec<String> {
    let is_end = |imports: &Imports, file: &ModulePath| {
        imports[file].iter().all(|used| !imports.contains_key(used))
            || imports.values().all(|used| !used.contains(file))
    };
    while let Some(file) = imports.keys().find(|file| is_end(&imports, file)).cloned() {
        imports.remove(&file);
    }
    imports.keys().map(|file| file.join("::")).collect()
}

/// Each import for which `is_wrong` says so, in words.
fn violations(imports: &Imports, is_wrong: impl Fn(&[String], &[String]) -> bool) -> Vec<String> {
    let pairs = imports.iter().flat_map(|(file, used)| used.iter().map(move |used| (file, used)));
    pairs.filter(|(file, used)| is_wrong(file, used)).map(|(file, used)| format!("{file:?} uses {used:?}")).collect()
}

#[test]
fn imports_are_found_in_lists_in_code_and_through_a_mod_file() {
    let files = [
        ("", "mod a;"),
        ("a", "mod b; mod c; mod d; pub(crate) use b::{One, Two};"),
        ("a b", "fn f() { crate::a::c::g(); } // super::d::h"),
        ("a c", "use super::{Two, d::{self, h}}; use bevy::b::One;"),
        ("a d", "fn h() {}"),
    ];
    let imports =
        imports(&files.map(|(path, code)| (path.split_whitespace().map(String::from).collect(), code.into())).into());
    assert_eq!(violations(&imports, |_, _| true).len(), 3);
    assert_eq!(in_cycles(imports), ["a::b", "a::c"]);
}

#[test]
fn no_files_import_one_another() {
    for folder in ["src", "crates/authoring/src", "crates/content/src", "crates/patterns/src", "crates/source/src"] {
        assert_eq!(in_cycles(imports_in(folder)), [""; 0], "{folder}");
    }
}

#[test]
fn each_module_uses_only_those_below_it() {
    let layer = |path: &[String]| {
        let top = path.first().expect("only the crate's users name its root");
        LAYERS.iter().position(|layer| layer.contains(&&**top)).expect(top)
    };
    let is_wrong = |file: &[String], used: &[String]| file.first() != used.first() && layer(used) <= layer(file);
    assert_eq!(violations(&imports_in("src"), is_wrong), [""; 0]);
}

#[test]
fn the_five_modules_never_import_one_another() {
    let which = |path: &[String]| {
        FIVE_MODULES.iter().position(|module| path.starts_with(&["engine".into(), module.to_string()]))
    };
    let imports = imports_in("src");
    assert_eq!(imports.keys().filter_map(|file| which(file)).collect::<BTreeSet<_>>().len(), 5);
    let is_wrong = |file: &[String], used: &[String]| which(file).zip(which(used)).is_some_and(|(a, b)| a != b);
    assert_eq!(violations(&imports, is_wrong), [""; 0]);
}

#[test]
fn the_crates_have_no_bevy() {
    let lock = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.lock")).unwrap();
    let ours: Vec<_> = lock.split("[[package]]").filter(|package| package.contains("name = \"cloudbreak-")).collect();
    assert!(ours.len() == 4 && ours.iter().all(|package| !package.contains("bevy")));
}
