tools = Ferramentas
names =
    .digit = Dígitos
    .region = Região
    .eraser = Borracha
    .x = X
    .v = V
    .pill = Seta de dois dígitos
    .long_pill = Seta de três dígitos
short-names =
    .pill = 2 dígitos
    .long_pill = 3 dígitos
    .thermometer = Termo
    .slow_thermometer = Lento
    .extra_region = Extra
    .odd = Ímpar
    .even = Par
    .candidates = Lista
    .difference = Branco
    .ratio = Preto
    .double_arrow = Seta dupla
    .region_sum = Soma região
    .zipper = Zíper
    .whisper = Sussurro
    .renban = Renban
    .nabner = Nabner
    .between = Intervalo
    .lockout = Exclusão
    .entropic = Entrópica
    .modular = Modular
more = Mais
all-tools = Todas as ferramentas
groups =
    .groups = Gaiolas e regiões
    .lines = Linhas
    .between = Entre células
    .cells = Na célula
    .outside = Do lado de fora

sized = { $size }×{ $size }
size-button = Tamanho: { $size }×{ $size }
size = Tamanho
resizing = O que não couber no novo tabuleiro fica de fora. Desfazer traz de volta.
left-out = Nem tudo coube. Desfazer traz de volta.

rules = Regras
rules-title = Regras do tabuleiro inteiro
windoku =
    .label = Windoku
    .detail = Nenhum dígito se repete nos blocos sombreados entre os normais.
in-words =
    .label = Uma regra só aparece no texto
    .detail = Nesse caso, o sudoku não dá dicas nem conta erros.
drop-drawings =
    { $drawings ->
        [one] Remover { $drawings } desenho
       *[other] Remover { $drawings } desenhos
    }
words = Título
words-title = Título, autor e texto
fields =
    .title = Título
    .author = Autor
    .text = As regras nas suas palavras
at-limit =
    { $limit ->
        [one] Você chegou ao limite de { $limit } caractere.
       *[other] Você chegou ao limite de { $limit } caracteres.
    }
too-many = Um sudoku tem no máximo { $limit } regras.
done = Pronto

no-regions = Remover todas
usual-boxes = Blocos normais
drop-region = Remover esta

how =
    .digit = Escreva os dígitos iniciais. Cada um avança para a célula seguinte.
    .eraser = Toque em uma pista para removê-la, ou arraste sobre várias.
    .region = Arraste sobre todas as células de uma região, ou para fora dela para ampliá-la.
    .cage = Arraste sobre as células da gaiola e digite a soma.
    .patch = Arraste sobre as células, ou toque em uma por vez.
    .twins = Arraste sobre uma figura e toque onde a cópia começa.
    .line = Arraste desde a primeira célula da linha, ou toque em uma por vez.
    .arrow = Arraste do círculo até a ponta.
    .dot = Toque na borda entre duas células. Toque de novo para remover.
    .corner = Toque no encontro de quatro células e escreva os dígitos.
    .spot = Toque em uma célula. Toque de novo para remover a marca.
    .pencilled = Toque em uma célula e escreva os dígitos que ela pode ter.
    .outside = Toque na margem e digite o número.
    .slanted = Toque na margem, ou arraste pela diagonal.
keys = As setas movem, Shift com uma seta arrasta e Espaço toca. Esc solta, e Delete remove.
next =
    .cage = Digite outra soma, ou toque em células para incluir ou tirar.
    .patch = Toque em células para incluir ou tirar.
    .line = Arraste a ponta para alongar ou encurtar.
    .arrow = Arraste a ponta para mudá-la, ou o círculo para criar outra haste.
    .corner = Escreva até quatro dígitos.
    .outside = Digite o número.
turn-it = Digite a soma, ou toque de novo para girar.
next-cell = Agora toque na célula seguinte.
place-copy = Agora toque onde fica a cópia da primeira célula.
overhangs = A cópia sairia do tabuleiro.
type-sum = Digite a soma.
gap = Os vizinhos diferem em pelo menos { $gap }. Escreva um dígito para mudar isso.
dot-number = Escreva um dígito para dar outro número a este ponto.

uncaged =
    { $cells ->
        [one] { $cells } célula ainda está sem gaiola.
       *[other] { $cells } células ainda estão sem gaiola.
    }
sumless =
    { $cages ->
        [one] { $cages } gaiola está sem soma.
       *[other] { $cages } gaiolas estão sem soma.
    }
tiled = Todas as células têm gaiola, e as somas totalizam { $due }.
overlapping = Todas as células têm gaiola, e algumas estão em duas.
region-size = Esta região tem { $cells } de { $size } células.
jigsaw = Cada região tem { $size } células.
boxless = Arraste sobre as células de cada região.

held =
    { $cells ->
        [1] { $clue }, na { $cell }.
       *[other] { $clue }, { $cells } células a partir da { $cell }.
    }
marked = Marcado: { $tool }.
removed = Removido.
