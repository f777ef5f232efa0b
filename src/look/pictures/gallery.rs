//! What the terminal holds and shows, and the codes that bring it up to date.

use std::collections::HashMap;
use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Size;

use super::{Holes, Picture, Placement};

/// Asks whether the terminal would take a picture.
pub(crate) const QUERY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
/// The most data in one code.
const CHUNK: usize = 4096;

/// Whether this is the answer yes to [`QUERY`].
pub(crate) fn is_welcome(reply: &str) -> bool {
    reply == "Gi=31;OK"
}

/// A picture on the screen: its ID, its top left pixel and its layer.
type Shown = (u32, [i32; 2], u8);

#[derive(Default)]
pub(crate) struct Gallery {
    uploaded: HashMap<(Picture, Holes), u32>,
    /// Each with its number among those of its picture.
    shown: Vec<(Shown, u32)>,
}

impl Gallery {
    /// The codes that show just these. `cell` is in pixels.
    pub(crate) fn show(&mut self, placements: &[Placement], cell: Size) -> String {
        let (mut codes, mut free, mut missing) =
            (String::new(), std::mem::take(&mut self.shown), Vec::new());
        for placement in placements {
            let size = placement.picture.size();
            let corner = [0, 1].map(|axis| (placement.middle[axis] - size[axis] as i32 / 2).max(0));
            let wanted = (self.upload(placement, &mut codes), corner, placement.layer);
            match free.iter().position(|it| it.0 == wanted) {
                Some(at) => self.shown.push(free.swap_remove(at)),
                None => missing.push(wanted),
            }
        }
        for wanted @ (id, [x, y], layer) in missing {
            // Placing under a number that is in use moves that picture.
            let moved = free.iter().position(|it| it.0.0 == id).map(|at| free.swap_remove(at).1);
            let unused = || {
                self.shown.iter().filter(|it| it.0.0 == id).map(|it| it.1).max().unwrap_or(0) + 1
            };
            let (number, [width, height]) =
                (moved.unwrap_or_else(unused), [cell.width, cell.height].map(i32::from));
            let (row, column) = (y / height + 1, x / width + 1);
            _ = write!(
                codes,
                "\x1b[{row};{column}H\x1b_Ga=p,i={id},p={number},X={},Y={},z={layer},C=1,q=2\x1b\\",
                x % width,
                y % height
            );
            self.shown.push((wanted, number));
        }
        for ((id, ..), number) in free {
            _ = write!(codes, "\x1b_Ga=d,d=i,i={id},p={number},q=2\x1b\\");
        }
        codes
    }

    /// The codes that delete every picture.
    pub(crate) fn clear(&mut self) -> String {
        let ids = std::mem::take(self).uploaded.into_values();
        ids.map(|id| format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\")).collect()
    }

    fn upload(&mut self, placement: &Placement, codes: &mut String) -> u32 {
        let id = self.uploaded.len() as u32 + 1;
        *self.uploaded.entry((placement.picture, placement.holes)).or_insert_with(|| {
            let image = placement.picture.draw_with(placement.holes);
            let data = STANDARD
                .encode(miniz_oxide::deflate::compress_to_vec_zlib(image.pixels.as_flattened(), 3));
            let mut keys = format!("a=t,i={id},f=32,o=z,s={},v={},", image.size[0], image.size[1]);
            for start in (0..data.len()).step_by(CHUNK) {
                let end = (start + CHUNK).min(data.len());
                let (keys, more) = (std::mem::take(&mut keys), u8::from(end < data.len()));
                _ = write!(codes, "\x1b_G{keys}q=2,m={more};{}\x1b\\", &data[start..end]);
            }
            id
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::theme::Rgb;

    #[test]
    fn a_picture_is_uploaded_once_and_only_what_changes_is_sent() {
        let picture =
            Picture::Tile { value: 2, size: [40, 40], fill: Rgb([9; 3]), ink: Rgb([200; 3]) };
        let at = |x: i32| Placement::new(picture, [x, 45], 1);
        let (mut gallery, cell) = (Gallery::default(), Size::new(10, 20));
        let first = gallery.show(&[at(20), at(80)], cell);
        assert_eq!((first.matches("a=t").count(), first.matches("a=p").count()), (1, 2));
        assert_eq!(gallery.show(&[at(80), at(20)], cell), "");
        assert_eq!(
            gallery.show(&[at(20), at(93)], cell),
            "\x1b[2;8H\x1b_Ga=p,i=1,p=2,X=3,Y=5,z=1,C=1,q=2\x1b\\"
        );
        assert_eq!(gallery.show(&[at(93)], cell), "\x1b_Ga=d,d=i,i=1,p=1,q=2\x1b\\");
        assert_eq!(gallery.clear(), "\x1b_Ga=d,d=I,i=1,q=2\x1b\\");
        assert!(gallery.show(&[at(20)], cell).contains("a=t"));
    }
}
