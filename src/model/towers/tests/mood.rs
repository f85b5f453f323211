//! The odds that the heroes' moods give.

use crate::model::towers::mood::{Dinner, Foot, Hero, Time};
use crate::model::towers::*;

#[test]
fn the_mood_example() {
    let mood = Mood {
        day: 22,
        time: Time::Morning,
        legolas: Hero {
            foot: Foot::Right,
            dinner: Dinner::Burger,
            hours: 8,
        },
        gimli: Hero {
            foot: Foot::Left,
            dinner: Dinner::Pizza,
            hours: 2,
        },
    };
    assert_eq!(
        mood.odds(),
        [
            Odds {
                miss: 37,
                critical: 0
            },
            Odds {
                miss: 12,
                critical: 10
            }
        ]
    );
    assert_eq!(
        Mood::default().odds(),
        [Odds {
            miss: 25,
            critical: 10
        }; 2]
    );
}
