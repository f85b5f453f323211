//! Results against kills, crowds and bad disks, with real processes.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use common::Home;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[test]
fn eight_processes_finishing_at_once_give_exact_totals() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for process in 0..8 {
            let home = &home;
            scope.spawn(move || {
                for input in ["aecb", "/resign", "abcd\naecb"].repeat(3) {
                    home.lines(
                        &format!("play codebreaker --secret aecb --player P{}", process % 2),
                        input,
                    );
                }
            });
        }
    });
    assert_eq!(home.tally(), (48, 24));
    assert_eq!(home.json("stats")["players"].as_array().unwrap().len(), 2);
}

#[test]
fn after_two_hundred_kills_every_acknowledged_result_is_there_once() {
    const KILLS: u64 = 200;
    let (home, mut chance) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    // The moment of the kill is steered to stay near the moment of the answer, on any machine.
    let (mut acknowledged, mut patience) = (Vec::new(), 2000.0);
    for game in 0..KILLS {
        let mut command = home.command(&format!(
            "play codebreaker --json --secret aecb --player P{game}"
        ));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut output) = (
            child.stdin.take().unwrap(),
            BufReader::new(child.stdout.take().unwrap()).lines(),
        );
        output.next().unwrap().unwrap();
        input.write_all(b"abcd\naecb\n").unwrap();
        std::thread::sleep(Duration::from_micros(
            (patience * chance.random_range(0.0..2.0)) as u64,
        ));
        child.kill().unwrap();
        child.wait().unwrap();
        acknowledged.push(output.any(|line| line.unwrap().contains("\"won\"")));
        patience *= if acknowledged[game as usize] {
            0.9
        } else {
            1.1
        };
    }
    assert!(acknowledged.contains(&true) && acknowledged.contains(&false));
    let stats = home.json("stats");
    for (game, acknowledged) in acknowledged.into_iter().enumerate() {
        let won = stats["players"][game]["won"].as_u64().unwrap();
        assert!(
            won == 1 || (won == 0 && !acknowledged),
            "game {game}: {won}"
        );
        if won == 0 {
            home.lines(
                &format!("play codebreaker --resume --player P{game}"),
                "aecb",
            );
        }
    }
    assert_eq!(home.tally(), (KILLS, 0));
    home.write("data/players.ron", "(format: 1, pla");
    assert_eq!(home.tally(), (KILLS, 0));
    std::fs::remove_file(home.path("data/players.ron")).unwrap();
    assert_eq!(home.tally(), (KILLS, 0));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let output = home.run("play codebreaker --secret aecb --text", "abcd\naecb\n");
    let [said, warned] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(
        output.status.success() && said.contains("1 won") && warned.contains("cannot be saved"),
        "{said}{warned}"
    );
}
