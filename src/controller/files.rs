//! Opening and saving files that the player names.

use std::path::PathBuf;

use super::dialog::{Dialog, Fault, Purpose, Question};
use super::{Effect, Message, Notice, Screen, World, configuration, list, paths};
use crate::external::FileError;
use crate::external::hangman::Preview;
use crate::model::games::AnyGame;
use crate::model::language::Language;
use crate::model::towers::{Draft, Routes};

/// Something to do with a file, once it is known which.
#[derive(Debug, Clone, PartialEq)]
pub enum FileAction {
    OpenList,
    OpenPaths,
    OpenConfiguration,
    OpenRecording,
    /// A file that was dropped on the window or double-clicked.
    OpenAny,
    Import,
    SavePaths(Routes),
    SaveConfiguration(Draft),
    SaveRecording(AnyGame),
    SaveRanking(Vec<super::records::Line>),
    Export,
}

impl FileAction {
    /// Whether the errand writes a file.
    pub fn saves(&self) -> bool {
        self.suggested_name(Language::ENGLISH).is_some()
    }

    /// The name to offer, if the errand writes a file.
    pub fn suggested_name(&self, language: Language) -> Option<String> {
        let name = |names: [&str; 2]| names[usize::from(language == Language::SPANISH)].to_owned();
        Some(match self {
            Self::SavePaths(_) => name(["paths.txt", "caminos.txt"]),
            Self::SaveConfiguration(_) => name(["configuration.txt", "configuracion.txt"]),
            Self::SaveRecording(game) => {
                format!(
                    "{}-{}.recreo",
                    game.kind().key(),
                    game.header().origin.number().unwrap_or(0)
                )
            }
            Self::SaveRanking(_) => "ranking.csv".into(),
            Self::Export => name(["recreo-backup.ron", "recreo-copia.ron"]),
            _ => return None,
        })
    }
}

/// How an errand went.
#[derive(Debug, Clone, PartialEq)]
pub enum FileOutcome {
    List(list::Source, Box<Preview>),
    Paths(PathBuf, Routes),
    Configuration(PathBuf, Draft),
    Written(PathBuf),
    Imported(usize),
    /// Nothing was written, since a file of this name is already there.
    Exists(Box<FileAction>, PathBuf),
    NothingToPaste,
    Failed(FileError),
}

/// Asks for a file: in the system's dialog, and by typing where there is none.
pub(super) fn ask(world: &mut World, action: FileAction, current: Option<PathBuf>) {
    let typed = action
        .suggested_name(world.language())
        .map(|name| current.map_or(name, |path| path.display().to_string()));
    world.dialog = Some(Dialog::prompt(
        Purpose::File(action.clone()),
        typed.unwrap_or_default(),
    ));
    world.run(Effect::Browse(action));
}

pub(super) fn start(world: &mut World, action: FileAction, path: PathBuf, overwrite: bool) {
    world.run(Effect::File {
        action,
        path,
        overwrite,
    });
}

/// Shows what an errand found, on the screen that wanted it or on a new one.
pub(super) fn finish(
    report: FileOutcome,
    screen: &mut Screen,
    behind: Option<&mut Screen>,
    world: &mut World,
) {
    match (report, world.dialog.take(), screen) {
        (FileOutcome::Failed(error), Some(Dialog::Prompt(mut prompt)), _)
            if matches!(prompt.purpose, Purpose::File(_)) =>
        {
            prompt.fault = Some(Fault::File(error));
            world.dialog = Some(Dialog::Prompt(prompt));
        }
        (FileOutcome::Failed(error), ..) => world.notify(Notice::FileError(error)),
        (FileOutcome::NothingToPaste, ..) => world.notify(Notice::NothingToPaste),
        (FileOutcome::Exists(action, path), ..) => world.ask(
            Question::Overwrite(path.clone()),
            Message::File {
                action,
                path,
                overwrite: true,
            },
        ),
        (FileOutcome::Imported(count), ..) => {
            world.notify(Notice::Imported(count));
            [Effect::Refresh, Effect::ReadShelves]
                .into_iter()
                .for_each(|effect| world.run(effect));
        }
        (FileOutcome::Written(path), _, screen) => {
            world.notify(Notice::Written(path.clone()));
            match (screen, behind) {
                (Screen::Configuration(form), _) => form.written(path, world),
                (Screen::Paths(editor), behind) => {
                    editor.written(path.clone());
                    if let Some(Screen::Configuration(form)) = behind {
                        form.use_paths(&path);
                    }
                }
                _ => {}
            }
        }
        (FileOutcome::List(source, preview), _, Screen::List(editor))
            if editor.source.as_ref() == Some(&source) =>
        {
            editor.reread(*preview)
        }
        (FileOutcome::List(list::Source::Pasted(_), preview), _, Screen::List(editor)) => {
            editor.append(*preview)
        }
        (FileOutcome::List(source, preview), ..) => {
            world.next = Some(Screen::List(list::Editor::of_preview(source, *preview)))
        }
        (FileOutcome::Paths(path, _), _, Screen::Configuration(form)) => form.use_paths(&path),
        (FileOutcome::Paths(path, routes), asked, screen) => {
            let editor = Screen::Paths(paths::Editor::new(&routes, Some(path)));
            show(editor, asked.is_some(), screen, world);
        }
        (FileOutcome::Configuration(path, draft), asked, screen) => {
            let form = Screen::Configuration(configuration::Form::of_file(&draft, path));
            show(form, asked.is_some(), screen, world);
        }
    }
}

/// An editor's own Open replaces it, having asked about unsaved work. Anything else goes on top.
fn show(editor: Screen, asked: bool, screen: &mut Screen, world: &mut World) {
    if asked && std::mem::discriminant(&editor) == std::mem::discriminant(screen) {
        *screen = editor;
    } else {
        world.next = Some(editor);
    }
}
