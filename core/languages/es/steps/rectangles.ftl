rectangle-look = Busca un rectángulo con una esquina en { $corner } cuyas casillas puedan llenarse solo con { $pair }.
rectangle =
    { $cells } forman { a-rectangle }. Si acabaran solo con { $pair }, los dos números podrían intercambiarse y el sudoku
    tendría dos soluciones.
rectangle-three = { $cells } no tienen más candidatos. Supón que { is }.
rectangle-one-extra = La única salida es el candidato extra { $digit }, en { $holders }.
rectangle-confined = En { $lines }, el { $digit } solo puede ir en las esquinas del rectángulo.
rectangle-diagonal =
    Los dos { $digit } deben ir en esquinas opuestas. Así que, de { $sides }, si una fuera { $digit }, lo serían ambas.
    Entonces { $ends } serían { $other }, el único candidato que les quedaría.
rectangle-hidden =
    Por tanto, si { $opposite } fuera { $other }, { $sides } serían { $digit }. Entonces { $corner } sería { $other }, el único
    candidato que le quedaría.
rectangle-forbidden = El rectángulo quedaría solo con esos dos números, así que elimina { $gone }.

avoidable-look = Busca un rectángulo con una esquina en { $cell } que esté relleno en parte, pero sin números iniciales.
avoidable = { $filled } no son números iniciales: se rellenaron después. Con { $open }, forman { a-rectangle }.
avoidable-were = { $cell } fuera { $digit }
avoidable-completed =
    Si { $completing }, el rectángulo solo tendría { $pair }. Sin un número inicial que los fije, los dos podrían
    intercambiarse y el sudoku tendría dos soluciones.
