name =
    { $colour ->
        [1] Amarelo
        [2] Verde
        [3] Rosa
        [4] Azul
        [5] Laranja
        [6] Violeta
        [7] Turquesa
        [8] Lima
       *[9] Cinza
    }
two = Marcadores { $first } e { $second }
coloured = { $digit } em { $colour }
uncoloured = { $digit } sem cor

palette = Paleta
targets = O que pintar
colours = Cor a usar
cell = Célula
candidate = Candidato { $digit }
brush = Pincel
help = Escolha Célula ou um dígito, e depois uma cor.
brush-help = Escolha uma cor, e depois onde pintar no tabuleiro.
not-pencilled =
    { $showsCandidates ->
        [yes] Não há um { $digit } pequeno aqui para pintar.
       *[no] Não há um { $digit } pequeno aqui para pintar. Anote-o ou ative Candidatos.
    }
