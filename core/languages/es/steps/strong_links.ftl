empty-rectangle =
    En { $house }, el { $digit } solo puede ir en { $row } o en { $column }. Sus casillas fuera de esas dos líneas
    son el rectángulo vacío.
strong-link-first =
    Supón que { are-not }. Entonces el { $digit } { $house-as-de } debe ir en { $end }, porque allí no tiene otro lugar.
strong-link-next = Entonces { seen-are-not }, así que el { $digit } { $house-as-de } debe ir en { $end }.
strong-link-closing =
    Entonces { seen-are-not }, como supusimos. Eso cierra un bucle: o todo es así, o todo es al revés.

remote-pair-look = Sigue las casillas cuyos únicos candidatos son { $pair }.
remote-pair = { $cells } solo tienen los candidatos { $pair }.
remote-pair-alternating = Cada una { sees } la siguiente, así que los dos números se van alternando.
remote-pair-ends = La cantidad de casillas es par, así que uno de los extremos, { $ends }, es { $one } y el otro es { $other }.
remote-pair-removing = Ninguna casilla que { may-see } { $ends } a la vez puede tener esos números: elimina { $gone }.
