## Names and counts that every game uses

game-codebreaker = Code Breaker
game-hangman = Hangman
game-towers = Defending the Towers
game-puzzle = Puzzle
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-expert = Expert
difficulty-custom = Custom
difficulty-level = Level { $n }
difficulty-practice = Practice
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
list-more = { $first } and { $n } more
ordinal = { $n }{ $digit ->
    [1] st
    [2] nd
    [3] rd
   *[other] th
}
news-first = First win on { $difficulty }
news-best = Your best on { $difficulty }
news-equal = As good as your best
news-points = { $n ->
    [one] point
   *[other] points
}
news-streak = wins in a row
news-place = in the ranking
news-accuracy = accuracy
news-days = { $n ->
    [one] day in a row
   *[other] days in a row
}
percent = { $n }%
so-many-of = { $n } of { $of }
ranking-empty = No ranked games yet. Press Play and finish a game without help.
ranking-of-practice = Lessons and puzzles from your own games are for practice, and have no ranking.
exported = Saved a backup with { $n } finished { $n ->
    [one] game
   *[other] games
}.
imported = { $n ->
    [0] Backup imported. It had no new finished games, and all else in it is now here.
    [one] Backup imported: { $n } new finished game.
   *[other] Backup imported: { $n } new finished games.
}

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
feedback-short = { $exact } in place · { $misplaced } misplaced
all-in-place = { $n ->
    [2] Both
    [3] All three
    [4] All four
    [5] All five
    [6] All six
   *[other] All { $n }
} in place
code-count = { $n ->
    [2] Two
    [3] Three
    [4] Four
    [5] Five
    [6] Six
    [7] Seven
    [8] Eight
    [9] Nine
    [10] Ten
   *[other] { $n }
}
code-rule = { $count } different letters, A to { $last }
code-rule-repeats = { $count } letters, A to { $last }. They may repeat
the-code = The code
code-was-this = This was the code
code-broken-short = Code broken in { $n }!
code-lost-advice = Review shows what your clues were telling you. Next time, try the notes, or ask for a hint.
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
verdict-against-settled = This goes against { $clues }, so it could not win, but its answer left just one code.
verdict-best = As good as the coach's choice: it took { $before } codes down to { $after }.
verdict-good = Nearly as good as the coach's choice: it took { $before } codes down to { $after }.
verdict-weak = This could have been the code, but another guess would have split the { $before } codes better.
conflict-none-in-place = Row { $row } had nothing in place, but you put { $pegs } again.
conflict-moved-all = Row { $row } had { $wanted } in place, but you kept none of its letters in the same place.
conflict-kept-more = Row { $row } had just { $wanted } in place, but you kept { $n } in the same places: { $pegs }.
conflict-kept-fewer = Row { $row } had { $wanted } in place, but you kept only { $pegs }.
conflict-none-in-code = Row { $row } had none of the code’s letters, but you used { $letters } again.
conflict-used-none = Row { $row } had { $wanted } of the code’s letters, but you used none of that row’s letters.
conflict-used-more = Row { $row } had just { $wanted } of the code’s letters, but you used { $n } from it: { $letters }.
conflict-used-fewer = Row { $row } had { $wanted } of the code’s letters, but you used only { $n } from it: { $letters }.
the-letter = { $letter }
further-copy = { $n ->
    [2] a second { $letter }
    [3] a third { $letter }
    [4] a fourth { $letter }
   *[other] { $letter } number { $n }
}
nth = { $n ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
   *[other] in place { $n }
}
nth-place = { $n ->
    [1] the first place
    [2] the second place
    [3] the third place
    [4] the fourth place
    [5] the fifth place
    [6] the sixth place
    [7] the seventh place
    [8] the eighth place
   *[other] place { $n }
}
peg-in-place = { $letter } { $n ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
   *[other] in place { $n }
}
peg-at = { $letter } in { $place }
times = { $n ->
    [1] once
    [2] twice
   *[other] { $n } times
}
list-nor = { $first } or { $last }
clauses-and = { $first }, and { $last }
claim-at = { $letter } is { $places }
claim-not-at = { $letter } is not { $places }
claim-present = { $letters } { $n ->
    [one] is
   *[other] are
} in the code
claim-absent = { $letters } { $n ->
    [one] is
   *[other] are
} not in the code
claim-at-least = { $letters } { $n ->
    [one] is
   *[other] are each
} in the code at least { $times }
claim-at-most = { $letters } { $n ->
    [one] is
   *[other] are each
} in the code at most { $times }
look-place = Look at your notes for { $place }. Which letters can still go there?
look-letter = Look at your notes for { $letter }. Where can it still go?
look-length = Look at your notes. Count the letters that are in the code, and those that are out.
look-in-place = Look at row { $row }. How many of its letters are in place, and which can they be?
look-none-in-place = Look at row { $row }. It has nothing in place. What can you cross out?
look-no-dots = Look at row { $row }. It has no dots. What can you cross out?
look-misplaced = Look at row { $row }. Count its hollow dots. Which of its letters can go somewhere else?
look-in-row = Look at row { $row }. How many of its letters are in the code, and which can they be?
look-missing = Look at row { $row }. How many of the code’s letters is it missing?
look-places-of = Compare rows { $rows }. Which pegs are the same, and how many filled dots does each row have?
look-letters-of = Compare rows { $rows }. Which letters are in both, and how many dots does each row have?
look-overlap = Add up the dots of rows { $rows }. Then count the places in the code. Are there more dots, or more places?
look-suppose = Suppose that { $supposed }. Would that fit { $n ->
    [0] your notes
    [one] row { $rows }
   *[other] rows { $rows }
}?
why-suppose = Suppose that { $facts }.
why-follows = Then { $facts }.
why-clash = That cannot be!
why-refuted = So what we supposed was wrong: { $facts }.
why-so = So { $facts }.
why-known = { $known }.
why-because = { $known }, so { $outcome }.
why-as-known = From what we know so far, { $outcome }.
why-left = only { $letters } { $n ->
    [one] is
   *[other] are
} left
why-place-one-left = Every letter but one is ruled out for { $place }.
why-place-empty = Now every letter is ruled out for { $place }.
why-letter-nowhere = { $letter } is ruled out of every place.
why-letter-needs-places = { $count }, but it is not { $places }. It has to go somewhere!
why-letter-no-room = { $count }, but it is not { $places }. There is no room left for it.
why-length = The code needs { $length } letters.
why-letter-few-places = { $known }, which leaves it { $n ->
    [one] 1 place
   *[other] { $n } places
}.
why-length-full = The code has { $length } letters, and we have them all: { $letters }.
why-length-capped = The code has { $length } letters. With { $letters }, there is room for just { $n } more.
why-length-too-many = The code has only { $length } letters, and now it would have more: { $letters }.
why-none-in-place = Row { $row } has nothing in place.
why-in-place = Row { $row } has { $n } in place.
why-all-in-place = Row { $row } has every letter in place.
why-in-place-full = Row { $row } has just { $n } in place, and we have { $n ->
    [one] it
   *[other] them
}: { $known }. Its other pegs cannot be in place.
why-in-place-too-many = If { $known }, row { $row } would have { $would } in place. But it has { $n ->
    [0] none
   *[other] only { $n }
}.
why-none-misplaced = Row { $row } has no hollow dots: each of its letters is either in place or not in the code.
why-misplaced-full = { $letters } { $n ->
    [one] is
   *[other] are
} in the code, but { $barred }. { $n ->
    [one] That earns row { $row }’s only hollow dot
   *[other] That earns row { $row }’s { $n } hollow dots
}. Any other letter of that row is either in place or not in the code.
why-stay-put = So { $letters } cannot go anywhere { $n ->
    [one] else.
   *[other] else: we cross out their other places.
}
why-misplaced-too-many = { $letters } would be in the code, but { $barred }. That makes { $would ->
    [one] 1 hollow dot
   *[other] { $would } hollow dots
} in row { $row }, and it has { $n ->
    [0] none
   *[other] only { $n }
}.
why-in-row-full = We already know { $n ->
    [one] which one
   *[other] which ones
}: { $letters }. No dot is left for its other pegs.
why-in-row-capped = { $excess }, the row would have more dots than that.
why-no-dots = Row { $row } has no dots at all.
why-all-dots = Row { $row } has a dot for every one of its letters.
why-dots = Row { $row } has { $n ->
    [0] no dots, so none of its letters is
    [one] 1 dot, so 1 of its letters is
   *[other] { $n } dots, so { $n } of its letters are
} in the code.
why-too-many = But now there would be { $would }: { $letters }.
why-too-few = { $n ->
    [0] no letter is left to choose from
    [one] only { $letters } is left
   *[other] only { $letters } are left
}, and we need { $wanted }
why-too-few-in-place = { $n ->
    [0] none of its letters
   *[other] only { $letters }
} could be in place
why-too-few-without = Without { $without }, what we know would leave { $n ->
    [0] no letter
    [one] only { $letters }. That is 1 letter
   *[other] only { $letters }. That is { $n } letters
}, and we need { $wanted }.
if-it-appeared = If { $letter } were in the code { $times }
if-it-appeared-with = We already have { $others }. If { $letter } were in the code { $times }
why-same-count = The same count works for { $letters }.
why-none-missing = Row { $row } has { $length } dots, so it holds all of the code’s letters.
why-none-missing-but = But it does not have { $letters }.
why-missing = Row { $row } has { $dots ->
    [0] none
   *[other] { $dots }
} of the code’s { $length } letters, so { $n ->
    [one] just 1 is
   *[other] { $n } are
} outside that row.
why-missing-full = We already know { $n ->
    [one] which one
   *[other] which ones
}: { $letters }. Nothing else from outside the row can be in the code.
why-missing-capped = { $excess }, the row would be missing more than { $n }.
why-only-outside = The only { $n ->
    [one] letter outside it is
   *[other] letters outside it are
} { $letters }.
filled-dots = { $n ->
    [0] no filled dots
    [one] 1 filled dot
   *[other] { $n } filled dots
}
any-dots = { $n ->
    [0] no dots
    [one] 1 dot
   *[other] { $n } dots
}
a-filled-dot = a filled dot
a-dot = a dot
row-has = row { $row } has { $dots }
row-has-some-taken = row { $row } has { $dots }, and { $letters } already { $n ->
    [one] earns one
   *[other] earn { $n }
}
why-one-peg-differs = Rows { $rows } are the same, except for { $place }.
why-one-more-in-place = Row { $row } has { $gained } there instead of { $lost }, and it gets one more filled dot.
why-one-letter-differs = Rows { $rows } have the same letters, except for one.
why-one-more-dot = Row { $row } has { $gained } instead of { $lost }, and it gets one more dot.
why-share = Rows { $rows } both have { $shared }.
why-shared-at-most = { $row_has }, so { $letters } { $shared ->
    [one] earns
   *[other] together earn
} { $n ->
    [0] none
   *[other] at most { $dots }
}.
why-rest-must-earn = But { $row_has }: { $n ->
    [one] its other peg, { $letters }, must
   *[other] its other pegs, { $letters }, must
} earn at least { $wanted }.
why-others-can-earn = of its other pegs, only { $letters } can { $n ->
    [one] earn
   *[other] each earn
} { $dot }
why-others-earn-at-most = { $n ->
    [one] Its other peg, { $letters }, can earn only 1.
   *[other] Its other pegs, { $letters }, can earn only { $n }.
}
why-cannot-earn = { $letters } { $n ->
    [one] does
   *[other] do
} not earn { $dot }
why-extra-copies = the row gets no more dots by repeating { $letters }
why-shared-at-least = { $n ->
    [one] Then { $letters } must earn { $dots }. It is in row { $row } too, and earns the same there.
   *[other] Then { $letters } together must earn at least { $dots }. They are in row { $row } too, and earn the same there.
}
why-nothing-left = { $row_has }, so none is left for { $letters }.
why-together = Together, rows { $rows } have { $dots ->
    [one] 1 dot
   *[other] { $dots } dots
}, and the code has { $length } letters.
why-known-in-neither = { $letters } { $n ->
    [one] is
   *[other] are
} in the code, but in neither row.
why-known-in-both = { $letters } { $n ->
    [one] is in the code, and earns a dot
   *[other] are in the code, and each earns a dot
} in both rows.
why-counted-twice = That is { $n ->
    [one] 1 dot too many: at least 1 letter was
   *[other] { $n } dots too many: at least { $n } letters were
} counted twice, once in each row.
why-in-neither = The two rows hold at most { $held } of the code’s letters. At least { $n } must be in neither row.
why-can-count-twice = { $n ->
    [0] no letter can earn a dot in both rows
   *[other] only { $letters } can earn a dot in both rows
}
why-only-in-both = Only { $letters } { $n ->
    [one] is
   *[other] are
} in both rows.
why-only-in-neither = Only { $letters } { $n ->
    [one] is
   *[other] are
} in neither row.
why-rows-hold-the-rest = The two rows hold at least { $held } of the code’s letters, then. No room is left for another letter that is in neither row.
why-can-be-in-neither = { $n ->
    [0] no letter can come from outside both rows
   *[other] only { $letters } can come from outside both rows
}
why-no-dot-to-spare = The two rows hold at least { $held } different letters of the code, then. No dot is left for another letter to count in both rows.
explain-none = These clues prove nothing yet that counting, comparing or supposing can find.
accuracy-of = Accuracy: { $percent }%

