clue-look = Regardez { $clue }.
clue-cells-look = Regardez { $cells }, sans oublier { $clue }.
going-by =
    { $noted ->
        [yes] D’après les candidats
       *[no] En l’état
    }
bound =
    { $what } vaut au { $least ->
        [yes] moins
       *[no] plus
    } { $number }

so-is = Donc { is }.
so-not = Donc { are-not }.
share = { $digits } pour { $cells }
so-keep = Il ne reste que { $shares }.
also-keep = De même, il ne reste que { $shares }.

partners-only = { $cell } vaut { $digits }, ce qui ne va qu’avec { $partners }.
partners-barred = { $cell } vaut { $digits }, ce qui ne va pas avec { $barred }.
partners-none =
    { $clue-kind ->
        [whisper] Aucun chiffre n’a un tel écart avec { $digits }.
        [difference] Aucun chiffre n’a un tel écart avec { $digits }.
        [ratio] Aucun chiffre ne forme une telle paire avec { $digits }.
        [xv] Aucun autre chiffre ne donne cette somme avec { $digits }.
       *[other] Aucun chiffre ne pourrait aller avec { $victims }.
    }
partners-none-nor = Il en va de même pour { $clues }.
partners-none-anywhere = Il en va de même pour toutes les contraintes de ce genre.
partner-shared =
    Si { is }, alors { $ends } valent chacune { $partner }. Or elles se voient, et ne peuvent pas être égales.

climb =
    { $anchor }. En { $upward ->
        [yes] montant
       *[no] descendant
    } à partir de là{ $noted ->
        [yes] { " " }selon les candidats
       *[no] { "" }
    }, { $bounds }.
climb-also = Plus loin, { $bounds }.
side =
    { $cells } { $cells-count ->
        [one] { $is_low ->
            [yes] contient un petit chiffre
           *[no] contient un grand chiffre
        }
       *[other] { $is_low ->
            [yes] contiennent de petits chiffres
           *[no] contiennent de grands chiffres
        }
    }
highs-and-lows =
    Deux petits chiffres ({ $low }) sont toujours trop proches pour cela, et deux grands ({ $high }) aussi. Petits et
    grands alternent donc.
highs-and-lows-known = { going-by }, { $known }, donc { $sides }.

required-once =
    { $others-count ->
        [0] Il ne reste que { $cell } pour le { $digit }.
       *[other] Le { $digit } n’est pas candidat en { $others }.
    }
required-places =
    { $digits-count ->
        [one] Le { $digits } est en { $places }
       *[other] Chacun des chiffres { $digits } est en { $places }
    }
required-in-house = { required-places }, et donc nulle part ailleurs dans { $house }.
required-seen =
    { required-places }, et donc dans aucune case qui { $places-count ->
        [2] voit les deux
       *[other] les voit toutes
    }.
required-by-trial =
    D’après les candidats, la contrainte ne peut pas être respectée sans { $partly ->
        [yes] { a-digit } en { $places }
       *[no] { a-digit }
    }.
required-by-house = Le { $digit } { $house-as-de } doit aller en { $places }.
required-by-house-barring = Dans tous les cas, la contrainte ne peut alors pas être respectée avec { $victims }.

leftovers-look = Comparez { $lines } avec { $regions }.
leftovers =
    Lignes, colonnes et régions contiennent chaque chiffre une fois, donc les chiffres { $lines-as-de } sont les mêmes
    que ceux { $regions-as-de }.
leftovers-sides =
    Ôtez les cases communes, et les restes doivent contenir les mêmes chiffres : { $inside } d’un côté, { $outside } de
    l’autre.
leftovers-holding = Un côté contient { $digits } en { $holders }, donc l’autre doit en faire autant.
leftovers-lacking =
    { $cells-count ->
        [one] { $cells } ne peut pas valoir
       *[other] Aucune des cases { $cells } ne peut valoir
    } { $digits }, donc aucune case de l’autre côté non plus.

sandwich-empty = Donc { $crusts } sont côte à côte.
sandwich-fillings =
    { going-by }, ces chiffres ne peuvent être que { $sets }, ce qui occupe { $lengths } { $longest ->
        [one] case
       *[other] cases
    }.
sandwich-lengths = { going-by }, cela occupe { $lengths } cases.
sandwich-crust = le { $digit } en { $places }
sandwich-crusts = Il ne reste de place que pour { $places }.
sandwich-both-crusts = Il ne reste de place pour { $crusts } qu’en { $places }.
sandwich-other-crust = Avec { $placed }, cela place { $open }.
sandwich-inside =
    { $length ->
        [0] Aucun autre chiffre ne peut aller en { $first } ni en { $last }.
       *[other] Les chiffres de la somme vont entre { $first } et { $last }, et tous les autres à l’extérieur.
    }
sandwich-anywhere = Où que soit le sandwich, les chiffres de la somme vont à l’intérieur, et tous les autres à l’extérieur.
ways-x-sum = { going-by }, ces chiffres ne peuvent être que { $sets }.
ways-x-sum-order =
    Le premier chiffre de la somme vient en tête, les suivants dans n’importe quel ordre, et tous les autres chiffres
    après eux.
ways-x-sum-many =
    { going-by }, ce n’est possible que si { $cell } vaut { $first }, et seulement avec certains chiffres dans les cases
    comptées.
ways-skyline =
    { going-by }, les chiffres visibles ne peuvent être que { $sets }, et chacun des autres se cache derrière un plus grand.
ways-skyscraper = Avec { $victims }, il y aurait trop de chiffres visibles, ou trop peu.
ways-quadruple = { going-by }, avec { $victims }, il resterait trop peu de cases pour ces chiffres.
ways-in-threes = Le même genre de chiffre y revient donc toutes les trois cases.
ways-in-order = { going-by }, cet ordre ne permet que { $shares }.
ways-ends =
    { going-by }, avec { $victims }, aucun chiffre à l’autre extrémité { $is_between ->
        [yes] ne laisse assez de place aux cases intérieures
       *[no] n’est assez éloigné tout en laissant un chiffre à chaque case intérieure
    }.
ways-known-ends = Ses extrémités sont { $ends }.
ways-inner =
    { going-by }, aucune paire de chiffres possible aux extrémités { $is_between ->
        [yes] n’encadre { $digits }
       *[no] ne laisse { $digits } hors de son intervalle
    }.
ways-indexer = Le chiffre en { $cell } indique donc où se trouve le { $digit }.
ways-indexer-agreeing =
    { going-by }, les deux ne concordent que si { $cell } vaut { $digits } et que le { $digit } est en { $places }.
ways-other = { going-by }, c’est impossible avec { $victims }.
