title = Sem espaço no servidor
kept = As suas jogadas aguardam neste dispositivo. Se o servidor voltar a ter espaço, elas serão salvas automaticamente.
to-games = Seus jogos
play-on = Continuar jogando
