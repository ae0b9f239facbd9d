### Why a text of puzzles cannot be read, and what was assumed in reading it.
###
### These are clauses, with no capital and no full stop: a program or a page makes the sentence. What stands in `backticks`
### or <brackets> is typed just so, and $quote is a piece of the text.

read-how = write 81 cells, on a line or in nine rows, with 0 or a dot for a blank
read-long-link = ask the puzzle's setter for its long f-puzzles link, or enter the puzzle by hand
link-advice = copy the whole link again
read-cells =
    { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
# $variant is an English name, such as `killer` or `anti-knight`.
read-a-variant =
    { $vowel ->
        [yes] an
       *[no] a
    } { $variant } puzzle

## Faults

no-puzzle = no puzzle found: { read-how }
binary-data =
    line { $line } is binary data, as in a workbook, a PDF or a picture: paste the cells, or save them as text or CSV
past-limit = line { $line } is past the limit of { $limit }
puzzle-length = line { $line } has { read-cells }, not 81
puzzle-length-of-size = { puzzle-length }: it looks like a { $side }×{ $side } puzzle
puzzle-length-of-sukaku = { puzzle-length }: it looks like a sukaku, which has candidates and no givens
row-length = line { $line } has { read-cells }, not 9
grid-length = the grid at line { $line } has { read-cells }, not 81
row-count =
    the grid at line { $line } has { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }, not 9
with-total = { $fault } ({ $total } cells in all, not 81)
not-a-cell = line { $line } has { $quote }, which is not a cell: write 1 to 9, or 0 or a dot for a blank
rounded-by-spreadsheet =
    line { $line } has a puzzle that a spreadsheet rounded to a number, so its digits are lost: use the original file,
    or import that column as text
uneven-spaces = the grid at line { $line } has spaces for blanks, and they do not line up: write 0 or a dot for each
doubtful-rows = the rows from line { $line } on clash, and more rows stand beside them: one may be missing or doubled
unknown-markup = line { $line } starts what looks like a grid, in a form of { $markup } that cannot be read: { read-how }
unknown-grid = line { $line } starts what looks like a grid, but cannot be read: { read-how }
no-givens = line { $line } has a position with no givens, only a player's digits or candidates
lone-mask = line { $line } has a mask of cells, and no grid that it fits
only-nine = line { $line }: this is a { $side }×{ $side } puzzle, and only 9×9 can be read
only-classic = line { $line }: this is { read-a-variant }, and only classic Sudoku can be read
other-size = line { $line }: this is a { $side }×{ $side } puzzle, and only 4×4 to 9×9 can be read
other-form = line { $line }: this is { read-a-variant }, and its rules cannot be read from this form
# Solo is the Sudoku of Simon Tatham's collection of puzzles.
random-seed =
    line { $line } has a random seed of Solo, which holds no puzzle: paste the game id, which has a `:` in place of the `#`
lone-map = line { $line } has a jigsaw's map of regions, and no givens right before it
short-link =
    line { $line } has a short link, which only points to a puzzle on another site, and Ninefold visits no other sites:
    { read-long-link }
drawing-link =
    line { $line } has a SudokuPad link that holds only the look of a puzzle, and not its rules: { read-long-link }
bare-link = line { $line } has a link without 81 cells in it, and links are never fetched
link-cut = line { $line } has a link that is cut short: { link-advice }
link-damaged = line { $line } has a link that is cut short or damaged: { link-advice }
more-warnings = and { $count } more

## Each is a $limit

limit-puzzles = { $most } puzzles, good or bad, for a text of this size
limit-other-puzzles = { $most } puzzles of other sizes or rules at once, or { $mib } MiB for their rules
limit-nesting = { $most } levels of nesting
limit-rows = { $most } rows without a title or an empty line between puzzles
limit-line = { $kib } KiB for a line
limit-unended = { $mib } MiB without a line end
limit-document = { $mib } MiB for JSON or XML
limit-preface = { $most } lines before the first puzzle
limit-source = { $kib } KiB for one puzzle's JSON

## A small board, and each $why

not-small = line { $line } starts what looks like a puzzle of { $side }×{ $side }, but { $why }
small-unreadable = it cannot be read as one
small-digit = it has a { $digit }
small-not-a-cell = it has something that is not a cell
small-line-not-a-cell = line { $line } has something that is not a cell
small-line-length = line { $line } has { $cells } cells
small-rows = it has { $rows } rows
small-unsure =
    its { $cells } cells have { $solutions ->
        [none] no solution
        [many] more than one solution
        [unknown] no solution that can be found quickly
       *[unclear] no single solution
    }, so they may be part of a 9×9
cell-count = it has { $cells } cells, not { $due }

## A text that breaks its format, and each $why

invalid =
    line { $line } cannot be read as { $format ->
        [jigsaw] a jigsaw
        [killer] a killer
        [solo] a game id of Solo
       *[named] { $format }
    }: { $why }
# A parser's own words, which are English.
parser-says = { $quote }
json-order =
    its cells are in { $order ->
        [columns] columns
        [boxes] boxes
       *[blocks] blocks
    }, not rows
json-stray-rules =
    its `rules` are in an object that is not well formed, or that follows other puzzles and is not on one line
xml-unclosed = it ends before its closing tag
xml-no-data = a <game> has no data
xml-no-game = an element with data is not a <game>
xml-backup = its data is not 81 times value|notes|editable|
killer-length = it has { $count } numbers with a colon after each, not 81
jigsaw-no-run = its givens are not one run of { $cells } cells, as its regions are
jigsaw-lengths = it has { $givens } cells of givens, and { $regions } of regions
jigsaw-region = the region of { $cell } has { $cells } cells, not { $due }
solo-no-size = it has no size
solo-ends =
    it ends before its { $part ->
        [givens] givens
        [regions] regions
        [cages] cages
       *[sums] sums
    }
solo-given = it has { $number } as a given
solo-regions = its regions do not have { $side } cells each
solo-cage = a cage has no sum, or several
solo-surplus = it has a part too many
solo-letter = it has a { $quote } out of place
solo-number = it has too large a number
solo-walls = its walls do not fit a { $size } board
fpuzzles-empty = it holds no puzzle
fpuzzles-key-twice = it has the key { $quote } twice in one place: merge the two
fpuzzles-fog = it is a puzzle with fog of war, which is not supported
fpuzzles-frame =
    its { $side }×{ $side } grid is a frame of cells with no region round a { $inner }×{ $inner } puzzle, which is not
    supported
fpuzzles-grid = its grid is not { $side } rows of { $side } cells

## Rules that cannot be used, and each $why

bad-rules = line { $line } has rules that cannot be used: { $why }
given-misfit = the given at { $cell } does not fit a { $size } board
drawing-off-board = a drawing lies more than one cell off a { $size } board
rules-limit =
    it is past the limit of { $most } { $things ->
        [rules] rules
        [cells] cells in all rules
        [drawings] drawings
        [points] points in all drawings
        [labels] characters in all drawings
        [name] characters for a title or an author
        [text] characters for the rules' text
        [houses] houses
        [constraints] pairs, sums and other constraints
       *[cases] cases for all its clues
    }

## What has a $fault, and then each fault

of-puzzle = it { $fault }, which may be a rule
of-cell = { $cell } { $fault }
of-key = a rule under `{ $key }` { $fault }
of-drawing = a drawn `{ $key }` { $fault }
of-region = region { $number } { $fault }
of-rule = a rule of the type `{ $type }` { $fault }
# $place is a cell.
fault-at = at { $place } { $fault }

fault-no-digit = has { $quote }, which is no digit of a { $size } board
fault-no-cell = has { $quote }, which is no cell
fault-no-region = has { $quote }, which is no region
fault-no-object = has { $quote } in place of an object
fault-no-number = has the value { $quote }, which is no number
fault-value = has the value { $quote }, and should have none
fault-values = has a `value` in place of `values`
fault-key = has the unknown key { $quote }
fault-off-board = has { $place }, which is off a { $size } board
fault-repeats = lets digits repeat
fault-lines = has cells in place of lines
fault-not-between = does not stand between two cells
fault-not-outside = does not look into a { $size } board from outside
fault-shared = shares { $cell } with another
fault-size = has { $cells } cells, not 1 to { $most }
fault-direction = cannot look in its direction
fault-empty = has no cells
fault-joins-itself = joins a cell to itself
fault-corner = has more than four cells, or more digits than cells
fault-twins = has lists of two lengths
fault-bulb = needs a bulb of one to three cells
fault-edge = does not start at the edge of the board

## What was assumed. Each is a $remark, in which the reader tells what it did.

remark = line { $line }: { $remark }
two-remarks = { $one }; and { $other }
remark-names-variant = the text before this puzzle names a variant, but only the classic rules apply here
remark-single-digits =
    read every single digit of this pencil-mark grid as a given, though some may be the player's digits or lone candidates
remark-solution-of-bad = left out a grid, as the solution or a position of the bad puzzle beside it
remark-long-list = in so long a list, only the givens are read, and not the position
remark-full-beside = this grid is full and may be a solution, since { $fault }
remark-full = this grid is full: it is a solution, and no puzzle was found with it
remark-late-map =
    these regions came after their givens had been taken for a classic puzzle, so both are answered: write the two on one line
remark-position = took the grid after this one, which only adds digits, for a player's position
remark-mask = this grid's mask does not say which cells are given, so took the fewer that have one solution
remark-short-row = a row has fewer than 9 fields: read the missing ones as blanks at its end
remark-spaces = read each space as a blank
remark-joined = joined 81 cells that are not laid out in rows of nine
remark-deleted = left out the deleted candidates, which are not each a digit, a row and a column
remark-full-stop = took the last dot for a full stop
remark-last-dot = took the last dot for a cell: if it is a full stop, a cell is missing
remark-tall-boxes = took the boxes to be { $height } rows tall, since wide ones give no single solution
remark-drawings = this puzzle has drawings that no known rule accounts for, so a rule may stand only in its text
remark-no-givens = no digit is marked as `given`, so all were left out as a player's
remark-loose-arrow = an arrow's line starts at { $cell }, off its bulb, and a line's first cell does not count

## A rule that only the setter's text states, and the $sign of that

rule-in-words =
    some rule of this puzzle stands only in its text: { $sign ->
        [none] the known rules leave no solution
        [many] the known rules leave more than one solution
        [differs] the known rules give another solution than the puzzle's own
        [breaks] the puzzle's own solution breaks the known rules
       *[stated] the puzzle says so
    }
