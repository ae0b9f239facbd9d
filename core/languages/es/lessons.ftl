chapter-basics = Primeros pasos
chapter-intersections = Cruces de cajas y líneas
chapter-sets = Pares y tríos
chapter-patterns = Patrones clásicos
chapter-advanced = Patrones más grandes
chapter-chains = Cadenas y más allá
chapter-variants = Otros tipos de sudoku

lesson-how-to-play-title = Cómo se juega
lesson-how-to-play-summary = Una regla, y tu primer número.
lesson-how-to-play-idea =
    Rellena cada casilla vacía con un número del 1 al 9, de modo que cada fila, cada columna y cada caja de 3×3 tenga
    todos los números exactamente una vez. A las filas, columnas y cajas se las llama unidades. No hay que hacer cuentas, y
    un sudoku tiene una sola solución, así que nunca hace falta adivinar.

    Los números en negrita son los iniciales. Para poner uno tuyo, selecciona una casilla vacía y pulsa un número en el
    panel o en el teclado. Si pulsas otra vez el mismo número, se borra, y «Deshacer» anula cualquier jugada.

    Si te atascas, «Pista» te dice dónde mirar y, si se lo pides, te explica el paso. Cuenta las filas desde arriba y las
    columnas desde la izquierda: f4c2 es la casilla de la fila 4 y la columna 2. Las cajas se numeran en orden de lectura.
lesson-how-to-play-tip = Empieza por donde el tablero esté más lleno. Pon un número solo cuando sepas decir por qué debe ir ahí.

lesson-full-house-title = Última casilla libre
lesson-full-house-summary = A una fila, columna o caja le queda una casilla vacía.
lesson-full-house-idea =
    Cada unidad necesita todos los números del 1 al 9. Cuando ocho de sus casillas están llenas, falta un número y queda
    una casilla vacía, así que ese número va ahí.
lesson-full-house-tip =
    Cuenta del 1 al 9 hasta dar con el número que falta. Cada vez que pongas un número, mira su fila, su columna y su caja:
    puede que a alguna ya solo le quede un hueco.

lesson-hidden-single-title = Único oculto
lesson-hidden-single-summary = A un número le queda un solo lugar en una unidad.
lesson-hidden-single-idea =
    Dos casillas se ven cuando comparten fila, columna o caja. Un número nunca puede ir en una casilla que ya ve ese mismo
    número.

    Elige una unidad y un número que le falte. Descarta todas sus casillas vacías que vean ese número. Si solo queda una,
    el número va ahí, aunque parezca que en esa casilla también caben otros.
lesson-hidden-single-tip =
    Elige un número que aparezca muchas veces en el tablero. Sigue la fila y la columna de cada uno hasta las cajas donde
    falta. Cuando las cajas no den más de sí, prueba con las filas y columnas más llenas.

lesson-naked-single-title = Único desnudo
lesson-naked-single-summary = A una casilla le queda un solo número.
lesson-naked-single-idea =
    Con el único oculto te preguntas dónde puede ir un número. Con el único desnudo, qué puede ir en una casilla.

    Recorre la fila, la columna y la caja de una casilla vacía. Si ve ocho números distintos, el noveno es el único que
    admite.
lesson-naked-single-tip =
    Prueba con las casillas donde se cruzan una fila y una columna bastante llenas. Mira qué le falta a la unidad más llena
    y comprueba solo esos números en las otras dos unidades de la casilla.

lesson-notes-title = Notas y candidatos
lesson-notes-summary = Anota lo que aún puede ir en cada casilla.
lesson-notes-idea =
    Los candidatos de una casilla son los números que todavía podría tener. Al principio, son todos los que no ve. Las
    notas, o marcas a lápiz, son los números pequeños con los que llevas la cuenta.

    Activa «Notas» y el panel escribirá notas. Entre las herramientas, «Anotar todo» escribe todos los candidatos por ti, y
    «Candidatos» los muestra y los mantiene al día.

    Con todos los candidatos a la vista, un único desnudo es una casilla que solo tiene uno, y un único oculto es un
    candidato que aparece una sola vez en una unidad. A partir de aquí, casi todas las técnicas se limitan a eliminar
    candidatos hasta que aparece un único.
lesson-notes-tip =
    Busca primero los únicos, y tendrás menos que escribir. Después anota los números que solo tengan dos lugares en una
    caja, y completa el resto cuando eso ya no baste.

lesson-pointing-title = Apuntadores
lesson-pointing-summary = Una caja limita un número a una fila o columna.
lesson-pointing-idea =
    Una línea es una fila o una columna. A veces, todos los lugares de un número en una caja están en la misma línea. Vaya
    en el que vaya, esa línea recibe el número dentro de la caja, así que puedes eliminarlo del resto de la línea.

    Cuando esto deja enseguida un único oculto, las pistas lo llaman apuntadores directos, y no necesitas notas. En otros
    tipos de sudoku, la misma idea se llama vecinas comunes: una casilla que ve todos los lugares de un número en una unidad
    no puede tenerlo.
lesson-pointing-tip =
    Mientras buscas únicos ocultos en una caja, fíjate en si a un número le quedan dos o tres lugares en línea. Descartan el
    resto de esa línea igual que un número ya colocado.