## Puzzles and lessons

rules-puzzle =
    The guesses have been made for you, and only one code fits all of their dots. Work it out, lay it out, and check it.
    A wrong answer shows the row that it goes against. The coach shows where to look, and then why.
    A right first answer with no help earns a star, and five stars lead to the next level. Giving up, or two wrong answers, takes three away, and failing twice with none left leads down. Trying another level costs nothing.
progress-puzzle = { $n } { $n ->
    [one] answer
   *[other] answers
}
puzzle-wrong = { $answer } does not fit. { $why }
puzzle-right = { $answer } fits every clue. Solved!
puzzles = Puzzles
lessons = Lessons
puzzles-solved = { $n } solved
puzzle-one-fits = Only one code fits
puzzle-of-the-day = Puzzle of the day
puzzle-level = Level { $n } of { $of }
puzzle-top-level = The top level
puzzle-to-go = { $n } more to reach level { $level }
puzzle-up-to = On to level { $level }
puzzle-back-to = Next comes level { $level }, to warm up again
puzzle-own-level = Just trying. Your level is { $level }.
puzzle-lost-advice = Next time, ask for a hint. The coach shows where to look.
puzzle-solved = Solved!
puzzle-next = Next puzzle
level-up = A new level!
your-answer = Your answer
answer-fits = It fits every row
answer-does-not-fit = It does not fit
lesson-number = Lesson { $n }
lesson-learnt = Lesson learnt!
lessons-learnt = { $n } of { $of } lessons learnt
exercise-of = Puzzle { $n } of { $of }
missed-title = From your own games
missed-detail = Here you could have known the code.
missed-solve = Solve
missed-count = { $n ->
    [0] When you miss a code that you could have known, it comes back here.
    [one] Once, you could have known the code and missed it.
   *[other] { $n } times, you could have known the code and missed it.
}
missed-one = From a game of yours
level-count = { $n } pegs · count
level-compare = { $n } pegs · compare
level-suppose = { $n } pegs · suppose
lesson-dots = Read the dots
lesson-cross-out = Cross it out
lesson-missing = What is missing?
lesson-in-place = Which is in place?
lesson-compare = Compare two rows
lesson-suppose = What if…?
idea-dots = A filled dot: a letter of that row is in place. A hollow dot: a letter is in the code, but goes somewhere else. No dots: none of that row’s letters is in the code.
idea-cross-out = In a row with no filled dot, no letter is in its place. Cross out those squares in your notes, and see what is left.
idea-missing = A row’s dots say how many of the code’s letters it has. The missing ones are letters that are not in that row.
idea-in-place = A filled dot does not say which peg earned it. Use the other rows to rule pegs out. The peg that is left is the one in place.
idea-compare = Find two rows that are nearly the same. If their dots differ, the reason is in the letters that changed.
idea-suppose = Stuck? Suppose that a letter goes in a place, and follow it through. If a row would then get the wrong dots, cross that idea out.

## Today

today = Today
daily-of = Game of the day, { $date }
with-help = with help
daily-code = Code
daily-word = Word
daily-lost = Not this time
daily-code-won = Broken in { $n }
daily-word-won = { $n ->
    [0] No misses
    [one] 1 miss
   *[other] { $n } misses
}
daily-puzzle-won = { $n ->
    [one] In 1 try
   *[other] In { $n } tries
}
days-in-a-row = { $n ->
    [0] Start a streak
    [one] 1 day in a row
   *[other] { $n } days in a row
}
today-count = Today: { $n } of { $of }
daily-new = One a day
back-to-today = Back to Today

## Hangman

rules-hangman =
    Find the word one letter at a time. A right letter fills all of its places, and a wrong one is a miss. The sixth miss loses.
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
word-was = The word was { $word }.
letters = { $n } { $n ->
    [one] letter
   *[other] letters
}
hits = { $n } { $n ->
    [one] hit
   *[other] hits
}
said-whole = The whole word at once
hangman-advice = Next time, try common letters first, or ask for a hint.
missed = missed: { $tries }
not-a-letter = “{ $typed }” is not a letter. That cost you nothing.
already-tried = You have already tried { $typed }. That cost you nothing.
words = { $n } { $n ->
    [one] word
   *[other] words
}
words-language = { $code ->
    [en] English
    [es] Spanish
   *[other] { $name }
}
words-own = { $language }, own list { $tag }
words-named = { $name } ({ $language })

## Assignments

