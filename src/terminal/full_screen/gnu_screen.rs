//! GNU screen passes on only what is wrapped for the terminal outside it.

/// GNU screen drops a longer string.
const LONGEST_PART: usize = 200;

pub(super) fn passed_on(sequence: &str) -> String {
    // The usual end of a string would end the wrapping too.
    let letters: Vec<char> = sequence.replace("\x1b\\", "\x07").chars().collect();
    let wrapped = |part: &[char]| format!("\x1bP{}\x1b\\", String::from_iter(part));
    letters.chunks(LONGEST_PART).map(wrapped).collect()
}

/// While screen reports the mouse, it holds an Esc back until more input comes. The answer to this
/// question, which the decoder drops, is such input.
pub(super) fn flush_esc() -> String {
    passed_on("\x1b[5n")
}
