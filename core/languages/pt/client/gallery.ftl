title = Tipos e tamanhos
size = Tamanho
variant = Tipo
change = Mudar
change-kind = Mudar o tipo ou o tamanho
choose = Escolher { $order }
size-help = Para crianças, o melhor é começar pelo 4×4.
sentence =
    { $variant ->
        [classic] { $size ->
            [5] Coloque de 1 a 5 em cada linha e coluna.
            [7] Coloque de 1 a 7 em cada linha e coluna.
           *[other] Coloque de 1 a { $size } em cada linha, coluna e bloco.
        }
        [killer] Os dígitos de uma gaiola nunca se repetem, e a soma é o número dela.
        [jigsaw] Regiões sinuosas tomam o lugar dos blocos.
        [diagonal] Nenhum dígito se repete em uma diagonal marcada.
        [windoku] { $size ->
            [9] Cada janela sombreada também tem de 1 a 9.
           *[other] A janela sombreada também tem de 1 a { $size }.
        }
        [anti_knight] Células a um salto de cavalo do xadrez nunca têm o mesmo dígito.
        [odd_even] Os círculos têm dígitos ímpares, e os quadrados, pares.
        [thermo] Os dígitos crescem ao longo do termômetro, a partir do bulbo.
        [arrow] A soma dos dígitos de uma seta é o dígito do seu círculo.
        [kropki] Um ponto branco liga dígitos consecutivos; um preto, um dígito e o seu dobro. Nem todos os pontos aparecem.
        [xv] { $size ->
            [4] Dígitos ligados por um V somam 5, e nenhum outro par de vizinhos dá essa soma.
            [5] Dígitos ligados por um V somam 5, e nenhum outro par de vizinhos dá essa soma.
           *[other] Dígitos ligados por um X somam 10; por um V, 5. Nenhum outro par de vizinhos dá essas somas.
        }
        [whispers] Vizinhos em uma linha desenhada diferem em pelo menos { $gap }.
        [renban] Cada linha desenhada tem dígitos consecutivos, em qualquer ordem.
        [sandwich] Um número do lado de fora soma os dígitos entre o 1 e o { $size }.
       *[other] Tem regras próprias, que aparecem junto do tabuleiro.
    }
only = Só { $sizes }
forced = { $kind } só existe em { $sizes }, por isso agora é { $instead }.
