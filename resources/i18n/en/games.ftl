## Names and counts that every game uses

game-codebreaker = Code Breaker
game-hangman = Hangman
game-towers = Defending the Towers
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-expert = Expert
difficulty-custom = Custom
outcome-won = Won
outcome-lost = Lost
tally = { $won } won · { $lost } lost
score = Score { $n }
games = { $n } { $n ->
    [one] game
   *[other] games
}
game-number = Game no. { $number }
unranked = unranked
attempts-left = { $n ->
    [0] No attempts left
    [one] { $n } attempt left
   *[other] { $n } attempts left
}
decimal-mark = {"."}
thousands-mark = ,
months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
list-and = { $first } and { $last }
ranking-empty = No ranked games yet. Press Play and finish a game without help.
exported = Saved a backup with { $n } finished { $n ->
    [one] game
   *[other] games
}.
imported = Backup imported: { $n } new finished { $n ->
    [one] game
   *[other] games
}.

## Code Breaker

rules-codebreaker =
    The computer hides a code of letters. Find it before your attempts run out.
    Each guess is told how many of its letters are in the right place, and how many more are in the code but misplaced. It is not told which.
    If the code is AECB, the guess ABCD has 2 in place (A and C) and 1 misplaced (B).
board = { $length } of { $letters } letters · { $attempts } { $attempts ->
    [one] attempt
   *[other] attempts
}
board-repeats = { $length } of { $letters }, with repeats · { $attempts } { $attempts ->
    [one] attempt
   *[other] attempts
}
progress-codebreaker = { $n } { $n ->
    [one] guess
   *[other] guesses
}
feedback = { $exact } in place · { $misplaced } misplaced
in-place = { $n } in place
misplaced = { $n } misplaced
code-broken = Code broken in { $n } { $n ->
    [one] guess
   *[other] guesses
}!
code-lost = Not this time
code-was = The code was
wrong-length = The code has { $expected } letters, and that is { $given }.
unknown-letter = { $letter } is not in this game: use A to { $last }.
repeated-letter = { $letter } is there twice, and letters do not repeat.

## The coach

codes-left = { $count } codes still possible
codes-left-one = Only one code is still possible
fact-at = The letter in place { $place } must be { $letter }.
fact-not-at = { $letter } cannot be in place { $place }.
fact-absent = { $letter } cannot be in the code.
fact-present = { $letter } must be in the code.
fact-none = The coach cannot prove anything about any one letter yet.
advice = Try { $guess }.
advice-probe = Try { $guess }. It is a probe: it cannot be the code, but its answer tells you a lot.
contradiction = No code fits all of those clues.
clues = { $n ->
    [one] clue
   *[other] clues
} { $clues }
against = Against { $n ->
    [one] clue
   *[other] clues
} { $clues }
against-many = Against { $n } clues
coach-would-play = The coach would play
grade-solved = Solved
grade-probe = Good probe
grade-best = Best choice
grade-good = Good guess
grade-fair = Fair guess
grade-weak = Weak guess
grade-known = Code was known
luck-good = The answer was lucky.
luck-usual = The answer was about as helpful as usual.
luck-bad = The answer was unlucky.
verdict-deduced = Only one code fitted your clues, and you found it.
verdict-found = You picked the right code out of { $before }.
verdict-known = Only one code fitted your clues, and this was not it: it goes against { $clues }.
verdict-probe = This could not be the code, but it was a fine probe: it took { $before } codes down to { $after }.
verdict-against = This goes against { $clues }, so it could not win, and another guess would have told you more.
verdict-best = As good as the coach's choice: it took { $before } codes down to { $after }.
verdict-good = Nearly as good as the coach's choice: it took { $before } codes down to { $after }.
verdict-weak = This could have been the code, but another guess would have split the { $before } codes better.

## Hangman

rules-hangman =
    Find the word one letter at a time. A right letter fills all of its places, and a wrong one adds to the drawing. The sixth miss loses.
    For BANANA, A shows _A_A_A and E is a miss. You may say the whole word at any time; a wrong word is one miss.
    You never need to type an accent: O also reveals Ó. Ñ is a letter of its own.
    Easy shows a clue, Normal only the category, and Hard draws the hardest words.
progress-hangman = { $n } { $n ->
    [one] miss
   *[other] misses
}
hangman-won = YOU WON, CONGRATULATIONS!
hangman-lost = YOU LOST
hangman-again = Would you like to try again?
hangman-another = Another word?
word-was = The word was { $word }.
letters = { $n } { $n ->
    [one] letter
   *[other] letters
}
hits = { $n } { $n ->
    [one] hit
   *[other] hits
}
missed = missed: { $tries }
not-a-letter = “{ $typed }” is not a letter. That cost you nothing.
already-tried = You have already tried { $typed }. That cost you nothing.
words = { $n } { $n ->
    [one] word
   *[other] words
}
words-english = English
words-spanish = Spanish
words-own = { $language }, own list { $tag }
layout-lines = one word a line
layout-columns = word { $mark } clue
layout-swapped = clue { $mark } word
layout-cells = word { $mark } word
layout-cards = word, clue; word, clue
layout-kvtml = KVTML
separator-tab = (tab)
lines-skipped = { $n } { $n ->
    [one] line
   *[other] lines
} skipped
skipped-line = Line { $line } skipped. { $why }

## Defending the Towers

rules-towers =
    Orcs march along the paths to your two towers. Each one that arrives takes its remaining life off that tower. Keep both standing through four levels.
    A dwarf strikes one orc in the 8 cells around him for 60. An elf shoots every orc within 3 steps for 30. Critical hits do 40 more. Orcs have 200 to 300 life.
    An elf inside a bend who covers 9 cells of path can take 270 from every orc that passes, so look for bends.
    Reinforcements are offered during a level, and cost a tower some resistance.
race-dwarf = Dwarf
race-elf = Elf
level-of = Level { $n } of 4
tower = Tower { $n }
orcs = Orcs { $spawned }/{ $total }
odds-dwarf = Dwarves: { $miss }% misses, { $critical }% criticals
odds-elf = Elves: { $miss }% misses, { $critical }% criticals
cost-free = Costs nothing
cost-one = Takes { $points } from Tower { $tower }
cost-both = Takes { $first } and { $second } from the towers
towers-won = The towers stand!
towers-lost = The orcs win this time
wrong-phase-mood = Answer the mood questions first.
wrong-phase-placing = Place your defenders first.
wrong-phase-offer = Take the reinforcement or decline it first.
wrong-phase-battle = That cannot be done during the battle.
nothing-to-undo = There is nothing to undo.
bad-mood = Answer like “mood 22 M D H 8 I P 2”: day 1 to 30; M, T or N; then twice: D or I; E, H, P or G; hours 0 to 12.
off-board = That cell is off the board: rows and columns go from 0 to { $last }.
on-path = Nobody can stand on the path.
occupied = A defender is already there.
not-available-dwarf = There is no dwarf to place now.
not-available-elf = There is no elf to place now.
too-costly = That would bring a tower down.
