//! The WebAssembly door to [`kamertje::api`]. Its other half is `site/engine.js`.
//!
//! The host writes a request into the mailbox, calls [`round`], and reads the reply from the same mailbox.

use kamertje::api::{Api, ApiError, Call, Depth};
use kamertje::engine::{Engine, Settings};
use kamertje::search::Budget;
use std::cell::RefCell;
use std::time::Duration;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Milliseconds since some fixed moment.
    safe fn now() -> f64;
    /// Puts the network's file in the mailbox. A host that lacks it throws, and starts another engine.
    safe fn post_weights();
}

thread_local! {
    static API: RefCell<Api> = RefCell::default();
    static MAILBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Starts a new engine whose tables take at most this much memory.
#[unsafe(no_mangle)]
pub extern "C" fn start(mebibytes: u32) {
    kamertje::search::set_clock(|| Duration::from_secs_f64(now() / 1000.0));
    kamertje::search::set_weights(|| {
        post_weights();
        MAILBOX.take()
    });
    API.set(Api::new(Engine::new(Settings::default().with_memory(u64::from(mebibytes) << 20))));
}

/// Gives the mailbox this length, and returns where it is.
#[unsafe(no_mangle)]
pub extern "C" fn mailbox(length: usize) -> *mut u8 {
    MAILBOX.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Does a round of the request in the mailbox: a line with the route, a line with the flags as a query, then UTF-8 input.
/// Returns the length of the reply, which is JSON with `refusal`, or with `answer` and `goes_on`.
#[unsafe(no_mangle)]
pub extern "C" fn round(number: usize) -> usize {
    let request = MAILBOX.take();
    let mut parts = request.splitn(3, |&byte| byte == b'\n');
    let [route, flags] = [(); 2].map(|()| String::from_utf8_lossy(parts.next().unwrap_or_default()));
    let input = parts.next().unwrap_or_default();
    let reply = match API.with_borrow(|api| do_round(api, &route, &flags, input, number)) {
        Ok((answer, goes_on)) => format!(r#"{{"answer":{answer},"goes_on":{goes_on}}}"#),
        Err(error) => serde_json::json!({ "refusal": error }).to_string(),
    };
    let length = reply.len();
    MAILBOX.set(reply.into_bytes());
    length
}

/// The JSON of the answer so far, and whether another round could tell more. The host gives round 0 to a worker that
/// must stay free, so a call that begins with a deep round has no answer in that one.
fn do_round(
    api: &Api,
    route: &str,
    flags: &str,
    input: &[u8],
    number: usize,
) -> Result<(String, bool), ApiError> {
    let call = Call::read(route, flags.parse()?, input)?;
    let begins_deep = call.round(0, None).is_some_and(|first| first.depth == Depth::Deep);
    let Some(number) = number.checked_sub(begins_deep.into()) else { return Ok(("null".into(), true)) };
    let Some(round) = call.round(number, None) else { return Ok(("null".into(), false)) };
    let reply = call.reply(api, &Budget::unlimited().with_time(round.time))?;
    Ok((reply.json, reply.stopped.is_some() && call.round(number + 1, None).is_some()))
}
