sashimi-technique =
    { $technique ->
        [finned_x_wing] X-Wing sashimi
        [finned_swordfish] Swordfish sashimi
       *[other] Jellyfish sashimi
    }
finned-look = Mira dónde puede ir el { $digit } en { $houses }. Casi todos esos lugares están alineados.
finned =
    { CAPITAL($bases) } necesitan { a-digit } cada una. Sus lugares posibles están en { $covers }, con { $count-count ->
        [one] una excepción.
       *[other] { $count } excepciones.
    }
finned-fins =
    { $fins-count ->
        [one] La excepción es { $fins }, que se llama aleta.
       *[other] Las excepciones son { $fins }, que se llaman aletas.
    }
finned-without =
    { $fins-count ->
        [one] Si la aleta no es { $digit }, { finned-supply }.
       *[other] Si ninguna aleta es { $digit }, { finned-supply }.
    }
finned-supply =
    { $along-kind ->
        [row] los { $digit } de estas { $size } filas cubren { fish-all } columnas,
            y ninguna otra casilla de esas columnas puede ser { $digit }
       *[column] los { $digit } de estas { $size } columnas cubren { fish-all } filas,
            y ninguna otra casilla de esas filas puede ser { $digit }
    }
finned-with =
    { $fins-count ->
        [one] Si la aleta es { $digit }, ninguna casilla que { may-see } la aleta puede ser { $digit }.
       *[other] Si una aleta es { $digit }, ninguna casilla que { may-see } esa aleta puede ser { $digit }.
    }
finned-either-way =
    En ambos casos, otra casilla { $covers-as-de } no puede ser { $digit } si { sees } { finned-all }: elimina { $gone }.
finned-all =
    { $fins-count ->
        [one] la aleta
       *[other] todas las aletas
    }
