//! Gives the Windows program its icon. Does nothing on other systems.

fn main() {
    println!("cargo::rerun-if-changed=resources/icons/recreo.ico");
    #[cfg(windows)]
    if let Err(error) = winresource::WindowsResource::new()
        .set_icon("resources/icons/recreo.ico")
        .compile()
    {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
