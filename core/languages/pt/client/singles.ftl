finish = Completar únicos
cost = Conta como dica
cost-while = { $sign } · 1 dica
offered = Só restam únicos. O botão Completar únicos está na barra superior.
shared-title = Completar para todos?
shared-warning =
    { $cells ->
        [one] Isto preenche { $cells } célula, a última, termina o jogo e conta como dica.
       *[other] Isto preenche as últimas { $cells } células, termina o jogo e conta como dica.
    }
agree = Completar
more = Os únicos não bastam para resolver este tabuleiro.
