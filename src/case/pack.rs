//! A case's files as one file, for sharing.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::{Diagnostic, Files, Place, files};
use crate::collect::CollectTree;

const FORMAT: &str = "office-detective-case";
pub const SAVE_FORMAT: &str = "office-detective-save";
/// Version 2 adds `binary`, and version 3 `sealed`. A pack is written in the lowest version that can hold it.
const VERSION: u32 = 3;
/// JSON spells a line end or a quotation mark with two bytes.
pub const MAX_PACK_BYTES: usize = 2 * files::MAX_CASE_BYTES;

/// The folder of `cases/` that holds earlier editions, each as a pack. They are kept for their saves and links.
pub const RETIRED: &str = "retired";

/// The id of the earlier edition whose pack lies at this path from `cases/`.
pub fn retired_id(path: &str) -> Option<&str> {
    path.strip_prefix(RETIRED)?.strip_prefix('/')?.split('.').next()
}

/// What every version begins with.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Pack {
    format: String,
    version: u32,
    /// The file to play, if it is a bare scenario.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scenario: Option<String>,
    files: BTreeMap<String, String>,
    /// Tables, mail, pictures and sounds, in Base64.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    binary: BTreeMap<String, String>,
    /// A bundle of all the files, in Base64, so that a text editor does not show the solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sealed: Option<String>,
}

/// The case that an exported save is of.
pub struct SavedCase {
    pub id: String,
    /// A shipped case does not travel with its save.
    pub files: Option<Files>,
}

/// A file that the game or the kit has written for a player to hand on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Pack,
    Save,
}

/// How many bytes of a file show whether it can be an export, and which one if it is damaged.
pub const START: usize = 400;

/// Without spaces, a byte-order mark or the zeros of UTF-16.
fn plain_start(bytes: &[u8]) -> String {
    bytes.iter().take(START).filter(|byte| byte.is_ascii_graphic()).map(|byte| char::from(*byte)).collect()
}

impl Export {
    /// Whether a file that starts so is worth reading whole, to ask [`Export::of`].
    pub fn may_start_with(start: &[u8]) -> bool {
        plain_start(start).starts_with('{')
    }

    /// By its `format`, wherever among the keys that stands.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Labelled {
            format: String,
        }
        if !Self::may_start_with(bytes) {
            return None;
        }
        let start = plain_start(bytes);
        let whole = files::decode("", bytes).ok().and_then(|text| serde_json::from_str::<Labelled>(&text).ok());
        let has_format = |format: &str| match &whole {
            Some(whole) => whole.format == format,
            None => start.contains(&format!(r#""format":"{format}""#)),
        };
        if has_format(FORMAT) { Some(Self::Pack) } else { has_format(SAVE_FORMAT).then_some(Self::Save) }
    }
}

impl SavedCase {
    /// `name` is what to call the save in an error.
    pub fn by(name: &str, save: &str) -> Result<Self, Diagnostic> {
        #[derive(Deserialize)]
        struct Save {
            case: String,
            pack: Option<Pack>,
        }
        let Save { case, pack } = serde_json::from_str(save).map_err(|error| {
            Place::line(name, error.line()).error(
                "bad-pack",
                format!("this save is damaged: {error}"),
                "export it again",
            )
        })?;
        Ok(Self { id: case, files: pack.map(|pack| pack.into_files(name)).transpose()? })
    }
}

impl Pack {
    /// A save with this case inside it.
    pub fn carried_by(&self, save: &str) -> String {
        format!(
            r#"{},"pack":{}}}"#,
            save.strip_suffix('}').unwrap_or(save),
            serde_json::to_string(self).unwrap_or_default()
        )
    }

    /// A save as a player hands it on: with its case inside it, if there are `files` that can be packed.
    #[cfg(target_arch = "wasm32")]
    pub fn export(save: String, files: Option<&Files>) -> String {
        match files.map(Self::for_save) {
            Some(Ok(pack)) => pack.carried_by(&save),
            _ => save,
        }
    }

