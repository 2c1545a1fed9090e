//! Finds cycles of references.

use std::collections::{BTreeMap, BTreeSet};

const MAX_CYCLES: usize = 50;

/// A file's index, and the index of a routine within it.
type Vertex = (u32, u32);

pub(crate) struct Edge {
    pub from: Vertex,
    pub to: Vertex,
    /// The name in the reference, and its byte offset.
    pub name: String,
    pub offset: usize,
}

/// Each edge that closes a cycle, with the cycle written as `a > b > a`.
pub(crate) fn find(edges: &[Edge]) -> Vec<(&Edge, String)> {
    let mut unvisited = BTreeMap::<Vertex, Vec<&Edge>>::new();
    edges.iter().rev().for_each(|edge| unvisited.entry(edge.from).or_default().push(edge));
    let mut found = Vec::new();
    for start in edges.iter().map(|edge| edge.from) {
        let (mut path, mut on_path) = (Vec::<&Edge>::new(), BTreeSet::from([start]));
        while found.len() < MAX_CYCLES {
            let here = path.last().map_or(start, |edge| edge.to);
            match unvisited.get_mut(&here).and_then(Vec::pop) {
                Some(edge) if on_path.insert(edge.to) => path.push(edge),
                Some(edge) => {
                    let cycle = path.iter().skip_while(|step| step.from != edge.to).take(8).map(|step| &*step.name);
                    let names: Vec<_> = [&*edge.name].into_iter().chain(cycle).chain([&*edge.name]).collect();
                    found.push((edge, names.join(" > ")));
                }
                None if path.pop().is_some() => _ = on_path.remove(&here),
                None => break,
            }
        }
    }
    found
}
