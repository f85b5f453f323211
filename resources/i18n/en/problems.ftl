## Files

trouble-at = { $file }, line { $line }: { $cause }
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
cause-busy = That game is open in another copy of Recreo.
cause-not-recording = It is not a Recreo recording. Recordings from the C version cannot be read.
cause-not-backup = It is not a Recreo backup.
cause-illegal-deal = It has been edited into an illegal game: its setup could not have given this deal.
cause-illegal-move = It has been edited into an illegal game: move { $number } breaks the rules.
cause-altered = It has been edited or damaged: its moves do not lead to the recorded result.
cause-settings = It should read like (format: 1, length: 4, letters: 6, attempts: 10, repeats: false). Normal is used until it does.
cause-board = { $key }: { $why } Normal is used until it is corrected.
cause-workbook = It is a workbook or an archive, not text. In your spreadsheet program, choose Save As, then CSV, and open that file.
cause-not-text = It is not a text file. In the program that made it, choose Save As, then CSV or plain text.
cause-no-words = There is no word to play. Put one word on each line.
cause-not-kvtml = It is not a KVTML 2 vocabulary that Recreo can read.
cause-default-config = There is no such file, so the default configuration is used.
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
name-empty = Type a name first.
name-too-long = A name can have at most 40 characters.
name-control = A name cannot have control characters.
name-taken = Another player already has that name.
word-no-letter = There is no letter to guess.
word-too-long = A word can have at most 60 characters.
word-control = A word cannot have control characters.
word-repeated = The word is already on line { $line }.

## The window itself

no-display = There is no display to open a window on. To play in the terminal: recreo play codebreaker --text
no-window = The window cannot open, for lack of a display or a window library ({ $detail }). To play in the terminal: recreo play codebreaker --text
