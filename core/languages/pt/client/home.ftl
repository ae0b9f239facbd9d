headline = Sudoku que se explica.
lead = Sem criar conta, com cada jogada salva e dicas que ensinam.
welcome = Que bom ver você de novo.
welcome-named = Que bom ver você, { $name }.
welcome-new = Boas-vindas.
welcome-new-named = Boas-vindas, { $name }.
showcase =
    .name = Único oculto
    .text = O bloco 1 precisa de um 7, e a coluna 3 já tem um.
new-game = Novo jogo
difficulties =
    .easy = Um começo calmo, bloco a bloco.
    .medium = Linhas e colunas entram em jogo.
    .hard = Prepare as notas: pares e wings.
    .diabolical = Padrões e cadeias, sem adivinhar.
other-difficulties =
    .easy = Um começo calmo, sem precisar de notas.
    .medium = Cada passo pede mais atenção.
    .hard = Prepare as notas.
    .diabolical = Raciocínio longo, mas sem adivinhar.
kinds =
    .label = Tipos e tamanhos
    .detail = 4×4, Killer e mais
play = Jogar { $order }
newcomer = Nunca jogou sudoku?
how-to-play = Como jogar
due = Hora de treinar:
due-names =
    { $others ->
        [0] { $first }
       *[other] { $first } e mais { $others }
    }
back-to-classic = Voltar ao clássico
now-classic = Novo jogo voltou a ser o clássico 9×9.

daily-classic = Clássico · { $difficulty }
daily = Sudoku de hoje
more-dailies =
    .label = Outros dias
    .detail = Dias anteriores e a variante de hoje
daily-detail = { $difficulty }, o mesmo para todos
daily-started = { $difficulty }, em andamento
daily-solved = { $difficulty }, resolvido em { $time }
streak =
    { $days ->
        [0] Sequência de { $days } dias
        [one] Sequência de { $days } dia
       *[other] Sequência de { $days } dias
    }

continue = Continuar
shelf = Quais jogos
shelves =
    .unfinished = Em andamento
    .solved = Resolvidos
your-games = Seus jogos
none-unfinished = Nada em andamento. Um tabuleiro novo está a um toque.
no-others = Não há mais nada em andamento.
unsaved = Ainda não salvo
damaged =
    .title = Danificado
    .detail = O servidor não consegue ler este jogo.
none-solved = Os jogos que você resolve ficam aqui, cada um com o seu replay.
show-more = Mostrar mais
offline = Não foi possível contatar o servidor. Você ainda pode continuar os jogos que já abriu neste dispositivo.
cells-left =
    { $left ->
        [0] Nenhuma célula vazia
        [one] Falta { $left } célula
       *[other] Faltam { $left } células
    }
mistakes =
    { $mistakes ->
        [0] Sem erros
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    }
tags =
    .daily = Do dia
    .race = Corrida
    .shared = Em grupo
    .spectator = Assistindo
daily-of = Do dia · { $date }
delete-named = Excluir: { $game }
leave-named = Sair: { $game }
deleting =
    .title = Excluir este jogo?
    .detail =
        O tabuleiro e o replay são excluídos de vez, também para quem você convidou. Um jogo resolvido continua contando
        nas suas estatísticas e na sua sequência.
    .action = Excluir
    .done = Jogo excluído.
forfeit = Se a corrida dele ainda estiver em andamento, você também sai dela e não pode voltar.
leaving =
    .title = Sair deste jogo?
    .detail = Os outros continuam. Para voltar, você precisa de um convite.
    .action = Sair
    .done = Você saiu do jogo.

race = Sua corrida · { $order }
race-status =
    .waiting = Aguardando o início
    .running = Em andamento
    .finished = Encerrada
race-on =
    .title = A corrida começou
    .detail = O tempo está correndo.
    .action = Ir para o seu tabuleiro
past-races = Corridas anteriores

more = Mais formas de jogar
way-race =
    .label = Corrida
    .detail = O mesmo sudoku, contra amigos ou uma turma
way-import =
    .label = Importar
    .detail = Cole, abra ou digite qualquer sudoku
way-code =
    .label = Digitar um código
    .detail = De uma corrida, de um amigo ou de outro dispositivo seu
way-pair =
    .label = Continuar em outro dispositivo
    .detail = Leve os seus jogos com você
way-worksheets =
    .label = Folhas de atividades
    .detail = Páginas de sudokus para imprimir, com respostas
