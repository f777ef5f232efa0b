//! Typing a number into a dialog.

use crate::store::config::Key;

/// Adds a digit to a number or takes one away, and says whether the key was for that.
pub(crate) fn type_number(number: &mut Option<u32>, key: Key) -> bool {
    match (key.digit(), key) {
        (Some(digit), _) => {
            let tens = number.unwrap_or(0).checked_mul(10);
            *number = tens.and_then(|tens| tens.checked_add(digit)).or(*number);
        }
        (_, Key::Backspace | Key::Delete) => {
            *number = number.filter(|&it| it > 9).map(|it| it / 10);
        }
        _ => return false,
    }
    true
}
