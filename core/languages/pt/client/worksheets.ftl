title = Folhas de atividades
lead = Sudokus para imprimir, cada um com um código QR que o abre para jogar.
count = Sudokus (1–{ $most })
count-limit = Uma folha de atividades tem de 1 a { $most } sudokus.
per-page = Por página
answers =
    .label = Respostas
    .detail = Em páginas separadas, no fim
print = Imprimir
others = Outros sudokus
link = Link desta folha
closed = Este site é só para convidados. Para jogar por um código QR, um aluno novo aqui precisa de convite.
localhost =
    Um telefone não consegue abrir estes códigos QR, pois o endereço desta página só funciona neste computador. Para imprimir
    códigos que funcionem, abra-a pelo endereço de rede do servidor.

making = Criando o sudoku { $number } de { $total }…
ready = { puzzles } em { $pages ->
        [one] { $pages } página
       *[other] { $pages } páginas
    }. Para papel A4 ou Carta.
ready-with-answers = { puzzles } { $front }, e respostas { $back }. Para papel A4 ou Carta.
puzzles =
    { $total ->
        [one] { $total } sudoku
       *[other] { $total } sudokus
    }
span =
    { $pages ->
        [1] na página { $first }
       *[other] nas páginas { $first }–{ $last }
    }
no-more = Só foram encontrados { $total } sudokus diferentes deste tipo. Um tabuleiro maior tem mais.
small-sums = Com 6 por página, as somas das gaiolas ficam em letra pequena. Com 4, são mais fáceis de ler.
changed =
    Estes não são os sudokus que este link deu da primeira vez: o servidor foi atualizado, ou o link foi alterado. Estas
    respostas não servem para uma impressão anterior.
stopped = A folha ainda não está completa, por isso não pode ser impressa.
busy = O servidor está ocupado demais para criar sudokus. Espere um momento e tente de novo.
unready = Esta folha ainda não está completa. Feche isto e imprima quando todos os sudokus estiverem prontos.

heading = Sudoku · { $grade }
heading-of-kind = Sudoku { $kind } · { $grade }
answers-heading = Respostas · { $heading }
name = Nome
jigsaw-rule = Coloque de 1 a { $size } em cada linha, coluna e região contornada.
number = Nº { $number }
scan = Leia para jogar
play = Leia o código para jogar o sudoku { $number }
imprint = Ninefold · Folha { $seed }
page = Página { $number } de { $total }
answer-page = Respostas, página { $number } de { $total }

bad-link = Este link não indica nenhuma folha
afresh = Criar uma nova folha
takes =
    .one-of = O valor de “{ $part }” tem de ser { $values }.
    .up-to = O valor de “{ $part }” tem de ser um número inteiro de 1 a { $most }.
    .mark = O final está cortado ou mal digitado.
levels-are-classic = Ele indica um nível. Só o clássico 9×9 tem níveis, e cada um pertence a uma dificuldade.
not-made = Sudokus assim não são criados. O mais próximo é { $nearest }.

bad-code = Ele está cortado ou mal digitado. Leia de novo o código da folha.
gone = Este servidor não cria o sudoku indicado. Ele pode ter sido atualizado depois que a folha foi impressa.
