rules = Reglas
no-mistakes = No se cuentan los errores, y gana cualquier tablero completo sin conflictos.
mistakes = Los errores se cuentan según la solución del autor.

broken =
    { $others ->
        [0] No se cumple: { $rule }.
       *[other] No se cumple: { $rule }, y { $others } más.
    }
broken-at = En { $cell }.
repeats = Tiene el { $digit } dos veces.
adds-up = Suma { $found }, no { $sum }.
cannot-reach = Con estos números no puede sumar { $sum }.

full = El tablero está completo.
checking = El servidor lo está comprobando…
waits = Falta el servidor, el único que puede juzgar estas reglas.
breaks-some = Algunos números incumplen una regla.
not-the-setters = Incumple una regla que solo figura en el texto del autor.

cage =
    { $cells ->
        [one] { $sum } en { $cells } casilla:
       *[other] { $sum } en { $cells } casillas:
    }
no-combination = ninguna combinación encaja
cage-title = Combinaciones
left-out = Solo las que incluyen los números que ya hay en la jaula.

sum = Suma { $sum }
total = Total { $total }
entered = Llevas { $sum }, resto { $left }
empty = { $cells } sin rellenar
nothing = Aquí no hay jaula ni suma.
