mod editing;
mod language_server;
mod memory_disk;
mod projects;
mod retiming;
mod starters;
