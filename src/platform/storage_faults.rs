//! Makes storage fail, for tests. A fault holds for one folder, so tests can run side by side.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

struct Plan {
    folder: PathBuf,
    failing: Range<usize>,
    operations: Vec<&'static str>,
}

static PLANS: Mutex<Vec<Plan>> = Mutex::new(Vec::new());

/// It passes when this is dropped.
pub(crate) struct StorageFault(PathBuf);

impl StorageFault {
    /// Numbers the operations inside `folder` from 0, and fails those in `failing`.
    pub fn new(folder: &Path, failing: Range<usize>) -> Self {
        PLANS.lock().unwrap().push(Plan { folder: folder.into(), failing, operations: Vec::new() });
        Self(folder.into())
    }

    pub fn of_everything(folder: &Path) -> Self {
        Self::new(folder, 0..usize::MAX)
    }

    /// All that have been tried so far, in order.
    pub fn operations(&self) -> Vec<&'static str> {
        PLANS
            .lock()
            .unwrap()
            .iter()
            .filter(|plan| plan.folder == self.0)
            .flat_map(|plan| plan.operations.clone())
            .collect()
    }
}

impl Drop for StorageFault {
    fn drop(&mut self) {
        PLANS.lock().unwrap().retain(|plan| plan.folder != self.0);
    }
}

pub(super) fn may_fail(operation: &'static str, path: &Path) -> io::Result<()> {
    let mut plans = PLANS.lock().unwrap();
    let Some(plan) = plans.iter_mut().find(|plan| path.starts_with(&plan.folder)) else { return Ok(()) };
    let fails = plan.failing.contains(&plan.operations.len());
    plan.operations.push(operation);
    if fails { Err(io::Error::other("the disk has failed")) } else { Ok(()) }
}
