colouring-trap-name = Coloriage simple, piège
colouring-wrap-name = Coloriage simple, contradiction
colouring-look =
    Cherchez des paires de cases qui sont les deux seules places du { $digit } dans une zone, et qui s’enchaînent.
colouring =
    Quand une zone n’a que deux places pour le { $digit }, une et une seule vaut { $digit }. En partant de { $start },
    donnez deux couleurs différentes à chacune de ces paires.
colouring-first = Une couleur va à { $cells }.
colouring-second = L’autre va à { $cells }.
colouring-either =
    Soit toutes les cases de la première couleur valent { $digit } et aucune de la seconde, soit c’est l’inverse.
colouring-wrap =
    Mais { $one } { sees } { $other } : elles ne peuvent pas valoir { $digit } toutes les deux. Comme elles sont de la
    même couleur, aucune case de cette couleur ne vaut { $digit }.
colouring-trap =
    Dans les deux cas, une case ne peut pas valoir { $digit } si elle { sees } une case de chaque couleur. { $count ->
        [one] C’est le cas de { $cell }, à cause de { $one } et { $other }.
       *[other] Par exemple { $cell }, à cause de { $one } et { $other }.
    }