with-spelling = with spelling
plan-no-words = Choose the words first.
plan-too-many-words = That is { $n } words, and an assignment can have up to { $most }.
plan-too-many-pupils = That is { $n } pupils, and an assignment can have up to { $most }.
arrived-new = The assignment “{ $name }” is ready.
arrived-corrected = “{ $name }” has been replaced by its corrected version. Unchanged words keep their results.
arrived-same = The assignment “{ $name }” was already here.
arrived-outdated = A later version of “{ $name }” is already here, and stays.
arrived-several = { $n } assignments are ready.
arrived-files = { $n ->
    [one] { $n } file
   *[other] { $n } files
}
arrived-refused = Nor could { $files } be used.
arrived-results = { $n ->
    [0] No new results in { $files }.
    [one] { $n } new result from { $files }.
   *[other] { $n } new results from { $files }.
}
mark-solved = Solved
mark-helped = With help
mark-failed = Failed
mark-unplayed = Not played
mark-misspelt-as = { $mark }; wrote “{ $typed }”
misspellings = Misspellings
sheet-pupils = Pupils
sheet-words = Words
column-played = Played
column-right = Right
column-finished = Finished
column-tried = Played by
column-failed = Failed by
column-misspelt = Misspelt by
column-typed = Written as
cell-yes = Yes
cell-no = No
finished-count = { $n } of { $of } { $n ->
    [one] has
   *[other] have
} finished
failed-count = failed by { $n } of { $of }
spelling-write = Write the word from memory, with any accents.
spelling-right = Well written!
spelling-you-wrote = You wrote
spelling-it-is = It is written
spelling = Spelling
spelling-look = Look at it well: now you will write it.
spelling-check = Check
spelling-wrong = Look at what is different
cover-and-write = Cover it and write it
class = Class
class-empty = Copy your class list, a name on each line, and paste it here.
pupils = { $n ->
    [one] { $n } pupil
   *[other] { $n } pupils
}
and-more = and { $n } more
paste-names = Paste names
open-names = Open a class list…
clipboard = Clipboard
new-pupils = Add to the class
names-advice = Untick anything that is not a pupil.
names-shortened = Names longer than { $most } letters have been cut short.
names-by-row = A line is a name
names-by-first = Only the first column
names-by-cell = Several names a line
name-here = { $name } (already here)
name-alike = { $name } (already here?)
add-pupils = Add { $n ->
    [one] { $n } pupil
   *[other] { $n } pupils
}
assignment = Assignment
assignments = Assignments
assignments-empty = An assignment is a list of words that each pupil plays once. Make one, and you will see who has finished and which words are hardest.
new-assignment = New assignment
new-from-file = New from a file…
correct-assignment = Change the assignment
assignment-name = The assignment's name
file-short = File…
folder-short = Folder…
lists-short = Lists
use-words = Use these words
assignment-easy = The clue shows from the start.
assignment-normal = The clue is the first hint.
assignment-hard = No clue and no category.
assignment-for-anyone = With no class here, anyone who opens it can play.
ask-spelling = Spelling: write it from memory
carry-names = Put the names in the file
nobody = Nobody
save-and-hand-out = Save and hand out…
hand-out = Hand out…
hand-in = Hand in results…
correct = Change
bring-files = Bring in files…
bring-folder = Bring in a folder…
bring-results = Bring results…
report = Report
report-empty = Nobody has played it here yet. Bring in the results from the pupils' computers.
n-of = { $n } of { $of }
have-finished = { $n ->
    [one] has
   *[other] have
} finished
hardest-words = The hardest words
hardest-short = Hardest
nothing-missed = No word has been missed.
nothing-misspelt = No word has been misspelt.
mark-misspelt = Misspelt
review-missed = Set the missed words
review-name = { $name } (review)
export-workbook = Export to Excel…
do-homework = Do the assignment
practising = practice
next-word = Next word
see-summary = See how it went
first-tries = Your first try at each word
you-wrote = You wrote “{ $typed }”
summary-done = All done!
summary-right = { $n } of { $of } right first time
summary-missed = { $n ->
    [one] { $n } word
   *[other] { $n } words
} to practise
summary-all-known = Now you know them all.
summary-more = Your teacher has added more words.
practise-missed = Practise the ones I missed
teams = Teams
teams-open = Teams on the projector
teams-detail = No player's record changes
teams-count = { $n } teams
teams-end = End
teams-resume = Play on
teams-attempts-left = { $n ->
    [one] { $n } attempt
   *[other] { $n } attempts
} left
teams-found = That is the word!
teams-not-found = Nobody found it
team-foxes = Foxes
team-owls = Owls
team-penguins = Penguins
team-lions = Lions
team-won = The { $name } win!
your-turn = to play
see-winner = See who has won
word-n-of = Word { $n } of { $of }
show-clues = Show the clues
full-screen = Full screen
layout-lines = one word per line
layout-columns = word { $mark } clue
layout-swapped = clue { $mark } word
layout-cells = word { $mark } word
layout-cards = word, clue; word, clue
layout-kvtml = KVTML
layout-table = columns split at { $mark }
layout-clue-below = word, then its clue below
layout-category-below = word, clue and category on three lines
layout-as-it-is = each cell as it is
layout-brackets = word (clue)
separator-tab = (tab)
separator-space = (space)
separator-gap = (gap)
lines-skipped = { $n } { $n ->
    [one] line
   *[other] lines
} skipped
skipped-line = Line { $line } skipped. { $why }
skipped-more = And { $n } more.
doubt-at-line = Line { $line }: { $doubt }
doubt-dropped-row = “{ $text }” was read as a title or a note. Is it a word to play?
doubt-kept-row = “{ $text }” was read as a word to play. Is it a title or a note?
doubt-short-word = Each word has a short one before it, such as “{ $text }”. Should that be guessed too?
doubt-stray-symbol = “{ $text }” has a “{ $symbol }” in it. Is that how it is written?
doubt-encoding = “{ $text }” may have the wrong letters. Was the file saved in another encoding?
doubt-parted = “{ $text }” was read as two words. Is it one name?
doubt-most-skipped = At least half of the words were skipped. Are the right columns being read?
doubt-all-words = Only the first part of each row was read as a word. Are they all words?
doubt-columns = Everything in each row was read as a word. Are some of them clues?
doubt-swapped = The first part of each row was read as its word. Is it the second?
doubt-phrases = Each line was cut into parts. Is it all one phrase?
doubt-has-clues = Each line was read as one phrase. Is it a word and its clue?
doubt-runs = Each line was read as one phrase. Is it several words?
doubt-stacked = The line under each word was read as its clue. Is it a word too?
doubt-unstacked = Every line was read as a word. Is every other one a clue?
doubt-json = This is JSON, which has no set shape for a list. Are these the words?
doubt-other-sheets = Only the sheet “{ $sheet }” was read. Are the words on another?

## Defending the Towers

rules-towers =
    Orcs march along the paths to your two towers. Each one that arrives takes its remaining life off that tower. Keep both standing through four levels.
    A dwarf strikes one orc in the 8 cells around him for 60. An elf shoots every orc within 3 steps for 30. Critical hits do 40 more. Orcs have 200 to 300 life.
    An elf inside a bend who covers 9 cells of path can take 270 from every orc that passes, so look for bends.
    Reinforcements are offered during a level, and cost a tower some resistance.
rules-campaign =
    Hold off every wave to win the map and open the next. The same moves always give the same battle.
    A dwarf strikes one enemy in the 8 cells around him for 60. An elf shoots every enemy within 3 steps for 30. Shield bearers need dwarves, and swarms need elves.
    Between waves you get one choice: recruit for 50 resistance, upgrade or move a defender, or repair 200. You can undo until the wave starts.
    Once in each wave, a volley takes 120 from every enemy on nine cells.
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
towers-won = { $towers ->
    [one] The tower stands!
   *[other] The towers stand!
}
towers-lost = The orcs win this time
wrong-phase-mood = Answer the mood questions first.
wrong-phase-placing = Place your defenders first.
wrong-phase-offer = Make your choice first, or go on without.
wrong-phase-battle = That cannot be done now.
nothing-to-undo = There is nothing to undo.
bad-mood = Answer like “mood 22 M D H 8 I P 2”: day 1 to 30; M, T or N; then twice: D or I; E, H, P or G; hours 0 to 12.
off-board = That cell is off the board: rows and columns go from 0 to { $last }.
on-path = Nobody can stand on the path.
occupied = A defender is already there.
not-available-dwarf = There is no dwarf to place now.
not-available-elf = There is no elf to place now.
too-costly = That would bring a tower down.
in-water = Nobody can stand in the water.
on-rock = Nobody can stand on a rock.
no-defender = There is no defender on that cell.
fully-upgraded = A defender can be upgraded only twice.
nothing-to-repair = There is nothing to repair.
volley-spent = This wave has had its volley.
no-target = The volley would hit nobody.
cost-each = Takes { $points } from { $towers ->
    [one] the tower
   *[other] each tower
}
offer-detail = Reinforcements! Pick one, then a cell.
auto-choice = Choose for me
skip-offers = Skip offers until an orc gets through
take-reinforcements = Take the reinforcements when they come.
resistance-left = { $n } resistance left
best-before = Your best until now: { $score } points, { $reserve } left
retry-level = Try level { $n } again
retry-unranked = A second try is not ranked.
trial = Trial: it does not count
try-level = Try level { $n }
back-to-editor = Back to the editor
goals-title = A star for each
goal-stand = Keep { $towers ->
    [one] the tower
   *[other] both towers
} standing
goal-keep = Keep { $points } { $towers ->
    [one] resistance
   *[other] in each tower
}
goal-none-through = Let no enemy through
goal-short-stand = Win
goal-short-keep = Keep { $points }
goal-short-none-through = None through
enemies-orc = { $n ->
    [one] { $n } orc
   *[other] { $n } orcs
}
enemies-runner = { $n ->
    [one] { $n } runner
   *[other] { $n } runners
}
enemies-shield = { $n ->
    [one] { $n } shield bearer
   *[other] { $n } shield bearers
}
enemies-swarm = { $n ->
    [one] { $n } swarm
   *[other] { $n } swarms
}
enemies-troll = { $n ->
    [one] { $n } troll
   *[other] { $n } trolls
}
enemy-one = { $kind ->
    [runner] A runner
    [shield] A shield bearer
    [swarm] A swarm
    [troll] A troll
   *[orc] An orc
}
enemy-trait = { $kind ->
    [runner] Two cells a turn
    [shield] Arrows do little. Use dwarves
    [swarm] Axes do little. Use elves
    [troll] Slow, and very hard to fell
   *[orc] One cell a turn
}
forecast-title = Will they get through?
forecast-life = { $kind ->
    [runner] Runners have { $life } life
    [shield] Shield bearers have { $life } life
    [swarm] Swarms have { $life } life
    [troll] Trolls have { $life } life
   *[orc] Orcs have { $life } life
}
road-only = this road
road-own = their road
road-to = the road to Tower { $n }
forecast-takes = { $have }, and { $road } takes about { $taken }.
forecast-takes-all = { $have }, and { $road } takes it all.
forecast-takes-none = { $have }, and { $road } takes none.
prospect-safe = None should get through.
prospect-damaged = { $n } should get through, and take { $damage } resistance.
prospect-falls = As things stand, { $towers ->
    [one] the tower
   *[other] Tower { $n }
} will fall.
gain-here = { $race ->
    [dwarf] A dwarf here
   *[elf] An elf here
}
gain-one-more = { $race ->
    [dwarf] One more dwarf, well placed,
   *[elf] One more elf, well placed,
}
gain-change = This change
gain = { $what } would take about { $gain } more.
gain-not-enough = { $what } would take about { $gain } more. That is not yet enough.
gain-rescues = { $what } would take about { $gain } more, and save the tower.
gain-saving = { $what } would take about { $gain } more, and save { $saving } resistance.
gain-none = { $what } would make no difference.
gain-needless = No more is needed yet.
gain-worse = { $what } would make things worse.
defeat = { $towers ->
    [one] The tower
   *[other] Tower { $tower }
} fell because { $enemies } reached it { $n ->
    [one] with
   *[other] with about
} { $life } life left.
defeat-idle = { $n ->
    [one] One defender was
   *[other] { $n } defenders were
} too far from the road to fight.
defeat-declined = You turned an offer down { $n ->
    [one] once
   *[other] { $n } times
}. Take one when the bar is not full.
defeat-needs-dwarves = Dwarves stop them best. Post more beside their road, or upgrade one.
defeat-needs-elves = Elves stop them best. Post more inside the bends, or upgrade one.
defeat-needs-bends = Post defenders inside the bends, where they reach the most road.
defeat-resigned = You gave up

