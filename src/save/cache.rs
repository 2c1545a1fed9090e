//! What is kept beside a suspended run only to save time. It has no twin, and no failure is told of: a file that is
//! missing, damaged or from another build is as good as none.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Saves;
use super::run_files::cache_file;
use crate::platform::storage;
use crate::replay::{Header, read_file};

/// Each file begins with this, and then a CRC-32 of the rest.
const BUILD: &str = env!("SIMULATION_FINGERPRINT");

impl Saves {
    /// Encodes and writes it in the background, after the run itself.
    pub fn cache(&self, run: &Header, value: impl Serialize + Send + 'static) {
        let file = cache_file(run);
        self.in_background(move |store| {
            if let Ok(body) = postcard::to_stdvec(&value) {
                let bytes = [BUILD.as_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat();
                _ = storage::replace(&store.path(&file), &bytes);
            }
        });
    }

    /// It may be of an earlier run of the same mode.
    pub fn cached<T: DeserializeOwned>(&self, run: &Header) -> Option<T> {
        let bytes = read_file(&self.store()?.path(&cache_file(run))).ok()?;
        let (crc, body) = bytes.strip_prefix(BUILD.as_bytes())?.split_first_chunk()?;
        (*crc == crc32fast::hash(body).to_le_bytes()).then(|| postcard::from_bytes(body).ok())?
    }
}
