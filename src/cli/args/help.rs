//! Help in the player's language.

use std::cell::Cell;

use crate::model::language::Language;
use crate::text::{Text, tr};

thread_local! {
    /// clap's derived code takes no parameter, so this is how its attributes learn the language.
    static HELP_TEXT: Cell<Text> = const { Cell::new(Text(Language::ENGLISH)) };
}

/// The phrases for `help` and `about` attributes. All other code is handed its [`Text`].
pub fn help_text() -> Text {
    HELP_TEXT.get()
}

/// Sets the language of the parsers that are built from now on.
pub(super) fn set_help_text(text: Text) {
    HELP_TEXT.set(text);
}

/// Replaces clap's English headings in a command and those under it.
pub(super) fn translate_headings(command: clap::Command, text: Text) -> clap::Command {
    let usage = tr!(text, "help-usage");
    command
        // clap takes this from doc comments, which are for programmers.
        .long_about(None)
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(tr!(text, "help-commands"))
        .mut_args(|arg| {
            if arg.is_positional() {
                arg.help_heading(tr!(text, "help-arguments"))
            } else {
                arg.help_heading(tr!(text, "help-options"))
            }
        })
        .mut_subcommands(|subcommand| translate_headings(subcommand, text))
}
