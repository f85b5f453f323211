//! Playing with no eyes: through AT-SPI alone, and listening to Orca.

use std::process::Stdio;

use crate::at_spi::{AtSpi, BUTTON, RADIO_BUTTON};
use crate::desk::Desk;
use crate::process::{Running, until};

/// The letters in place and misplaced.
type Answer = (usize, usize);

fn answer(guess: &[char], code: &[char]) -> Answer {
    let in_place = guess.iter().zip(code).filter(|(a, b)| a == b).count();
    let shared = guess.iter().filter(|letter| code.contains(letter)).count();
    (in_place, shared - in_place)
}

/// Every code of Easy: three different letters of five.
fn easy_codes() -> Vec<[char; 3]> {
    let mut codes = Vec::new();
    for a in 'A'..='E' {
        for b in ('A'..='E').filter(|b| *b != a) {
            let others = ('A'..='E').filter(|c| ![a, b].contains(c));
            codes.extend(others.map(|c| [a, b, c]));
        }
    }
    codes
}

/// Presses a guess's letters, and reads its answer from its row.
fn guess(reader: &AtSpi, number: usize, letters: [char; 3]) -> Answer {
    for letter in letters {
        reader.press(BUTTON, &letter.to_string());
    }
    reader.press(BUTTON, "Guess");
    let [a, b, c] = letters;
    let start = format!("Guess {number}: {a} {b} {c}. ");
    let row = reader.wait_for(&start, |node| node.name.starts_with(&start));
    let mut figures = row.name[start.len()..].split(' ').flat_map(str::parse);
    (figures.next().unwrap(), figures.next().unwrap())
}

#[test]
#[ignore = "needs Xvfb and AT-SPI"]
fn through_at_spi_alone_a_player_gives_a_name_wins_and_reads_the_record() {
    let desk = Desk::new();
    let reader = AtSpi::start(&desk);
    let _app = desk.open("");
    reader.fill("Name", "Ana");
    reader.press(BUTTON, "Start");
    reader.press(RADIO_BUTTON, "Easy");
    reader.press(BUTTON, "Play Code Breaker");

    let mut codes = easy_codes();
    for number in 1.. {
        let letters = codes[0];
        let heard = guess(&reader, number, letters);
        if heard == (3, 0) {
            break;
        }
        codes.retain(|code| answer(&letters, code) == heard);
    }
    reader.wait_for("the win being spoken", |node| {
        node.description.contains("Code broken in")
    });

    reader.press(BUTTON, "Back");
    reader.press(BUTTON, "Records");
    reader.wait_for("the record", |node| node.name == "won – lost: 1 – 0");
    assert_eq!(desk.home.tally(), (1, 0));
}

#[test]
#[ignore = "needs Xvfb, xdotool and Orca"]
fn orca_speaks_the_answer_to_a_guess_and_a_letter_of_hangman() {
    let desk = Desk::new();
    let reader = AtSpi::start(&desk);
    // Orca writes its log line by line only to a terminal.
    let mut orca = desk.command("script --quiet --flush orca.log --command");
    orca.arg("exec orca --disable braille --debug-file /dev/tty")
        // It needs no voice to log what it says.
        .env("SPEECHD_CMD", "/bin/false")
        .stdin(Stdio::piped())
        .stdout(Stdio::null());
    let _orca = Running::start(&mut orca);
    let hear = |words: &str| {
        until(&format!("Orca say {words:?}"), || {
            let log = std::fs::read_to_string(desk.home.path("orca.log")).ok()?;
            let is_it = |line: &str| line.contains("SPEECH OUTPUT") && line.contains(words);
            log.lines().any(is_it).then_some(())
        });
    };

    hear("Screen reader on");
    let app = desk.open("play codebreaker --secret aecb");
    reader.find(BUTTON, "Guess");
    desk.press("a b c d Return");
    hear("Guess 1: A B C D. 2 in place, 1 misplaced.");
    drop(app);

    let _app = desk.open("play hangman --lang es --secret oso");
    reader.find(BUTTON, "Ñ");
    desk.press("o");
    hear("La O aparece 2 veces");
}