lesson-claiming-title = Reducción línea-caja
lesson-claiming-summary = Una fila o columna limita un número a una caja.
lesson-claiming-idea =
    Es la idea de los apuntadores, pero al revés. A veces, todos los lugares de un número en una línea están en la misma
    caja. La línea necesita ese número, así que la caja lo recibe en esa línea y puedes eliminarlo de las demás casillas de
    la caja.

    Cuando esto deja enseguida un único oculto, las pistas lo llaman reducción línea-caja directa.
lesson-claiming-tip =
    Sigue un número por cada fila y luego por cada columna. Detente donde todos sus candidatos caigan en una caja, y mira si
    esa caja tiene más.

lesson-naked-pair-title = Par desnudo
lesson-naked-pair-summary = Dos casillas de una unidad tienen los mismos dos candidatos.
lesson-naked-pair-idea =
    Dos casillas de una unidad tienen los mismos dos candidatos y ninguno más. Una se quedará con un número y la otra con el
    otro, aunque todavía no sepas cuál va en cuál.

    Los dos números quedan así reservados, y puedes eliminarlos de las demás casillas de esa unidad. Si las dos casillas
    comparten caja además de línea, esto vale para ambas unidades.
lesson-naked-pair-tip = Siempre que una casilla tenga solo dos candidatos, busca su gemela en su fila, su columna y su caja.

lesson-hidden-pair-title = Par oculto
lesson-hidden-pair-summary = Dos números tienen los mismos dos lugares en una unidad.
lesson-hidden-pair-idea =
    Dos números solo pueden ir en las mismas dos casillas de una unidad. La unidad necesita ambos, así que entre los dos
    ocupan esas casillas. No queda espacio para nada más: elimina de ellas todos los demás candidatos.

    Cuando esto deja a otro número un solo lugar en la unidad, las pistas lo llaman par oculto directo.
lesson-hidden-pair-tip =
    En una unidad, busca los números que tengan exactamente dos lugares y compara esos lugares. Dos números que están ambos
    en la misma fila y en la misma columna, fuera de una caja, suelen dejar un par oculto dentro de ella.

lesson-naked-triple-title = Trío desnudo
lesson-naked-triple-summary = Tres casillas de una unidad solo reúnen tres candidatos.
lesson-naked-triple-idea =
    Tres casillas de una unidad tienen, entre todas, solo tres candidatos distintos. Necesitan tres números diferentes, así
    que usan los tres, y puedes eliminarlos del resto de la unidad.

    No hace falta que ninguna casilla tenga los tres. Una con 1 y 2, otra con 2 y 3 y otra con 1 y 3 también forman un trío.
lesson-naked-triple-tip =
    Mira solo las casillas con dos o tres candidatos. Toma dos que reúnan tres números y busca en su unidad una tercera que
    no añada ninguno nuevo.

lesson-hidden-triple-title = Trío oculto
lesson-hidden-triple-summary = Tres números se reparten solo tres lugares de una unidad.
lesson-hidden-triple-idea =
    Tres números solo pueden ir en las mismas tres casillas de una unidad. Entre los tres las ocupan, así que puedes
    eliminar de ellas todos los demás candidatos. No hace falta que cada número sea candidato en las tres casillas.

    Cuando esto deja a otro número un solo lugar en la unidad, las pistas lo llaman trío oculto directo.
lesson-hidden-triple-tip =
    Elige una unidad con muchas casillas vacías y anota los números que tengan allí dos o tres lugares. Busca tres cuyos
    lugares abarquen solo tres casillas.

lesson-x-wing-title = X-Wing
lesson-x-wing-summary = Dos filas limitan un número a las mismas dos columnas.
lesson-x-wing-idea =
    Un número tiene solo dos lugares en cada una de dos filas, y esos lugares están en las mismas dos columnas. Las cuatro
    casillas son las esquinas de un rectángulo.

    Cada fila necesita el número, y no pueden tenerlo las dos en la misma columna. Así que ocupa dos esquinas opuestas, una
    en cada columna, y puedes eliminarlo de las demás casillas de esas columnas. También funciona intercambiando filas y
    columnas.
lesson-x-wing-tip =
    Resalta los candidatos de un número. Busca las filas donde tenga exactamente dos lugares y mira si dos de ellas quedan
    alineadas. Luego prueba con las columnas.

lesson-skyscraper-title = Rascacielos
lesson-skyscraper-summary = Como un X-Wing, pero con una esquina desalineada.
lesson-skyscraper-idea =
    Cuando un número solo tiene dos lugares en una unidad, estos forman un enlace fuerte: si no va en uno, tiene que ir en
    el otro.

    Un rascacielos son dos enlaces fuertes de un mismo número, en dos columnas o en dos filas. Un extremo de cada uno, su
    base, está en la misma línea transversal. Los otros dos extremos son las cimas.

    Si el número no va en una cima, va en su base. Entonces no va en la otra base, así que va en la otra cima. Al menos una
    cima tiene el número, de modo que elimínalo de todas las casillas que vean ambas cimas.
lesson-skyscraper-tip =
    Busca como si fuera un X-Wing y quédate con los que fallan por poco: dos líneas cuyos lugares coinciden solo en un
    extremo. Los candidatos que se eliminan están en las cajas de las dos cimas.

