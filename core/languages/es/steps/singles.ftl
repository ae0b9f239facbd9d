full-house-look = Mira { $house }: le falta muy poco.
full-house =
    { $cell } es la última casilla libre { $house-as-de }, y allí solo falta el { $digit }.
    Por tanto, { $cell } es { $digit }.

hidden-single-look = ¿Dónde puede ir el { $digit } en { $house }?
hidden-single-need = { CAPITAL($house) } necesita { a-digit }.
hidden-single-all-removed = En pasos anteriores se eliminó el { $digit } de sus demás casillas vacías, así que { $cell } es { $digit }.
hidden-single-removed = En pasos anteriores se eliminó el { $digit } de { $cells }.
hidden-single-marked =
    { $mark ->
        [odd] La marca de impar le impide ir en { $cells }.
        [even] La marca de par le impide ir en { $cells }.
       *[other] Las indicaciones le impiden ir en { $cells }.
    }
hidden-single-far = El { $digit } de { $holder } descarta { $cells }, { bond }.
hidden-single-blocked =
    { $blockers-count ->
        [one] El { $digit } de { $blockers } descarta
       *[other] Los { $digit } de { $blockers } descartan
    } { $all ->
        [yes] todas las demás casillas vacías
       *[no] el resto de las casillas vacías
    }, así que { $cell } es { $digit }.

naked-single-look = ¿Qué números caben todavía en { $cell }?
naked-single = En { $cell } solo cabe un número: { $reasons }. Por tanto, { $cell } es { $digit }.
naked-single-left = Eso deja { $digits } para { $cell }, pero { $reasons }. Por tanto, { $cell } es { $digit }.
naked-single-rest = En cuanto a los demás números de { $cell }, { $reasons }. Por tanto, { $cell } es { $digit }.
naked-single-reasons = En cuanto a { $cell }, { $reasons }.
naked-single-also = Además, { $reasons }.
naked-single-marked =
    { $mark ->
        [odd] la casilla está marcada como impar
        [even] la casilla está marcada como par
       *[other] las indicaciones solo le permiten { $digits }
    }
naked-single-seen =
    { $home-kind ->
        [box] en su fila, columna o caja ya { are-there } el { $digits-as-el }
        [region] en su fila, columna o región ya { are-there } el { $digits-as-el }
       *[other] en su fila o columna ya { are-there } el { $digits-as-el }
    }
# Agrees with the $digits that follow it.
are-there =
    { $digits-count ->
        [one] está
       *[other] están
    }
naked-single-far =
    { $digits-count ->
        [one] el { $digits } ya está { bond }
       *[other] el { $digits-as-el } ya están { bond }
    }
naked-single-removed = los pasos anteriores eliminaron el { $digits-as-el }
