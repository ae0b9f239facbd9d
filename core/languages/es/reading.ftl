read-how = escribe 81 casillas, en una línea o en nueve filas, con un 0 o un punto en las vacías
read-long-link = pide al autor del sudoku su enlace largo de f-puzzles, o introduce el sudoku a mano
link-advice = vuelve a copiar el enlace entero
read-cells =
    { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }
read-a-variant = un sudoku de tipo { $variant }

no-puzzle = no se encontró ningún sudoku: { read-how }
binary-data =
    la línea { $line } contiene datos binarios, como los de una hoja de cálculo, un PDF o una imagen: pega las casillas o
    guárdalas como texto o CSV
past-limit = la línea { $line } supera el límite de { $limit }
puzzle-length = la línea { $line } tiene { read-cells }, no 81
puzzle-length-of-size = { puzzle-length }: parece un sudoku de { $side }×{ $side }
puzzle-length-of-sukaku = { puzzle-length }: parece un sukaku, que tiene candidatos y ningún número inicial
row-length = la línea { $line } tiene { read-cells }, no 9
grid-length = la cuadrícula de la línea { $line } tiene { read-cells }, no 81
row-count =
    la cuadrícula de la línea { $line } tiene { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }, no 9
with-total = { $fault } ({ $total } casillas en total, no 81)
not-a-cell = la línea { $line } contiene { $quote }, que no es una casilla: escribe del 1 al 9, y un 0 o un punto en las vacías
rounded-by-spreadsheet =
    la línea { $line } contiene un sudoku que una hoja de cálculo redondeó como número, así que sus cifras se han perdido: usa
    el archivo original o importa esa columna como texto
uneven-spaces = la cuadrícula de la línea { $line } usa espacios para las casillas vacías, y no están alineados: escribe un 0 o un punto en cada una
doubtful-rows = las filas a partir de la línea { $line } están en conflicto, y hay más filas junto a ellas: puede que una falte o esté repetida
unknown-markup = en la línea { $line } empieza lo que parece una cuadrícula, en una forma de { $markup } que no se puede leer: { read-how }
unknown-grid = en la línea { $line } empieza lo que parece una cuadrícula, pero no se puede leer: { read-how }
no-givens = la línea { $line } contiene una posición sin números iniciales, solo con números o candidatos de un jugador
lone-mask = la línea { $line } contiene una máscara de casillas, sin ninguna cuadrícula que le corresponda
only-nine = línea { $line }: es un sudoku de { $side }×{ $side }, y solo se pueden leer los de 9×9
only-classic = línea { $line }: es { read-a-variant }, y solo se puede leer el sudoku clásico
other-size = línea { $line }: es un sudoku de { $side }×{ $side }, y solo se pueden leer los de 4×4 a 9×9
other-form = línea { $line }: es { read-a-variant }, y sus reglas no se pueden leer en este formato
random-seed =
    la línea { $line } contiene una semilla aleatoria de Solo, que no incluye el sudoku: pega el id de la partida, que lleva `:`
    en lugar de `#`
lone-map = la línea { $line } contiene el mapa de regiones de un sudoku irregular, sin números iniciales justo antes
short-link =
    la línea { $line } contiene un enlace corto, que solo apunta a un sudoku de otro sitio web, y Ninefold no visita otros
    sitios: { read-long-link }
drawing-link =
    la línea { $line } contiene un enlace de SudokuPad que solo incluye el aspecto de un sudoku, y no sus reglas:
    { read-long-link }
bare-link = la línea { $line } contiene un enlace que no incluye 81 casillas, y los enlaces nunca se abren
link-cut = la línea { $line } contiene un enlace cortado: { link-advice }
link-damaged = la línea { $line } contiene un enlace cortado o dañado: { link-advice }
more-warnings = y { $count } más

