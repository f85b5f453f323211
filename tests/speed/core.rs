//! Runs the benchmarks in `src/bench/core.rs`.

fn main() {
    recreo::bench::core();
}
