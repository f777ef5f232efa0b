//! Tests from outside: the public library, the binary, and the binary in a terminal.
//! They share one executable, which links much faster than one each.

#![cfg(test)]

mod architecture;
mod boards;
#[cfg(unix)]
mod bots;
#[cfg(windows)]
mod bots_on_windows;
mod brute_force;
mod challenges;
mod clicking;
mod commands;
mod deleting;
mod docs;
mod expert;
mod foreign;
mod fuzzing;
mod game_files;
mod hints;
mod history;
mod home;
mod idle;
mod languages;
mod learning;
mod line_mode;
mod loading;
mod pasting;
mod playing;
mod pty;
mod races;
mod records;
mod released;
#[cfg(unix)]
mod replies;
mod reviews;
mod rules;
mod sharing;
mod storage;
#[cfg(unix)]
mod store_troubles;
#[cfg(unix)]
mod terminal;
mod themes;
mod verse_writer;

/// The same cases in every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2048);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
