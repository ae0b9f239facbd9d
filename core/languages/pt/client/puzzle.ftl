title = Importar um sudoku
lead = De um fórum, um arquivo, um link ou um jornal.
shared-title = Um sudoku para você
offer-title = Jogar este sudoku?
source = Cole um sudoku ou um link
source-short = Cole um sudoku
source-help = 81 dígitos, nove linhas, um link do f-puzzles ou do SudokuPad, um killer de fórum, .sdk, CSV, JSON e mais.
choose-file = Escolher arquivo
clear = Limpar
correct = Corrigir
edit = Editar
fetch-rules = Recarregar para ver as regras
opening = Abrindo o sudoku…
bad-link = Este link não abre
cut-short = O link está incompleto. Copie-o inteiro e tente de novo.
by = de { $author }
undo = Desfazer
redo = Refazer
cleared = Tudo limpo. Desfazer traz de volta.
replaced = O tabuleiro que você montou foi substituído. Desfazer o traz de volta.
travelled =
    .undo = Desfeito.
    .redo = Refeito.
go-on = Continuar um rascunho anterior
drafts = Rascunhos anteriores
draft-has =
    .givens =
        { $givens ->
            [0] { $givens } dígitos iniciais
            [one] { $givens } dígito inicial
           *[other] { $givens } dígitos iniciais
        }
    .clues =
        { $clues ->
            [0] { $clues } pistas
            [one] { $clues } pista
           *[other] { $clues } pistas
        }
board-kept = O tabuleiro está como você o deixou.
list-kept = A lista e o tabuleiro estão como você os deixou.
empty = Não há nada nele.
too-large = Esse arquivo tem mais de 4 MiB.

board = Sudoku a importar
pad = Dígitos
erase = Apagar
blank = Vazia
remove = Remover
variant = Variante
done = Pronto
no-such-digit = Este tabuleiro usa os dígitos de 1 a { $size }.
typing = O que você digita
layers =
    .givens = Iniciais
    .own = Meus dígitos
type-here =
    .givens = Copie para o tabuleiro os dígitos impressos. Não sabe como seguir? Acrescente os seus em “Meus dígitos”.
    .own = Copie os dígitos que você já preencheu. Os iniciais são saltados.
is-given = Esse dígito é inicial. Escolha “Iniciais” para alterá-lo.
typed =
    { $digit ->
        [0] Célula vazia na { $cell }
       *[other] { $digit } na { $cell }
    }

found =
    { $puzzles ->
        [0] Nenhum sudoku encontrado
        [one] { $puzzles } sudoku encontrado
       *[other] { $puzzles } sudokus encontrados
    }
numbered = Sudoku { $number }
previous = Sudokus anteriores
next = Próximos sudokus
go-to = Ir para o número
left-out = Ignorado: { $fault }
more-warnings =
    { $more ->
        [one] E mais { $more } aviso.
       *[other] E mais { $more } avisos.
    }

checking = Conferindo o sudoku…
gists =
    .one = Uma solução: pronto para jogar
    .clashing = Dígitos seus em conflito: ver mais
    .many = Várias soluções: ver mais
    .none = Sem solução: ver por quê
    .failed = Não conferido: ver por quê
    .words = Uma regra em texto: ver mais
    .unknown = Difícil demais de conferir: ver mais
    .unrated = Difícil demais de avaliar: ver mais
    .unready = Regiões incompletas: ver por quê
    .checking = Conferindo…
words =
    .clashing = Conflito
    .many = Várias
    .none = Sem solução
    .failed = Não conferido
    .words = Em texto
    .unknown = Difícil demais
    .unrated = Difícil demais
    .unready = Incompleto
    .checking = Conferindo
total =
    { $isMore ->
        [yes] As somas totalizam { $total }: { $gap } a mais que os { $due } de um tabuleiro completo.
       *[no] As somas totalizam { $total }: { $gap } a menos que os { $due } de um tabuleiro completo.
    }
regions-large =
    { $large ->
        [one] { $large } região tem
       *[other] { $large } regiões têm
    } mais de { $size } células{ $small ->
        [0] { "." }
        [one] , e { $small } tem menos.
       *[other] , e { $small } têm menos.
    }
regions-small =
    { $small ->
        [one] { $small } região tem menos de { $size } células.
       *[other] { $small } regiões têm menos de { $size } células.
    }
cells-loose =
    { $cells ->
        [one] { $cells } célula ainda está sem região.
       *[other] { $cells } células ainda estão sem região.
    }
accept-regions = Conferir assim mesmo
see-verdict = { $word }: ver o resultado
unfit = Não é possível conferir: { $fault }
too-often = Muitos sudokus foram conferidos daqui em pouco tempo. Espere um momento e tente de novo.
busy = O servidor está ocupado com outros sudokus difíceis. Tente de novo daqui a pouco.
in-words = Uma regra só aparece no texto
under-known =
    .none = Só com as pistas, não há solução.
    .many = Só com as pistas, há várias soluções.
    .one = Só com as pistas, há uma solução.
    .unknown = Só com as pistas, é difícil demais de conferir.
