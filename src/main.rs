mod cli; mod formats; mod model; mod store; mod text;
fn main() -> std::process::ExitCode { match cli::run(&std::env::args_os().collect::<Vec<_>>()) { cli::Next::Exit(s) => s.into(), _ => 3.into() } }
