//! A configuration, asked for one value at a time.

use super::editors::answer_to;
use crate::cli::error::CommandError;
use crate::cli::terminal::{print_line, warn};
use crate::formats::towers::config;
use crate::model::towers::draft::{
    DEFAULT_PAUSE, read_number, read_paths_file, read_pause, write_pause,
};
use crate::model::towers::{Draft, Group, Setting};
use crate::text::{Text, tr};

/// Asks for every value in the order of the file. A blank answer keeps what the draft has.
pub fn ask(text: Text, mut draft: Draft) -> Result<Draft, CommandError> {
    print_line(&tr!(text, "questions-config"))?;
    for group in Group::ALL {
        let settings = group.settings();
        let mut waiting = &settings[..];
        while let Some(&setting) = waiting.first() {
            let present = draft[setting].or(setting.default_value());
            let shown = present.map_or(tr!(text, "default-ask"), |number| number.to_string());
            let question = format!(
                "{}: {} [{shown}]",
                text.group(group).0,
                text.setting(setting)
            );
            match take_numbers(text, &answer_to(&question, text)?, waiting, &mut draft) {
                Ok(answered) => waiting = &waiting[answered..],
                Err(why) => warn(&why),
            }
        }
    }

    let shown = write_pause(draft.pause.unwrap_or(DEFAULT_PAUSE));
    let question = format!(
        "{}: {} [{shown}]",
        tr!(text, "key-pause"),
        tr!(text, "key-pause-detail")
    );
    draft.pause = loop {
        let answer = answer_to(&question, text)?;
        match read_pause(&answer) {
            _ if answer.is_empty() => break draft.pause,
            Ok(pause) => break pause,
            Err(error) => warn(&text.config_error(&error)),
        }
    };

    let shown = draft
        .paths_file
        .clone()
        .unwrap_or(tr!(text, "default-paths"));
    let answer = answer_to(
        &format!("{} [{shown}]", tr!(text, "key-paths-detail")),
        text,
    )?;
    if !answer.is_empty() {
        draft.paths_file = read_paths_file(&answer);
    }
    Ok(draft)
}

/// Gives an answer's numbers to the first of some settings, and returns how many it has answered.
/// A wrong answer changes none of them.
fn take_numbers(
    text: Text,
    answer: &str,
    settings: &[Setting],
    draft: &mut Draft,
) -> Result<usize, String> {
    let typed = config::split_values(answer);
    if typed.len() > settings.len() {
        return Err(tr!(text, "questions-too-many", n = settings.len()));
    }
    let numbers = settings
        .iter()
        .zip(&typed)
        .map(|(setting, typed)| read_number(*setting, typed));
    let numbers: Vec<_> = numbers
        .collect::<Result<_, _>>()
        .map_err(|error| text.config_error(&error))?;
    for (setting, number) in settings.iter().zip(numbers) {
        draft[*setting] = number;
    }
    Ok(typed.len().max(1))
}
