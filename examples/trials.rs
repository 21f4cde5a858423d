//! Makes questions for `train/guide.py` to learn from: `trials SEED NODES NODES_EACH OUTPUT [WEIGHTS]`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [seed, nodes, nodes_each, output, weights @ ..] = words.as_slice() else {
        return Err("usage: trials SEED NODES NODES_EACH OUTPUT [WEIGHTS]".into());
    };
    let weights = weights.first().map(std::fs::read).transpose()?;
    let trials =
        kamertje::train::trials(weights.as_deref(), seed.parse()?, nodes.parse()?, nodes_each.parse()?)?;
    Ok(std::fs::write(output, trials)?)
}
