waiting =
    { $moves ->
        [0] No podrás acceder a tus partidas hasta que vuelvas a iniciar sesión.
        [one] Se guardará { $moves } jugada cuando vuelvas a iniciar sesión.
       *[other] Se guardarán { $moves } jugadas cuando vuelvas a iniciar sesión.
    }
sign-in = Iniciar sesión
another-players =
    { $moves ->
        [one] Este dispositivo tiene { $moves } jugada sin guardar de cuando era de otro jugador. Inicia sesión como ese jugador para guardar la partida.
       *[other] Este dispositivo tiene { $moves } jugadas sin guardar de cuando era de otro jugador. Inicia sesión como ese jugador para guardar la partida.
    }
refused =
    { $moves ->
        [one] No se pudo guardar { $moves } jugada hecha en este dispositivo. Puede que la partida se haya eliminado o dañado, o que ya no juegues en ella.
       *[other] No se pudieron guardar { $moves } jugadas hechas en este dispositivo. Puede que la partida se haya eliminado o dañado, o que ya no juegues en ella.
    }
full =
    { $moves ->
        [one] { $moves } jugada hecha en este dispositivo no se puede guardar hasta que haya espacio en el servidor. { $why }
       *[other] { $moves } jugadas hechas en este dispositivo no se pueden guardar hasta que haya espacio en el servidor. { $why }
    }
open = Abrir
discard = Descartar
discard-title =
    { $moves ->
        [one] ¿Descartar { $moves } jugada?
       *[other] ¿Descartar { $moves } jugadas?
    }
discard-detail = Este dispositivo tiene la única copia.
