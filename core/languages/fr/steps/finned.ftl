sashimi-technique =
    { $technique ->
        [finned_x_wing] X-Wing sashimi
        [finned_swordfish] Swordfish sashimi
       *[other] Jellyfish sashimi
    }
finned-look = Regardez où le { $digit } peut aller dans { $houses }. Presque toutes ces places sont alignées.
finned =
    Dans chacune { $bases-as-de }, il faut { a-digit }. Ses places sont dans { $covers }, à { $count-count ->
        [one] une exception près.
       *[other] { $count } exceptions près.
    }
finned-fins =
    { $fins-count ->
        [one] L’exception est { $fins }, qu’on appelle la nageoire.
       *[other] Les exceptions sont { $fins }, qu’on appelle les nageoires.
    }
finned-without =
    { $fins-count ->
        [one] Si la nageoire ne vaut pas { $digit }, { finned-supply }.
       *[other] Si aucune nageoire ne vaut { $digit }, { finned-supply }.
    }
finned-supply =
    { $along-kind ->
        [row] les { $digit } de ces { $size } lignes occupent { fish-all } colonnes, dont aucune autre case ne peut
            valoir { $digit }
       *[column] les { $digit } de ces { $size } colonnes occupent { fish-all } lignes, dont aucune autre case ne peut
            valoir { $digit }
    }
finned-with =
    { $fins-count ->
        [one] Si la nageoire vaut { $digit }, une case qui { sees } cette nageoire ne peut pas valoir { $digit }.
       *[other] Si une nageoire vaut { $digit }, une case qui { sees } cette nageoire ne peut pas valoir { $digit }.
    }
finned-either-way =
    Dans les deux cas, une autre case { $covers-as-de } ne peut pas valoir { $digit } si elle { sees } { finned-all } :
    éliminez { $gone }.
finned-all =
    { $fins-count ->
        [one] la nageoire
       *[other] chaque nageoire
    }