lesson-two-string-kite-title = Cometa de dos cuerdas
lesson-two-string-kite-summary = Los enlaces fuertes de una fila y una columna se juntan en una caja.
lesson-two-string-kite-idea =
    Un número tiene un enlace fuerte en una fila y otro en una columna: las dos cuerdas. Un extremo de cada una está en la
    misma caja, en casillas distintas. La caja solo puede tener el número una vez, así que al menos uno de los extremos
    lejanos lo tiene. Elimina el número de la casilla que ve ambos extremos lejanos.

    Dos enlaces fuertes cualesquiera de un número funcionan así si un extremo de uno ve un extremo del otro. Cuando no son
    un rascacielos ni una cometa, se llaman Turbot Fish. En la versión con grupos, un extremo son dos o tres casillas que
    comparten caja y línea.
lesson-two-string-kite-tip =
    Resalta un número y busca una fila y una columna que tengan dos lugares para él cada una. Si ambas tienen un extremo en
    la misma caja, mira dónde se cruza la fila de un extremo lejano con la columna del otro.

lesson-xy-wing-title = XY-Wing
lesson-xy-wing-summary = Valga lo que valga una casilla, fuerza el mismo número cerca.
lesson-xy-wing-idea =
    Tres casillas tienen dos candidatos cada una. La central, el pivote, es X o Y, donde las letras representan números
    cualesquiera. Ve a las otras dos, las pinzas: una es X o Z, y la otra, Y o Z.

    Si el pivote es X, la primera pinza es Z. Si es Y, lo es la segunda. En ambos casos, al menos una pinza es Z, así que
    elimina Z de todas las casillas que vean ambas pinzas.
lesson-xy-wing-tip =
    Resalta las casillas con dos candidatos. Prueba cada una como pivote: entre las casillas que ve, necesitas dos que
    compartan con ella un número distinto cada una y que tengan el mismo tercer número.

lesson-unique-rectangle-title = Rectángulo único
lesson-unique-rectangle-summary = Evita cuatro casillas que podrían intercambiar dos números.
lesson-unique-rectangle-idea =
    Toma cuatro casillas vacías en dos filas, dos columnas y solo dos cajas. Si acabaran conteniendo solo dos números,
    podrías intercambiarlos y obtener una segunda solución. Un sudoku solo tiene una, así que alguna esquina debe llevar
    otro número.

    En el tipo 1, tres esquinas tienen solo los mismos dos candidatos, así que la cuarta no puede ser ninguno de ellos. En
    los tipos 2 y 5, las esquinas reúnen un solo número extra, que se elimina de toda casilla que vea todos sus lugares en
    el rectángulo. En el tipo 3, los números extra de dos esquinas actúan como una casilla de un par o trío desnudo. En los
    tipos 4 y 6, los enlaces fuertes de uno de los dos números muestran qué candidatos forzarían el intercambio.

    Un bucle único es la misma idea con seis casillas o más. Ninguno de los dos es fiable en un tipo de sudoku con más
    reglas, que podrían impedir el intercambio.
lesson-unique-rectangle-tip =
    Parte de un par desnudo en una línea. Busca en las dos líneas transversales otras dos casillas que tengan sus dos
    números, y comprueba que las cuatro estén en solo dos cajas.

lesson-bivalue-universal-grave-title = Tumba bivalor universal
lesson-bivalue-universal-grave-summary = Todas las casillas vacías tienen dos candidatos, menos una.
lesson-bivalue-universal-grave-idea =
    Una casilla bivalor es la que tiene dos candidatos. Imagina que todas las casillas vacías son bivalor y que cada
    candidato aparece exactamente dos veces en cada una de sus unidades. Un tablero así, la tumba o BUG, nunca tiene
    solución única, de modo que tu sudoku no puede acabar en él.

    Si lo único que separa al tablero de la tumba es una casilla con tres candidatos, esa casilla debe llevar su número
    extra: el que aparece tres veces en sus unidades. Si varias casillas tienen números extra, al menos uno es verdadero, y
    puedes eliminar lo que todos ellos descartarían.
lesson-bivalue-universal-grave-tip =
    Hacia el final de un sudoku, resalta las casillas con dos candidatos. Si solo queda una casilla vacía sin resaltar,
    cuenta cuántas veces aparece cada uno de sus candidatos en su fila.

lesson-remote-pair-title = Par remoto
lesson-remote-pair-summary = Los mismos dos números se alternan por un camino de casillas.
lesson-remote-pair-idea =
    Varias casillas tienen los mismos dos candidatos y ninguno más, y cada una ve a la siguiente. Si la primera lleva un
    número, la segunda lleva el otro, la tercera vuelve a llevar el primero, y así sucesivamente.

    En un camino de cuatro casillas, o de cualquier cantidad par mayor, los dos extremos llevan números distintos. Actúan
    como un par desnudo a distancia: elimina los dos números de todas las casillas que vean ambos extremos.
lesson-remote-pair-tip =
    Cuando el mismo par aparezca cuatro veces o más, ve de una casilla a la siguiente contando impar, par, impar, par. Busca
    una casilla que vea a una impar y a una par.

