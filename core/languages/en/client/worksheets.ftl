### The words of worksheets: on their page, on paper, and where a printed QR code leads.

title = Worksheets
lead = Puzzles to print, each with a QR code that opens it to play.
count = Puzzles (1–{ $most })
count-limit = A worksheet has from 1 to { $most } puzzles.
per-page = To a page
answers =
    .label = Answers
    .detail = On pages of their own, at the end
print = Print
others = Other puzzles
link = Link to this worksheet
closed = This site is by invitation. To play by a QR code, a pupil who is new here needs one.
localhost =
    A phone cannot follow these QR codes, as this page’s address works only on this computer. To print codes that work,
    open it by the server’s network address.

making = Making puzzle { $number } of { $total }…
ready = { puzzles } on { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }. For A4 or Letter.
# $front and $back are each a `span`.
ready-with-answers = { puzzles } on { $front }, and answers on { $back }. For A4 or Letter.
puzzles =
    { $total ->
        [one] { $total } puzzle
       *[other] { $total } puzzles
    }
span =
    { $pages ->
        [1] page { $first }
       *[other] pages { $first }–{ $last }
    }
no-more = Only { $total } different puzzles of this kind were found. A larger board has more.
small-sums = At 6 to a page, the cages’ sums are in small print. They are easier to read at 4.
changed =
    These are not the puzzles that this link first gave: the server was upgraded, or the link was changed. The answers
    here do not fit an earlier printout.
stopped = The worksheet is not whole yet, so it cannot be printed.
busy = The server has been too busy to make puzzles. Wait a moment, and try again.
unready = This worksheet is not whole yet. Close this, and print it once all its puzzles are made.

heading = Sudoku · { $grade }
# As "6×6 Killer Sudoku · Easy".
heading-of-kind = { $kind } Sudoku · { $grade }
answers-heading = Answers · { $heading }
name = Name
jigsaw-rule = Put 1 to { $size } in every row, column and outlined region.
# A bare number would pass for a clue.
number = No. { $number }
scan = Scan to play
play = Scan to play puzzle { $number }
imprint = Ninefold · Worksheet { $seed }
page = Page { $number } of { $total }
answer-page = Answers, page { $number } of { $total }

bad-link = This link names no worksheet
afresh = Make a new worksheet
# What is wrong with a $part of a link.
takes =
    .one-of = Its “{ $part }” must be { $values }.
    .up-to = Its “{ $part }” must be a whole number from 1 to { $most }.
    .mark = Its end is cut off or mistyped.
levels-are-classic = It names a level. Only classic 9×9 has levels, and each belongs to one difficulty.
not-made = No such puzzles are made. The nearest are { $nearest }.

bad-code = It is cut off or mistyped. Scan the code on the worksheet again.
gone = This server does not make the puzzle that it names. It may have been upgraded since the worksheet was printed.
