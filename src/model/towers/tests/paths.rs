//! The length and shape of generated paths.

use proptest::prelude::*;

use crate::model::engine::Dice;
use crate::model::samples::seeded;
use crate::model::towers::*;

#[test]
fn generated_paths_average_35_and_49_cells() {
    for (level, expected) in LEVELS.iter().zip([35, 35, 49, 49]) {
        let paths: Vec<_> = (0..300)
            .flat_map(|seed| path::generate(level, &mut Dice::new(seed)))
            .collect();
        let mean = paths.iter().map(Vec::len).sum::<usize>() / paths.len();
        assert!(
            mean.abs_diff(expected) <= 3,
            "{mean} cells, not about {expected}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn generated_paths_cross_the_board_without_touching(seed: u64) {
        for (index, level) in LEVELS.iter().enumerate() {
            let paths = path::generate(level, &mut Dice::new(seed));
            prop_assert_eq!(path::check_level(index, &paths), Ok(()));
            for path in &paths {
                let (first, last, edge) = (path[0], path[path.len() - 1], level.size - 1);
                let ends = [(first.1, last.1), (last.1, first.1), (last.0, first.0), (first.0, last.0)];
                prop_assert_eq!(ends[index], (edge, 0));
                for (step, cell) in path.iter().enumerate() {
                    let near = paths.iter().flatten().filter(|other| other.distance(*cell) <= 1).count();
                    prop_assert_eq!(near, if step == 0 || step + 1 == path.len() { 2 } else { 3 });
                }
            }
        }
    }
}