lesson-w-wing-title = W-Wing
lesson-w-wing-summary = Un enlace fuerte une dos casillas con el mismo par.
lesson-w-wing-idea =
    Dos casillas que no se ven tienen solo los candidatos X e Y. En otra parte, X tiene un enlace fuerte. Uno de sus
    extremos ve a la primera casilla, y el otro, a la segunda.

    Supón que la primera casilla no es Y, así que es X. Entonces el extremo al que ve no es X, y el otro tiene que serlo. Eso
    quita X de la segunda casilla, que se queda con Y. Por tanto, al menos una de las dos es Y, y puedes eliminar Y de todas
    las casillas que vean a ambas.
lesson-w-wing-tip =
    Busca dos casillas con el mismo par y comprueba que alguna que vea a ambas tenga uno de sus números. Luego resalta el
    otro número y busca un enlace fuerte cuyos extremos vean a una casilla cada uno.

lesson-xyz-wing-title = XYZ-Wing
lesson-xyz-wing-summary = Un XY-Wing cuyo pivote también tiene el tercer número.
lesson-xyz-wing-idea =
    El pivote tiene tres candidatos: X, Y y Z. Ve una pinza que es X o Z, y otra que es Y o Z.

    Si el pivote es X o Y, una de las pinzas es Z. Si no, el propio pivote es Z. Por tanto, una de las tres casillas es Z, y
    puedes eliminar Z de todas las casillas que vean a las tres.
lesson-xyz-wing-tip =
    Parte de una casilla con tres candidatos. Necesitas una pinza en su caja y la otra fuera de la caja, en su fila o su
    columna. Solo pueden perder Z las otras dos casillas que están a la vez en esa caja y en esa línea.

lesson-swordfish-title = Swordfish
lesson-swordfish-summary = Tres filas limitan un número a las mismas tres columnas.
lesson-swordfish-idea =
    En tres filas, todos los lugares de un número están en las mismas tres columnas. Cada fila necesita el número en una
    columna distinta, así que entre todas cubren las tres. Elimina el número de las demás casillas de esas columnas.

    Una fila puede tener dos de los tres lugares o los tres, y las filas y las columnas pueden intercambiar sus papeles. Estos
    patrones se llaman peces: un X-Wing tiene dos líneas; un Swordfish, tres, y un Jellyfish, cuatro.
lesson-swordfish-tip =
    Resalta un número y, en cada fila donde tenga dos o tres lugares, anota sus columnas. Busca tres filas que solo reúnan
    tres columnas, como harías con un trío desnudo.

lesson-naked-quad-title = Cuartetos desnudos y ocultos
lesson-naked-quad-summary = Cuatro casillas y cuatro números que van juntos.
lesson-naked-quad-idea =
    En un cuarteto desnudo, cuatro casillas de una unidad solo reúnen cuatro candidatos. Usan todos esos números, así que
    puedes eliminarlos del resto de la unidad.

    En un cuarteto oculto, cuatro números se reparten solo cuatro lugares de una unidad. Ocupan esas casillas, así que puedes
    eliminar de ellas todos los demás candidatos.
lesson-naked-quad-tip =
    Prueba solo en unidades con ocho o nueve casillas vacías. Con menos, las casillas restantes forman un único, un par o un
    trío que elimina los mismos candidatos.

lesson-finned-x-wing-title = Peces con aleta
lesson-finned-x-wing-summary = Un pez con candidatos de más en una caja.
lesson-finned-x-wing-idea =
    Un X-Wing con aleta sería un X-Wing si no fuera porque una de sus dos líneas tiene uno o dos lugares de más para el
    número, en la caja de una esquina. Esos lugares son la aleta.

    O la aleta tiene el número, o no lo tiene y el X-Wing se cumple. Así que un candidato se elimina si ambos casos lo
    descartan: el X-Wing lo eliminaría y, además, ve toda la aleta.

    Funciona incluso cuando a la esquina junto a la aleta le falta el candidato, lo que se llama sashimi. Un Swordfish con
    aleta y un Jellyfish con aleta son lo mismo con tres y con cuatro líneas.
lesson-finned-x-wing-tip =
    Cuando un candidato suelto te estropee un pez, mira si comparte caja con una esquina. Todo lo que puedes eliminar está en
    esa caja.

lesson-empty-rectangle-title = Rectángulo vacío
lesson-empty-rectangle-summary = Una caja hace que un enlace fuerte doble la esquina.
lesson-empty-rectangle-idea =
    Todos los lugares de un número en una caja están en una fila y una columna, en forma de cruz, de L o de T. Las cuatro
    casillas que quedan fuera de esas líneas son el rectángulo vacío. La caja debe tener el número en esa fila o en esa
    columna.

    Toma ahora un enlace fuerte fuera de la caja, con su extremo cercano en una de esas dos líneas. Si el número no va en el
    extremo lejano, va en el cercano, y la caja debe tenerlo en la otra línea. Así que elimina el número de la casilla de esa
    otra línea que ve al extremo lejano, fuera de la caja.
lesson-empty-rectangle-tip =
    Resalta un número y busca una caja cuyos candidatos quepan en una fila y una columna. Sigue cada una de esas líneas fuera
    de la caja hasta dar con el extremo de un enlace fuerte.

