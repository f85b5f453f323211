//! Has Cargo notice new languages, and gives the Windows program its icon.

fn main() {
    println!("cargo::rerun-if-changed=resources/i18n");
    println!("cargo::rerun-if-changed=resources/words");
    println!("cargo::rerun-if-changed=resources/icons/recreo.ico");
    #[cfg(windows)]
    if let Err(error) = winresource::WindowsResource::new()
        .set_icon("resources/icons/recreo.ico")
        .compile()
    {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
