//! Runs the benchmarks in `src/bench/hints.rs`.

fn main() {
    recreo::bench::hints();
}
