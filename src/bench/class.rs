//! The report of a large class, from the disk to its pixels. These run with those of [`super::core`].

use std::sync::LazyLock;

use divan::Bencher;
use iced::advanced::renderer::{Headless, Renderer as _, Style};
use iced::advanced::widget::Tree;
use iced::advanced::{Layout, layout};
use iced::{Color, Rectangle, Renderer, Size, Theme, mouse};
use tempfile::TempDir;

use crate::controller::hangman::class::{Destination, report};
use crate::controller::{Action, Answer, App, Context, Screen};
use crate::external::Opening;
use crate::model::engine::{AssignmentId, Dice, Header, PlayerId};
use crate::model::hangman::assignment::{Mark, Plan, Work};
use crate::model::history::Change;
use crate::model::players::{Profile, Revision};
use crate::model::progress::Progress;
use crate::model::samples::{board, header, name, plan, task_game};
use crate::store::Store;
use crate::view::{self, FONT, SMALLEST};

const PUPILS: u64 = 300;
const WORDS: usize = 100;
const ID: AssignmentId = AssignmentId(0x1234_5678_9abc_def0);

/// A teacher's folder, into which every pupil's try at every word has been brought, with its spelling.
static FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = TempDir::new_in(concat!(env!("CARGO_MANIFEST_DIR"), "/target")).unwrap();
    let mut store = Store::new(Some(folder.path()));
    let mut dice = Dice::new(1);
    let word = |_| {
        board(8, 26, 1, true)
            .random_code(&mut dice)
            .to_string()
            .to_lowercase()
    };
    let words: Vec<_> = (0..WORDS).map(word).collect();
    let plan = Plan {
        spelling: true,
        ..plan(&Vec::from_iter(words.iter().map(String::as_str)))
    };
    let assignment = store.keep_assignment(Some(ID), plan).unwrap();

    let (mut played, mut setups) = (Vec::new(), Vec::new());
    while let Some(setup) = Work::new(&assignment, &Vec::from_iter(&played)).next_word() {
        played.extend(task_game(&setup, header(0), Mark::Solved).result());
        setups.push(setup);
    }
    let mut facts = Vec::new();
    for pupil in 0..PUPILS {
        let player = PlayerId(dice.bits());
        facts.push(Change::Known(Profile::new(
            player,
            name(&format!("Pupil {pupil}")),
            Revision::ADDED,
        )));
        for (setup, word) in setups.iter().zip(&words) {
            let header = Header {
                player,
                started: 1_800_000_000_000,
                ..header(dice.bits())
            };
            let mark = dice.pick([Mark::Solved, Mark::Solved, Mark::Helped, Mark::Failed]);
            let mut result = task_game(setup, header, mark).result().unwrap();
            result.spelt = Some(word[usize::from(dice.percent(20))..].to_owned());
            facts.push(Change::Finished(result));
        }
    }
    // The first copy of a result makes the rest go the way that a file's do, all at once.
    store.change_all(facts[..2].to_vec());
    store.change_all(facts);
    folder
});

/// The home screen, once it has read the folder as every launch does.
fn launch() -> App {
    let mut store = Store::new(Some(FOLDER.path()));
    let mut context = Context::new(store.preferences(), store.roster(), 1);
    context.games.assignments = store.assignments();
    let mut app = App::new(context, Opening::Home);
    app.update(
        Answer::HistoryChecked(Progress::of(store.history().into_results())).into(),
        0,
    );
    app
}

/// Goes to the report, and checks that it is whole.
fn open(mut app: App) -> App {
    app.update(Action::go(Destination::Report(ID)).into(), 0);
    let Screen::Report(screen) = &app.screen else {
        panic!()
    };
    assert_eq!(screen.report.as_ref().unwrap().finished(), PUPILS as usize);
    app
}

/// Lays the smallest window out and paints all of it.
fn paint(app: &App, renderer: &mut Renderer) -> Vec<u8> {
    let mut element = view::view(app);
    let mut tree = Tree::new(&element);
    let limits = layout::Limits::new(Size::ZERO, SMALLEST);
    let node = element.as_widget_mut().layout(&mut tree, renderer, &limits);
    let window = Rectangle::with_size(SMALLEST);
    renderer.reset(window);
    let (style, cursor) = (Style::default(), mouse::Cursor::Unavailable);
    element.as_widget().draw(
        &tree,
        renderer,
        &Theme::Light,
        &style,
        Layout::new(&node),
        cursor,
        &window,
    );
    renderer.screenshot(
        Size::new(SMALLEST.width as u32, SMALLEST.height as u32),
        1.0,
        Color::WHITE,
    )
}

fn renderer() -> Renderer {
    iced::futures::executor::block_on(<Renderer as Headless>::new(FONT, 16.into(), None)).unwrap()
}

#[divan::bench(sample_count = 20)]
fn open_the_report_of_300_pupils_and_100_words(bencher: Bencher) {
    let mut renderer = renderer();
    bencher.with_inputs(launch).bench_local_values(|app| {
        let app = open(app);
        (paint(&app, &mut renderer), app)
    });
}

#[divan::bench(sample_count = 20)]
fn open_that_report_with_nothing_read_yet(bencher: Bencher) {
    let mut renderer = renderer();
    LazyLock::force(&FOLDER);
    bencher.bench_local(|| {
        let app = open(launch());
        (paint(&app, &mut renderer), app)
    });
}

#[divan::bench(sample_count = 50)]
fn scroll_that_report_down_and_across(bencher: Bencher) {
    let (mut app, mut renderer, mut step) = (open(launch()), renderer(), 0);
    bencher.bench_local(|| {
        step += 1;
        app.update(report::Message::ScrollDown(step).into(), 0);
        app.update(report::Message::ScrollAcross(step).into(), 0);
        paint(&app, &mut renderer)
    });
}
