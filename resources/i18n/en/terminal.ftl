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
command-open = Open the window on a recording, a word list, a configuration or a paths file
command-export = Write everything to one backup file
command-import = Merge a backup file in
command-words = Check, import and list Hangman's word lists
command-check = Read a word list without storing it
command-words-import = Store a word list
command-list = List the categories
command-hint = Give the coach's next guess after some clues
command-review = Give the coach's review of a recorded game of Code Breaker
command-solve = Play a strategy against every secret, or random ones
command-jugar = Play Defending the Towers, as in the C version
command-crear-camino = Open the path editor on a file
command-crear-configuracion = Open the configuration form on a file
command-poneme-la-repe = Play a recording back, as in the C version
command-generate = Print the manual page or a shell's completions
argument-file = The file
argument-game = codebreaker, hangman or towers
argument-clues = Each guess with its answer, such as ABCD=2,1
argument-ranking = A game; or, for the towers, how many to list and the configuration file
argument-jugar = The configuration file, and the file to record to
argument-repe = The recording, and the seconds of pause a step
argument-what = man, bash, zsh, fish or powershell
option-help = Show this help
option-version = Show the version
option-data-dir = Keep everything in this folder (also RECREO_DATA_DIR)
option-lang = The language
option-player = The player; when playing, made if new
option-difficulty = easy, normal or hard; in Code Breaker also expert
option-seed = The game number, which fixes the deal; with --games, fixes the secrets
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
option-pause = Seconds between steps
option-layout = How to read the file: lines, columns, swapped, cells or cards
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
terminal-nudge = { $nudge } (/hint again for a move)
moves-codebreaker = Type a guess, such as abcd, and press Enter.
moves-hangman = Type a letter or the whole word, and press Enter.
moves-towers = Moves: mood …, dwarf ROW COL, elf ROW COL, undo, auto (place the rest; leaves the game unranked), step, run, skip.
bad-move = That is not a move. Use mood, dwarf ROW COL, elf ROW COL, undo, auto, step, run or skip.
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
