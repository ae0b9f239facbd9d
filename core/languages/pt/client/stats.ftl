title = Progresso
which-times = Os tempos são de jogos que você resolveu a sós, sem dicas, com pelo menos 36 das 81 células por preencher.
solved = Resolvidos
started = Começados
streak = Sequência diária
days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
best = Recorde
median = Mediana
mistakes = Erros
none = –
solved-of =
    { $started ->
        [0] Ainda não jogado
       *[other] Resolvidos: { $solved } de { $started }
    }
unrated =
    { $mistakes ->
        [0] Sem erros.
        [one] { $mistakes } erro.
       *[other] { $mistakes } erros.
    } Os sudokus sem grau contam nos totais, mas não nos tempos.
kinds = Tipos e tamanhos
other-kinds = Outros tipos e tamanhos
part = { $solved } de { $started }
no-times = Ainda sem tempos
chart = Últimos tempos, do mais antigo ao mais recente: { $times }
chart-caption =
    { $games ->
        [1] Seu único tempo até agora
       *[other] Últimos { $games } tempos, a partir do mais antigo
    }
empty-title = Ainda sem estatísticas
empty-detail = Resolva um sudoku, e aqui vão aparecer os seus tempos, a sua sequência e as técnicas que você encontra.
no-games = Ainda nenhum jogo conta aqui. Treino não é jogo, e um jogo excluído só conta se foi resolvido.
play = Jogar agora
