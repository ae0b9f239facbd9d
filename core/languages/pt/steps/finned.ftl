sashimi-technique =
    { $technique ->
        [finned_x_wing] X-Wing sashimi
        [finned_swordfish] Swordfish sashimi
       *[other] Jellyfish sashimi
    }
finned-look = Veja onde o { $digit } cabe { $houses-as-em }. Quase todos esses lugares estão alinhados.
finned =
    { CAPITAL($bases) } precisam de { a-digit } cada. Os lugares para ele ficam { $covers-as-em }, com { $count-count ->
        [one] uma exceção.
       *[other] { $count-as-f } exceções.
    }
finned-fins =
    { $fins-count ->
        [one] A exceção é { $fins }, chamada de barbatana.
       *[other] As exceções são { $fins }, chamadas de barbatanas.
    }
finned-without =
    { $fins-count ->
        [one] Se a barbatana não é { $digit }, { finned-supply }.
       *[other] Se nenhuma barbatana é { $digit }, { finned-supply }.
    }
finned-supply =
    { $along-kind ->
        [row] os dígitos { $digit } dessas { $size-as-f } linhas ocupam { fish-all } colunas,
            e nenhuma outra célula dessas colunas pode ser { $digit }
       *[column] os dígitos { $digit } dessas { $size-as-f } colunas ocupam { fish-all } linhas,
            e nenhuma outra célula dessas linhas pode ser { $digit }
    }
finned-with =
    { $fins-count ->
        [one] Se a barbatana é { $digit }, nenhuma célula que { may-see } a barbatana pode ser { $digit }.
       *[other] Se uma barbatana é { $digit }, nenhuma célula que { may-see } essa barbatana pode ser { $digit }.
    }
finned-either-way =
    Nos dois casos, outra célula { $covers-as-de } não pode ser { $digit } se { sees } { finned-all }: elimine { $gone }.
finned-all =
    { $fins-count ->
        [one] a barbatana
       *[other] todas as barbatanas
    }
