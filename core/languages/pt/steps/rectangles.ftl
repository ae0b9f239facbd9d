rectangle-look = Procure um retângulo com um canto em { $corner }, cujas células poderiam ser preenchidas só com { $pair }.
rectangle =
    { $cells } formam { a-rectangle }. Se ficassem só com { $pair }, os dois dígitos poderiam trocar de lugar, e o
    sudoku teria duas soluções.
rectangle-three = { $cells } não têm outros candidatos. Suponha que { $cell } seja { $digit }.
rectangle-one-extra = A única saída é o candidato extra { $digit }, em { $holders }.
rectangle-confined = { CAPITAL($lines-as-em) }, o { $digit } só cabe nos cantos do retângulo.
rectangle-diagonal =
    Os dois dígitos { $digit } têm de ficar em cantos opostos. Logo, se uma das células { $sides } fosse { $digit }, ambas seriam.
    Então { $ends } seriam { $other }, o único candidato que lhes restaria.
rectangle-hidden =
    Logo, se { $opposite } fosse { $other }, { $sides } seriam ambas { $digit }. Então { $corner } seria { $other }, o único
    candidato que lhe restaria.
rectangle-forbidden = O retângulo ficaria só com esses dois dígitos. Portanto, elimine { $gone }.

avoidable-look = Procure um retângulo com um canto em { $cell }, preenchido em parte, mas sem dígitos iniciais.
avoidable = { $filled } foram preenchidas durante o jogo: não são dígitos iniciais. Com { $open }, formam { a-rectangle }.
avoidable-were = { $cell } fosse { $digit }
avoidable-completed =
    Se { $completing }, o retângulo teria só { $pair }. Sem um dígito inicial que os fixe, os dois poderiam trocar de
    lugar, e o sudoku teria duas soluções.
