### The words of the strategy tools.

tabs =
    .pencil = Notes
    .filter = Highlight
    .marker = Colours
candidates = Candidates
fill-notes = Fill notes
pencil-help = Candidates shows what fits each cell. Fill notes writes that into your notes.
highlight = Highlight { $digit }
clear = Clear
clear-markers = Clear markers
pad = Pad