## The campaign

campaign = Campaign
difficulty-map = Map { $n }
map-of = Map { $n } of { $of }
map-name = { $n ->
    [1] First Watch
    [2] Stony Field
    [3] The Racing Road
    [4] Mirror Lake
    [5] The Narrow Ford
    [6] The Fork
    [7] Bat Hollow
    [8] Two to Defend
    [9] Troll Bridge
    [10] The Crossroads
    [11] The Crumbling Keep
   *[12] The Last Stand
}
map-idea = { $n ->
    [1] Learn to post defenders, to fire a volley, and to choose between waves.
    [2] Nobody can stand on a rock, and rocks fill the best bends. With few good posts, an upgrade can beat a recruit.
    [3] Runners cover two cells a turn, so each defender has half the time. Those of wave 6 are very tough.
    [4] Nobody can stand in the water, but arrows fly over it. Beware the three great orcs of wave 6.
    [5] Shields stop most of an arrow. Only dwarves can break them.
    [6] The road forks. The red arrows show the way that the next wave takes.
    [7] Bats dodge most of an axe. Only elves can bring a swarm down. Keep dwarves for wave 6.
    [8] Two towers, attacked in turn. A defender can move to where he is needed.
    [9] A troll is slow and has a huge life. One that arrives can fell the tower.
    [10] Two roads are attacked at once. Look for posts that reach both.
    [11] This tower can pay for only two recruits, and can take almost no blow.
   *[12] Three roads, two towers, and every enemy that you have met.
}
map-locked = locked
map-needs = Win map { $n } to open this one.
waves = { $n } waves
wave-of = Wave { $n } of { $of }
wave-cleared = Wave { $n } is over.
waves-later = Then: { $waves }.
this-wave = This wave
pack = { $enemies } with { $life } life
wave-if-now = If wave { $n } came now
retry-wave = Try wave { $n } again
gain-too-dear = { $what } would take about { $gain } more, and save no more than it costs.
next-wave = Next wave
next-map = Next map
try-again = Play the map again
watch-best = Watch your best
campaign-won = You have won the campaign!
stars-in-all = In all, { $stars }
ask-give-up-map = It does not count as a loss, and you can try the map again at once.
order-upgrade = Upgrade
order-relocate = Move
order-repair = Repair
order-volley = Volley
choice-detail = Choose one to go on. A recruit costs { $cost } resistance; a repair adds { $repair }.
upgrade-detail = Click a defender. A dwarf's blows gain { $dwarf }, and an elf's { $elf }.
relocate-from = Click the defender to move.
relocate-to = Now click his new post.
volley-detail = Click on the enemies. Each one under the volley loses { $damage }.
teach-place = Orcs will walk this road to your tower. Click the ring to post a defender there.
teach-races = A full bar means that no orc gets through. Now post one more: try the other kind, below.
teach-start = Press Start. An orc that gets through takes its life off the tower's resistance.
teach-volley = Once in each wave you can fire a volley. Try it: press Volley, and click on the orcs.
teach-volley-now = Some will get through! Press Volley, and click where they are thickest.
teach-choice = { $wave ->
    [2] Each wave is stronger, and you get one choice before it. Try Upgrade: it is free.
    [3] Press one of the later waves to see whether it would get through.
    [4] A new dwarf or elf costs the tower some resistance. Repair gives it back.
    [5] Move takes a defender to a better post. Watch the bar as you point.
   *[other] The last wave! Make sure that the bar is full.
}

## Buttons

play = Play
play-again = Play again
play-again-short = Play again
start = Start
continue = Continue
resume = Resume
pause = Pause
step = Step
cancel = Cancel
dismiss = Close
save = Save
save-as = Save as…
open = Open
open-ellipsis = Open…
open-file = Open a file…
browse = Browse…
add = Add
edit = Edit
delete = Delete
undo = Undo
clear = Clear
erase = Erase
change = Change
show = Show
hide = Hide
yes = Yes
no = No
hint = Hint
give-up = Give up
review = Review
watch = Watch
watch-short = Watch
copy-result = Copy result
copy = Copy
check = Check
play-named = Play: { $name }
save-recording = Save game…
save-short = Save…
quit = Quit
more = More…

## Notices and questions

notice-written = Saved { $file }
notice-kept = Saved “{ $name }”.
notice-copied = Your result is on the clipboard, with no spoilers.
notice-nothing-to-paste = There is no text on the clipboard. Copy some words first.
notice-late-choice = That file was not used, because its question had already been closed. Please ask again.
notice-transfer-running = Wait for the backup in progress, or cancel it.
exporting = Exporting the backup… { $percent }%
importing = Importing the backup… { $percent }%
ask-give-up = Give up this game?
ask-give-up-detail = It will count as a loss. To finish it later, just go back: it is saved.
ask-give-up-yes = Give up
ask-help = Play this game with help?
ask-help-detail = It will still count as won or lost, but it will not enter the ranking.
ask-help-in-turn = With help, this turn earns half its points in the match.
ask-help-today = It will still keep your streak going, but today’s result will say that you had help.
ask-help-in-puzzle = It will still count as solved, but it will not earn a star.
ask-help-yes = Help me
ask-repeat = That is the same as guess { $n }
ask-repeat-detail = It will get the same answer, and use up an attempt.
ask-repeat-yes = Guess it again
ask-repeat-no = Change it
ask-end-match = End the match with no winner?
ask-end-match-detail = One of you has had one more turn. Play the next turn, and it will be fair.
ask-end-turn = End the match in the middle of a turn?
ask-end-turn-detail = { $name } is still playing. That game would count as lost.
ask-delete-player = Delete { $name }?
ask-delete-player-detail = Their records will be hidden. You can undo this from the list of players.
ask-delete-player-yes = Delete
ask-merge = Merge { $other } into { $kept }?
ask-merge-detail = They become one player, { $kept }, with all the results of both. This cannot be undone.
ask-merge-yes = Merge
ask-help-in-task = Your teacher will see that you had help with this word.
ask-show-words = Show the words of “{ $name }”?
ask-show-words-detail = This is for the teacher. If you are a pupil, do the assignment instead.
ask-show-words-yes = I am the teacher
ask-replace-assignment = Replace “{ $name }”?
ask-replace-assignment-detail = An assignment already has this name. The words that are in both will keep their results.
ask-delete-assignment-detail = It will no longer be offered on this computer. Opening its file brings it back, with its results.
ask-leave-teams = Leave the teams' game?
ask-leave-teams-detail = Its score is not saved.
ask-leave-teams-yes = Leave
ask-delete = Delete “{ $name }”?
ask-delete-detail = Games played with it keep their records and replays.
ask-delete-yes = Delete
ask-unsaved = Lose your changes?
ask-unsaved-detail = They have not been saved.
ask-unsaved-yes = Lose them
ask-reread = Read the list again?
ask-reread-detail = The words that you have edited by hand will go back to how they are in the table.
ask-reread-yes = Read again
ask-overwrite = Replace { $name }?
ask-overwrite-detail = A file with that name is already there.
ask-overwrite-yes = Replace
ask-import = Import the backup “{ $name }”?
ask-import-detail = Its players, games and lists will join yours. No game is counted twice.
ask-import-yes = Import
cannot-save = Some of your progress is not saved
cannot-save-detail = If you quit now, it will be lost. Put that right, then try again.
cannot-save-quit = Quit anyway
cannot-save-retry = Try again
unfinished = You have an unfinished game
unfinished-detail = Giving it up counts as a loss.
unfinished-replace = Give up and start anew
unfinished-choose = { $n } games…
started-at = Started { $time }
file-open = Open a file
file-save = Save to a file
file-detail = Choose it in your system's dialog, or type its path here.
file-field = Path of the file
file-empty = Type the path of a file first.
file-name-paths = paths.txt
file-name-config = configuration.txt
file-name-backup = recreo-backup.ron
file-name-ranking = ranking.csv
file-name-tallies = everyone.csv
file-title-open-recording = Open a recording
file-title-save-recording = Save the recording
file-title-save-ranking = Export the ranking
file-title-save-tallies = Export everyone's results
file-title-import = Import a backup
file-title-export = Export a backup
file-title-open-list = Open a word list
file-title-open-paths = Open a paths file
file-title-save-paths = Save the paths
file-title-open-config = Open a configuration
file-title-save-config = Save the configuration
file-kind-recording = Recreo recordings
file-kind-backup = Recreo backups
file-kind-table = CSV tables
file-kind-list = Word lists
file-kind-names = Class lists
file-kind-assignment = Recreo assignments
file-kind-results = Recreo assignments and results
file-kind-workbook = Excel workbooks
file-name-results = { $name } - results - { $player }.recreo
file-title-open-names = Open a class list
file-title-hand-out = Save the assignment for other computers
file-title-hand-in = Save this computer's results for the teacher
file-title-bring = Bring in assignments and results
file-title-save-report = Export the report
file-kind-text = Text files
file-kind-any = All files
play-number = Play a game number
number-detail = The same number and setup give everyone the same game. It counts in your record, but is not ranked.
number-field = Game number
two-players = Two players
match-detail = Take turns: one hides a secret, and the other finds it. The fewer tries, the more points.
match-against = Who plays against { $name }?
match-someone-new = Or add a player:
match-start = Start the match
match-round = Round { $n }
match-setting = { $setter } hides the secret, and { $finder } finds it.
match-finding = { $finder } is still looking for the secret.
match-next = Hide the secret
match-go-on = Go on with the match
match-end = End the match
match-won = { $name } wins!
match-drawn = It is a draw!
match-again = Another match
match-resume = Match: { $first } – { $second }
match-set-code = { $name }, lay out a code
match-set-word = { $name }, write a word
match-look-away = { $name }, no looking!
ready = Ready
match-shuffle = Pick one for me
match-space = Space
secret-word = Secret word
secret-clue = A clue, if you like

