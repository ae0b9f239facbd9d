rectangle-look = Suche ein Rechteck mit einer Ecke in { $corner }, dessen Felder sich allein mit { $pair } füllen ließen.
rectangle =
    { $cells } bilden { a-rectangle }. Stünden dort am Ende nur { $pair }, könnten die beiden Ziffern die Plätze tauschen,
    und das Rätsel hätte zwei Lösungen.
rectangle-three = { $cells } haben keine weiteren Kandidaten. Angenommen, { is }.
rectangle-one-extra = Der einzige Ausweg ist der zusätzliche Kandidat { $digit } in { $holders }.
rectangle-confined = { CAPITAL($lines-as-loc) } kann die { $digit } nur in den Ecken des Rechtecks stehen.
rectangle-diagonal =
    Die beiden { $digit }en müssen in gegenüberliegenden Ecken stehen. Enthielte eines der Felder { $sides } eine
    { $digit }, dann also beide. Für { $ends } bliebe jeweils nur der andere Kandidat, die { $other }.
rectangle-hidden =
    Stünde also in { $opposite } eine { $other }, stünde in { $sides } je eine { $digit }. Für { $corner } bliebe dann nur
    der andere Kandidat, die { $other }.
rectangle-forbidden = Dann enthielte das Rechteck nur diese beiden Ziffern. Streiche also { $gone }.

avoidable-look = Suche ein Rechteck mit einer Ecke in { $cell }, das teilweise ausgefüllt ist, aber keine Vorgabe enthält.
avoidable = { $filled } wurden eingetragen und sind keine Vorgaben. Mit { $open } bilden sie { a-rectangle }.
avoidable-were = in { $cell } eine { $digit }
avoidable-completed =
    Stünde { $completing }, enthielte das Rechteck nur { $pair }. Da keine Vorgabe sie festlegt, könnten die beiden Ziffern
    die Plätze tauschen, und das Rätsel hätte zwei Lösungen.
