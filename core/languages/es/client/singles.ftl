finish = Completar únicos
cost = Cuenta como pista
cost-while = { $sign } · 1 pista
offered = Solo quedan únicos. «Completar únicos» está en la barra superior.
shared-title = ¿Completar para todos?
shared-warning =
    { $cells ->
        [one] Esto rellena { $cells } casilla, la última, termina la partida y cuenta como una pista.
       *[other] Esto rellena las últimas { $cells } casillas, termina la partida y cuenta como una pista.
    }
agree = Completar
more = Este tablero no se resuelve solo con únicos.