## Home, players and settings

home-greeting = What shall we play, { $name }?
home-towers = 4 levels · 1,100 orcs
any-category = Any category
not-played = Not played yet
first-game-begun = In progress
welcome = Welcome! Who are you?
welcome-detail = Pick an animal. Type your name now, or change it later.
your-name = Name
players = Players
who-is-playing = Who is playing?
change-player = Change the name or the animal
guide-offer = New here?
guide-offer-detail = Learn Code Breaker in a minute.
guide-accept = Show me
guide-decline = No, thanks
draft = { $n ->
    [one] Unsaved work
   *[other] Unsaved work, 1 of { $n }
}
draft-restore = Go on with it
draft-discard = Discard
draft-list = Word list
draft-assignment = Assignment
draft-config = Configuration of the towers
draft-paths = Paths of the towers
new-player = Type your name to find it, or to add it
play-as = I am { $name }
find-player = Find a name
nobody-found = Nobody has that name yet.
more-players = And { $n } more. Type a name to find it.
merge = Merge…
merge-with = Who is the same person as { $name }? Pick the name to keep.
player-deleted = Deleted: { $name }
avatar-fox = Fox
avatar-cat = Cat
avatar-bear = Bear
avatar-frog = Frog
avatar-owl = Owl
avatar-rabbit = Rabbit
avatar-panda = Panda
avatar-penguin = Penguin
avatar-pig = Pig
avatar-lion = Lion
avatar-koala = Koala
avatar-chick = Chick
settings = Settings
settings-own = For { $name }
settings-shared = For everyone
language = Language
language-name = English
follow-system = System
theme = Theme
theme-light = Light
theme-dark = Dark
text-size = Text size
text-size-limited = Text is as large as fits this window. A larger window allows more.
drawing = Drawing
drawing-gallows = Puppet
drawing-snowman = Snowman
motion = Motion
motion-full = Full
motion-reduced = Reduced
your-data = Your games
open-recording = Watch a recording…
export-all = Export everything…
import-all = Import a backup…
data-folder = Everything is kept in { $folder }
about = About Recreo
about-version = Version { $version }
about-detail = Recreo is three offline games, and free software. The towers follow the rules of an exercise of the University of Buenos Aires. These are the licences of Recreo and of the work that it is built on.

## Code Breaker

custom-board = Custom board
dimension-length = Letters in the code
dimension-letters = Letters to choose from
dimension-attempts = Attempts
range = From { $min } to { $max }
allow-repeats = Allow repeated letters
possible-codes = { $count } possible codes
attempts-used = { $used } of { $attempts } used
guess = Guess
second-guess = Drag pegs down, or copy a row.
no-repeats = no repeats
with-repeats = with repeats
row-full = The row is full. Choose a peg to change it.
peg-swap = Click another place to swap.
peg-hold = Hold
peg-let-go = Let go
peg-remove = Remove
notes = Notes
notes-detail = In Notes, click once for no and twice for yes.
notes-copies = times
fill-in = Fill in for me
notes-keys = Notes: arrows move, Space marks, Enter goes back.
fair-attempts = A fair number of attempts for this board is { $n }.
fair-use = Use { $n }
pairing-exact = { $letter } is in the right place: a filled dot.
pairing-misplaced = { $letter } is in the code, but in another place: a hollow dot.
pairing-spare = The code has no { $letter } left for this one: no dot.
pairing-absent = { $letter } is not in the code: no dot.
guide = A guided game
guide-open = The code is usually covered. Today it is open, so you can see how the dots work.
guide-first-guess = Put A, B, C and D in the row, and press Guess.
guide-dots = Follow the lines. Each peg that finds its twin in the code earns one dot.
guide-all-misplaced = Can you get four hollow dots? Use the code’s letters, but put each in a wrong place.
guide-order = Well done! In a real game there are no lines. The dots say how many, but never which.
guide-match-code = Now get four filled dots, and you win.
guide-done = Code broken!
guide-done-detail = Now the code will be covered. Use the dots to work it out.
guide-play = Play for real
guide-leave = Leave the guide
tile-learn = Learn
first-guess = Type, click or drag { $length } letters.
legend-exact = Right letter, right place
legend-misplaced = Right letter, wrong place
aids = Aids
thinking = Thinking…
hint-guess = Show a guess
hint-answer = Show the answer
hint-why = Show me why
hint-go-on = Go on
hint-next = Next step
hint-back = ‹ Back
hint-wrong-note = A note of yours is wrong. It says that { $note }.
hint-wrong-note-later = It takes a few steps to see why.
hint-note-mended = I have put your note right.
hint-not-yet = Not yet. { $why }
hint-solved = Your notes have a tick in every place. That is the whole code!
hint-no-clues = There is nothing to work out yet. Make a guess, and its dots will be your first clue.
hint-exhausted = I can find nothing more that is quick to work out from these rows. It is time for another guess.
hint-filled-in = I have marked everything that we can find by counting. The new notes are in gold.
hint-nothing-to-fill = Counting finds nothing that is not in your notes already.
hint-only-code = Only one code fits all the rows. It is in your row.
supposing = Supposing that { $facts }
hint-in-row = The coach's guess is in your row. It could be the code.
hint-probe-in-row = The coach's guess is in your row. It is a test: it cannot be the code, but it tells you a lot.
codes-possible = Codes still possible
column-codes-left = Codes left
column-coach = Coach
guess-number = Guess { $n }
review-empty = This game has no guesses to review. Play another!
try-from-here = Try again from here
trying-again = Another try. The code may be a new one that also fits the rows already played.
codes-listed = { $n ->
    [one] The only code left: { $codes }
   *[other] The { $n } codes left: { $codes }
}
split-yours = You
split-worst = { $n } left at worst
split-key = A bar for each answer that could come: lower is better. Gold is the one you got.
solver = I break your code
solver-board = { $length } of { $letters } letters
solver-start = Think of a code of { $length } letters from A to { $last }, and tell me how near my guess is.
solver-ask = How near is this one?
solver-probe = This one is just to learn more. How near is it?
solver-done = I broke it in { $n } { $n ->
    [one] guess
   *[other] guesses
}!
solver-contradiction = No code fits all of those answers.
solver-impossible = No guess can get that answer. Count again.
solver-answer = Answer to guess { $n }
solver-confirm = Answer
solver-correct = Correct it
solver-restart = Start over
solver-suspects = { $n ->
    [0] At least two of them are wrong. Lay out your code, and I will find them.
    [one] The mistake could be in row { $rows }. Pick it and correct it.
   *[other] The mistake could be in one of rows { $rows }. Pick it and correct it.
}
solver-needs-repeats = They would fit if your code repeats a letter, but on this board letters do not repeat.
solver-allow-repeats = Mine repeats a letter
solver-count-repeats = Careful with repeated letters: each letter of your code earns one dot at most.
solver-miscounted = Not quite. Count again:
solver-wrong = { $n ->
    [one] The answer in row { $rows } does
   *[other] The answers in rows { $rows } do
} not fit your code.
solver-lay-out = Lay out my code
solver-change-code = Change my code
solver-your-code = Your code
solver-laying = Lay out your code here, and each of your answers will be checked against it. I will not peek: I guess from your answers alone.
solver-in-head = Keep it in my head
label-in-place = In place
label-misplaced = Misplaced

## Hangman and word lists

say-word = Say the word
say = Say it
whole-word = The whole word
topics = Categories and my lists
tile-words = Words
tile-new-list = New list
tile-new-list-detail = Your own words
tile-editors = Editors
tile-editors-detail = Paths, rules
categories = Categories
learning-sets = First words and spelling
my-lists = My lists
paste = Paste
type-list = Write a list
lists-empty = Play with your own words: open a text file or a spreadsheet, drop one on this window, or paste a list.
pasted-list = My list
word-list = Word list
list-name = Name of the list
save-and-play = Save and play
list-table = Table
list-table-doubts = Table · { $n } { $n ->
    [one] doubt
   *[other] doubts
}
next-doubt = Next ({ $place } of { $n })
show-doubt = Show
table-advice = The ticked rows will be played. You can choose what each column holds.
pick-cut = Read as: { $cut }
pick-sheet = Sheet: { $sheet }
add-sheet = Add “{ $sheet }” too
pick-encoding = Encoding: { $encoding }
encoding-western = Western
encoding-central = Central European
encoding-cyrillic = Cyrillic
encoding-greek = Greek
encoding-turkish = Turkish
role-word = Word
role-clue = Clue
role-category = Category
role-ignored = Not used
role-title = Title
role-header = Header
role-skipped = Skipped
all-columns-words = All columns are words
column-number = Column { $n }:
earlier-columns = Earlier columns
later-columns = Later columns
rows-unshown = { $n } more { $n ->
    [one] row is
   *[other] rows are
} read in the same way.
label-column-role = Column { $n }: { $role }
label-row = Line { $line }: { $text }
label-row-role = Line { $line }: { $role }
row-fault = Row { $row }: { $why }
row-repeated = Row { $row }: The word is already in row { $first }, with another clue. Remove one of them.
column-word = Word
column-clue = Clue (optional)
column-category = Category

## Defending the Towers