lesson-simple-colouring-title = Coloreado simple
lesson-simple-colouring-summary = Pinta de dos colores los enlaces fuertes de un número.
lesson-simple-colouring-idea =
    Elige un número y da colores distintos a los dos extremos de uno de sus enlaces fuertes. Sigue por todos los enlaces
    fuertes que toquen una casilla coloreada, cambiando siempre de color. Ahora todas las casillas de un color tienen el
    número, y ninguna del otro lo tiene.

    Una casilla que ve ambos colores no puede tener el número. Y si dos casillas del mismo color se ven, ese color es el
    falso: elimina el número de todas sus casillas.
lesson-simple-colouring-tip =
    Elige un número que tenga exactamente dos lugares en muchas unidades y usa los colores del juego. Avanza solo por enlaces
    fuertes: una unidad con tres lugares no transmite el color.

lesson-hidden-rectangle-title = Rectángulo oculto
lesson-hidden-rectangle-summary = Un rectángulo único bajo muchos otros candidatos.
lesson-hidden-rectangle-idea =
    Cuatro casillas en dos filas, dos columnas y dos cajas tienen los candidatos X e Y, y una esquina no tiene ninguno más.
    Mira la esquina opuesta. Supón que ni su fila ni su columna tienen lugar para X fuera del rectángulo.

    Si esa esquina fuera Y, las dos contiguas serían X, y la primera sería Y. Esos cuatro números podrían intercambiarse y
    dar una segunda solución, así que elimina Y de esa esquina opuesta. Esto vale aunque una esquina contigua ya haya perdido
    su Y.

    Un rectángulo evitable tiene esquinas que ya has rellenado. Mientras ninguna sea un número inicial, aún podrían
    intercambiarse, así que las demás no deben completar el patrón.
lesson-hidden-rectangle-tip =
    Parte de una casilla con dos candidatos y busca un rectángulo que tenga ambos en todas sus esquinas. Desde la esquina
    opuesta, busca dos enlaces fuertes del mismo número.

lesson-x-chain-title = Cadena X
lesson-x-chain-summary = Sigue un número alternando enlaces fuertes y débiles.
lesson-x-chain-idea =
    Un enlace fuerte dice: si este candidato es falso, aquel es verdadero. Un enlace débil dice: si este es verdadero, aquel
    es falso. Entre dos lugares de un número que se ven hay siempre un enlace débil.

    Una cadena X sigue un número alternando enlaces fuertes y débiles, con uno fuerte en cada extremo. Si el número no va en
    su primera casilla, va en la última. Así que elimínalo de todas las casillas que vean ambos extremos. Un rascacielos es
    una cadena X de tres enlaces.

    Si los extremos se ven, la cadena se cierra en un ciclo X. Entonces cada enlace débil tiene el número en uno de sus
    extremos, y cualquier otra casilla que vea a ambos lo pierde.
lesson-x-chain-tip =
    Resalta un número y busca primero todos sus enlaces fuertes. Luego une aquellos cuyos extremos se vean. Un enlace fuerte
    puede servir de débil, pero nunca al revés.

lesson-xy-chain-title = Cadena XY
lesson-xy-chain-summary = Las casillas con dos candidatos caen como fichas de dominó.
lesson-xy-chain-idea =
    Una casilla con dos candidatos lleva dentro un enlace fuerte: si no es uno, es el otro. Una cadena XY es un camino de
    casillas así, en el que cada una ve a la siguiente y comparte un número con ella.

    Supón que la primera casilla no es Z. Toma su otro número, que fuerza la casilla siguiente, y así sucesivamente. Si eso
    hace que la última sea Z, uno u otro extremo es Z. Elimina Z de todas las casillas que vean ambos extremos.

    Si los extremos se ven, la cadena se cierra en un ciclo XY. Entonces el número que une cada dos casillas seguidas está en
    una de ellas, y cualquier otra casilla que vea a ambas lo pierde.
lesson-xy-chain-tip =
    Resalta las casillas con dos candidatos. Empieza en una y sigue lo que fuerza hasta llegar al número que descartaste al
    principio.

lesson-wxyz-wing-title = WXYZ-Wing
lesson-wxyz-wing-summary = Un wing de cuatro casillas y cuatro números.
lesson-wxyz-wing-idea =
    Tres casillas de una unidad reúnen cuatro candidatos. Si perdieran cualquiera de esos números, serían un trío desnudo y
    necesitarían los otros tres.

    Una cuarta casilla tiene solo dos de los números, X y Z, y ve todas las X de las tres casillas. O es Z, o es X y las tres
    casillas necesitan Z. Elimina Z de todas las casillas que vean todos los lugares de Z en las cuatro.

    Un VWXYZ-Wing es lo mismo con cinco casillas y cinco números, y un UVWXYZ-Wing, con seis.
lesson-wxyz-wing-tip =
    Cuando a tres casillas les sobre un número para ser un trío desnudo, busca a su alrededor una casilla con solo dos
    candidatos, ambos entre esos cuatro números.

