title = Replay
about =
    { $solved ->
        [yes] { $puzzle }, resolvido em { $time }
       *[no] { $puzzle }, { $time } até agora
    }
rules = Regras
title-of = Replay: { $name }
to-race = Voltar à corrida
to-game = Abrir o jogo
slider = Jogada
move-of = Jogada { $number } de { $total }
start = O sudoku, antes da primeira jogada.
no-moves = Ainda não há jogadas. O replay cresce à medida que o jogo avança.
you = Você
former-player = Um ex-jogador

did =
    { $move ->
        [value] { $name } colocou o { $digit } ({ $where }).
        [unvalue] { $name } tirou o { $digit } ({ $where }).
        [pencil] { $name } alterou a anotação { $digit } ({ $where }).
        [erase] { $name } apagou o conteúdo ({ $where }).
        [disqualify] { $name } descartou o { $digit } ({ $where }).
        [disqualify_candidates] { $name } riscou candidatos ({ $where }).
        [restore] { $name } restaurou o candidato { $digit } ({ $where }).
        [mark] { $name } alterou o marcador ({ $where }).
        [add_marker] { $name } alterou os marcadores ({ $where }).
        [mark_candidate] { $name } alterou a cor do { $digit } ({ $where }).
        [clear_markers] { $name } limpou os marcadores.
        [fill_notes] { $name } preencheu as notas.
        [set_position] { $name } importou a posição como estava.
        [restart] { $name } recomeçou o sudoku.
        [undo] { $name } desfez uma jogada.
        [redo] { $name } refez uma jogada.
        [rewind] { $name } retrocedeu até antes do primeiro erro.
        [take_hint] { $name } aplicou uma dica ({ $where }).
        [finish_singles] { $name } completou os únicos ({ $where }).
       *[other] { $name } fez uma alteração ({ $where }).
    }
cells =
    { $count ->
        [0] { $count } células
        [one] { $count } célula
       *[other] { $count } células
    }
mistake = Erro
hint = Dica
show-step = O que havia para encontrar?
show-move = Mostrar a jogada
there-was = Havia para encontrar:
set-aside = Os dígitos errados que estavam no tabuleiro foram omitidos.
step-withheld = Isso revelaria parte da solução. Resolva o sudoku primeiro e depois volte aqui.

mistakes = Erros
hidden = Os seus ajustes ocultam os dígitos errados.
reveal = Mostrar mesmo assim
digit-in = { $digit } na { $cell }
wrong-digits = Errado: { $digits }.
no-mistakes = Nenhum. Um jogo limpo.
and-more = E mais { $more }, com marcas ao longo da barra.
time = Para onde foi o tempo
chart = Gráfico das células preenchidas ao longo do tempo: { $filled } em { $time }
chart-caption = Células preenchidas ao longo do tempo
thought = { $time } sem um novo dígito
players = Quem fez o quê
tally =
    .digits =
        { $digits ->
            [0] { $digits } dígitos
            [one] { $digits } dígito
           *[other] { $digits } dígitos
        }
    .mistakes =
        { $mistakes ->
            [0] { $mistakes } erros
            [one] { $mistakes } erro
           *[other] { $mistakes } erros
        }
    .hints =
        { $hints ->
            [0] { $hints } dicas
            [one] { $hints } dica
           *[other] { $hints } dicas
        }