own-solution = Não há dicas. O link contém a solução, e é ela que vale no seu jogo.
no-own-solution = Não há dicas, nem solução para contar os erros.
drawings = Nenhuma regra conhecida explica alguns desenhos, por isso leia o texto do autor.
unknown = A busca desistiu, e não se sabe quantas soluções existem. É possível jogar, sem dicas.
too-hard = Tem uma só solução, mas é difícil demais para avaliar ou dar dicas. Acrescente uma pista ou um dígito inicial para jogá-lo aqui.
many-under-rules = Este sudoku tem várias soluções. Pode faltar uma pista ou um dígito inicial.
may-be-wrong =
    { $givens ->
        [yes] { $clues ->
            [yes] Pode haver erro em uma pista ou em um dígito inicial.
           *[no] Um dígito inicial pode estar errado.
        }
       *[no] { $clues ->
            [yes] Uma pista pode estar errada.
           *[no] Uma região pode estar errada.
        }
    }
despite-total =
    { $givens ->
        [yes] As somas totalizam mesmo { $due }, então procure duas que estejam trocadas, um dígito inicial errado ou uma célula na gaiola errada.
       *[no] As somas totalizam mesmo { $due }, então procure duas que estejam trocadas ou uma célula na gaiola errada.
    }
impossible =
    { $type ->
        [sum] { $cells ->
            [one] { $cells } célula não pode somar { $number }.
           *[other] { $cells } células não podem somar { $number }.
        }
        [thermometer] Os dígitos não podem crescer ao longo de { $cells } células.
        [nabner] Uma linha nabner não pode ter { $cells } células.
        [arrow] Esta seta é longa demais para o seu círculo.
        [whisper] Não há dois dígitos com diferença de { $number } ou mais.
        [difference] Dígitos vizinhos não podem ter diferença de { $number }.
        [ratio] Dígitos vizinhos não podem estar na proporção 1:{ $number }.
        [sandwich] Nenhum sanduíche soma { $number }.
        [x_sum] Nenhuma soma X dá { $number }.
        [skyscraper] { $number ->
            [0] Nenhuma fila mostra { $number } arranha-céus.
            [one] Nenhuma fila mostra { $number } arranha-céu.
           *[other] Nenhuma fila mostra { $number } arranha-céus.
        }
       *[other] { $cells } células não podem ser todas diferentes.
    }
clue-at = Veja a pista na { $cell }.
some-cells = { $cells } e outras
breach = Alguns dígitos iniciais violam uma regra, por isso não há solução: { $cells }.
rated = { $difficulty }, grau { NUMBER($rating, minimumFractionDigits: 1) }
unique =
    { $givens ->
        [0] Nenhum dígito inicial e uma solução.
        [one] { $givens } dígito inicial e uma solução.
       *[other] { $givens } dígitos iniciais e uma solução.
    }
too-few =
    { $givens ->
        [0] Nenhum dígito inicial até agora. Um sudoku com solução única tem pelo menos 17.
        [one] { $givens } dígito inicial até agora. Um sudoku com solução única tem pelo menos 17.
       *[other] { $givens } dígitos iniciais até agora. Um sudoku com solução única tem pelo menos 17.
    }
complete = Este tabuleiro já está completo.
clash = Há dígitos iniciais em conflito, por isso não há solução: { $cells }.
none = Este sudoku não tem solução.
suspects =
    { $count ->
        [1] Outro dígito na célula destacada ({ $cell }) daria exatamente uma.
       *[other] Outro dígito em qualquer uma das { $count } células destacadas daria exatamente uma.
    }
progress =
    { $digits ->
        [0] Com anotações.
        [one] { $marks ->
            [yes] { $digits } dígito preenchido, com anotações.
           *[no] { $digits } dígito preenchido.
        }
       *[other] { $marks ->
            [yes] { $digits } dígitos preenchidos, com anotações.
           *[no] { $digits } dígitos preenchidos.
        }
    }
own-clash =
    { $count ->
        [1] Está em conflito o da { $cell }.
       *[other] { $count } deles estão em conflito.
    }
solved-already = Ele já foi resolvido, por isso começa pelos dígitos iniciais.
play = Jogar este sudoku
play-ambiguous = Jogar sem contar erros
carry-on = Continuar de onde parou
carry-on-ambiguous = Continuar sem contar erros
together = Jogar em grupo
race = Corrida
share = Compartilhar
share-title = Compartilhar este sudoku
links-lack-solution =
    Estes links não incluem a solução, de que este sudoku precisa para contar os erros. Para mantê-la, envie o link do
    próprio autor.
hint = Pedir uma dica
from-givens = Começar pelos dígitos iniciais
