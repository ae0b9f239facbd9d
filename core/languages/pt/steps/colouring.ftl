colouring-trap-name = Coloração simples, armadilha
colouring-wrap-name = Coloração simples, contradição
colouring-look = Procure pares de células que sejam os dois únicos lugares do { $digit } em uma unidade e que se encadeiem.
colouring =
    Quando uma unidade tem só dois lugares para o { $digit }, exatamente um deles é { $digit }. Começando em { $start }, pinte
    cada par desses com duas cores diferentes.
colouring-first = Uma cor vai para { $cells }.
colouring-second = A outra vai para { $cells }.
colouring-either = Ou todas as células da primeira cor são { $digit } e nenhuma da segunda é, ou vice-versa.
colouring-wrap =
    Mas { $one } { sees } { $other }, logo não podem ser ambas { $digit }. Como têm a mesma cor, nenhuma célula dessa
    cor é { $digit }.
colouring-trap =
    Nos dois casos, uma célula não pode ser { $digit } se { sees } uma célula de cada cor. { $count ->
        [one] É o caso de { $cell }, por causa de { $one } e { $other }.
       *[other] Um exemplo é { $cell }, por causa de { $one } e { $other }.
    }
