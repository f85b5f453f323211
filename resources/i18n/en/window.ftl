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
rename = Rename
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
watch = Replay
watch-short = Watch
copy-result = Copy result
save-recording = Save game…
quit = Quit
more = More…

## Notices and questions

notice-written = Saved { $file }
notice-kept = Saved “{ $name }”.
notice-copied = Your result is on the clipboard, with no spoilers.
notice-nothing-to-paste = There is no text on the clipboard. Copy some words first.
ask-give-up = Give up this game?
ask-give-up-detail = It will count as a loss. To finish it later, just go back: it is saved.
ask-give-up-yes = Give up
ask-forfeit = Play this game with help?
ask-forfeit-detail = It will still count as won or lost, but it will not enter the ranking.
ask-forfeit-yes = Help me
ask-delete-player = Delete { $name }?
ask-delete-player-detail = Their records will be hidden. You can undo this from the list of players.
ask-delete-player-yes = Delete
ask-delete = Delete “{ $name }”?
ask-delete-detail = Games played with it keep their records and replays.
ask-delete-yes = Delete
ask-unsaved = Lose your changes?
ask-unsaved-detail = They have not been saved.
ask-unsaved-yes = Lose them
ask-overwrite = Replace { $name }?
ask-overwrite-detail = A file with that name is already there.
ask-overwrite-yes = Replace
unfinished = You have an unfinished game
unfinished-detail = Giving it up counts as a loss.
unfinished-replace = Give up and start anew
unfinished-choose = { $n } games…
file-open = Open a file
file-save = Save to a file
file-detail = Choose it in your system's dialog, or type its path here.
file-field = Path of the file
file-empty = Type the path of a file first.
play-number = Play a game number
number-detail = The same number and setup give everyone the same game. It counts in your record, but is not ranked.
number-field = Game number
two-players = Two players
secret-detail = One of you types the secret while the other looks away. The game counts for the player named above, and is not ranked.
secret-word = Secret word
secret-code = Secret code
secret-clue = A clue, if you like
secret-board = { $board } · A to { $last }

## Home, players and settings

home-greeting = What shall we play, { $name }?
home-towers = 4 levels · 1,100 orcs
any-category = Any category
not-played = Not played yet
welcome = Welcome! What is your name?
welcome-detail = Type a name, and Recreo will keep your games and your record on this computer.
your-name = Name
players = Players
new-player = New player
new-name = New name
player-deleted = Deleted: { $name }
settings = Settings
language = Language
language-name = English
follow-system = System
theme = Theme
theme-light = Light
theme-dark = Dark
text-size = Text size
text-size-limited = Text is as large as fits this window. A larger window allows more.
drawing = Drawing
drawing-gallows = Gallows
drawing-snowman = Snowman
motion = Motion
motion-full = Full
motion-reduced = Reduced
your-data = Your games
open-recording = Watch a recording…
export-all = Export everything…
import-all = Import a backup…
data-folder = Everything is kept in { $folder }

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
first-guess = Type or click { $length } letters, from A to { $last }.
cross-out = Cross out
crossing-detail = Pick letters to cross out, or to bring back.
legend-exact = Right letter, right place
legend-misplaced = Right letter, wrong place
aids = Aids
thinking = Thinking…
hint-guess = Show me a guess
hint-in-row = The coach's guess is in your row. It could be the code.
hint-probe-in-row = The coach's guess is in your row. It is a probe: it cannot be the code, but it tells you a lot.
codes-possible = Codes still possible
column-codes-left = Codes left
column-coach = Coach
guess-number = Guess { $n }
review-empty = This game has no guesses to review. Play another!
solver = I break your code
solver-board = { $length } of { $letters } letters
solver-start = Think of a code of { $length } letters from A to { $last }, and tell me how near my guess is.
solver-ask = How near is this one?
solver-probe = This one is only a probe. How near is it?
solver-done = I broke it in { $n } { $n ->
    [one] guess
   *[other] guesses
}!
solver-contradiction = No code fits all of those answers. Pick the row that is wrong and correct it.
solver-impossible = No guess can get that answer. Count again.
solver-answer = Answer to guess { $n }
solver-confirm = Answer
solver-correct = Correct it
solver-restart = Start over
label-in-place = In place
label-misplaced = Misplaced

## Hangman and word lists

say-word = Say the word
say = Say it
whole-word = The whole word
topics = Categories and my lists
categories = Categories
my-lists = My lists
paste = Paste
type-list = Type one
lists-empty = Play with your own words: open a text or CSV file, drop one on this window, or paste from a spreadsheet.
pasted-list = My list
word-list = Word list
list-name = Name of the list
save-and-play = Save and play
read-it-as = Read as
row-fault = Row { $row }: { $why }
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
placing-title = Place your defenders
offer-title = Reinforcements are here
race-left = { $race } · { $n } left
reach-dwarf = 60 to one orc beside him
reach-elf = 30 to all within 3 steps
place-detail = Click a cell, or use the arrow keys and Enter.
covers = Covers { $n } { $n ->
    [one] cell
   *[other] cells
} of path.
auto-rest = Place the rest for me
auto-extra = Place one for me
offer-skip = Go on without
offer-in = Reinforcements in { $n } { $n ->
    [one] orc
   *[other] orcs
}
no-more-offers = No more reinforcements on this level
level-cleared = Level { $n } cleared!
level-damage = { $killed } { $killed ->
    [one] orc
   *[other] orcs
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
records-empty = Finish a game at this difficulty and it will show here.
ranking = Ranking
past-games = Past games
everyone = Everyone
column-score = Score
column-time = Time
column-odds = Miss/critical
column-date = Date
all-games = all games
by-form = By mean of last { $n }
export-csv = Export CSV…
other-bracket = Setup { $n } of { $count } ›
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
    Ctrl Q: Quit
    F1: This help
rules-recreo =
    Pick a game and a difficulty, and press Play. Every move is saved, so you can close the window at any time and continue later.
    More… has games for two, game numbers for a whole class, your own word lists and the editors. On the home screen, click your name to change player.
    Press F1 in a game for its rules.
keys-recreo = Enter, on the home screen: Play Code Breaker
keys-codebreaker =
    Letters: Fill the row
    Enter: Guess
    Backspace, Delete: Erase a peg, or the row
    Left, Right: Choose a peg to change
    Hyphen, or right click: Cross letters out
    Question mark: Hint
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
rules-review =
    Each row shows how many codes still fitted all your clues after that guess, and how it compares with the coach's choice.
    Going from 360 codes to 24 is a big step. A probe is a guess that cannot be the code but tells you a lot. A count with ≈ is an estimate.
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
    Recreo reads text, CSV and TSV files, Anki's and Quizlet's text exports, and KVTML, up to 20 MB. It never changes your file.
keys-lists =
    Ctrl V: Paste a list
    Enter, in a row: Next row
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
