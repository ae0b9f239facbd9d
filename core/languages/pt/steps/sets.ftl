naked-set-look = { CAPITAL($house-as-em) }, procure { $size-as-f } células que tenham, juntas, só { $size } candidatos.
naked-set = Juntas, { $cells } têm só os candidatos { $digits }.
naked-set-removing =
    Essas { $size-as-f } células vão usar esses { $size } dígitos, logo nenhuma outra célula { $house-as-de } pode ter
    qualquer um deles: elimine { $gone }.
scattered-set-look = Procure { $size-as-f } células que se vejam todas entre si e que tenham, juntas, só { $size } candidatos.
scattered-set-removing =
    Como todas se veem, vão usar esses { $size } dígitos. Uma célula que vê todos os lugares de um dígito entre elas
    não pode tê-lo: elimine { $gone }.

hidden-set-look = Veja onde { $digits } cabem { $house-as-em }.
hidden-set = { CAPITAL($house) } precisa de { $digits }, e só tem lugar para eles em { $cells }.
hidden-set-fills = Esses { $size } dígitos vão ocupar essas { $size-as-f } células, logo nenhum outro cabe ali.
hidden-set-removing =
    Esses { $size } dígitos vão ocupar essas { $size-as-f } células, logo nenhum outro cabe ali: elimine { $gone }.
