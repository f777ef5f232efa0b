//! Tracks which pictures the terminal holds and shows, and writes the escape codes that update them.

use std::collections::HashMap;
use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Size;

use super::{Picture, Piece};

/// Asks whether the terminal would take a picture, and for a cell's size, which the window's does not tell exactly.
pub(crate) const QUERY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[16t";
/// The most bytes of pixels that the terminal is to hold. Past its own quota, it drops pictures unasked.
const BUDGET: usize = 90_000_000;
/// The most data in one code.
const CHUNK: usize = 4096;

/// Whether this is the answer yes to [`QUERY`].
pub(crate) fn is_welcome(reply: &str) -> bool {
    reply == "Gi=31;OK"
}

/// Whether a board of this many pixels, with all its tiles, stays within the [`BUDGET`].
pub(crate) fn has_room_for(pixels: usize) -> bool {
    // Tiles that all differ, glow and swell take up to two and a half times the room of their board.
    pixels.saturating_mul(4) / 2 * 7 <= BUDGET
}

struct Upload {
    id: u32,
    /// The number of the frame that last showed it.
    last_shown: u64,
}

/// The pictures that have been uploaded to the terminal, and where they are placed.
#[derive(Default)]
pub(crate) struct ImageCache {
    uploaded: HashMap<Picture, Upload>,
    /// Each with its number among the pieces of its picture.
    shown: Vec<(Piece, u32)>,
    frames: u64,
    last_id: u32,
}

impl ImageCache {
    /// The codes that show just these. `cell` is in pixels.
    pub(crate) fn show(&mut self, pieces: &[Piece], cell: Size) -> String {
        let (mut free, mut missing) = (std::mem::take(&mut self.shown), Vec::new());
        let mut codes = self.stock(pieces);
        for piece in pieces {
            match free.iter().position(|it| it.0 == *piece) {
                Some(at) => self.shown.push(free.swap_remove(at)),
                None => missing.push(*piece),
            }
        }
        for piece in missing {
            let is_akin = |it: &(Piece, u32)| it.0.picture == piece.picture;
            // Placing under a number that is in use moves that piece.
            let moved = free.iter().position(is_akin).map(|at| free.swap_remove(at).1);
            let unused =
                || self.shown.iter().filter(|it| is_akin(it)).map(|it| it.1).max().unwrap_or(0) + 1;
            let number = moved.unwrap_or_else(unused);
            codes.extend(
                self.uploaded.get(&piece.picture).map(|it| placing(&piece, it.id, number, cell)),
            );
            self.shown.push((piece, number));
        }
        for (piece, number) in free {
            if let Some(Upload { id, .. }) = self.uploaded.get(&piece.picture) {
                _ = write!(codes, "\x1b_Ga=d,d=i,i={id},p={number},q=2\x1b\\");
            }
        }
        codes
    }

    /// The codes that delete every picture.
    pub(crate) fn clear(&mut self) -> String {
        std::mem::take(self).uploaded.values().map(|it| deleting(it.id)).collect()
    }

    /// The codes that upload what is new, once those longest unused have made room for it.
    fn stock(&mut self, pieces: &[Piece]) -> String {
        let (mut codes, mut new) = (String::new(), Vec::new());
        self.frames += 1;
        for Piece { picture, .. } in pieces {
            match self.uploaded.get_mut(picture) {
                Some(upload) => upload.last_shown = self.frames,
                None if new.contains(picture) => {}
                None => new.push(*picture),
            }
        }
        while !new.is_empty()
            && self.uploaded.keys().chain(&new).map(Picture::bytes).sum::<usize>() > BUDGET
            && let Some((&picture, oldest)) =
                self.uploaded.iter().min_by_key(|it| (it.1.last_shown, it.1.id))
            && oldest.last_shown < self.frames
        {
            codes += &deleting(oldest.id);
            self.uploaded.remove(&picture);
        }
        for picture in new {
            self.last_id += 1;
            codes += &uploading(&picture, self.last_id);
            self.uploaded.insert(picture, Upload { id: self.last_id, last_shown: self.frames });
        }
        codes
    }
}

fn deleting(id: u32) -> String {
    format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\")
}

fn placing(piece: &Piece, id: u32, number: u32, cell: Size) -> String {
    let Piece { corner: [x, y], source: [left, top], size: [across, down], layer, .. } = *piece;
    let [width, height] = [cell.width, cell.height].map(i32::from);
    let is_whole = piece.size.map(|side| side as usize) == piece.picture.size();
    let part =
        if is_whole { String::new() } else { format!("x={left},y={top},w={across},h={down},") };
    let ([row, column], [x, y]) = ([y / height + 1, x / width + 1], [x % width, y % height]);
    format!(
        "\x1b[{row};{column}H\x1b_Ga=p,i={id},p={number},{part}X={x},Y={y},z={layer},C=1,q=2\x1b\\"
    )
}

fn uploading(picture: &Picture, id: u32) -> String {
    let (image, mut codes) = (picture.draw(), String::new());
    let data =
        STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(image.pixels.as_flattened(), 3));
    let mut keys = format!("a=t,i={id},f=32,o=z,s={},v={},", image.size[0], image.size[1]);
    for start in (0..data.len()).step_by(CHUNK) {
        let end = (start + CHUNK).min(data.len());
        let (keys, more) = (std::mem::take(&mut keys), u8::from(end < data.len()));
        _ = write!(codes, "\x1b_G{keys}q=2,m={more};{}\x1b\\", &data[start..end]);
    }
    codes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::pictures::Placement;
    use crate::look::theme::Rgb;

    #[test]
    fn a_picture_is_uploaded_once_and_only_what_changes_is_sent() {
        let picture =
            Picture::Tile { value: 2, size: [40, 40], fill: Rgb([9; 3]), ink: Rgb([200; 3]) };
        let at =
            |x: i32| Placement::new(picture, [x, 45], 1).pieces(Size::new(10, 20), |_| true)[0];
        let (mut image_cache, cell) = (ImageCache::default(), Size::new(10, 20));
        let first = image_cache.show(&[at(20), at(80)], cell);
        assert_eq!((first.matches("a=t").count(), first.matches("a=p").count()), (1, 2));
        assert_eq!(image_cache.show(&[at(80), at(20)], cell), "");
        assert_eq!(
            image_cache.show(&[at(20), at(93)], cell),
            "\x1b[2;8H\x1b_Ga=p,i=1,p=2,X=3,Y=5,z=1,C=1,q=2\x1b\\"
        );
        assert_eq!(image_cache.show(&[at(93)], cell), "\x1b_Ga=d,d=i,i=1,p=1,q=2\x1b\\");
        assert_eq!(image_cache.clear(), "\x1b_Ga=d,d=I,i=1,q=2\x1b\\");
        assert!(image_cache.show(&[at(20)], cell).contains("a=t"));
    }

    #[test]
    fn text_is_spared_by_cropping_and_not_by_a_new_picture() {
        let picture =
            Picture::Tile { value: 2, size: [40, 40], fill: Rgb([9; 3]), ink: Rgb([200; 3]) };
        let (placement, cell) = (Placement::new(picture, [25, 15], 1), Size::new(10, 20));
        let mut image_cache = ImageCache::default();
        assert!(
            image_cache
                .show(&placement.pieces(cell, |[_, y]| y >= 0), cell)
                .contains("x=0,y=5,w=40,h=35,X=5,Y=0")
        );
        let codes =
            image_cache.show(&placement.pieces(cell, |at| at[1] >= 0 && at != [2, 0]), cell);
        assert_eq!((codes.matches("a=t").count(), codes.matches("a=p").count()), (0, 3));
    }
}
