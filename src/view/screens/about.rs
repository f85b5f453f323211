//! The screen with the version and the licences.

use iced::widget::text::Wrapping;
use iced::widget::{column, container, keyed_column, responsive, row};
use iced::{Fill, FillPortion};

use crate::controller::screens::about::{Message, Screen};
use crate::model::licences::{self, Licence};
use crate::text::tr;
use crate::view::widget::button::Look;
use crate::view::widget::virtual_list::VirtualList;
use crate::view::{Element, Help, Page, ScreenView, Ui};

const WIDEST: f32 = 1060.0;
/// How the width is shared between the list and the text.
const LIST_SHARE: u16 = 1;
const TEXT_SHARE: u16 = 2;

impl ScreenView for Screen {
    fn page<'a>(&'a self, ui: Ui<'a>) -> Page<'a> {
        let list = responsive(move |size| list(ui, self, size.height));
        // The key has each text start at its top.
        let text = licences::all()
            .get(self.shown)
            .map(|licence| (self.shown, text(ui, licence)));
        let cards = row![
            ui.full_card(list).width(FillPortion(LIST_SHARE)),
            ui.full_card(keyed_column(text).height(Fill))
                .width(FillPortion(TEXT_SHARE)),
        ];
        let body = column![
            ui.body(tr!(ui.text, "about-detail")),
            cards.spacing(ui.space.cards)
        ];
        Page {
            title: tr!(ui.text, "about"),
            subtitle: tr!(
                ui.text,
                "about-version",
                version = env!("CARGO_PKG_VERSION")
            ),
            body: ui.centered(WIDEST, body.spacing(ui.space.medium)),
        }
    }

    fn help<'a>(&self, ui: Ui<'a>) -> Help<'a> {
        Help::general(ui)
    }
}

fn list<'a>(ui: Ui<'a>, screen: &Screen, height: f32) -> Element<'a> {
    let list = VirtualList {
        count: licences::all().len(),
        row_height: ui.height.link,
        height,
        top: Some(screen.top),
        follow: 0,
        on_scroll: |top| Message::Scroll(top).into(),
    };
    list.view(ui.colors, |place| {
        let libraries = licences::all()[place].libraries;
        let name = match libraries.split_once(", ") {
            Some((first, others)) => format!("{first} +{}", others.split(", ").count()),
            None => libraries.into(),
        };
        let face =
            container(ui.clipped(ui.small_text(name.clone()))).padding([0.0, ui.space.small]);
        ui.custom_button(name, face, Message::Show(place))
            .look(Look::Unchosen)
            .down(place == screen.shown)
            .width(Fill)
            .height(ui.height.link)
            .into()
    })
}

fn text<'a>(ui: Ui<'a>, licence: &Licence) -> Element<'a> {
    // The files break their lines for a wider page than this.
    let paragraphs = licence.text.split("\n\n").map(|lines| {
        let words: Vec<_> = lines.split_whitespace().collect();
        ui.small_text(words.join(" "))
            .wrapping(Wrapping::WordOrGlyph)
            .into()
    });
    let content = column![ui.heading(licence.name), ui.muted(licence.libraries)];
    let paragraphs = ui.quiet(column(paragraphs).spacing(ui.space.small));
    ui.scroll(content.push(paragraphs).spacing(ui.space.small), Fill)
}
