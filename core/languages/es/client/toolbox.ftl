tools = Útiles
names =
    .digit = Números
    .region = Región
    .eraser = Goma
    .x = X
    .v = V
    .pill = Flecha de dos cifras
    .long_pill = Flecha de tres cifras
short-names =
    .pill = 2 cifras
    .long_pill = 3 cifras
    .thermometer = Termo
    .slow_thermometer = Lento
    .extra_region = Extra
    .odd = Impar
    .even = Par
    .candidates = Lista
    .difference = Blanco
    .ratio = Negro
    .double_arrow = Flecha doble
    .region_sum = Suma región
    .zipper = Cremallera
    .whisper = Susurros
    .renban = Renban
    .nabner = Nabner
    .between = Intervalo
    .lockout = Exclusión
    .entropic = Entrópica
    .modular = Modular
more = Más
all-tools = Todos los útiles
groups =
    .groups = Jaulas y regiones
    .lines = Líneas
    .between = Entre casillas
    .cells = En una casilla
    .outside = Por fuera

sized = { $size }×{ $size }
size-button = Tamaño: { $size }×{ $size }
size = Tamaño
resizing = Lo que no quepa en el nuevo tablero se omite. Puedes recuperarlo con «Deshacer».
left-out = Algo no cabía. Puedes recuperarlo con «Deshacer».

rules = Reglas
rules-title = Reglas de todo el tablero
windoku =
    .label = Windoku
    .detail = Ningún número se repite en las cajas sombreadas que hay entre las normales.
in-words =
    .label = Una regla solo figura en el texto
    .detail = El sudoku no dará pistas ni contará errores.
drop-drawings =
    { $drawings ->
        [one] Quitar { $drawings } dibujo
       *[other] Quitar { $drawings } dibujos
    }
words = Título
words-title = Título, autor y texto
fields =
    .title = Título
    .author = Autor
    .text = Las reglas, con tus palabras
at-limit =
    { $limit ->
        [one] Has llegado al límite de { $limit } carácter.
       *[other] Has llegado al límite de { $limit } caracteres.
    }
too-many = Un sudoku tiene como máximo { $limit } reglas.
done = Listo

no-regions = Quitar todas
usual-boxes = Cajas normales
drop-region = Quitar esta

how =
    .digit = Escribe los números iniciales. Cada uno pasa a la casilla siguiente.
    .eraser = Toca una indicación para quitarla, o arrastra sobre varias.
    .region = Arrastra sobre todas las casillas de una región, o desde una para ampliarla.
    .cage = Arrastra sobre las casillas de una jaula y escribe su suma.
    .patch = Arrastra sobre las casillas, o tócalas una a una.
    .twins = Arrastra sobre una figura y toca donde empieza su copia.
    .line = Arrastra desde la primera casilla de la línea, o tócalas en orden.
    .arrow = Arrastra del círculo a la punta.
    .dot = Toca el borde entre dos casillas. Toca otra vez para quitarlo.
    .corner = Toca donde se juntan cuatro casillas y escribe los números.
    .spot = Toca una casilla. Toca otra vez para quitar la marca.
    .pencilled = Toca una casilla y escribe los números que admite.
    .outside = Toca en el margen y escribe el número.
    .slanted = Toca en el margen, o arrastra por la diagonal.
keys = Las flechas mueven, Mayús con una flecha arrastra y Espacio toca. Esc suelta y Supr quita.
next =
    .cage = Escribe otra suma, o toca casillas para añadirlas o quitarlas.
    .patch = Toca casillas para añadirlas o quitarlas.
    .line = Arrastra desde su extremo para alargarla o acortarla.
    .arrow = Arrastra desde la punta para cambiarla, o desde el círculo para otra línea.
    .corner = Escribe hasta cuatro números.
    .outside = Escribe su número.
turn-it = Escribe su suma, o tócala otra vez para girarla.
next-cell = Ahora toca la casilla siguiente.
place-copy = Ahora toca donde va la copia de su primera casilla.
overhangs = La copia se saldría del tablero.
type-sum = Escribe su suma.
gap = Los vecinos difieren al menos en { $gap }. Escribe un número para cambiarlo.
dot-number = Escribe un número para dar otro valor a este punto.

uncaged =
    { $cells ->
        [one] { $cells } casilla aún no tiene jaula.
       *[other] { $cells } casillas aún no tienen jaula.
    }
sumless =
    { $cages ->
        [one] { $cages } jaula no tiene suma.
       *[other] { $cages } jaulas no tienen suma.
    }
tiled = Todas las casillas tienen jaula, y las sumas dan { $due }.
overlapping = Todas las casillas tienen jaula, y algunas están en dos.
region-size = Esta región tiene { $cells } de { $size } casillas.
jigsaw = Cada región tiene { $size } casillas.
boxless = Arrastra sobre las casillas de cada región.

held =
    { $cells ->
        [1] { $clue }, en { $cell }.
       *[other] { $clue }, { $cells } casillas desde { $cell }.
    }
marked = Se ha marcado: { $tool }.
removed = Se ha quitado.
