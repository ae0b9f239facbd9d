### The words of the editor's tools for drawing a variant.

tools = Tools
# Tools that are no rule, or one of several for theirs. The others have their rule's name.
names =
    .digit = Digits
    .region = Region
    .eraser = Eraser
    .x = X
    .v = V
    .pill = Two-digit arrow
    .long_pill = Three-digit arrow
# Under an icon, where about nine letters fit.
short-names =
    .pill = 2-digit
    .long_pill = 3-digit
    .thermometer = Thermo
    .slow_thermometer = Slow
    .extra_region = Extra
    .odd = Odd
    .even = Even
    .candidates = Listed
    .difference = White
    .ratio = Black
    .double_arrow = Double arrow
    .region_sum = Region sum
    .zipper = Zipper
    .whisper = Whisper
    .renban = Renban
    .nabner = Nabner
    .between = Between
    .lockout = Lockout
    .entropic = Entropic
    .modular = Modular
more = More
all-tools = All tools
groups =
    .groups = Cages and regions
    .lines = Lines
    .between = Between cells
    .cells = In a cell
    .outside = Outside

sized = { $size }×{ $size }
size-button = Size: { $size }×{ $size }
size = Size
resizing = Whatever has no place on the new board is left out. Undo brings it back.
left-out = Some did not fit. Undo brings it back.

rules = Rules
rules-title = Rules of the whole board
windoku =
    .label = Windoku
    .detail = No digit repeats in the shaded boxes between the usual ones.
in-words =
    .label = A rule stands only in the text
    .detail = The puzzle then gives no hints, and counts no mistakes.
drop-drawings =
    { $drawings ->
        [one] Remove { $drawings } drawing
       *[other] Remove { $drawings } drawings
    }
words = Title
words-title = Title, author and text
fields =
    .title = Title
    .author = Author
    .text = The rules in your words
at-limit =
    { $limit ->
        [one] That is the limit of { $limit } character.
       *[other] That is the limit of { $limit } characters.
    }
too-many = A puzzle has at most { $limit } rules.
done = Done

no-regions = Remove all
usual-boxes = Usual boxes
drop-region = Remove this one

# How each shape is drawn.
how =
    .digit = Type the givens. Each digit moves on to the next cell.
    .eraser = Tap a clue to remove it, or drag over several.
    .region = Drag over all of a region’s cells, or out of a region to grow it.
    .cage = Drag over a cage’s cells, then type its sum.
    .patch = Drag over the cells, or tap them in turn.
    .twins = Drag over a shape, then tap where its copy begins.
    .line = Drag from the line’s first cell, or tap its cells in turn.
    .arrow = Drag from the circle to the tip.
    .dot = Tap the edge between two cells. Tap again to remove it.
    .corner = Tap where four cells meet, then type the digits.
    .spot = Tap a cell. Tap again to remove the mark.
    .pencilled = Tap a cell, then type the digits that it may hold.
    .outside = Tap in the margin, then type the number.
    .slanted = Tap in the margin, or drag along the diagonal.
keys = Arrows move, Shift with an arrow drags, and Space taps. Escape lets go, and Delete removes.
# What there is to do with what was drawn or picked.
next =
    .cage = Type a new sum, or tap cells to add or drop them.
    .patch = Tap cells to add or drop them.
    .line = Drag from its end to lengthen or shorten it.
    .arrow = Drag from its tip to change it, or from its circle for another line.
    .corner = Type up to four digits.
    .outside = Type its number.
turn-it = Type its sum, or tap it again to turn it.
next-cell = Now tap the next cell.
place-copy = Now tap where the copy of its first cell goes.
overhangs = The copy would run off the board.
type-sum = Type its sum.
gap = Neighbours differ by at least { $gap }. Type a digit to change that.
dot-number = Type a digit to give this dot another number.

uncaged =
    { $cells ->
        [one] { $cells } cell has no cage yet.
       *[other] { $cells } cells have no cage yet.
    }
sumless =
    { $cages ->
        [one] { $cages } cage has no sum.
       *[other] { $cages } cages have no sum.
    }
tiled = Every cell is caged, and the sums total { $due }.
overlapping = Every cell is caged, and some are in two cages.
region-size = This region has { $cells } of { $size } cells.
jigsaw = Each region has { $size } cells.
boxless = Drag over the cells of each region.

# For a screen reader. $clue is a tool's name, with the clue's number if it has one.
held =
    { $cells ->
        [1] { $clue }, at { $cell }.
       *[other] { $clue }, { $cells } cells from { $cell }.
    }
marked = { $tool } marked.
removed = Removed.
