//! The benchmarks. They are inside the crate so that it need not export what they measure, and
//! are no part of what a release promises.

mod class;
mod core;
mod hints;
mod reasons;

pub use core::core;

pub use hints::hints;
pub use reasons::reasons;
