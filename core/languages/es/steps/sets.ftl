naked-set-look = En { $house }, busca { $size } casillas que solo reúnan { $size } candidatos.
naked-set = { $cells } solo reúnen los candidatos { $digits }.
naked-set-removing =
    Estas { $size } casillas usarán esos { $size } números, así que ninguna otra casilla { $house-as-de } puede tenerlos:
    elimina { $gone }.
scattered-set-look = Busca { $size } casillas que se vean todas entre sí y solo reúnan { $size } candidatos.
scattered-set-removing =
    Todas se ven entre sí, así que usarán esos { $size } números. Si una casilla ve todos los lugares de un número en
    ellas, no puede tenerlo: elimina { $gone }.

hidden-set-look = Mira dónde pueden ir el { $digits-as-el } en { $house }.
hidden-set = { CAPITAL($house) } necesita el { $digits-as-el }, que solo caben en { $cells }.
hidden-set-fills = Estos { $size } números ocuparán esas { $size } casillas, así que allí no cabe ningún otro.
hidden-set-removing =
    Estos { $size } números ocuparán esas { $size } casillas, así que allí no cabe ningún otro: elimina { $gone }.