lesson-sue-de-coq-title = Sue de Coq
lesson-sue-de-coq-summary = Una caja y una línea se reparten los números de su cruce.
lesson-sue-de-coq-idea =
    Donde una caja cruza una línea, toma dos o tres casillas que reúnan al menos dos candidatos más que casillas. Añade una o
    más casillas del resto de la línea, y una o más del resto de la caja. Las de la línea no deben tener ningún número en
    común con las de la caja.

    Si así hay tantas casillas como números, se usan todos, porque ninguno puede aparecer dos veces en ellas. Elimina del
    resto de la línea los números de las casillas de la línea, y del resto de la caja, los de las casillas de la caja. Un
    número que solo esté en el cruce se elimina de ambas.
lesson-sue-de-coq-tip =
    Busca una casilla con dos candidatos en una línea, y otra con dos distintos en una caja que esa línea cruce. Mira si el
    cruce se compone sobre todo de esos cuatro números. Si le sobra un número, añade una casilla que lo tenga.

lesson-als-xz-title = Conjuntos casi bloqueados
lesson-als-xz-summary = Grupos de casillas con un número de más trabajan juntos.
lesson-als-xz-idea =
    Un conjunto casi bloqueado, o ALS, son unas casillas de una unidad que reúnen un candidato más que casillas. Si pierde un
    número, necesita todos los demás. El más pequeño es una casilla con dos candidatos.

    En un ALS-XZ, dos de estos conjuntos tienen X y Z, y cada X de uno ve todas las X del otro. Como mucho uno puede tener X,
    así que al menos uno necesita Z. Elimina Z de todas las casillas que vean todos los lugares de Z en ambos.

    Un ALS-XY-Wing es un XY-Wing con un conjunto en lugar de cada casilla. La exclusión de par alineado y la exclusión de
    trío alineado lo abordan desde el otro lado: enumera las formas de rellenar dos o tres casillas, descarta las que dejarían
    otra casilla sin candidatos y elimina todo candidato que no se use en ninguna de las restantes.
lesson-als-xz-tip =
    Empieza por conjuntos pequeños en dos unidades que se crucen. Busca primero X: sus lugares en ambos conjuntos deben estar
    todos en una misma unidad. Luego prueba como Z cada uno de los demás números que compartan.

lesson-alternating-chain-title = Cadenas alternas
lesson-alternating-chain-summary = Combina todo tipo de enlaces en una cadena.
lesson-alternating-chain-idea =
    Una cadena de inferencia alterna, o AIC, usa por turnos enlaces fuertes y débiles, y puede cambiar de número por el camino.
    Un enlace fuerte une los dos únicos lugares de un número en una unidad, o los dos únicos candidatos de una casilla. Un
    enlace débil une dos candidatos que no pueden ser verdaderos a la vez: un mismo número en casillas que se ven, o dos
    números en una misma casilla.

    Con un enlace fuerte en cada extremo, al menos un extremo es verdadero. Elimina todo candidato que tenga un enlace débil
    con ambos extremos.

    Si entre los extremos hay un enlace débil, la cadena es un bucle continuo. Entonces cada uno de sus enlaces débiles tiene
    un extremo verdadero, y puede eliminar candidatos de la misma manera.
lesson-alternating-chain-tip =
    Supón que un candidato con un enlace fuerte es falso y síguelo: falso, verdadero, falso, verdadero. En cada verdadero,
    pregúntate si él y tu candidato inicial descartan algo en común.

lesson-cell-forcing-chain-title = Cadenas forzadas
lesson-cell-forcing-chain-summary = Prueba todos los casos y quédate con aquello en lo que coinciden.
lesson-cell-forcing-chain-idea =
    Uno de los candidatos de una casilla tiene que ser verdadero. Supón cada uno por turno y sigue lo que fuerza. Lo que se
    deduzca en todos los casos es seguro: eso es una cadena forzada por casilla. Una cadena forzada por unidad hace lo mismo
    con los lugares de un número en una unidad.

    Una suposición también puede refutarse a sí misma. Nishio supone un candidato y sigue solo ese número, hasta que alguna
    unidad se queda sin lugar para él. Una cadena forzada dinámica sigue todos los números y aprovecha todo lo que ha
    descubierto por el camino.

    Unos pocos sudokus se resisten incluso a esto. Entonces la pista encuentra un número mediante una búsqueda, es decir, por
    ensayo y error, y te lo dice.
lesson-cell-forcing-chain-tip =
    Déjalo como último recurso. Elige una casilla con pocos candidatos, cada uno de los cuales fuerce algo enseguida, y da a
    cada caso su propio color.

lesson-killer-title = Killer
lesson-killer-summary = Cada jaula punteada debe dar su suma.
lesson-killer-idea =
    Se aplican las reglas habituales, y el tablero se divide en jaulas punteadas. Los números de una jaula suman la cantidad
    que figura en su esquina, y ninguno se repite dentro de ella.

    Una suma muy baja o muy alta tiene pocas combinaciones. Dos casillas que suman 3 son 1 y 2, y dos que suman 17 son 8 y 9.
    Tres casillas que suman 7 son 1, 2 y 4. La casilla restante de una jaula se obtiene con una resta.

    Un número que está en todas las combinaciones de una jaula es un número obligado, y tiene que ir en ella. Y un candidato se
    elimina si los candidatos de las demás casillas no pueden completar con él la suma exacta.

    Cada unidad de un tablero de 9×9 suma 45. Si unas jaulas enteras cubren toda una unidad menos una casilla, esa casilla es la
    diferencia. Si cubren la unidad y una casilla más, esa casilla es el exceso. Se llaman casillas interiores y exteriores
    (en inglés, innies y outies).
