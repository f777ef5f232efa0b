//! Bytes as letters and digits, which no chat takes for markup.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u128 = ALPHABET.len() as u128;
/// So many bytes make one number, which takes 19 letters.
const BLOCK: usize = 14;
/// The letters for a block of each length.
const WIDTHS: [usize; BLOCK + 1] = [0, 2, 3, 5, 6, 7, 9, 10, 11, 13, 14, 15, 17, 18, 19];

/// How many letters so many bytes take.
pub(super) fn length(bytes: usize) -> usize {
    bytes / BLOCK * WIDTHS[BLOCK] + WIDTHS[bytes % BLOCK]
}

pub(super) fn write(bytes: &[u8], text: &mut String) {
    for block in bytes.chunks(BLOCK) {
        let mut number = block.iter().rfold(0, |number, &byte| number << 8 | u128::from(byte));
        for _ in 0..WIDTHS[block.len()] {
            text.push(ALPHABET[(number % BASE) as usize].into());
            number /= BASE;
        }
    }
}

/// So many bytes from the start of some letters. `None` unless `write` could have made those.
pub(super) fn read(letters: &[u8], count: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in letters.get(..length(count))?.chunks(WIDTHS[BLOCK]) {
        let size = (count - bytes.len()).min(BLOCK);
        let digit = |letter: &u8| Some(ALPHABET.binary_search(letter).ok()? as u128);
        let number = block.iter().try_rfold(0, |number, it| Some(number * BASE + digit(it)?))?;
        if number >> (8 * size) != 0 {
            return None;
        }
        bytes.extend(&number.to_le_bytes()[..size]);
    }
    Some(bytes)
}
