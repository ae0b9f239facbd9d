candidate = { $digit } en { $cell }
a-digit = un { $digit }
spelled =
    { $count ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }

# In the form `que`, each further clause repeats the conjunction.
and-next =
    { $form ->
        [que] que { $next }
       *[plain] { $next }
    }
list-and =
    { $place ->
        [middle] { $head }, { and-next }
       *[last] { $head } et { and-next }
    }
list-or =
    { $place ->
        [middle] { $head }, { $next }
       *[last] { $head } ou { $next }
    }
list-plain = { $head }, { $next }
list-clauses = { $head }, et { $next }
list-alternatives = { $head }, ou { $next }
list-sentences = { $head } { $next }
list-removals =
    { $count ->
        [2] { $head }, et { $next }
       *[other] { $place ->
            [middle] { $head } ; { $next }
           *[last] { $head } ; et { $next }
        }
    }

# The $digits, with their article.
the-digits =
    { $digits-count ->
        [one] le { $digits }
       *[other] les candidats { $digits }
    }
removal = { the-digits } de { $cells }
is =
    { $form ->
        [subj] { $cell } soit un { $digit }
       *[plain] { $cell } vaut { $digit }
    }
is-not =
    { $form ->
        [subj] { $cell } ne soit pas un { $digit }
       *[plain] { $cell } ne vaut pas { $digit }
    }
are-not =
    { $form ->
        [subj] { are-not-supposed }
       *[plain] { $cells-count ->
            [one] { $cells } ne vaut pas { $digit }
           *[other] { $cells } ne valent pas { $digit }
        }
    }
# `are-not`, in the subjunctive.
are-not-supposed =
    { $cells-count ->
        [one] { $cells } ne soit pas un { $digit }
       *[other] { $cells } ne soient pas des { $digit }
    }
seen-are-not =
    { $via-count ->
        [0] { are-not }
       *[other] { $cells }, aussi dans { $via }, { $cells-count ->
            [one] ne vaut pas
           *[other] ne valent pas
        } { $digit }
    }
sees =
    { $board ->
        [plain] partage ligne, colonne ou bloc avec
       *[other] voit
    }
ruled-out =
    une case qui { sees } { $holders-count ->
        [2] les deux
       *[other] chacune d’elles
    } ne peut pas valoir { $digit } : éliminez { $gone }

where-digit-look = Regardez où le { $digit } peut aller dans { $houses }.
so-one-of-them = Donc { $holders } vaut { $digit }. Dans tous les cas, { ruled-out }.
chain-ends = Ainsi, si { are-not }, alors { $end } vaut { $digit }. Au moins une de ces cases contient le { $digit }.
chain-ends-removing =
    { $holders-count ->
        [one] Une case qui { sees } { $holders } ne peut pas valoir { $digit } : éliminez { $gone }.
        [2] Une case qui { sees } { $holders } à la fois ne peut pas valoir { $digit } : éliminez { $gone }.
       *[other] Une case qui { sees } chacune des cases { $holders } ne peut pas valoir { $digit } : éliminez { $gone }.
    }
loop-joint = Dans les deux cas, { $either }, ce qui exclut { $victims }.
relies-on =
    On dit que des cases se voient quand elles ne peuvent pas contenir le même chiffre. Ici, certaines se voient à cause
    { $clues-as-de }.
so-remove = Éliminez donc { $gone }.
also-remove = Éliminez aussi { $gone }.
direct-single =
    Dans { $house }, le { $digit } ne pouvait aller qu’en { $places }. Il ne reste qu’une de ces places, donc { is }.
leaves-single = Il ne reste qu’une place pour le { $digit } dans { $house }, donc { $cell } vaut { $digit }.
