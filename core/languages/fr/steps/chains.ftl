chain-look = Que se passe-t-il si { $supposition } ?
chain-suppose =
    { $turn ->
        [first] Supposons d’abord que { $supposition-as-subj }.
        [later] Supposons maintenant que { $supposition-as-subj }.
       *[only] Supposons que { $supposition-as-subj }.
    }

link-left =
    { $choice ->
        [cell] elle vaut { $placed }
       *[house] le { $digit } { $house-as-de } va en { $cell }
    }
link-restated =
    { $choice ->
        [cell] Alors { $cell } vaut { $placed }, le seul candidat qui lui reste.
       *[house] Alors { link-left }, la seule place qui lui reste.
    }
link-supposed = Par hypothèse, { are-not }, donc { link-left }.
link-next = Alors { seen-are-not }, donc { link-left }.
link-in-cell = Alors { $cells } ne peut pas valoir aussi { $digit }, donc { link-left }.
link-because = Puisque { $causes-as-que }, on sait que { seen-are-not }, donc { link-left }.
link-recalled = On sait maintenant que { are-not }, donc { link-left }.
link-locked-cell = Dès lors, { $cell } vaut { $digits }, et chacun de ces cas exclut { $victims }.
link-locked-house = Dès lors, le { $digit } { $house-as-de } est en { $cells }, et chacun de ces cas exclut { $victims }.
link-locked-also = Chacun d’eux exclut aussi { $victims }.
link-seen = Puisque { $cause }, on sait que { $facts-as-que }.
facts-next = Alors { $facts }.
facts-recalled = Rappelons que { $facts-as-que }.
facts-also = De plus, { $facts }.

clue-next = { CAPITAL($clue) } exclut alors { $victims }.
clue-also = Cette contrainte exclut aussi { $victims }.
clue-because = Puisque { $causes-as-que }, { $clue } exclut { $victims }.
clue-broken-next = Mais il est alors impossible de respecter { $clue }.
clue-broken-because = Mais puisque { $causes-as-que }, il est impossible de respecter { $clue }.

either-digit = { $cell } vaut { $one } ou { $other }
either-cell = { $one } ou { $other } vaut { $digit }
either = { $one } ou { $other }
loop-closing =
    Alors { seen-are-not }, comme supposé. La boucle est bouclée : soit tout cela est vrai, soit tout est inversé.
chain-ends-differ = Ainsi, si { $start }, alors { $end }. Soit { $one }, soit { $end }, soit les deux.
chain-ends-see =
    Si { $cell } valait { $digit }, les deux seraient faux : elle ne pourrait pas valoir { $own }, et { $other }, qui
    { sees } cette case, ne pourrait pas valoir { $digit }.
chain-ends-by-clues = Compte tenu { $clues-as-de }, chacun de ces deux cas exclurait { $victims }.
chain-ends-by-many-clues = Compte tenu des contraintes qui les entourent, chacun de ces deux cas exclurait { $victims }.
w-wing-look = Regardez { $twins }, qui ont les deux mêmes candidats.
w-wing-twins = { $twins } valent chacune { $digits }.

true-or-false-look = Que se passe-t-il si { $supposition }, et dans le cas contraire ?
true-or-false = Soit { $supposition }, soit ce n’est pas le cas.
cell-cases-look = Essayez tour à tour chaque candidat de { $cell }.
house-cases-look = Essayez tour à tour chaque place du { $digit } dans { $house }.
house-cases = Le { $digit } { $house-as-de } est en { $cells }.
case-conclusion = Alors { seen-are-not }.
cases-agree = L’un de ces cas est vrai, et tous mènent à la même conclusion : { verdict }.
clash-with-supposition = Mais c’est le contraire de notre hypothèse.
clash-in-cell = Mais { $cell } ne peut pas valoir à la fois { $one } et { $other }.
clash-in-house = Mais { $house } contient alors deux { $digit }, en { $one } et { $other }.
clash-with-clue = Mais alors { $cell } vaut { $digit } et ne vaut pas { $digit } en même temps.
supposition-wrong = L’hypothèse était donc fausse : { verdict }.
verdict =
    { $holds ->
        [yes] { $cell } vaut { $digit }
       *[no] éliminez le { $digit } de { $cell }
    }
