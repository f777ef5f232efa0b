//! The trained model in the form that the game embeds; `src/ai/network.rs` describes that.

use std::cmp::Reverse;

use tty2048::internal::Bitboard;
use tty2048::internal::network::{FIRST_LATE_RANK, HEAD_BYTES, POINTS_PER_UNIT, SLOT_BYTES};
use tty2048::internal::tuples::{Feature, HEADS, STAGES, TAILS};

use crate::model::{Model, head_entry, whole_entry};

struct Head {
    weight: i32,
    /// The tails that are kept, and their weights.
    tails: Vec<(u8, i16)>,
    first_slot: usize,
}

/// The model with the most used whole tuples, so many for each stage.
pub fn pack(model: &Model, kept: [usize; STAGES]) -> Vec<u8> {
    let mut heads = Vec::new();
    for (stage, kept) in kept.into_iter().enumerate() {
        let range = stage * HEADS / STAGES..(stage + 1) * HEADS / STAGES;
        let usages = range.clone().flat_map(|head| visited(model, head));
        let mut usages: Vec<f32> = usages.map(|(_, entry)| model.usage(entry)).collect();
        usages.sort_unstable_by(|a, b| b.total_cmp(a));
        let least = usages.get(kept).copied().unwrap_or(0.0);
        heads.extend(range.map(|head| prune(model, head, least)));
    }
    let slots = interleave(&mut heads);
    let mut bytes = Vec::with_capacity(HEADS * HEAD_BYTES + slots.len() * SLOT_BYTES);
    for head in &heads {
        bytes.extend((head.first_slot as u32).to_le_bytes());
        bytes.extend(head.weight.to_le_bytes());
    }
    for (tail, weight) in slots.into_iter().map(Option::unwrap_or_default) {
        bytes.push(tail);
        bytes.extend(weight.to_le_bytes());
    }
    bytes
}

/// The tails that a head was seen with, and their entries.
fn visited(model: &Model, head: usize) -> impl Iterator<Item = (u8, usize)> {
    // The early weights are only asked about boards up to the first late tile.
    let top = |bits: usize| Bitboard(bits as u64 & 0xff_ffff).top_rank();
    let is_asked =
        move |tail: &usize| head >= HEADS / STAGES || top(head << 8 | tail) <= FIRST_LATE_RANK;
    let tails = if model.usage(head_entry(head)) > 0.0 { TAILS } else { 0 };
    let entries = (0..tails)
        .filter(is_asked)
        .map(move |tail| (tail as u8, whole_entry(Feature((head << 8 | tail) as u32))));
    entries.filter(|&(_, entry)| model.usage(entry) > 0.0)
}

/// The head's weight takes over the mean of the tuples that are dropped.
fn prune(model: &Model, head: usize, least_usage: f32) -> Head {
    let (kept, dropped): (Vec<_>, Vec<_>) =
        visited(model, head).partition(|&(_, entry)| model.usage(entry) > least_usage);
    let usage: f32 = dropped.iter().map(|&(_, entry)| model.usage(entry)).sum();
    let mean: f32 =
        dropped.iter().map(|&(_, entry)| model.weight(entry) * model.usage(entry) / usage).sum();
    let units = |points: f32| (points / POINTS_PER_UNIT as f32).round();
    Head {
        weight: units(model.weight(head_entry(head)) + mean) as i32,
        tails: kept
            .into_iter()
            .map(|(tail, entry)| (tail, units(model.weight(entry) - mean) as i16))
            .collect(),
        first_slot: 0,
    }
}

/// Gives each head with tails a first slot of its own, from 1 on. The fullest go first, and the
/// others fill their gaps.
fn interleave(heads: &mut [Head]) -> Vec<Option<(u8, i16)>> {
    let mut order: Vec<&mut Head> =
        heads.iter_mut().filter(|head| !head.tails.is_empty()).collect();
    order.sort_by_key(|head| Reverse(head.tails.len()));
    let (mut slots, mut is_first) = (Vec::new(), Vec::new());
    for alike in order.chunk_by_mut(|a, b| a.tails.len() == b.tails.len()) {
        let mut first = 1;
        for head in alike {
            let is_free = |first: usize| {
                let is_empty =
                    |tail: u8| slots.get(first + usize::from(tail)).is_none_or(Option::is_none);
                head.tails.iter().all(|&(tail, _)| is_empty(tail))
                    && is_first.get(first) != Some(&true)
            };
            while !is_free(first) {
                first += 1;
            }
            slots.resize(slots.len().max(first + TAILS), None);
            is_first.resize(slots.len(), false);
            (is_first[first], head.first_slot) = (true, first);
            head.tails.iter().for_each(|&kept| slots[first + usize::from(kept.0)] = Some(kept));
        }
    }
    slots
}
