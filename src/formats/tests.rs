//! Encodings, the towers' two files, and spreadsheets.

use proptest::prelude::*;

use super::towers::{config, paths};
use super::{file, spreadsheet};
use crate::external::{Encoding, FileErrorKind};
use crate::model::engine::Dice;
use crate::model::samples::seeded;
use crate::model::towers::{Cell, ConfigError, Draft, RouteError, Routes, Setting};

#[test]
fn every_encoding_reads_alike() {
    let units = || "piña\r\ncamión".encode_utf16();
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    let marked = [b"\xff\xfe", &little[..]].concat();
    for bytes in [
        "\u{feff}piña\ncamión".as_bytes(),
        b"pi\xf1a\rcami\xf3n",
        &little,
        &big,
        &marked,
    ] {
        assert_eq!(file::decode(bytes).as_deref(), Ok("piña\ncamión"));
    }
    for (bytes, text) in [
        (&b"\xf1\n"[..], "ñ\n"),
        (b"\xd1", "Ñ"),
        (b"\xe1\r\n", "á\n"),
        (b"a\xf1o", "año"),
        (
            b"\xea\xee\xf8\xea\xe0 \xf1\xee\xe1\xe0\xea\xe0",
            "кошка собака",
        ),
    ] {
        assert_eq!(file::decode(bytes).as_deref(), Ok(text));
    }
    let dos = file::decode_as(b"pi\xa4a", Encoding::Dos);
    assert_eq!(dos.as_deref(), Ok("piña"));
    assert_eq!(
        file::decode(b"PK\x03\x04rest"),
        Err(FileErrorKind::Workbook)
    );
    assert_eq!(
        file::decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
        Err(FileErrorKind::NotText)
    );
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let big = tempfile::NamedTempFile::new().unwrap();
    big.as_file().set_len(file::MEGABYTE + 1).unwrap();
    assert_eq!(
        config::read(big.path(), &mut Vec::new()).unwrap_err().kind,
        FileErrorKind::TooLarge(1)
    );
    assert_eq!(
        paths::read(big.path()).unwrap_err().kind,
        FileErrorKind::TooLarge(1)
    );
}

#[test]
fn a_configuration_reads_as_people_write_it() {
    let clean =
        config::parse("RESISTENCIA_TORRES=900,-1\nENANOS_ANIMO=5,50\nVELOCIDAD=0.5\n").unwrap();
    assert_eq!(
        (clean.towers, [clean.dwarves.miss, clean.dwarves.critical]),
        ([Some(900), None], [Some(5), Some(50)])
    );
    assert_eq!(clean.pause, Some(500));
    for none in ["-1 ", "-", "0"] {
        let text = format!(
            "# mía\n\nvelocidad = 0,5\nANIMO_ENANOS=5 50\nCAMINOS={none}\nResistencia_Torres= 900, -1"
        );
        assert_eq!(config::parse(&text).as_ref(), Ok(&clean));
    }
}

#[test]
fn comments_quotes_brackets_semicolons_and_plurals_read_like_a_clean_file() {
    let clean = config::parse(
        "RESISTENCIA_TORRES=400,700\nENANOS_EXTRA=1,2,3\nVELOCIDAD=0.5\nCAMINOS=mis caminos.txt",
    )
    .unwrap();
    for [towers, extras, pause, paths] in [
        [
            "400,700 # 1,2",
            "ENANOS_EXTRAS=1,2,3#x",
            "0,5 # lento",
            "mis caminos.txt # no otros.txt",
        ],
        [
            "\"400,700\"",
            "\"enanos_extras\"=\"1\",\"2\",\"3\"",
            "'0.5'",
            "\"mis caminos.txt\" # x",
        ],
        [
            "<400>,<700>",
            "ENANOS_EXTRA=<1>, <2>, <3>",
            "<0.5>",
            "<mis caminos.txt>",
        ],
        [
            "400;700;",
            "ENANOS_EXTRA=1; 2; 3",
            "0,5;",
            "mis caminos.txt;",
        ],
        [
            "“400”,“700”",
            "ENANOS_EXTRA=«1,2,3»",
            "“0,5”;",
            "“mis caminos.txt”",
        ],
    ] {
        let text =
            format!("RESISTENCIA_TORRES={towers}\n{extras}\nVELOCIDAD={pause}\nCAMINOS={paths}");
        assert_eq!(config::parse(&text).as_ref(), Ok(&clean), "{text}");
    }
    assert!(config::parse("RESISTENCIA_TORRES=4\"00,700").is_err());
    assert_eq!(
        paths::parse("NIVEL=<1> # uno\nCAMINO=\"1\"\n<0>;<0> # entrada\n\"0;1\""),
        paths::parse("NIVEL=1\nCAMINO=1\n0;0\n0;1")
    );
}

#[test]
fn a_paths_file_may_have_a_hash_in_its_name() {
    for (written, name) in [
        ("caminos #2.txt", Some("caminos #2.txt")),
        ("#1.txt", Some("#1.txt")),
        ("a.txt #mío", Some("a.txt")),
        ("a # mío", Some("a")),
        ("-1 # antes a.txt", None),
        ("# ninguno", None),
        ("\"a.b #c\"", Some("a.b #c")),
    ] {
        let draft = config::parse(&format!("CAMINOS={written}")).unwrap();
        assert_eq!(draft.paths_file.as_deref(), name);
        assert_eq!(config::parse(&config::write(&draft)), Ok(draft));
    }
}

