label = Também neste tabuleiro
watching = Você está assistindo. O tabuleiro muda a cada jogada.
watching-paused = Você está assistindo. O tabuleiro volta quando alguém retomar o jogo.
hint-of = Dica de { $name }:
dismiss = Fechar a dica
here = online
away = ausente
joined = { $name } entrou.
watchers =
    { $count ->
        [0] Ninguém assistindo
       *[other] { $count } assistindo
    }
