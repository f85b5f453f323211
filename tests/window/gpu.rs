//! The `wgpu` feature, on whatever Vulkan there is.

use crate::desk::Desk;
use crate::process::{Running, until};

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_game_is_drawn_by_the_gpu_and_won() {
    let desk = Desk::new();
    let mut command = desk.recreo("play codebreaker --secret aecb");
    // Without this iced would fall back on the CPU, and say nothing.
    command.env("ICED_BACKEND", "wgpu").env("GTK_THEME", "dark");
    let _app = Running::start(&mut command);
    desk.on_window("windowfocus --sync sleep 1");
    until("a dark page with something on it", || {
        let share = desk.dark_share();
        (0.5..0.999).contains(&share).then_some(())
    });
    desk.press("a b c d Return a e c b Return");
    desk.home.expect((1, 0));
}