limit-puzzles = { $most } sudokus, válidos o no, para un texto de este tamaño
limit-other-puzzles = { $most } sudokus de otros tamaños o reglas a la vez, o { $mib } MiB para sus reglas
limit-nesting = { $most } niveles de anidamiento
limit-rows = { $most } filas sin un título ni una línea vacía entre sudokus
limit-line = { $kib } KiB por línea
limit-unended = { $mib } MiB sin un salto de línea
limit-document = { $mib } MiB para JSON o XML
limit-preface = { $most } líneas antes del primer sudoku
limit-source = { $kib } KiB para el JSON de un sudoku

not-small = en la línea { $line } empieza lo que parece un sudoku de { $side }×{ $side }, pero { $why }
small-unreadable = no se puede leer como tal
small-digit = contiene un { $digit }
small-not-a-cell = contiene algo que no es una casilla
small-line-not-a-cell = la línea { $line } contiene algo que no es una casilla
small-line-length = la línea { $line } tiene { $cells } casillas
small-rows = tiene { $rows } filas
small-unsure =
    sus { $cells } casillas { $solutions ->
        [none] no tienen solución
        [many] tienen más de una solución
        [unknown] no tienen una solución que se encuentre rápido
       *[unclear] no tienen solución única
    }, así que quizá sean parte de un 9×9
cell-count = tiene { $cells } casillas, no { $due }

invalid =
    la línea { $line } no se puede leer como { $format ->
        [jigsaw] sudoku irregular
        [killer] sudoku killer
        [solo] id de partida de Solo
       *[named] { $format }
    }: { $why }
parser-says = { $quote }
json-order =
    sus casillas van por { $order ->
        [columns] columnas
        [boxes] cajas
       *[blocks] bloques
    }, no por filas
json-stray-rules =
    sus `rules` están en un objeto mal formado, o en uno que sigue a otros sudokus y no ocupa una sola línea
xml-unclosed = termina antes de su etiqueta de cierre
xml-no-data = un <game> no tiene datos
xml-no-game = un elemento con datos no es un <game>
xml-backup = sus datos no son 81 veces value|notes|editable|
killer-length = tiene { $count } números seguidos de dos puntos, no 81
jigsaw-no-run = sus números iniciales no forman una sola secuencia de { $cells } casillas, como sus regiones
jigsaw-lengths = tiene { $givens } casillas de números iniciales y { $regions } de regiones
jigsaw-region = la región de { $cell } tiene { $cells } casillas, no { $due }
solo-no-size = no indica el tamaño
solo-ends =
    termina antes de sus { $part ->
        [givens] números iniciales
        [regions] regiones
        [cages] jaulas
       *[sums] sumas
    }
solo-given = tiene { $number } como número inicial
solo-regions = sus regiones no tienen { $side } casillas cada una
solo-cage = una jaula no tiene suma, o tiene varias
solo-surplus = le sobra una parte
solo-letter = tiene un { $quote } fuera de lugar
solo-number = tiene un número demasiado grande
solo-walls = sus paredes no encajan en un tablero de { $size }
fpuzzles-empty = no contiene ningún sudoku
fpuzzles-key-twice = tiene la clave { $quote } dos veces en el mismo lugar: une las dos en una
fpuzzles-fog = es un sudoku con niebla de guerra, que no se admite
fpuzzles-frame =
    su cuadrícula de { $side }×{ $side } es un marco de casillas sin región alrededor de un sudoku de { $inner }×{ $inner }, lo
    que no se admite
fpuzzles-grid = su cuadrícula no tiene { $side } filas de { $side } casillas

bad-rules = la línea { $line } contiene reglas que no se pueden usar: { $why }
given-misfit = el número inicial de { $cell } no encaja en un tablero de { $size }
drawing-off-board = un dibujo queda a más de una casilla del borde de un tablero de { $size }
rules-limit =
    supera el límite de { $most } { $things ->
        [rules] reglas
        [cells] casillas entre todas las reglas
        [drawings] dibujos
        [points] puntos entre todos los dibujos
        [labels] caracteres entre todos los dibujos
        [name] caracteres para un título o un autor
        [text] caracteres para el texto de las reglas
        [houses] unidades
        [constraints] pares, sumas y otras restricciones
       *[cases] casos entre todas sus indicaciones
    }

