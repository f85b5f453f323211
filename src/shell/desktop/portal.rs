//! Linux and its like, through the desktop's portal. iced can ask for the theme too, but holds up
//! the first frame to do so.

use std::process::{Command, Stdio};

use iced::futures::channel::mpsc::{UnboundedSender, unbounded};
use iced::{Subscription, Task};
use zbus::blocking::{Connection, MessageIterator};
use zbus::zvariant::OwnedValue;
use zbus::{MatchRule, message};

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const PORTAL_PATH: &str = "/org/freedesktop/portal/desktop";
const SETTINGS: &str = "org.freedesktop.portal.Settings";
/// The setting that holds the theme, and its value for a dark one.
const COLOR_SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const DARK: u32 = 1;

/// Whether the desktop is dark at the start, if `GTK_THEME` says.
pub fn theme_now() -> Task<bool> {
    forced_theme().map_or_else(Task::none, Task::done)
}

/// Otherwise whether the portal says so: at once, and each time that changes.
pub fn theme_changes() -> Subscription<bool> {
    Subscription::run(|| {
        let (sender, changes) = unbounded();
        if forced_theme().is_none() {
            // A desktop with no portal stays light.
            std::thread::spawn(move || drop(watch_theme(&sender)));
        }
        changes
    })
}

fn forced_theme() -> Option<bool> {
    let theme = std::env::var("GTK_THEME").ok()?;
    Some(theme.to_lowercase().ends_with("dark"))
}

fn watch_theme(changes: &UnboundedSender<bool>) -> zbus::Result<()> {
    let tell = |scheme: OwnedValue| {
        // Once the window has closed, nobody is waiting.
        let _ = changes.unbounded_send(scheme.downcast_ref::<u32>() == Ok(DARK));
    };
    let bus = Connection::session()?;
    let rule = MatchRule::builder()
        .msg_type(message::Type::Signal)
        .interface(SETTINGS)?
        .member("SettingChanged")?
        .add_arg(COLOR_SCHEME.0)?
        .add_arg(COLOR_SCHEME.1)?;
    let signals = MessageIterator::for_match_rule(rule.build(), &bus, None)?;
    // A portal that is not there yet may start later.
    if let Ok(reply) = ask(&bus, SETTINGS, "Read", COLOR_SCHEME) {
        tell(reply);
    }
    for signal in signals {
        let (_, _, scheme): (String, String, OwnedValue) = signal?.body().deserialize()?;
        tell(scheme);
    }
    Ok(())
}

fn ask(
    bus: &Connection,
    interface: &str,
    method: &str,
    about: (&str, &str),
) -> zbus::Result<OwnedValue> {
    let reply = bus.call_method(Some(PORTAL), PORTAL_PATH, Some(interface), method, &about)?;
    reply.body().deserialize()
}

/// Whether either of the dialogs that `rfd` tries is there. This may wait for the portal to start.
pub fn has_file_dialog() -> bool {
    let version = ("org.freedesktop.portal.FileChooser", "version");
    let has_portal = || {
        Connection::session()
            .and_then(|bus| ask(&bus, "org.freedesktop.DBus.Properties", "Get", version))
            .is_ok()
    };
    let has_zenity = || {
        let mut zenity = Command::new("zenity");
        zenity.arg("--version").stdin(Stdio::null());
        zenity.output().is_ok_and(|output| output.status.success())
    };
    has_portal() || has_zenity()
}
