//! The real binary in a real window: `cargo test --test window -- --ignored --test-threads 1`.
//! `.ci/run` lists the packages that it needs.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;

mod at_spi;
mod desk;
mod process;

mod desktop;
#[cfg(feature = "wgpu")]
mod gpu;
mod screen_reader;
mod sound;
mod wayland;
mod x11;
