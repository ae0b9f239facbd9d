rectangle-look = Cherchez un rectangle dont un coin est en { $corner }, et qu’on pourrait remplir avec seulement { $pair }.
rectangle =
    { $cells } forment { a-rectangle }. Si elles finissaient par ne contenir que { $pair }, on pourrait échanger ces
    deux chiffres, et la grille aurait deux solutions.
rectangle-three = { $cells } n’ont pas d’autre candidat. Supposons que { $cell } soit un { $digit }.
rectangle-one-extra = La seule issue est le candidat supplémentaire { $digit }, en { $holders }.
rectangle-confined = Dans { $lines }, le { $digit } ne peut aller que dans les coins du rectangle.
rectangle-diagonal =
    Les deux { $digit } doivent occuper des coins opposés. Si l’une des cases { $sides } valait { $digit }, l’autre
    aussi. Alors { $ends } vaudraient chacune { $other }, leur seul autre candidat.
rectangle-hidden =
    Donc si { $opposite } valait { $other }, { $sides } vaudraient chacune { $digit }. Alors { $corner } vaudrait
    { $other }, son seul autre candidat.
rectangle-forbidden = Le rectangle ne contiendrait plus que ces deux chiffres : éliminez donc { $gone }.

avoidable-look = Cherchez un rectangle dont un coin est en { $cell }, en partie rempli mais sans chiffre de départ.
avoidable =
    { $filled } ont été remplies en cours de partie, et non au départ. Avec { $open }, elles forment { a-rectangle }.
avoidable-were = { $cell } valait { $digit }
avoidable-completed =
    Si { $completing }, le rectangle ne contiendrait que { $pair }. Sans chiffre de départ pour les fixer, on pourrait
    échanger ces deux chiffres, et la grille aurait deux solutions.