mood-title = How is everyone today?
hero-elf = Legolas and the elves
hero-dwarf = Gimli and the dwarves
mood-day = Day of the month (the wind drops late)
mood-time = Time of day (afternoons are dry)
mood-foot = Foot out of bed
mood-dinner = Last night's dinner
mood-hours = Hours slept
time-morning = Morning
time-afternoon = Afternoon
time-night = Night
foot-right = Right
foot-left = Left
dinner-salad = Salad
dinner-burger = Burger
dinner-pizza = Pizza
dinner-stew = Stew
mood-poor = A bad day: many blows will miss, and winning will be very hard.
mood-fair = An ordinary day: place your defenders well and you can win.
mood-good = A fine day: most blows will land, so the odds are with you.
mood-random = Answer at random
mood-done = To battle
offer-title = Reinforcements are here
reach-dwarf = A dwarf hits one enemy beside him for 60
reach-elf = An elf hits all within 3 steps for 30
place-detail = Click a cell: { $n } left.
place-left = { $n } left.
auto-rest = Place the rest for me
offer-skip = Go on without
offer-in = Reinforcements in { $n } { $n ->
    [one] orc
   *[other] orcs
}
no-more-offers = No more reinforcements on this level
level-cleared = Level { $n } cleared!
level-damage = { $killed ->
    [one] { $killed } enemy
   *[other] { $killed } enemies
} defeated. Damage dealt:
next-level = Next level
configurations = Configurations
configuration = Configuration
new-configuration = New configuration
configurations-empty = Make a configuration of your own, or open a configuration file, and it will be offered here.
configuration-name = Name
use-default = Default
default-ask = ask
default-paths = generated
draw = Draw…
key-towers = Towers' resistance
key-towers-detail = Tower 1, Tower 2
key-dwarves = Starting dwarves
key-dwarves-detail = Levels 1 to 4
key-elves = Starting elves
key-elves-detail = Levels 1 to 4
key-extra-dwarves = Extra dwarves
key-extra-dwarves-detail = How many, cost to Tower 1, cost to Tower 2
key-extra-elves = Extra elves
key-extra-elves-detail = How many, cost to Tower 1, cost to Tower 2
key-dwarf-odds = Dwarves' mood
key-dwarf-odds-detail = Miss %, critical %
key-elf-odds = Elves' mood
key-elf-odds-detail = Miss %, critical %
key-pause = Speed
key-pause-detail = Seconds of pause a turn
key-paths = Paths
key-paths-detail = A paths file
path-editor = Path editor
level = Level
path-to = To Tower { $n }
path-blank = Drag from the entrance to the tower, or press Enter and use the arrows. A blank level gets generated paths.
path-valid = A valid path of { $n } cells.
generate = Generate

## Records and replays

records = Records
won-lost = won – lost
win-rate = win rate
streak = streak · best { $best }
mean-codebreaker = guesses a win
mean-hangman = misses a win
mean-towers = mean score
chart-codebreaker = Guesses
chart-hangman = Misses
chart-towers = Scores
trend = Trend
trend-detail = Score, from first games to latest
accuracy = Accuracy
accuracy-detail = How near your guesses come to the coach’s, luck aside
chart-puzzle = Answers
mean-puzzle = answers a puzzle
records-empty = Finish a game at this difficulty and it will show here.
ranking = Ranking
past-games = Past games
everyone = Everyone
column-score = Score
column-time = Time
column-odds = Miss/critical
column-reserve = Resistance
ties-by-reserve = Equal scores go by the resistance left.
column-date = Date
column-name = Name
column-mean = Mean
column-games = Games
column-all-games = All games
column-won = { $name }: won
column-lost = { $name }: lost
by-player = Each player's best
all-games = all games
by-form = Mean of the last { $n }
export-csv = Export CSV…
other-ranking = Setup { $n } of { $count } ›
replay = Replay
replay-play = Play

## Help. Each line of a keys phrase is a key, a colon, and what it does.

keys = Keys
keys-everywhere =
    Tab, arrows: Move between buttons
    Enter: Press the button in the ring
    Escape: Go back
    Page Up, Page Down: Scroll
    Ctrl +, Ctrl −, Ctrl 0: Text size
    Ctrl M: Sound on or off
    Ctrl Q: Quit
    F1: This help
    F11: Fill the screen
rules-recreo =
    Pick a game and a difficulty, and press Play. Every move is saved, so you can close the window at any time and continue later.
    Two players is a match on this computer. More… has game numbers for a whole class. Click your name to change player, name or animal.
    Today has a code, a puzzle and a word that are the same for everyone. Your first try counts, and finishing any one keeps your streak going.
    Press F1 in a game for its rules.
keys-recreo = Enter, on the home screen: Play Code Breaker
rules-match =
    In each round, both players hide a code or a word, and both find one. Each scores what they would in a game alone, or half with help, and the points add up.
    Play as many rounds as you like, then end the match. It uses the difficulty chosen on the home screen when it starts.
    The match is saved, and leaves your own games as they are. Each turn counts as won or lost for whoever plays it, and is not ranked.
rules-class =
    Paste your class list, make an assignment and hand its file out. It opens on any computer with a double click, and each pupil finds it on the home screen.
    When they are done, press Hand in results on each computer, and bring those files or their whole folder in here. Bringing one twice changes nothing.
    The report goes by first tries. A word is missed if it was failed or misspelt. Correcting an assignment keeps the results of the words that stay the same.
keys-class =
    Ctrl V: Paste names, or an assignment's words
    Arrows, Home, End: Move through the report
rules-assignment =
    You play each word once. You can stop when you like, and go on later from the home screen.
    If it has spelling, each word is then covered and you write it. Accents count, and capital letters do not.
    At the end you can practise the words that you missed.
rules-teams =
    The teams take turns to try a letter or the whole word. Each letter uncovered is a point, and finishing the word is { $bonus } more.
    After six misses between them, the word is shown. Nothing is saved, and no player's record changes.
keys-teams =
    Letters: Try a letter
    Enter: Say the whole word, or go on
keys-codebreaker =
    Letters: Fill the row
    Enter: Guess
    Backspace, Delete: Erase a peg, or the row
    Left, Right: Choose a peg to change
    Shift and Left, Right: Swap it with the next
    Up, Down: Copy an earlier row
    Full stop, or a right click on it: Hold a peg for the next guess
    Hyphen: The notes, where Space marks a place and a letter marks itself
    Question mark: Hint, and each next part of it
    Less-than sign: One part back in a hint
    Exclamation mark: The coach’s guess
    Plus: Fill in the notes
rules-repeats = On this board, letters may repeat. Each peg of the code pairs with one peg of your guess at most, and those in place pair first. The last line of the notes says how many times each letter appears: 0–1 is at most once, and 2+ is twice or more.
keys-hangman =
    Letters: Try a letter
    Enter: Say the whole word
    Question mark: Hint
keys-towers =
    Arrows, Enter: Choose a cell and place
    1, 2: Dwarf, elf
    Backspace: Undo
    A: Place the rest for me
    N: Go on without a reinforcement
    Space: Start or pause
    Full stop: One turn
    Plus, minus: Speed
keys-campaign =
    Arrows, Enter: Choose a cell and act on it
    1, 2: Dwarf, elf
    3, 4, 5: Upgrade, move, repair
    V: Aim the volley
    Backspace: Undo
    A, N: Choose for me, go on without
    Space: Start or pause
    Full stop: One turn
    Plus, minus: Speed
rules-review =
    Each row shows how many codes still fitted all your clues after that guess, and how it compares with the coach's choice.
    Going from 360 codes to 24 is a big step. A probe is a guess that cannot be the code but tells you a lot. A count with ≈ is an estimate.
    Accuracy is how near your guesses came to the coach’s, given what you knew. Lucky and unlucky answers do not change it.
    Try again from here starts an unranked game with the rows before this one. Where other codes fit those rows, it hides one of them.
keys-review = Up, Down: Choose a guess
rules-solver =
    Think of a code, and answer each of the computer's guesses. The board is the one chosen on the home screen.
    If your code is AECB and it guesses ABCD, answer 2 in place and 1 misplaced. You can correct any answer later.
    At a real board, play its guesses and give it the answers that you get.
keys-solver =
    Digits: In place, then misplaced
    Space: Change to the other number
    Left, Right: One fewer, one more
    Up, Down: Choose a row
    Enter: Answer
rules-lists =
    A list has one word or phrase on each line, and may add a clue and a category: “otter; Floats on its back; Animals”.
    Recreo reads text, CSV, Excel and LibreOffice sheets, Markdown, Anki's and Quizlet's text exports, and KVTML, up to 20 MB. It never changes your file.
    The table shows how a file was read, and asks about whatever is unsure. Choose what each column holds, and untick any row that is not a word.
keys-lists =
    Ctrl V: Paste a list
    Enter, in a row: Next row
    Semicolon, after a word: Its clue, then its category
    Ctrl Z: Put back a removed row
    Ctrl S: Save the list
rules-paths =
    Draw each path from where the orcs enter to their tower: 2 to 200 cells. Click two cells and the gap between them fills in. Go back over the last cell to rub it out.
    Levels 3 and 4 need two paths. A level that you leave blank gets generated ones.
keys-paths =
    Arrows, W A S D: Move, or draw once started
    Enter: Start the path
    Backspace, Delete: Erase a cell, or the path
    1 to 4, P: Level, other path
    Ctrl Z, Ctrl S: Undo, save
rules-records =
    Every finished game counts as won or lost. Only games dealt by chance and played without help are ranked, and each setup has its own ranking.
    Code Breaker scores attempts left plus one, so a win on guess 4 of 10 scores 7. Hangman scores misses left. Ties go to the faster game.
    In the towers, the figures beside a score are the dwarves' and the elves' miss and critical chances.
keys-records =
    Space, in a replay: Play or pause
    Left, Right: One step
    Up, Down: A tenth of the game
    Plus, minus: Speed

## Words for what is drawn, and for what a move made happen. A screen reader speaks these.

