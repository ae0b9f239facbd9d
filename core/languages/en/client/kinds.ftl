### The kinds of puzzle: their names, and the words for ordering one.

names =
    .classic = Classic
    .killer = Killer
    .jigsaw = Jigsaw
    .diagonal = Diagonal
    .windoku = Windoku
    .anti_knight = Anti-knight
    .odd_even = Odd and even
    .thermo = Thermo
    .arrow = Arrow
    .kropki = Kropki
    .xv = XV
    .whispers = Whispers
    .renban = Renban
    .sandwich = Sandwich
    .other = Variant
# As "6×6 Killer".
sized = { $size }×{ $size } { $name }
# As "Hard 6×6 Killer". It is an item of $ready, or the $order, below.
phrase = { $difficulty } { $kind }

making = Making your puzzle…
only-in = { $kind } comes only in { $difficulties }.
instead = { $kind } has no { $preferred }, so it is { $instead }.
none-ready = The server cannot be reached, and no { $order } puzzle is ready on this device.
none-for-technique = The server cannot be reached, and no puzzle that needs this technique is ready on this device.
others-ready = You can start { $ready }.
