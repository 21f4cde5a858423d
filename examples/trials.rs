//! Makes questions for `train/guide.py` to learn from: `trials SEARCH SEED NODES NODES_EACH OUTPUT [WEIGHTS]`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [search, seed, nodes, nodes_each, output, weights @ ..] = words.as_slice() else {
        return Err("usage: trials SEARCH SEED NODES NODES_EACH OUTPUT [WEIGHTS]".into());
    };
    let (weights, nodes) =
        (weights.first().map(std::fs::read).transpose()?, [nodes.parse()?, nodes_each.parse()?]);
    let trials = kamertje::train::trials(search.parse()?, weights.as_deref(), seed.parse()?, nodes)?;
    Ok(std::fs::write(output, trials)?)
}
