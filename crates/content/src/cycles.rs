//! Finds rings of references.

use std::collections::{BTreeMap, BTreeSet};

const MAX_CYCLES: usize = 50;

/// A file's number, and a routine's within it.
type Vertex = (u32, u32);

pub(crate) struct Edge {
    pub from: Vertex,
    pub to: Vertex,
    /// What the reference says, and where.
    pub name: String,
    pub offset: usize,
}

/// Each edge that closes a ring, with the ring spelt out.
pub(crate) fn find(edges: &[Edge]) -> Vec<(&Edge, String)> {
    let mut unwalked = BTreeMap::<Vertex, Vec<&Edge>>::new();
    edges.iter().rev().for_each(|edge| unwalked.entry(edge.from).or_default().push(edge));
    let mut found = Vec::new();
    for start in edges.iter().map(|edge| edge.from) {
        let (mut trail, mut on_trail) = (Vec::<&Edge>::new(), BTreeSet::from([start]));
        while found.len() < MAX_CYCLES {
            let here = trail.last().map_or(start, |edge| edge.to);
            match unwalked.get_mut(&here).and_then(Vec::pop) {
                Some(edge) if on_trail.insert(edge.to) => trail.push(edge),
                Some(edge) => {
                    let ring = trail.iter().skip_while(|step| step.from != edge.to).take(8).map(|step| &*step.name);
                    let names: Vec<_> = [&*edge.name].into_iter().chain(ring).chain([&*edge.name]).collect();
                    found.push((edge, names.join(" > ")));
                }
                None if trail.pop().is_some() => _ = on_trail.remove(&here),
                None => break,
            }
        }
    }
    found
}
