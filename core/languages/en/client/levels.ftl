### The nine levels: their names, what each asks for, and the words for choosing one or a technique.

name =
    { $level ->
        [1] First steps
        [2] Scanning
        [3] Singles
        [4] Pointing
        [5] Pairs
        [6] Wings
        [7] Patterns
        [8] Chains
       *[9] Mastery
    }
asks =
    { $level ->
        [1] A first puzzle, mostly filled in.
        [2] Find a digit’s one place in a box.
        [3] Rows, columns, and cells with one digit left.
        [4] Pointing and claiming, where a box meets a line.
        [5] Pairs, triples and the X-wing.
        [6] Skyscrapers, wings and rectangles.
        [7] Larger patterns, and the first chains.
        [8] More chains, and rare patterns.
       *[9] Long chains, or forcing ones.
    }
# As "Level 5: Pairs", or "Levels 1–2: First steps, Scanning".
range =
    { $count ->
        [1] Level { $first }: { $names }
       *[other] Levels { $first }–{ $last }: { $names }
    }

title = Levels
with-techniques = Levels and techniques
by = Choose by
lists =
    .levels = Level
    .techniques = Technique
level-lead = Play one, and New game keeps to it.
technique-lead = Play a whole puzzle that needs it.
loading = Fetching the techniques…
