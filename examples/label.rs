//! Makes positions for `train/train.py` to learn from: `label FIRST_SEED GAMES OUTPUT WEIGHTS`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [first, games, output, weights] = words.as_slice() else {
        return Err("usage: label FIRST_SEED GAMES OUTPUT WEIGHTS".into());
    };
    let (first, games): (u64, u64) = (first.parse()?, games.parse()?);
    let weights = std::fs::read(weights)?;
    Ok(std::fs::write(output, kamertje::train::label(&weights, first..first + games)?)?)
}
