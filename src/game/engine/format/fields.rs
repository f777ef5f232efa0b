//! A JSON object, taken apart a field at a time.

use std::fmt;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::error::{GameFileError, fault};
use crate::game::catalogue::{Message, t};
use crate::game::text::excerpt;

/// An object's fields in their order, not yet parsed, so that the version is read first, an error
/// can name its field, and what is left over is kept to the letter.
pub(super) struct Fields<'a>(Vec<(String, &'a RawValue)>);

fn parsed<T: DeserializeOwned>(
    name: &'static str,
    value: &RawValue,
    allowed: Message,
) -> Result<T, GameFileError> {
    let wrong = |_| {
        let value = excerpt(value.get(), 40);
        fault(name, t!("field-wrong", value = value, allowed = allowed.to_string()))
    };
    serde_json::from_str(value.get()).map_err(wrong)
}

impl Fields<'_> {
    fn take<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        allowed: Message,
    ) -> Result<Option<T>, GameFileError> {
        let mut found = self.0.extract_if(.., |field| field.0 == name);
        let Some((_, value)) = found.next() else { return Ok(None) };
        if found.next().is_some() {
            return Err(fault(name, t!("field-twice")));
        }
        parsed(name, value, allowed).map(Some)
    }

    pub(crate) fn required<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        allowed: Message,
    ) -> Result<T, GameFileError> {
        self.take(name, allowed)?
            .ok_or_else(|| fault(name, t!("field-missing", allowed = allowed.to_string())))
    }

    /// `null` is the same as leaving the field out.
    pub(crate) fn optional<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        allowed: Message,
    ) -> Result<Option<T>, GameFileError> {
        Ok(self.take::<Option<T>>(name, allowed)?.flatten())
    }

    /// For a name that release 1.0 left to others. A value that means nothing here may be theirs, and stays.
    pub(crate) fn if_understood<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        allowed: Message,
    ) -> Result<Option<T>, GameFileError> {
        let Some(at) = self.0.iter().position(|field| field.0 == name) else { return Ok(None) };
        let value = parsed(name, self.0[at].1, allowed)?;
        self.0.remove(at);
        Ok(value)
    }

    /// The same, where nothing is said of a value that is not understood.
    pub(crate) fn understood<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let at = self.0.iter().position(|field| field.0 == name)?;
        let value = serde_json::from_str(self.0[at].1.get()).ok()?;
        self.0.remove(at);
        value
    }

    /// The names and values of the fields that were not taken.
    pub(crate) fn rest(self) -> Vec<(String, String)> {
        self.0.into_iter().map(|(name, value)| (name, value.get().into())).collect()
    }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