label-back = Back
label-help = Help
label-play = Play { $name }
label-other-ways = More ways to play { $name }
label-less = { $name }: one less
label-more = { $name }: one more
label-step = Step { $n } of { $steps }
label-step-back = One step back
label-step-forward = One step forward
label-blank = blank
label-drawing = The drawing, with { $used } of { $allowed } misses
label-puppet-free = The puppet has broken free, and jumps for joy
label-snowman-whole = The snowman is whole again, and cheers
label-confetti = Confetti
label-star = Star
label-stars = { $n } of { $of } stars
label-goal-starred = { $goal }: star
label-goal-unstarred = { $goal }: no star
label-sound-on = Sound is on. Switch it off
label-sound-off = Sound is off. Switch it on
label-change-player = Edit { $name }
label-difficulty = Difficulty of { $name }
label-speed = Speed
label-watch = Watch the game of { $date }, with a score of { $score }
label-running = The battle goes on, at speed { $speed }
label-paused = Paused at turn { $n }
label-aim-keys = Choose a cell with the arrows, and press Enter.
label-streak = Streak: { $n }. Best: { $best }
label-path-ends = A path starts at any cell, and its last cell becomes the tower.
label-earlier-rows = Show earlier rows
label-later-rows = Show later rows
label-earlier-columns = Show earlier columns
label-later-columns = Show later columns
picture-codebreaker = A covered code, and two rows of lettered pegs
picture-hangman = A word with a letter missing
picture-word = CAT
label-unused-row = Guess { $n }: not used
label-typed-row = Guess { $n }, being typed: { $letters }
label-own-row = Your row: { $letters }
label-held = { $letter } held
label-cursor = Place { $n }: { $there }
label-placed = { $n } of { $of } letters placed
label-breaks-rule = That does not follow the rule: { $rule }
label-code = The code: { $letters }
label-code-covered = The code, covered
label-columns = Places 1 to { $n }
label-no-dot = No dot
label-crossed-out = { $letter }, crossed out
label-filled-dot = Filled dot
label-hollow-dot = Hollow dot
label-copy-row = Copy guess { $n }
label-note = { $letter } in place { $n }: { $mark }
label-note-yes = yes
label-note-no = no
label-note-open = not marked
label-note-letter = Note on { $letter }: not marked
label-note-present = { $letter } is in the code
label-note-copies = Copies of { $letter }: from { $fewest } to { $most }
event-scored = Guess { $n }: { $letters }. { $exact }, { $misplaced }.
label-word = The word: { $letters }
label-space = space
label-hit = { $letter }, in the word
label-miss = { $letter }, not in the word
label-cell = { $column }, row { $n }
label-remove-row = Remove row { $n }
event-letter-found = { $letter } is in the word { $n ->
    [one] once
    [2] twice
   *[other] { $n } times
}.
event-letter-missed = { $letter } is not in the word.
event-word-found = Yes, the word is { $word }.
event-word-missed = No, the word is not { $word }.
picture-towers = A dwarf and an elf guard a tower from two orcs
label-battlefield = The battlefield, with { $defenders ->
    [one] { $defenders } defender
   *[other] { $defenders } defenders
} and { $orcs ->
    [one] { $orcs } enemy
   *[other] { $orcs } enemies
}
label-path-board = Level { $level }: row { $row }, column { $column }.
label-field-of = { $count ->
    [one] { $name }
   *[other] { $name }, field { $n } of { $count }
}
event-placed = { $race } placed at row { $row }, column { $column }.
event-withdrawn = { $race } taken back.
label-land = The landscape
label-place = Row { $row }, column { $column }
label-press-cell = Give the order here. { $cell }
label-good-post = A good post. { $cell }
label-road = Road { $n }, to tower { $tower }, with its bends. { $corners }
label-enemy = { $one }, with { $life } life
label-grass = grass. Road within reach: { $dwarf } for a dwarf, { $elf } for an elf
label-road-cell = road
label-water = water
label-rock = rock
event-choice-undone = The choice is undone.
event-upgraded = { $race } upgraded.
event-relocated = { $race } moved to row { $row }, column { $column }.
event-repaired = Repaired.
event-fell = { $one } falls.
event-breached = { $one } takes { $damage } from Tower { $tower }.

## Files

error-at = { $file }, line { $line }: { $cause }
cause-unreadable = It cannot be read: { $why }.
cause-unwritable = It cannot be saved: { $why }.
refused-missing = there is no such file or folder
refused-denied = permission was denied
refused-full = the disk is full
refused-read-only = the disk is read-only
refused-folder = it is a folder
refused-not-folder = part of its path is not a folder
cause-too-large = It is larger than the limit of { $megabytes } MB.
cause-newer = It comes from a newer version of Recreo and has been left as it is. Update Recreo to use it.
cause-damaged = It is damaged.
cause-set-aside = It could not be understood, and has been kept as { $name }.
cause-rebuilt = The history has been rebuilt from the other files.
cause-recounted = An earlier Recreo counted some games twice. The tallies have been corrected, and the old file kept as { $name }.
cause-completed = It lacked some finished games that the other files had, as can happen after a sync. They have been added.
cause-cut-short = Its end is missing, as when a copy is interrupted, so nothing has been imported. Copy it again.
cause-edited = It has been changed since it was exported. Its games are all legal, so it has been imported as it stands.
cause-deletes-player = { $name } was deleted in another copy of the records, and is now hidden here too. You can bring them back in Players.
cause-renames-player = { $old } was renamed in another copy of the records, and is now { $new } here too.
cause-unproven-tallies = Its tallies count more games than it has results for. They have been kept, but if an earlier Recreo had counted some twice, they are too high.
cause-busy = That game is open in another copy of Recreo.
cause-already-finished = That game has already been finished in another window. Its result is in Records.
cause-in-data-folder = It is one of the files in which Recreo keeps your data. Choose another name or folder.
cause-is-input = This command also reads it, and would write over it. Choose another name.
cause-nothing-to-export = It has been left as it is, because the data folder { $folder } has no games or lists to back up.
cause-holds-lost-games = It has been left as it is, because it holds games that the data folder has lost. Import it first to get them back, or export under another name.
cause-empty-folder = This data folder has no games or lists, so the backup is empty.
cause-incomplete-export = Nothing was written, because the backup would be incomplete. { $fault }
cause-cancelled = Cancelled. Nothing has changed.
cause-internal = A fault in Recreo interrupted its work on these files. Your last action may not be saved: try it again, or restart Recreo.
cause-not-recording = It is not a Recreo recording. Recordings from the C version cannot be read.
cause-not-backup = It is not a Recreo backup, an assignment or a file of results.
cause-not-assignment = It is not a Recreo assignment or a file of results.
cause-tampered = It is damaged, cut short or edited, so nothing in it was used. Save or copy it again.
cause-no-assignments = This folder has no assignments and no files of results.
cause-no-replay = This game cannot be watched here: its result is on this computer, and its moves are not.
cause-no-names = It has no names. Put one on each line.
cause-too-many-names = It has more than { $most } names. Add one class at a time.
cause-illegal-deal = It has been edited into an illegal game: its setup could not have given this deal.
cause-illegal-move = It has been edited into an illegal game: move { $number } breaks the rules.
cause-altered = It has been edited or damaged: its moves do not lead to the recorded result.
cause-settings = It should read like (format: 1, length: 4, letters: 6, attempts: 10, repeats: false). Normal is used until it does.
cause-board = { $key }: { $why } Normal is used until it is corrected.
cause-workbook = It is a workbook or an archive, not text. In your spreadsheet program, choose Save As, then CSV, and open that file.
cause-not-text = It is not a text file. In the program that made it, choose Save As, then CSV or plain text.
cause-no-words = There is no word to play. Put one word on each line.
cause-not-kvtml = It is not a KVTML 2 vocabulary that Recreo can read.
cause-document = It is { $kind ->
    [word] a Word document
    [writer] a LibreOffice Writer document
    [rtf] an RTF document
   *[pdf] a PDF
}. Open it, copy its words, and paste them under Hangman's “Categories and my lists”.
cause-old-workbook = It is an old Excel workbook, or has a password. Save it as .xlsx or CSV with no password, and open that file.
cause-not-workbook = It is a damaged workbook, or an archive of some other kind. In your spreadsheet program, save it as .xlsx or CSV, and open that file.
cause-swells = Unpacked, it is larger than the limit of { $megabytes } MB. Copy its words into a new workbook.
cause-too-much = It has too many rows or cells for a word list. Split it into smaller lists.
cause-default-config = There is no such file, so the default configuration is used.
cause-empty-config = The file is empty or has only comments, so the default configuration is used.
cause-generated-levels = Levels that are not in the file get generated paths: { $levels }.
config-pause = “{ $typed }” is not a pause: use 0 to 60 seconds.
config-unknown-key = “{ $key }” is not one of the nine keys.
config-count = { $key } takes { $expected } values, not { $given }.
config-not-a-pair = “{ $typed }” is not written as KEY=values.
config-repeated = { $key } already has another value on line { $line }.
route-too-short = A path needs at least 2 cells.
route-too-long = A path can have at most 200 cells.
route-jump = The path jumps from { $from } to { $to }: each cell must be beside the one before.
route-count = Level { $level } needs exactly { $n } { $n ->
    [one] path
   *[other] paths
}.
route-unknown = “{ $typed }” is not NIVEL=n, CAMINO=k or row;column.
route-bad-level = NIVEL goes from 1 to 4.
route-bad-path = CAMINO is 1 or 2.
route-misplaced = NIVEL=n must come first, then CAMINO=k, then the cells.
route-repeated = This level already has that path.
route-empty = There is no path on any level.

## What people type

number-empty = Type a number from { $min } to { $max }.
number-out-of-range = { $typed } is out of range: use { $min } to { $max }.
number-not-whole = “{ $typed }” is not a whole number: use digits, from { $min } to { $max }.
too-few-letters = { $letters } letters are too few for a code of { $length }: use { $length } to 26.
bad-game-number = A game number is a whole number, such as 48213.
bad-date = That is not a date. Write the year, month and day, as in 2027-01-31.
name-empty = Type a name first.
name-too-long = A name can have at most 40 characters.
name-control = A name cannot have control characters.
name-taken = Another player already has that name.
word-no-letter = There is no letter to guess.
word-too-long = A word can have at most 60 characters.
word-control = A word cannot have control characters.
word-repeated = The word is already on line { $line }.