#[test]
fn a_bad_configuration_names_its_line() {
    let fault = |line: &str| config::parse(&format!("VELOCIDAD=1\n\n{line}")).unwrap_err();
    assert_eq!(
        fault("ORCOS=1"),
        (3, ConfigError::UnknownKey("ORCOS".into()))
    );
    assert!(matches!(
        fault("ELFOS_INICIO=1,2,3"),
        (
            3,
            ConfigError::Count {
                expected: 4,
                given: 3,
                ..
            }
        )
    ));
    assert!(matches!(
        fault("ELFOS_ANIMO=101,0"),
        (3, ConfigError::Number(_))
    ));
    assert!(matches!(fault("VELOCIDAD=nan"), (3, ConfigError::Pause(_))));
    assert!(matches!(
        fault("VELOCIDAD=2"),
        (3, ConfigError::Repeated(_, 1))
    ));
}

#[test]
fn paths_read_as_people_write_them() {
    let routes = paths::parse(
        "NIVEL 2\nCAMINO=2\n0;0\n0;0\n0;1\n0;0\nnivel=3\ncamino=2\n5;5\n5;6\nCAMINO=1\n4;6\n5;6",
    )
    .unwrap();
    assert_eq!(routes.levels()[1], [[Cell(0, 0), Cell(0, 1), Cell(0, 0)]]);
    assert_eq!(
        routes.levels()[2],
        [[Cell(4, 6), Cell(5, 6)], [Cell(5, 5), Cell(5, 6)]]
    );
    assert!(routes.levels()[0].is_empty());
}

#[test]
fn bad_paths_name_their_line() {
    let fault = |text: &str| paths::parse(text).unwrap_err();
    assert!(matches!(
        fault("NIVEL=1\nCAMINO=1\n0;0\n1;1"),
        (4, RouteError::Jump { .. })
    ));
    assert_eq!(
        fault("NIVEL=1\nCAMINO=1\n0;15"),
        (3, RouteError::OffBoard { size: 15 })
    );
    assert_eq!(
        fault("NIVEL=1\nCAMINO=1\n-1;0"),
        (3, RouteError::OffBoard { size: 15 })
    );
    assert_eq!(
        fault("\nNIVEL=3\nCAMINO=1\n0;0\n0;1"),
        (
            2,
            RouteError::PathCount {
                level: 3,
                expected: 2
            }
        )
    );
    assert_eq!(fault("NIVEL=1\nCAMINO=1\n0;0\n"), (2, RouteError::TooShort));
    assert_eq!(
        fault(&format!("NIVEL=1\nCAMINO=1\n{}", "0;0\n0;1\n".repeat(101))),
        (203, RouteError::TooLong)
    );
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let rows = ["=1+1", "a;b", "x,@y", "Ana"].map(|name| vec![name.to_owned(), "7".into()]);
    assert_eq!(
        spreadsheet::write(&rows),
        "'=1+1;7\n\"a;b\";7\nx,'@y;7\nAna;7\n"
    );
}

#[test]
fn a_table_has_a_header_and_keeps_names_as_text_with_either_separator() {
    use crate::external::table::{Cell, Table};

    let row = |name| vec![Cell::text(name), Cell::Whole(7)];
    let table = Table {
        headings: vec!["Name".into(), "Score".into()],
        rows: ["=1+1", "a;@b", "Gil, Ana", "007", "3B"].map(row).into(),
    };
    assert_eq!(
        spreadsheet::csv(&table, b','),
        "\u{feff}Name,Score\n'=1+1,7\na;'@b,7\n\"Gil, Ana\",7\n'007,7\n3B,7\n"
    );
    assert_eq!(
        spreadsheet::csv(&table, b';'),
        "\u{feff}Name;Score\n'=1+1;7\n\"a;'@b\";7\nGil, Ana;7\n'007;7\n3B;7\n"
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn what_is_written_reads_back_equal(seed: u64) {
        let mut dice = Dice::new(seed);
        let mut draft = Draft::default();
        for setting in Setting::all() {
            let limits = setting.limits();
            draft[setting] = dice.percent(70).then(|| dice.within(limits.min..=limits.max));
        }
        draft.pause = dice.percent(70).then(|| dice.within(0..=60_000));
        draft.paths_file = dice.percent(50).then(|| "mis caminos.txt".into());
        prop_assert_eq!(config::parse(&config::write(&draft)), Ok(draft));
        let routes = Routes::default().completed(&mut dice);
        prop_assert_eq!(paths::parse(&paths::write(&routes)), Ok(routes));
    }

    #[test]
    fn any_text_is_read_or_blamed_on_a_line(text in "(NIVEL=|CAMINO=|CAMINOS=|ELFOS_ANIMO=|VELOCIDAD=|0;0\n|0;1\n|[0-49;, ñ\n-]){0,24}") {
        let lines = [config::parse(&text).err().map(|fault| fault.0), paths::parse(&text).err().map(|fault| fault.0)];
        prop_assert!(lines.into_iter().flatten().all(|line| (1..=text.lines().count().max(1)).contains(&line)));
    }
}
