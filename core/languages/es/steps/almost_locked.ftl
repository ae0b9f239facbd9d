als-doubly-linked-name = ALS-XZ con doble enlace
als-look = Busca { $count } conjuntos de casillas, cada uno con un candidato más que casillas. Empieza por { $cells }.
als-name =
    { $number ->
        [1] primer conjunto
        [2] segundo conjunto
       *[3] tercer conjunto
    }
als-cell = El { als-name } es una sola casilla, { $cell }, que es { $digits }.
als-set = El { als-name } lo forman { $cells }, en { $house }. En total tienen { $width } candidatos: { $digits }.
als-almost =
    Cada conjunto está casi bloqueado: tiene un candidato más que casillas. Si pierde un número, necesita todos los demás.

als-suppose = Supón que el primer conjunto no tiene el { $digit }: { are-not }.
als-loses = Cada { $digit } del { als-name } { sees } ese { $digit }, así que el conjunto lo pierde: { are-not }.
als-needs =
    { $size ->
        [1] Entonces { $holders } es { $digit }.
       *[other] Entonces ese conjunto necesita todos sus demás números, y su { $digit } debe ir en { $holders }.
    }
als-ends = Por tanto, el primer conjunto o el { als-name } tiene { a-digit }, en { $places }.

als-link = Cada { $digit } del primer conjunto { sees } cada { $digit } del segundo, así que solo uno de los dos puede tenerlo.
als-two-links =
    Ningún conjunto puede perder a la vez el { $links-as-el }, así que cada uno tiene uno y pierde el otro. Entonces ambos
    necesitan todos sus demás números.
als-two-links-shared = Una casilla no puede ser { $links-as-ni } si { sees } todos los lugares de ese número en ambos conjuntos.
als-two-links-others = Una casilla no puede tener otro número de un conjunto si { sees } todos los lugares de ese número en ese conjunto.

sue-de-coq-look =
    Donde { $line } cruza { $region }, busca dos casillas que reúnan cuatro candidatos o más, o tres que reúnan cinco o más.
sue-de-coq = Donde { $line } cruza { $region }, { $cells } solo reúnen los candidatos { $digits }.
sue-de-coq-side =
    { $cells-count ->
        [one] En otra parte { $house-as-de }, { $cells } solo tiene { $digits }.
       *[other] En otra parte { $house-as-de }, { $cells } solo reúnen { $digits }.
    }
sue-de-coq-count =
    Son { $size } casillas y { $size } números. Ninguno puede repetirse en ellas, porque los lugares de cada uno están todos en
    { $line } o todos en { $region }. Así que cada uno se usa una vez.
sue-de-coq-count-twice =
    Son { $size } casillas. En ellas solo se puede repetir el { $twice-as-el }, una vez en cada unidad. Hay los números justos para
    llenarlas, así que cada uno se usa tantas veces como es posible.
sue-de-coq-supply = { CAPITAL($house) } recibe el { $digits-as-el } de estas casillas, y no queda ninguno para las demás.