## The window itself

no-display = There is no display to open a window on. To play in the terminal: { $command }
no-window = The window cannot open, for lack of a display or a window library ({ $detail }). To play in the terminal: recreo play codebreaker --text

## Help

help-usage = Usage
help-commands = Commands
help-arguments = Arguments
help-options = Options
command-recreo = Code Breaker, Hangman and Defending the Towers. With no command, opens the window.
command-play = Start a game in the window, or in the terminal with --text or --json
command-stats = Show games won and lost
command-ranking = Show the ranking of a setup
command-replay = Play a recording back
command-open = Open the window on a recording, a backup, a word list, a configuration or a paths file
command-export = Write everything to one backup file
command-import = Bring in a backup, an assignment or its results
command-assignment = Hand out words to a class, and see how it does
command-assignment-make = Store an assignment, and write its file for other computers
command-assignment-results = Write an assignment's results, and nothing else about anyone
command-assignment-report = Show pupils by words, on first tries
command-assignment-list = List the assignments
argument-assignment = The assignment's name
argument-words = A word list's file, or the name of a stored list or of a category
argument-import = Files, or folders of assignments and results
option-assignment = Play the next word of this assignment
option-spelling = After each word, have it written from memory
option-names = Put the names of this folder's players in the file
option-xlsx = Write it as an Excel workbook
command-words = Check, import and list Hangman's word lists
command-check = Read a word list without storing it
command-words-import = Store a word list
command-list = List the categories
command-hint = Give the coach's next guess after some clues
command-explain = Explain, step by step, what some clues prove
command-review = Give the coach's review of a recorded game of Code Breaker
command-solve = Play a strategy against every secret, or random ones
command-puzzle = Print a puzzle: clues that exactly one code fits
command-campaign = Show a player's stars on each map of the campaign
command-daily = Print the numbers of the games of the day
command-jugar = Play Defending the Towers, as in the C version
command-crear-camino = Make a paths file, in the editor or the terminal
command-crear-configuracion = Make a configuration file, in the form or the terminal
command-poneme-la-repe = Play a recording back, as in the C version
command-generate = Print the manual page, the licence notices or a shell's completions
argument-file = The file
argument-game = { $others } or { $last }
argument-clues = Each guess with its answer, such as ABCD=2,1
argument-ranking = A game; or, for the towers, how many to list and the configuration file
argument-jugar = The configuration file, and the file to record to
argument-repe = The recording, and the seconds of pause a step
argument-what = man, notices, bash, zsh, fish or powershell
option-help = Show this help
option-version = Show the version
option-data-dir = Keep everything in this folder (also RECREO_DATA_DIR)
option-lang = The language
option-player = The player; when playing, made if new
option-difficulty = easy, normal or hard; in Code Breaker also expert
option-seed = The game number, which fixes the deal; with --games, fixes the secrets
option-level = A puzzle’s level, from 1 to 6
option-map = The campaign's map, from 1 to 12
option-questions = Ask in the terminal, and open no window
option-date = The day, if it is not today
option-record = Write the game's recording to this file
option-resume = Continue the player's latest unfinished game
option-text = Use the terminal
option-json = Print JSON
option-csv = Print name;score lines
option-length = Letters in the code, 2 to 26
option-letters = Letters to choose from, T to 26
option-attempts = Attempts, 1 to 99
option-repeats = Allow repeated letters
option-secret = The code or the word to guess
option-category = Hangman's category, or one of your lists
option-words = A word list to play from
option-config = A configuration file for the towers
option-paths = A paths file for the towers
option-top = Show only the first N
option-form = Rank players by the mean of their last ten games
option-best = Rank each player once, by their best game
option-pause = Seconds between steps
option-layout = How to read the file: lines, columns, swapped, cells or cards
option-columns = What the columns hold, counting from 1: word=2,clue=3,category=1
option-encoding = How the text was saved, such as utf-8, windows-1252 or macintosh
option-sheet = The name of the workbook's sheet to read
option-name = The list's name
option-strategy = coach, knuth or most-parts
option-games = Play this many random secrets
option-threads = Use this many threads; all cores by default

## Bad usage

usage-unknown = “{ $argument }” is not expected here.
usage-missing = This command needs { $argument }.
usage-no-value = { $option } needs a value.
usage-choice = { $option }: “{ $typed }” is not one of { $choices }.
usage-conflict = { $option } cannot be used with { $other }.
usage-suggestion = Did you mean { $other }?
usage-see-help = See recreo --help.
usage-category = There is no category “{ $typed }”. See recreo words list.
usage-clue = Write a clue as GUESS=EXACT,MISPLACED, such as ABCD=2,1.
usage-too-many-clues = At most { $n } clues can be given.
solve-only-coach = This board has { $codes } codes, and that strategy handles up to 65,535. Use --strategy coach.
solve-needs-games = This board has { $codes } codes, too many to play them all. Add --games N.

## Reports

no-players = Nobody has played yet.
no-such-player = There is no player called { $name }.
nothing-to-resume = That player has no unfinished game of { $game }.
review-only-codebreaker = The coach reviews only games of Code Breaker.
solved = { $games } { $games ->
    [one] game
   *[other] games
}, { $total } guesses, { $mean } on average, { $worst } at worst.
read-as = Read as “{ $layout }”. For another way, add --layout { $others }.
bad-columns = Give each column one role and name at least one word column, as in word=2,clue=3,category=1.
no-such-column = There is no column { $typed }: the list has { $n }.
bad-encoding = “{ $typed }” is not an encoding. Try utf-8, windows-1252, macintosh or cp850.
no-sheets = The file is not a workbook, so it has no sheets.
list-kept = Stored “{ $name }”, with { $n } { $n ->
    [one] word
   *[other] words
}.
words-with-clues = { $n } { $n ->
    [one] word
   *[other] words
}, { $clued } with a clue

## Play

terminal-commands = Commands: /help, /hint (leaves the game unranked), /resign, /quit.
terminal-unknown = { $typed } is not a command. Use /help, /hint, /resign or /quit.
terminal-saved = The game is saved. Continue it with --resume.
terminal-cover = Look at the word well, and press Enter to cover it.
no-such-assignment = { $n ->
    [0] There is no assignment called “{ $name }”. Import its file first.
   *[other] There is no assignment called “{ $name }”, only { $others }.
}
assignment-all-played = Every word of “{ $name }” has been played.
assignment-made = Made “{ $name }”: { $facts }.
assignment-corrected = Corrected “{ $name }”: { $facts }. Unchanged words keep their results.
results-written = Wrote { $n ->
    [one] { $n } result
   *[other] { $n } results
} of “{ $name }”.
terminal-ask-retry = { $fault } Put that right and press Enter to try again, or type /quit to leave without saving.
terminal-not-saved = The game is NOT saved: what was played since the last save is lost.
terminal-nudge = { $nudge } (/hint again for a move)
moves-codebreaker = Type a guess, such as abcd, and press Enter.
moves-puzzle = Type the one code that fits every clue, and press Enter.
moves-hangman = Type a letter or the whole word, and press Enter.
moves-towers = Moves: mood …, dwarf ROW COL, elf ROW COL, undo, auto (place the rest; leaves the game unranked), step, run, skip.
bad-move = That is not a move. Type /help to see them.
category-is = Category: { $name }
clue-is = Clue: { $clue }
try-letter = Try { $letter }.
terminal-mood =
    How is everyone today? Answer on one line, like “mood 22 M D H 8 I P 2”.
    First the day (1 to 30) and the time (M morning, T afternoon, N night).
    Then, for Legolas and again for Gimli: the foot out of bed (D right, I left), dinner (E salad, H burger, P pizza, G stew) and hours slept (0 to 12).
terminal-legend = > entrance, # path, o orc, D dwarf, E elf, T1 and T2 towers
terminal-placing = Dwarves to place: { $dwarves }. Elves to place: { $elves }. Use dwarf ROW COL, elf ROW COL, undo or auto.
terminal-offer = Reinforcements: { $offers }. Place one, or use auto or skip.
terminal-battle = Use step for one turn, or run for all up to the next decision.
moves-campaign = Moves: dwarf ROW COL, elf ROW COL, upgrade ROW COL, move ROW COL ROW COL, repair, skip, auto, undo, step, run, volley ROW COL.
terminal-legend-campaign = ~ water, ^ rock, r runner, s shield bearer, w swarm, X troll, D1 and E2 upgraded
terminal-goals = A star for each: { $goals }.
terminal-pack = Coming: { $enemies }, from { $from } by way of { $by }. { $detail }.
terminal-squad = Defenders to place, of either kind: { $n }. Use dwarf ROW COL, elf ROW COL, undo or auto.
terminal-choice = One choice: dwarf or elf ROW COL (costs { $cost }), upgrade ROW COL, move ROW COL ROW COL, repair (adds { $repair }), auto or skip.
terminal-wave = Use step for one turn, run for the rest of the wave, or once volley ROW COL.
questions-config = Answer each question, or press Enter to keep what is in brackets. -1 means the default.
questions-too-many = That is too many values: give { $n ->
    [one] one
   *[other] up to { $n }
}.
questions-cut-short = The answers ended before the last question, so the file is as it was.
questions-paths = Draw each path from its entrance to its tower. A level with no paths gets generated ones.
question-entrance = Level { $level }, path to Tower { $tower }: the entrance, as ROW COL from 0 to { $last }. Enter alone leaves the level as it is.
question-steps = Steps, as many as you like: W up, A left, S down, D right, Z back. Enter alone puts the tower here.
questions-not-a-cell = “{ $typed }” is not a cell. Give the entrance first, as ROW COL.
questions-not-steps = “{ $typed }” is neither a cell nor steps of W, A, S, D and Z.
setting-extras = how many
setting-cost = cost to Tower { $n }
setting-miss = miss %
setting-critical = critical %