lesson-killer-tip =
    Empieza por las jaulas más pequeñas y las sumas más extremas. Selecciona una jaula y el juego te mostrará sus combinaciones.

lesson-jigsaw-title = Irregular
lesson-jigsaw-summary = Regiones irregulares en lugar de cajas.
lesson-jigsaw-idea =
    Cada fila, cada columna y cada región de borde grueso tiene todos los números una vez. No hay cajas. Las regiones son
    unidades, así que los únicos, los apuntadores y los pares funcionan en ellas como siempre.

    Compara unas cuantas filas, o columnas, contiguas con la misma cantidad de regiones que casi las cubran. Unas y otras
    contienen los mismos números. Por tanto, las casillas de las regiones que sobresalen contienen los mismos números que las
    casillas de las filas que quedan sin cubrir. Se llaman sobrantes.
lesson-jigsaw-tip =
    Busca una región que esté casi toda en una misma línea. Un número en otra parte de esa línea descarta de golpe casi toda la
    región.

lesson-diagonal-title = Diagonal
lesson-diagonal-summary = Las dos diagonales principales tienen cada número una vez.
lesson-diagonal-idea =
    Se aplican las reglas habituales, y cada una de las dos diagonales marcadas también tiene todos los números una vez.

    Una diagonal es una unidad más. Un número en ella descarta el resto de la diagonal, y un número al que le queda un solo
    lugar en ella es un único oculto. En un tablero de 9×9, la casilla central está en ambas diagonales, así que ve más casillas
    que ninguna otra.
lesson-diagonal-tip =
    Empieza por la caja central y las de las esquinas. Si todos los lugares de un número en una caja están en una diagonal,
    actúan como apuntadores a lo largo de ella.

lesson-windoku-title = Windoku
lesson-windoku-summary = Cuatro ventanas sombreadas hacen de cajas extra.
lesson-windoku-idea =
    Se aplican las reglas habituales, y cada una de las cuatro ventanas sombreadas de 3×3 también tiene todos los números una
    vez.

    Una ventana es una unidad más, que las pistas llaman región extra, y se superpone a cuatro cajas. Busca en ella únicos
    ocultos igual que en una caja. Un número en una ventana también descarta las casillas de la ventana en las otras tres cajas.
lesson-windoku-tip =
    Con cada número, repasa las cuatro ventanas después de las nueve cajas. Una casilla de una ventana ve más que las otras, así
    que comprueba también si es un único desnudo.

lesson-anti-knight-title = Anticaballo
lesson-anti-knight-summary = Dos números iguales nunca están a un salto de caballo.
lesson-anti-knight-idea =
    Se aplican las reglas habituales, y dos casillas separadas por un salto de caballo de ajedrez no pueden tener el mismo
    número. El caballo avanza dos casillas por una fila o una columna, y luego una hacia un lado.

    Así, una casilla ve hasta ocho casillas a salto de caballo, y no hay nada dibujado que te lo recuerde. Cuando a un número le
    queden dos o tres lugares en una unidad, comprueba si un salto de caballo desde ese mismo número descarta alguno.
lesson-anti-knight-tip =
    Un número en el borde de su caja alcanza la caja de al lado. Después de poner uno, repasa todos sus saltos de caballo.

lesson-odd-even-title = Par e impar
lesson-odd-even-summary = Los círculos son impares, y los cuadrados, pares.
lesson-odd-even-idea =
    Se aplican las reglas habituales. Un círculo gris marca una casilla con número impar, y un cuadrado gris, una con número
    par. Una casilla sin marca puede tener cualquiera.

    Cuando busques el lugar de un impar, sáltate los cuadrados, y con un par, los círculos. Un cuadrado solo puede ser 2, 4, 6 u
    8, así que, si ve tres de ellos, es un único desnudo.
lesson-odd-even-tip =
    Empieza por los cuadrados, porque hay menos números pares. Cuando los cuatro pares de una unidad estén colocados o reservados
    para sus cuadrados, todas sus demás casillas serán impares.

lesson-thermo-title = Termo
lesson-thermo-summary = Los números suben desde el bulbo de cada termómetro.
lesson-thermo-idea =
    Se aplican las reglas habituales. A lo largo de un termómetro, cada número es mayor que el anterior, empezando por el bulbo
    redondo. No tienen por qué subir de uno en uno.

    Cuenta hacia arriba desde el bulbo para saber el mínimo de cada casilla, y hacia abajo desde la punta para saber el máximo.
    En un termómetro de siete casillas, el bulbo es como máximo 3, y la punta, como mínimo 7. Un número intermedio acota ambos
    lados: entre un 4 y un 6 solo puede haber un 5.
lesson-thermo-tip =
    Empieza por los termómetros más largos. Pregúntate dónde pueden ir el 1 y el 9 de una unidad: en un termómetro, el 1 solo
    cabe en el bulbo, y el 9, solo en la punta.

