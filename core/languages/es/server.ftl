description = El sudoku que se explica solo, en todos tus dispositivos, a solas o en compañía.
needs-scripts = Ninefold necesita JavaScript.
too-old = Este navegador es demasiado antiguo para Ninefold, que necesita Safari 16.5, Firefox 121, Chrome 120 o posterior.

guest = Invitado
browser-on = { $browser } en { $system }
standings-column =
    { $column ->
        [place] puesto
        [name] nombre
        [time] tiempo
        [time_ms] tiempo_ms
        [mistakes] errores
        [filled] rellenadas
        [blanks] vacías
       *[left] abandonó
    }

puzzle-warning = sudoku { $label }: { $warning }
puzzle-unexplained = Sudoku { $label }: { $why }
puzzle-explained =
    Sudoku { $label }: { $difficulty ->
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[diabolical] diabólico
    }, dificultad { $rating }
several-solutions = este sudoku tiene más de una solución
position-unlisted = Posición { $label }: { $why }
position-listed =
    Posición { $label }: { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
digits-clash = los números están en conflicto en { $cells }
