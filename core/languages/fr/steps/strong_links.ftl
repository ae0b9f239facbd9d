empty-rectangle =
    Dans { $house }, le { $digit } ne peut aller que sur { $row } ou { $column }. Les cases hors de ces deux rangées y
    forment le rectangle vide.
strong-link-first =
    Supposons que { are-not-supposed }. Alors le { $digit } { $house-as-de } va en { $end }, faute d’autre place.
strong-link-next = Alors { seen-are-not }, donc le { $digit } { $house-as-de } va en { $end }.
strong-link-closing =
    Alors { seen-are-not }, comme supposé. La boucle est bouclée : soit tout cela est vrai, soit tout est inversé.

remote-pair-look = Suivez les cases dont les seuls candidats sont { $pair }.
remote-pair = { $cells } n’ont que les candidats { $pair }.
remote-pair-alternating = Chacune { sees } la suivante, donc les deux chiffres alternent de case en case.
remote-pair-ends =
    Le nombre de cases est pair : des deux extrémités, { $ends }, l’une vaut donc { $one } et l’autre { $other }.
remote-pair-removing =
    Une case qui { sees } { $ends } à la fois ne peut contenir aucun des deux chiffres : éliminez { $gone }.
