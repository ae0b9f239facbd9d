title = Sudokus do dia
puzzle-of = Sudoku de { $date }

calendar = Calendário
earlier = Mês anterior
later = Próximo mês
to-today = Hoje
first-weekday = 0
day-state =
    { $classic ->
        [solved] { $day }. Clássico resolvido.{ variant-state }
        [begun] { $day }. Clássico começado.{ variant-state }
       *[untouched] { $variant ->
            [untouched] { $day }. Não começado.
           *[other] { $day }.{ variant-state }
        }
    }
variant-state =
    { $variant ->
        [solved] { " " }Variante resolvida.
        [begun] { " " }Variante começada.
       *[untouched] { "" }
    }
keys = As setas escolhem o dia, e Page Up e Page Down, o mês. Enter leva aos sudokus do dia escolhido.
legend =
    .solved = Resolvido
    .begun = Começado
    .variant = Variante

variant = Variante
variant-at = Variante · { $difficulty }
play = Jogar
resume = Continuar
solved-in = Resolvido em { $time }
streak-rule =
    .today = Qualquer um dos clássicos mantém a sua sequência. A variante não conta para ela.
    .past = Um clássico resolvido com atraso conta para a data dele, por isso resolver os atrasados recupera a sequência.

times =
    .today = Tempos de hoje
    .yesterday = Tempos de ontem
columns =
    .place = Lugar
    .name = Nome
    .time = Tempo
you = Você
namesake = ({ $number })
penalty = Os tempos incluem 30 segundos por erro.
no-times = Ainda não há ninguém na tabela.
visitor = A tabela aparece depois que você começa um jogo.
hidden = O seu tempo de { $time } não é mostrado a ninguém.
beyond = O seu tempo é { $time }. A tabela lista os 50 mais rápidos.
left-out =
    .shared = Você resolveu em um tabuleiro compartilhado, por isso o tempo não entra na tabela.
    .hints = Você usou uma dica, por isso o tempo não entra na tabela.
    .not_comparable = O seu tempo não entra na tabela, que só aceita primeiras tentativas cronometradas desde o início.
fairness = Quais tempos contam
fairness-detail =
    .tries =
        Só a sua primeira tentativa em cada sudoku, resolvido a sós e sem dicas. Começá-lo de novo, ou vê-lo no tabuleiro
        de um amigo antes de resolvê-lo, encerra essa tentativa.
    .clock = Se o servidor viu o jogo durar muito mais do que o seu relógio marcou, como pode acontecer depois de jogar offline, vale a contagem dele.
choice =
    .label = Mostrar meus tempos
    .detail = Qualquer pessoa que use este servidor poderá ver o seu nome, com os seus tempos dos últimos dias.
joining =
    .title = Mostrar os seus tempos?
    .detail =
        Qualquer pessoa que use este servidor verá este nome ao lado dos seus tempos dos últimos dias. Você pode retirá-los
        a qualquer momento.
    .action = Mostrar meus tempos
withdrawn = Os seus tempos saíram da tabela.

share = Compartilhar
share-title = Compartilhe o seu resultado
result = Seu resultado
gives-nothing-away = Ele não revela nada do sudoku.
shared =
    .heading = Sudoku do dia no Ninefold, { $date }
    .together = Resolvido em grupo em { $time }
    .mistakes =
        { $mistakes ->
            [0] Sem erros
            [one] { $mistakes } erro
           *[other] { $mistakes } erros
        }
    .hints =
        { $hints ->
            [0] Sem dicas
            [one] { $hints } dica
           *[other] { $hints } dicas
        }
