//! A request that comes as text: a route, its flags, and an input as in a file.

use super::question::{AnyQuestion, Collection, Openings, Pace, Question, Target};
use super::request::to_json;
use super::view::View;
use super::{Answer, Api, ApiError, Flags, Request, course, games};
use crate::advice::Level;
use crate::formats::{self, ReadOptions, Record};
use crate::message;
use crate::search::{Budget, Stopped};
use crate::words::Language;
use serde::Deserialize;
use serde_json::{Value, json};
use std::time::Duration;

/// The routes that need no engine, and so are no [`Question`].
const LOOK_UPS: [&str; 3] = ["game", "games", "summary"];

pub(super) const ROUTES: [&str; AnyQuestion::NAMES.len() + LOOK_UPS.len()] = {
    let mut routes = [""; _];
    let (questions, look_ups) = routes.split_at_mut(AnyQuestion::NAMES.len());
    questions.copy_from_slice(AnyQuestion::NAMES);
    look_ups.copy_from_slice(&LOOK_UPS);
    routes
};

/// A request that has been read, and can be replied to under any budget.
#[derive(Debug)]
pub struct Call {
    subject: Subject,
    time: Option<Duration>,
    language: Language,
}

#[derive(Debug)]
enum Subject {
    Asked(AnyQuestion, Box<Record>),
    /// The JSON, which came with the reading.
    LookedUp(String),
}

/// The answer to a [`Call`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reply {
    /// One line.
    pub json: String,
    /// Why a larger budget could tell more.
    pub stopped: Option<Stopped>,
}

/// An input, with the flags that say how to read it.
struct Input<'a> {
    bytes: &'a [u8],
    options: ReadOptions,
    ply: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoFlags {}

impl Call {
    /// Besides its own flags, every route takes `from`, `file`, `ply`, `time` and `lang`.
    pub fn read(route: &str, flags: Flags, input: &[u8]) -> Result<Self, ApiError> {
        let language = flags.language();
        Self::read_any(route, flags, input).map_err(|error| error.in_language(language))
    }

    fn read_any(route: &str, mut flags: Flags, bytes: &[u8]) -> Result<Self, ApiError> {
        let language = flags.take_language()?;
        let time = flags.take::<String>("time")?.map(|time| humantime::parse_duration(&time)).transpose();
        let time = time.map_err(|_| message!("request-time"))?;
        let input = Input::new(bytes, &mut flags)?;
        let subject = match route {
            "course" => flags.rest().and_then(|NoFlags {}| course::answer(bytes)).map(Subject::LookedUp)?,
            "game" => {
                let (NoFlags {}, whole) = (flags.rest()?, input.whole()?);
                let record = &input.at_ply(whole.clone())?;
                let found = View::of(record, &whole, language).map_err(|error| error.message())?;
                Subject::LookedUp(Answer { record, found, stopped: None }.json())
            }
            "games" => flags
                .rest()
                .map(|NoFlags {}| Subject::LookedUp(games::split(bytes, &input.options, language)))?,
            "openings" => {
                let (at, mut openings) = (flags.take::<String>("at")?, flags.rest::<Openings>()?);
                input.games()?.into_iter().try_for_each(|game| openings.add(game))?;
                let options = ReadOptions::default().with_source("at");
                let at = at.map(|at| formats::parse(&at, &options)).transpose()?;
                let record = Box::new(openings.position(at, input.ply)?);
                Subject::Asked(AnyQuestion::Openings(openings), record)
            }
            "summary" => {
                let (player, NoFlags {}) = (flags.take::<String>("player")?, flags.rest()?);
                Subject::LookedUp(to_json(&games::sum_up(bytes, player.as_deref())?))
            }
            _ => {
                let is_shipped = route == "puzzles" && flags.take("set")? == Some(true);
                match AnyQuestion::read(route, flags)? {
                    AnyQuestion::Puzzles(puzzles) if is_shipped && puzzles.missed => {
                        return Err(message!("usage-conflict", name = "set", other = "missed").into());
                    }
                    AnyQuestion::Puzzles(puzzles) if is_shipped => {
                        Subject::LookedUp(to_json(&Collection::shipped(puzzles.theme)))
                    }
                    question => Subject::Asked(question, Box::new(input.at_ply(input.whole()?)?)),
                }
            }
        };
        Ok(Self { subject, time, language })
    }

    /// The most time that it asks for. The door puts that in the budget.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    pub(super) fn pace(&self) -> Pace {
        match &self.subject {
            Subject::Asked(question, _) => question.pace(),
            Subject::LookedUp(_) => Pace::Instant,
        }
    }

    /// What `api` finds within `budget`.
    pub fn reply(&self, api: &Api, budget: &Budget) -> Result<Reply, ApiError> {
        match &self.subject {
            Subject::Asked(question, record) => {
                let answer = api.ask(Request::new(question, record).in_language(self.language), budget)?;
                Ok(Reply { json: answer.json(), stopped: answer.stopped })
            }
            Subject::LookedUp(json) => Ok(Reply { json: json.clone(), stopped: None }),
        }
    }
}

impl<'a> Input<'a> {
    fn new(bytes: &'a [u8], flags: &mut Flags) -> Result<Self, ApiError> {
        let format = flags.take::<String>("from")?.map(|name| name.parse::<formats::Format>()).transpose();
        let options =
            ReadOptions { format: format.map_err(|error| error.message())?, source: flags.take("file")? };
        let ply = flags.take("ply")?;
        Ok(Self { bytes, options, ply })
    }

    /// Its one record, with all its moves.
    fn whole(&self) -> Result<Record, ApiError> {
        let mut records = formats::read(self.bytes, &self.options);
        let record = records.next().ok_or(message!("input-none"))??;
        match records.next().transpose()? {
            Some(_) => Err(message!("read-several").into()),
            None => Ok(record),
        }
    }

    /// The records of a file, or of each file in a JSON array of texts, since most formats hold only one game.
    fn games(&self) -> Result<Vec<Record>, ApiError> {
        let records: Result<_, _> = match serde_json::from_slice::<Vec<String>>(self.bytes) {
            Ok(texts) => {
                texts.iter().flat_map(|text| formats::read(text.as_bytes(), &self.options)).collect()
            }
            Err(_) => formats::read(self.bytes, &self.options).collect(),
        };
        Ok(records?)
    }

    fn at_ply(&self, mut record: Record) -> Result<Record, ApiError> {
        if let Some(ply) = self.ply {
            let length = record.game.history().len();
            record = record.at_ply(ply).ok_or(message!("request-past-the-end", ply, length))?;
        }
        Ok(record)
    }
}

pub(crate) fn about() -> Value {
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "levels": Level::ALL,
        "targets": Target::all().into_iter().map(Target::name).collect::<Vec<_>>(),
    })
}
