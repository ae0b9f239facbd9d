title = Treino
title-of = Treino: { $name }
finding = Procurando uma posição…
not-started = O exercício não carregou
missing =
    .title = Esse exercício não existe
    .detail = Um exercício só abre para o seu próprio jogador, que guarda os 50 mais recentes.
unknown =
    .title = Não há treino para isto
    .detail = As lições oferecem todas as técnicas que podem ser treinadas.
none-own =
    .title = Nenhuma posição sua
    .detail = Nenhum dos seus jogos deixou uma posição para esta técnica.
fresh = Treinar em uma posição nova
own = Você ficou sem saída aqui, em um jogo seu.
lessons = Lições
game = Jogo

pad-does =
    .light-first = Selecione uma célula ou destaque um dígito
    .light-or-pattern = Selecione células ou destaque um dígito
    .light = Destaque um dígito
    .place = Toque no dígito que fica ali
    .eliminate = Toque em um candidato para eliminá-lo
    .pattern-or-place = Confira as células ou coloque um dígito
    .pattern-or-eliminate = Confira as células ou elimine um dígito
pad-paints =
    { $digit ->
        [0] Pinte células ou escolha um dígito para pintar
       *[other] Pinte os candidatos { $digit } ou células inteiras
    }
highlight = Destacar
pairs = Pares
colour = Cor
clear = Limpar
reveal = Resposta
reveal-in-full = Mostrar a resposta
check = Conferir
marked =
    .cells =
        { $count ->
            [0] { $count } células
            [one] { $count } célula
           *[other] { $count } células
        }
    .eliminate = { $count } a eliminar
    .place =
        { $count ->
            [0] { $count } dígitos
            [one] { $count } dígito
           *[other] { $count } dígitos
        }
to-remove = marcada para eliminar { $digits }
mark-first =
    .pattern = Primeiro selecione as células do padrão, ou uma célula e depois um dígito.
    .candidates = Primeiro selecione uma célula e toque em um dígito.
keys =
    As setas movem, Espaço seleciona, 1–9 marca, Shift com 1–9 destaca e Enter confere. O botão direito marca um candidato.
colour-key = C pinta.

verdicts =
    .right = Certo!
    .near = Quase.
    .wrong = Não é bem isso.
    .revealed = A resposta
kept = { $reason } As suas marcas foram mantidas.
follow = As setas mostram tudo passo a passo.
next = Próximo exercício
lesson = Lição
next-lesson = Próxima lição
puzzle = Sudoku inteiro