    pub fn of(files: &Files) -> Result<Self, Diagnostic> {
        let is_packed = |path: &str, bytes: &[u8]| {
            files::is_part_of_case(path) && path != files::SCHEMA && Export::of(bytes).is_none()
        };
        let paths = files.iter().filter(|(path, bytes)| is_packed(path, bytes)).map(|(path, _)| path);
        let texts = paths.map(|path| Ok((path.to_owned(), files.text(path, &Place::line(path, 1))?)));
        let format = FORMAT.into();
        let scenario = files.scenario().map(str::to_owned);
        let named = files.named_among(files.paths());
        let evidence = files.iter().filter(|(path, _)| files::is_evidence(path) || named.contains(path));
        let binary: BTreeMap<_, _> =
            evidence.map(|(path, bytes)| (path.to_owned(), BASE64_STANDARD.encode(bytes))).collect_tree();
        Ok(Self {
            format,
            version: if binary.is_empty() { 1 } else { 2 },
            sealed: None,
            binary,
            scenario,
            files: texts.collect::<Result<Vec<_>, Diagnostic>>()?.into_iter().collect_tree(),
        })
    }

    /// It stops a glance, and not a determined player.
    pub fn sealed(files: &Files) -> Result<Self, Diagnostic> {
        let packed = Self::of(files)?.into_files("")?;
        let sealed = Some(BASE64_STANDARD.encode(packed.to_bundle()));
        let (format, scenario) = (FORMAT.into(), packed.scenario().map(str::to_owned));
        Ok(Self { format, version: 3, scenario, files: BTreeMap::new(), binary: BTreeMap::new(), sealed })
    }

    /// What a save carries: sealed if the case came so.
    pub fn for_save(files: &Files) -> Result<Self, Diagnostic> {
        if files.is_sealed { Self::sealed(files) } else { Self::of(files) }
    }

    /// `name` is what to call the file in an error.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Files, Diagnostic> {
        if bytes.len() > MAX_PACK_BYTES {
            files::check_sizes(name, 0, bytes.len())?;
        }
        let text = files::decode(name, bytes)?;
        let damaged = |error: serde_json::Error| {
            let message = format!("this packed case is damaged: {error}");
            Place::line(name, error.line()).error("bad-pack", message, "ask for it again, or pack it again")
        };
        let Header { version } = serde_json::from_str(&text).map_err(damaged)?;
        if version > VERSION {
            let message = format!("this case is packed in version {version}, and the game reads up to {VERSION}");
            return Err(Place::line(name, 1).error("later-format", message, "update the game"));
        }
        serde_json::from_str::<Self>(&text).map_err(damaged)?.into_files(name)
    }

    fn into_files(self, name: &str) -> Result<Files, Diagnostic> {
        let mut unpacked = Files::default();
        unpacked.is_sealed = self.sealed.is_some();
        let texts = self.files.into_iter().map(|(path, text)| (path, Ok(text.into_bytes())));
        let binary = self.binary.into_iter().map(|(path, text)| (path, BASE64_STANDARD.decode(text)));
        let damaged = |message| Place::line(name, 1).error("bad-pack", message, "ask for it again, or pack it again");
        let unsealed = BASE64_STANDARD.decode(self.sealed.unwrap_or_default()).ok();
        let unsealed = unsealed.and_then(|bundle| Files::from_bundle(&bundle));
        let unsealed = unsealed.ok_or_else(|| damaged("this packed case is damaged: it cannot be unsealed".into()))?;
        let unsealed = unsealed.iter().map(|(path, bytes)| (path.to_owned(), Ok(bytes.to_vec())));
        for (path, bytes) in texts.chain(binary).chain(unsealed) {
            let bytes = bytes.map_err(|error| damaged(format!("`{path}` is damaged in this packed case: {error}")))?;
            let inside = files::join("", &path).filter(|inside| !inside.contains('\n'));
            unpacked.insert(inside.ok_or_else(|| files::outside(&path, &Place::line(name, 1)))?, bytes);
        }
        self.scenario.into_iter().for_each(|path| unpacked.play_scenario(path));
        unpacked.check_size().map(|()| unpacked)
    }
}