lesson-arrow-title = Flechas
lesson-arrow-summary = Los números de una flecha suman el de su círculo.
lesson-arrow-idea =
    Se aplican las reglas habituales. Los números a lo largo de una flecha suman el número de su círculo. Pueden repetirse si sus
    casillas no se ven.

    Fíjate en el rango de la suma. El círculo es como máximo 9, lo que obliga a que los números de la flecha sean bajos. Tres
    casillas que se ven entre sí suman al menos 1 + 2 + 3, así que su círculo es 6 o más, y ninguna de ellas pasa de 6. Cuando
    entre una flecha y su círculo solo quede una casilla vacía, suma o resta para rellenarla.
lesson-arrow-tip =
    Calcula lo mínimo que puede sumar cada flecha. Luego coloca los números altos: una flecha de dos casillas o más no tiene
    ningún 9 en su recorrido, ni un 1 en su círculo.

lesson-kropki-title = Kropki
lesson-kropki-summary = Punto blanco, uno de diferencia; punto negro, el doble.
lesson-kropki-idea =
    Se aplican las reglas habituales. Los números unidos por un punto blanco difieren en 1. De los unidos por un punto negro, uno
    es el doble del otro. En los sudokus creados aquí no se muestran todos los puntos posibles, así que un borde sin punto no te
    dice nada.

    Un punto negro une 1 y 2, 2 y 4, 3 y 6, o 4 y 8, así que nunca toca un 5, un 7 ni un 9. Cada número deja como mucho dos
    parejas posibles al otro lado de un punto. Con un punto blanco, un 1 necesita un 2, y un 9, un 8.
lesson-kropki-tip =
    Empieza por los puntos que tocan un número. Luego busca tres casillas de una unidad unidas por dos puntos negros: son 1, 2 y
    4, o bien 2, 4 y 8.

lesson-xv-title = XV
lesson-xv-summary = Una X suma 10, y una V, 5.
lesson-xv-idea =
    Se aplican las reglas habituales. Los números unidos por una X suman 10, y los unidos por una V suman 5. En los sudokus
    creados aquí se muestran todas las X y las V, así que dos casillas vecinas sin letra entre ellas no suman ni 5 ni 10.

    Una V une 1 y 4, o 2 y 3. Una X une 1 y 9, 2 y 8, 3 y 7, o 4 y 6. Así que un número junto a cualquiera de las dos letras te
    da el otro, y un 5 nunca toca una letra.
lesson-xv-tip =
    Completa primero las parejas de los números iniciales. Luego usa los bordes sin letra: junto a un 3, si no hay letra, no hay
    ni un 2 ni un 7.

lesson-whispers-title = Susurros alemanes
lesson-whispers-summary = Los vecinos en una línea verde difieren al menos en 5.
lesson-whispers-idea =
    Se aplican las reglas habituales. En un tablero de 9×9, dos números seguidos en una línea verde de susurros difieren al menos
    en 5. En un tablero más pequeño la diferencia es menor, y la indican sus reglas.

    Ningún número está tan lejos del 5, así que el 5 nunca va en una línea. Los demás son bajos, del 1 al 4, o altos, del 6 al 9,
    y altos y bajos se alternan a lo largo de la línea. Un 4 solo puede ir junto a un 9, y un 6, solo junto a un 1.
lesson-whispers-tip =
    Un solo número te dice qué casillas de toda su línea son bajas y cuáles altas, así que coloréalas. Un 4 o un 6 no puede ir
    entre dos casillas que se ven.

lesson-renban-title = Renban
lesson-renban-summary = Una línea morada contiene números consecutivos, en cualquier orden.
lesson-renban-idea =
    Se aplican las reglas habituales. Una línea renban, de color morado, contiene números consecutivos en cualquier orden y sin
    repetir ninguno. Una línea de cuatro casillas podría ser 5, 3, 6, 4.

    Un número mantiene cerca a los demás: en una línea de tres casillas, los otros difieren de él en 2 como mucho. Un 1 o un 9
    decide toda la serie. Y si una línea tiene dos números con un salto entre ellos, debe tener todos los intermedios.
lesson-renban-tip =
    Enumera las series posibles de una línea y mira qué números están en todas. Una línea de cinco casillas o más siempre tiene
    un 5.

lesson-sandwich-title = Sándwich
lesson-sandwich-summary = Cada indicación suma los números entre el 1 y el 9.
lesson-sandwich-idea =
    Se aplican las reglas habituales. Un número fuera de la cuadrícula es la suma de los que quedan entre el 1 y el 9 en esa fila
    o columna. El 1 y el 9 son los panes: van en cualquier orden y no se cuentan. En un tablero más pequeño, el número más alto
    hace de 9.

    La suma te dice a qué distancia pueden estar los panes. Con 0 están juntos, y con 2, 3 o 4 hay una casilla entre ellos. Con 35
    están en los dos extremos. Cuando queden pocas formas de cumplir una indicación, enuméralas: un candidato que no esté en
    ninguna se elimina.
lesson-sandwich-tip =
    Busca primero los panes, empezando por las sumas más grandes y por las líneas que ya tengan un 1 o un 9. Colorea las casillas
    que no puedan ser ninguno de los dos.
