finish = Finir les singletons
cost = Vaut un indice
cost-while = { $sign } · 1 indice
offered = Il ne reste que des singletons. « Finir les singletons » se trouve dans la barre du haut.
shared-title = Finir pour tout le monde ?
shared-warning =
    { $cells ->
        [one] Cela remplit { $cells } dernière case, termine la partie et compte comme un indice.
       *[other] Cela remplit les { $cells } dernières cases, termine la partie et compte comme un indice.
    }
agree = Finir
more = Les singletons ne suffisent pas à résoudre cette grille.
