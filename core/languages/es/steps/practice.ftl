a-technique =
    { $technique ->
        [full_house] una última casilla libre
        [hidden_single] un único oculto
        [naked_single] un único desnudo
        [direct_pointing] un único revelado por apuntadores
        [direct_claiming] un único revelado por una reducción línea-caja
        [direct_hidden_pair] un único revelado por un par oculto
        [direct_hidden_triple] un único revelado por un trío oculto
        [pointing] un par o trío de apuntadores
        [claiming] una reducción línea-caja
        [naked_pair] un par desnudo
        [hidden_pair] un par oculto
        [naked_triple] un trío desnudo
        [hidden_triple] un trío oculto
        [naked_quad] un cuarteto desnudo
        [hidden_quad] un cuarteto oculto
        [x_wing] un X-Wing
        [swordfish] un Swordfish
        [jellyfish] un Jellyfish
        [finned_x_wing] un X-Wing con aleta
        [finned_swordfish] un Swordfish con aleta
        [finned_jellyfish] un Jellyfish con aleta
        [skyscraper] un rascacielos
        [two_string_kite] una cometa de dos cuerdas
        [turbot_fish] un Turbot Fish
        [empty_rectangle] un rectángulo vacío
        [simple_colouring] un caso de coloreado simple
        [xy_wing] un XY-Wing
        [xyz_wing] un XYZ-Wing
        [w_wing] un W-Wing
        [wxyz_wing] un WXYZ-Wing
        [vwxyz_wing] un VWXYZ-Wing
        [uvwxyz_wing] un UVWXYZ-Wing
        [unique_rectangle] un rectángulo único
        [unique_loop] un bucle único
        [hidden_rectangle] un rectángulo oculto
        [avoidable_rectangle] un rectángulo evitable
        [bivalue_universal_grave] una tumba bivalor universal
        [remote_pair] un par remoto
        [x_chain] una cadena X
        [x_cycle] un ciclo X
        [xy_chain] una cadena XY
        [xy_cycle] un ciclo XY
        [sue_de_coq] un Sue de Coq
        [als_xz] un ALS-XZ
        [als_xy_wing] un ALS-XY-Wing
        [aligned_pair_exclusion] una exclusión de par alineado
        [aligned_triple_exclusion] una exclusión de trío alineado
        [continuous_loop] un bucle continuo
       *[alternating_chain] una cadena de inferencia alterna
    }

its-cells =
    { $technique ->
        [x_wing] sus esquinas
        [unique_rectangle] sus esquinas
        [hidden_rectangle] sus esquinas
        [avoidable_rectangle] sus esquinas
        [skyscraper] sus cimas y sus bases
        [two_string_kite] los dos enlaces fuertes
        [turbot_fish] los dos enlaces fuertes
        [empty_rectangle] su enlace y su caja
        [xy_wing] su pivote y sus pinzas
        [xyz_wing] su pivote y sus pinzas
        [w_wing] sus casillas gemelas
       *[other] sus casillas
    }

task-place = Encuentra { a-technique } y escribe su número.
task-pattern = Encuentra { a-technique }. Marca { its-cells }, o un candidato que elimine.
task-eliminate = Encuentra { a-technique } y marca un candidato que elimine.

right-pattern = Es { a-technique }.
right-digit = Es { a-technique }.
uncovered-digit = Con eso, a { $cell } le queda un solo candidato, así que es { $digit }.
right-removal =
    { $count ->
        [0] Eso es todo lo que elimina.
        [one] Eso se puede eliminar, y también un candidato más.
       *[other] Eso se puede eliminar, y también { $count } candidatos más.
    }

miss-other-pattern = Bien visto, pero eso es { a-technique }.
miss-other-way =
    { $places ->
        [yes] El número es correcto, pero se trata de { a-technique }.
       *[no] Eso se puede eliminar, pero con { a-technique }.
    }
miss-too-few =
    { $count ->
        [one] Todo eso pertenece al patrón. Falta una casilla.
       *[other] Todo eso pertenece al patrón. Faltan { $count } casillas.
    }
miss-too-many = Tienes el patrón completo, pero quita { $cells }.
miss-some-cells = Algunas de esas casillas pertenecen al patrón, pero { $cells } no.
miss-no-pattern = Eso no es { a-technique }.
miss-no-useful-pattern = Eso no es { a-technique } que elimine algo.
miss-only-victims = De ahí sí se elimina algo. Marca el candidato que se elimina, o selecciona las casillas del propio patrón.
miss-kept = { $cell } debe ser { $digit }, así que ese candidato se queda. Marca uno que se elimine.
miss-some-candidates = Una parte está bien, pero no { $wrong }.
miss-in-pattern =
    { $wrong-count ->
        [one] { CAPITAL($wrong) } forma parte del patrón y se queda.
       *[other] { CAPITAL($wrong) } forman parte del patrón y se quedan.
    } Marca lo que el patrón descarta.
miss-digit = De { $cells } sí se elimina algo, pero es otro número.
miss-cell = El número es correcto, pero el patrón no llega hasta { $wrong }.
miss-no-removal = Ningún patrón de este tipo elimina { $wrong }.

flaw-size = Este patrón tiene { $size } casillas.
flaw-filled =
    { $cells-count ->
        [one] { $cells } ya tiene su número.
       *[other] { $cells } ya tienen sus números.
    }
flaw-no-digit = Este patrón necesita un candidato común a todas sus casillas, y estas no tienen ninguno.
flaw-no-house = Este patrón está dentro de una sola fila, columna o caja, y estas casillas no.
flaw-no-crossing = Este patrón tiene dos o tres casillas, que comparten caja y también fila o columna.
flaw-naked = Estas casillas reúnen { $digits }, y el patrón necesita exactamente { $size } números.
flaw-hidden =
    El patrón necesita { $size } números sin otro lugar en su unidad. Pero en { $house } hay más lugares para el
    { $digits-as-el }.
flaw-fish = Este patrón está donde { $size } filas cruzan { $size } columnas, y estas casillas no.
flaw-rectangle = Este patrón tiene cuatro esquinas, en dos filas, dos columnas y solo dos cajas.
flaw-links = Este patrón necesita dos enlaces fuertes de un mismo número: cada uno une sus dos únicos lugares en una unidad.
flaw-twins = Este patrón necesita dos casillas con los mismos dos candidatos y ninguno más.
flaw-wing =
    Este patrón necesita una casilla con { $width } candidatos que vea a las otras dos. Estas tienen dos candidatos cada
    una, y no hay dos casillas con los mismos.
flaw-other-places = En { $house }, el { $digit } también podría ir en { $cells }.
flaw-other-digits = { $cell } también podría ser { $digits }.
flaw-not-last = { $cell } no es la última casilla libre de su fila, de su columna ni de su caja.
flaw-seen = { $cell } no puede ser { $digit }: comparte fila, columna o caja con el { $digit } de { $holder }.
flaw-idle = Es { a-technique }, pero no elimina nada. Busca otro caso que sí lo haga.
