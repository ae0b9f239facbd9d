title = Tipos y tamaños
size = Tamaño
variant = Tipo
change = Cambiar
change-kind = Cambiar el tipo o el tamaño
choose = Elegir { $order }
size-help = Para los niños, lo mejor es empezar con 4×4.
sentence =
    { $variant ->
        [classic] { $size ->
            [5] Coloca los números del 1 al 5 en cada fila y columna.
            [7] Coloca los números del 1 al 7 en cada fila y columna.
           *[other] Coloca los números del 1 al { $size } en cada fila, columna y caja.
        }
        [killer] Los números de una jaula no se repiten y dan la suma indicada.
        [jigsaw] Regiones irregulares sustituyen a las cajas.
        [diagonal] Ningún número se repite en una diagonal marcada.
        [windoku] { $size ->
            [9] Cada ventana sombreada también lleva del 1 al 9.
           *[other] La ventana sombreada también lleva del 1 al { $size }.
        }
        [anti_knight] Dos casillas a un salto de caballo de ajedrez nunca tienen el mismo número.
        [odd_even] En los círculos van impares, y en los cuadrados, pares.
        [thermo] Los números suben por el termómetro desde su bulbo.
        [arrow] Los números de una flecha suman el de su círculo.
        [kropki] Un punto blanco une consecutivos; uno negro, un número y su doble. No se muestran todos los puntos.
        [xv] { $size ->
            [4] Los números unidos por una V suman 5, y los demás vecinos, no.
            [5] Los números unidos por una V suman 5, y los demás vecinos, no.
           *[other] Los números unidos por una X suman 10; por una V, 5. Los demás vecinos, ni 5 ni 10.
        }
        [whispers] Los vecinos en una línea difieren al menos en { $gap }.
        [renban] Cada línea contiene números consecutivos, en cualquier orden.
        [sandwich] El número de fuera es la suma de los que hay entre el 1 y el { $size }.
       *[other] Tiene sus propias reglas, que aparecen con el tablero.
    }
only = Solo { $sizes }
forced = { $kind } solo existe en { $sizes }, así que se ha cambiado a { $instead }.