of-puzzle = el sudoku { $fault }, lo que podría ser una regla
of-cell = { $cell } { $fault }
of-key = una regla de `{ $key }` { $fault }
of-drawing = un dibujo de `{ $key }` { $fault }
of-region = la región { $number } { $fault }
of-rule = una regla de tipo `{ $type }` { $fault }
fault-at = en { $place } { $fault }

fault-no-digit = contiene { $quote }, que no es un número de un tablero de { $size }
fault-no-cell = contiene { $quote }, que no es una casilla
fault-no-region = contiene { $quote }, que no es una región
fault-no-object = contiene { $quote } en lugar de un objeto
fault-no-number = tiene el valor { $quote }, que no es un número
fault-value = tiene el valor { $quote }, y no debería tener ninguno
fault-values = tiene `value` en lugar de `values`
fault-key = tiene la clave desconocida { $quote }
fault-off-board = incluye { $place }, que queda fuera de un tablero de { $size }
fault-repeats = permite repetir números
fault-lines = tiene casillas en lugar de líneas
fault-not-between = no está entre dos casillas
fault-not-outside = no apunta desde fuera a un tablero de { $size }
fault-shared = comparte { $cell } con otra
fault-size = tiene { $cells } casillas, no de 1 a { $most }
fault-direction = no puede apuntar en su dirección
fault-empty = no tiene casillas
fault-joins-itself = une una casilla consigo misma
fault-corner = tiene más de cuatro casillas, o más números que casillas
fault-twins = tiene listas de dos longitudes distintas
fault-bulb = necesita un bulbo de una a tres casillas
fault-edge = no empieza en el borde del tablero

remark = línea { $line }: { $remark }
two-remarks = { $one }; además, { $other }
remark-names-variant = el texto anterior a este sudoku menciona una variante, pero aquí solo se aplican las reglas clásicas
remark-single-digits =
    cada número suelto de esta cuadrícula de notas se leyó como inicial, aunque algunos pueden ser del jugador o candidatos únicos
remark-solution-of-bad = se omitió una cuadrícula, tomada por la solución o una posición del sudoku no válido que tiene al lado
remark-long-list = en una lista tan larga solo se leen los números iniciales, no la posición
remark-full-beside = esta cuadrícula está llena y puede ser una solución, ya que { $fault }
remark-full = esta cuadrícula está llena: es una solución, y no se encontró ningún sudoku con ella
remark-late-map =
    estas regiones llegaron cuando sus números iniciales ya se habían leído como un sudoku clásico, así que se responde a ambos:
    escribe las dos partes en una sola línea
remark-position = la cuadrícula siguiente, que solo añade números, se tomó como la posición de un jugador
remark-mask = la máscara de esta cuadrícula no dice qué casillas son iniciales, así que se tomó el grupo más pequeño que da solución única
remark-short-row = una fila tiene menos de 9 campos: los que faltan se leyeron como casillas vacías al final
remark-spaces = cada espacio se leyó como una casilla vacía
remark-joined = se unieron 81 casillas que no están dispuestas en filas de nueve
remark-deleted = se omitieron los candidatos eliminados, porque no todos constan de número, fila y columna
remark-full-stop = el último punto se tomó como punto final
remark-last-dot = el último punto se tomó como una casilla: si es un punto final, falta una casilla
remark-tall-boxes = se supuso que las cajas tienen { $height } filas de alto, ya que con cajas anchas no hay solución única
remark-drawings = este sudoku tiene dibujos que ninguna regla conocida explica, así que puede que alguna regla solo figure en su texto
remark-no-givens = ningún número está marcado como `given`, así que todos se omitieron como números de un jugador
remark-loose-arrow = la línea de una flecha empieza en { $cell }, fuera de su círculo, y la primera casilla de una línea no cuenta

rule-in-words =
    alguna regla de este sudoku solo figura en su texto: { $sign ->
        [none] las reglas conocidas no dejan ninguna solución
        [many] las reglas conocidas dejan más de una solución
        [differs] las reglas conocidas dan una solución distinta de la que trae el sudoku
        [breaks] la solución que trae el sudoku incumple las reglas conocidas
       *[stated] así lo dice el sudoku
    }
