//! Compares `pattern trace` with the reference library, on files that are no part of the project.

use crate::{TestDir, run_to_end};

/// Each row's tick and place.
fn rows(csv: &str) -> Vec<(u32, f32, f32)> {
    let cells = csv.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>());
    cells.map(|cells| (cells[0].parse().unwrap(), cells[2].parse().unwrap(), cells[3].parse().unwrap())).collect()
}

fn bulletml_in(path: std::path::PathBuf) -> Vec<std::path::PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| bulletml_in(entry.unwrap().path())).collect(),
        Err(_) => path.extension().is_some_and(|ending| ending == "xml").then_some(path).into_iter().collect(),
    }
}

#[test]
#[ignore = "needs BULLETML_DIR: a folder of BulletML files, each beside a .csv of libbulletml's positions"]
fn traces_match_libbulletml() {
    let files = bulletml_in(std::path::absolute(std::env::var("BULLETML_DIR").unwrap()).unwrap());
    assert!(!files.is_empty());
    for file in files {
        let trace = "pattern trace --ticks 240 --every 40 --rank 0.59375 --rand 0.34375 --target 37,-300";
        let mut ours = rows(&run_to_end(TestDir::new().command(trace).arg(&file)).out);
        for (tick, x, y) in rows(&std::fs::read_to_string(file.with_extension("csv")).unwrap()) {
            let gap = |row: &usize| (ours[*row].1 - x).abs() + (ours[*row].2 - y).abs();
            let near = (0..ours.len()).filter(|row| ours[*row].0 == tick && gap(row) < 0.5);
            let nearest = near.min_by(|a, b| gap(a).total_cmp(&gap(b)));
            ours.swap_remove(nearest.unwrap_or_else(|| panic!("{}: tick {tick}", file.display())));
        }
        assert_eq!(ours, [], "{}", file.display());
    }
}
