//! A draft's named fields against the numbered ones that files hold.

use crate::model::towers::*;

#[test]
fn a_draft_is_stored_as_format_1_numbered_its_values() {
    let numbers: Vec<_> = (1..=20).map(|number| format!("Some({number})")).collect();
    let stored = format!(
        "(numbers:({}),pause:Some(5),paths_file:None)",
        numbers.join(",")
    );
    let draft: Draft = ron::from_str(&stored).unwrap();
    let troop = |squads: [u32; 4], extras, cost: [u32; 2], miss, critical| draft::TroopDraft {
        squads: squads.map(Some),
        extras: Some(extras),
        cost: cost.map(Some),
        miss: Some(miss),
        critical: Some(critical),
    };
    assert_eq!(draft.towers, [Some(1), Some(2)]);
    assert_eq!(draft.dwarves, troop([3, 4, 5, 6], 11, [12, 13], 17, 18));
    assert_eq!(draft.elves, troop([7, 8, 9, 10], 14, [15, 16], 19, 20));
    assert_eq!(ron::to_string(&draft).unwrap(), stored);
}
