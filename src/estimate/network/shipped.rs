//! Where the shipped weights come from: the program itself, or a page that fetches them once its board works.

#[cfg(not(all(target_family = "wasm", feature = "weights-apart")))]
pub fn file() -> impl std::ops::Deref<Target = [u8]> {
    include_bytes!("weights.safetensors").as_slice()
}

#[cfg(all(target_family = "wasm", feature = "weights-apart"))]
static HOST: std::sync::OnceLock<fn() -> Vec<u8>> = std::sync::OnceLock::new();

#[cfg(all(target_family = "wasm", feature = "weights-apart"))]
pub fn file() -> impl std::ops::Deref<Target = [u8]> {
    HOST.get().expect("with the feature weights-apart, set_weights comes before any search")()
}

/// Tells the searches how to get this crate's `src/estimate/network/weights.safetensors`, when they first need it.
#[cfg(all(target_family = "wasm", feature = "weights-apart"))]
pub fn set_weights(file: fn() -> Vec<u8>) {
    HOST.get_or_init(|| file);
}
