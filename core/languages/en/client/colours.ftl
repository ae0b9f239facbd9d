### The words of the palette, and of the colours that only it gives.

name =
    { $colour ->
        [1] Yellow
        [2] Green
        [3] Pink
        [4] Blue
        [5] Orange
        [6] Violet
        [7] Teal
        [8] Lime
       *[9] Grey
    }
# Two colours on one cell.
two = { $first } and { $second } markers
coloured = { $digit } in { $colour }
uncoloured = { $digit } with no colour

palette = Palette
targets = What to colour
colours = Colour to give
cell = Cell
candidate = Candidate { $digit }
brush = Brush
help = Choose Cell or a digit, then a colour.
brush-help = Choose a colour, then the places on the board that get it.
not-pencilled =
    { $showsCandidates ->
        [yes] There is no small { $digit } here to colour.
       *[no] There is no small { $digit } here to colour. Write it, or turn on Candidates.
    }
