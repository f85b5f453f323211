//! A client of AT-SPI, the protocol that Linux's screen readers speak.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use zbus::blocking::{Connection, connection};
use zbus::zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type, Value};

use crate::desk::Desk;
use crate::process::{Running, until};

const LAUNCHER: (&str, &str) = ("org.a11y.Bus", "/org/a11y/bus");
const REGISTRY: (&str, &str) = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";

/// How long a call may take. AccessKit can lose one that arrives just as it joins the bus.
const PATIENCE: Duration = Duration::from_secs(5);

/// AT-SPI's numbers for some roles.
pub const BUTTON: u32 = 43;
pub const RADIO_BUTTON: u32 = 44;
pub const FIELD: u32 = 79;

/// The program that has an object, and its path there.
type Address = (String, OwnedObjectPath);

/// Something in the window.
#[derive(Debug)]
pub struct Node {
    pub role: u32,
    pub name: String,
    pub description: String,
    address: Address,
}

/// The accessibility bus, switched on as a screen reader would switch it on.
pub struct AtSpi {
    bus: Connection,
    _servers: [Running; 2],
}

fn address((program, path): (&str, &str)) -> Address {
    (program.into(), path.try_into().unwrap())
}

/// Calls a method. An object that has just gone gives `None`.
fn call<T: DeserializeOwned + Type>(
    bus: &Connection,
    (program, path): &Address,
    (interface, method): (&str, &str),
    arguments: impl Serialize + DynamicType,
) -> Option<T> {
    let reply = bus.call_method(Some(&**program), path, Some(interface), method, &arguments);
    Some(reply.ok()?.body().deserialize().unwrap())
}

impl AtSpi {
    pub fn start(desk: &Desk) -> Self {
        let (daemon, session) = desk.start_bus();
        let launcher = desk.start("/usr/libexec/at-spi-bus-launcher --launch-immediately");
        let at = address(LAUNCHER);
        let place: String = until("the accessibility bus", || {
            call(&session, &at, (LAUNCHER.0, "GetAddress"), ())
        });
        let switch_on = ("org.a11y.Status", "IsEnabled", Value::from(true));
        call::<()>(&session, &at, (PROPERTIES, "Set"), switch_on).unwrap();
        let builder = connection::Builder::address(place.as_str()).unwrap();
        Self {
            bus: builder.method_timeout(PATIENCE).build().unwrap(),
            // The launcher ends its own bus when the session's goes, so that goes first.
            _servers: [daemon, launcher],
        }
    }

    fn property(&self, of: &Address, name: &str) -> Option<String> {
        let value: OwnedValue = call(&self.bus, of, (PROPERTIES, "Get"), (ACCESSIBLE, name))?;
        value.try_into().ok()
    }

    fn add_children(&self, of: &Address, nodes: &mut Vec<Node>) -> Option<()> {
        let children: Vec<Address> = call(&self.bus, of, (ACCESSIBLE, "GetChildren"), ())?;
        for address in children {
            nodes.push(Node {
                role: call(&self.bus, &address, (ACCESSIBLE, "GetRole"), ())?,
                name: self.property(&address, "Name")?,
                description: self.property(&address, "Description")?,
                address: address.clone(),
            });
            self.add_children(&address, nodes)?;
        }
        Some(())
    }

    /// Everything in the window, in the order of reading. It all has to have a name.
    pub fn read(&self) -> Vec<Node> {
        let nodes = until("a window that keeps still", || {
            let mut nodes = Vec::new();
            self.add_children(&address(REGISTRY), &mut nodes)?;
            Some(nodes)
        });
        let nameless = nodes.iter().find(|node| node.name.trim().is_empty());
        assert!(nameless.is_none(), "{nameless:?} among {nodes:#?}");
        nodes
    }

    /// Waits for the first node that a test holds for.
    pub fn wait_for(&self, what: &str, is_it: impl Fn(&Node) -> bool) -> Node {
        until(what, || self.read().into_iter().find(&is_it))
    }

    pub fn find(&self, role: u32, name: &str) -> Node {
        self.wait_for(name, |node| node.role == role && node.name == name)
    }

    /// Presses a control, once it is there and enabled.
    pub fn press(&self, role: u32, name: &str) {
        let press = ("org.a11y.atspi.Action", "DoAction");
        until(&format!("{name:?} enabled"), || {
            let was_done: bool = call(&self.bus, &self.find(role, name).address, press, 0)?;
            was_done.then_some(())
        });
    }

    pub fn fill(&self, name: &str, text: &str) {
        let set = ("org.a11y.atspi.EditableText", "SetTextContents");
        let field = self.find(FIELD, name);
        assert_eq!(call(&self.bus, &field.address, set, text), Some(true));
    }
}
