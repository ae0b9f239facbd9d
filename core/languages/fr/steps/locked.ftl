locked-places = Dans { $base }, le { $digit } ne peut aller qu’en { $places }.
locked-cover =
    Ces cases sont toutes dans { $cover }, et l’une d’elles vaut { $digit }. Aucune autre case { $cover-as-de } ne peut
    donc valoir { $digit }.
locked-cover-removing =
    Ces cases sont toutes dans { $cover }, et l’une d’elles vaut { $digit }. Aucune autre case { $cover-as-de } ne peut
    donc valoir { $digit } : éliminez { $gone }.
common-peers =
    Dans tous les cas, une case qui { $places-count ->
        [2] voit les deux
       *[other] les voit toutes
    } ne peut pas valoir { $digit } : éliminez { $gone }.
