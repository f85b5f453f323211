//! Each rule of a turn, on a small board worked out beforehand.

use crate::model::engine::Dice;
use crate::model::towers::*;

/// A level with straight paths along rows 7 and 12, orcs on the first, and attacks that never miss.
struct Skirmish {
    field: Field,
    towers: [u32; 2],
}

impl Skirmish {
    fn new(level: usize, defenders: &[(Race, Cell)], orcs: &[(usize, u32)]) -> Self {
        let row = |row| (0..15).map(|column| Cell(row, column)).collect();
        let paths = [7, 12].map(row)[..LEVELS[level].towers.len()].to_vec();
        let mut field = Field::new(LEVELS[level].land(paths), LEVELS[level].arrivals());
        field.defenders = defenders
            .iter()
            .map(|&(race, at)| Defender::new(race, at))
            .collect();
        field.orcs = orcs
            .iter()
            .map(|&(step, life)| Orc {
                enemy: Enemy::Orc,
                path: 0,
                marched: step * HALVES,
                life,
                full_life: life,
            })
            .collect();
        Self {
            field,
            towers: [600; 2],
        }
    }

    /// The step and life of the orcs that were there before the turn.
    fn turn(&mut self, odds: Odds) -> Vec<(usize, u32)> {
        self.field
            .turn([odds; 2], &mut self.towers, &mut Dice::new(1));
        self.field
            .orcs
            .iter()
            .filter(|orc| orc.step() > 0)
            .map(|orc| (orc.step(), orc.life))
            .collect()
    }
}

const PLAIN: Odds = Odds {
    miss: 0,
    critical: 0,
};

#[test]
fn a_dwarf_reaches_eight_cells_and_an_elf_twenty_four() {
    let reach = |race: Race| {
        LEVELS[0]
            .land(Vec::new())
            .cells()
            .filter(|cell| race.reaches(Cell(7, 7), *cell))
            .count()
            - 1
    };
    assert_eq!((reach(Race::Dwarf), reach(Race::Elf)), (8, 24));
    assert!(
        Race::Elf.reaches(Cell(7, 7), Cell(5, 8)) && !Race::Elf.reaches(Cell(7, 7), Cell(5, 9))
    );
}

#[test]
fn a_dwarf_hits_only_the_oldest_orc_in_reach() {
    let mut fight = Skirmish::new(
        0,
        &[(Race::Dwarf, Cell(6, 5))],
        &[(7, 200), (6, 200), (5, 200), (4, 200)],
    );
    assert_eq!(fight.turn(PLAIN), [(8, 200), (7, 140), (6, 200), (5, 200)]);
}

#[test]
fn an_elf_hits_every_orc_in_reach() {
    let mut fight = Skirmish::new(
        0,
        &[(Race::Elf, Cell(5, 5))],
        &[(7, 200), (6, 200), (4, 200), (3, 200)],
    );
    assert_eq!(fight.turn(PLAIN), [(8, 200), (7, 170), (5, 170), (4, 200)]);
}

#[test]
fn criticals_and_misses() {
    let fight = || {
        Skirmish::new(
            0,
            &[(Race::Dwarf, Cell(6, 5)), (Race::Elf, Cell(8, 5))],
            &[(5, 200)],
        )
    };
    assert_eq!(
        fight().turn(Odds {
            miss: 0,
            critical: 100
        }),
        [(6, 30)]
    );
    assert_eq!(
        fight().turn(Odds {
            miss: 100,
            critical: 100
        }),
        [(6, 200)]
    );
}

#[test]
fn dwarves_strike_before_elves_and_never_at_the_dead() {
    let defenders = [
        (Race::Elf, Cell(8, 5)),
        (Race::Dwarf, Cell(6, 5)),
        (Race::Dwarf, Cell(6, 6)),
    ];
    let mut fight = Skirmish::new(0, &defenders, &[(6, 30), (5, 200)]);
    assert_eq!(fight.turn(PLAIN), [(6, 110)]);
    let damage: Vec<_> = fight
        .field
        .defenders
        .iter()
        .map(|defender| defender.damage)
        .collect();
    assert_eq!((damage, fight.field.killed), (vec![30, 30, 60], 1));
}

#[test]
fn orcs_enter_last_and_path_one_first() {
    let mut fight = Skirmish::new(2, &[(Race::Elf, Cell(8, 0))], &[]);
    fight.turn(PLAIN);
    let entered: Vec<_> = fight
        .field
        .orcs
        .iter()
        .map(|orc| (orc.path, orc.step(), orc.life == orc.full_life))
        .collect();
    assert_eq!(entered, [(0, 0, true), (1, 0, true)]);
}

#[test]
fn an_arriving_orc_takes_its_life_off_the_right_tower_and_is_not_killed() {
    for (level, towers) in [(0, [410, 600]), (1, [600, 410])] {
        let mut fight = Skirmish::new(level, &[(Race::Dwarf, Cell(6, 13))], &[(13, 250)]);
        assert_eq!(fight.turn(PLAIN), []);
        assert_eq!((fight.towers, fight.field.killed), (towers, 0));
    }
}

#[test]
fn each_enemy_marches_and_is_wounded_in_its_own_way() {
    for (enemy, by_axe, by_arrow, step) in [
        (Enemy::Runner, 60, 30, 9),
        (Enemy::ShieldBearer, 60, 5, 7),
        (Enemy::Swarm, 10, 30, 7),
        (Enemy::Troll, 60, 30, 6),
    ] {
        for (race, wound) in [(Race::Dwarf, by_axe), (Race::Elf, by_arrow)] {
            let mut fight = Skirmish::new(0, &[(race, Cell(6, 5))], &[(5, 200)]);
            fight.field.orcs[0].enemy = enemy;
            assert_eq!(fight.turn(PLAIN)[0].1, 200 - wound, "{enemy:?}");
            assert_eq!(fight.turn(PLAIN)[0].0, step, "{enemy:?}");
        }
    }
}

#[test]
fn a_runner_cannot_leap_over_the_tower() {
    let mut fight = Skirmish::new(0, &[], &[(13, 250)]);
    fight.field.orcs[0].enemy = Enemy::Runner;
    assert_eq!((fight.turn(PLAIN), fight.towers), (vec![], [350, 600]));
}
