name =
    { $colour ->
        [1] Amarillo
        [2] Verde
        [3] Rosa
        [4] Azul
        [5] Naranja
        [6] Violeta
        [7] Turquesa
        [8] Lima
       *[9] Gris
    }
two = Marcas en { $first } y { $second }
coloured = { $digit } en { $colour }
uncoloured = { $digit } sin color

palette = Paleta
targets = Qué colorear
colours = Color que se aplica
cell = Casilla
candidate = Candidato { $digit }
brush = Pincel
help = Elige «Casilla» o un número, y luego un color.
brush-help = Elige un color, y luego dónde ponerlo en el tablero.
not-pencilled =
    { $showsCandidates ->
        [yes] Aquí no hay un { $digit } pequeño que colorear.
       *[no] Aquí no hay un { $digit } pequeño que colorear. Anótalo o activa «Candidatos».
    }
