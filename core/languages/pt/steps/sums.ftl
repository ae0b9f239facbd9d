list-terms = { $head } + { $next }
list-added = { $head }+{ $next }
list-run = { $head }-{ $next }
times = { $weight } × { $term }
equation = { $left } = { $right }
equation-here = Aqui, { $equation }.
equation-leaving = Aqui, { $equation }, o que deixa { $total } para { $cells }.
equation-left = Descontados os dígitos já preenchidos, { $equation }.
equation-long = Descontados os dígitos já preenchidos, as { $count } células vazias têm de somar o resto.

sum-misfit =
    { $others-count ->
        [one] Se { $cell } fosse { $digits }, { $others } teria de ser { $needs }, { $repeats ->
            [yes] que não é candidato ali ou repetiria um dígito
           *[no] que não é candidato ali
        }.
       *[other] Se { $cell } fosse { $digits }, { $others } teriam de somar { $needs }, o que os seus candidatos não permitem.
    }
sum-unbalanced = Com { $victims }, os candidatos das outras células não completariam a soma.

range = { going-by }, { $sides }, logo { $bound }.
range-long = Pelo mínimo e pelo máximo que as outras células podem valer, { $bound }.
range-likewise = Do mesmo modo, { $bounds }.

combinations-differ = { $cells } não podem repetir dígitos, pois se veem.
combinations-of-sum =
    { $noted ->
        [yes] Com os candidatos dessas células, { $size }
       *[no] { $repeats-count ->
            [0] { CAPITAL($size) }
           *[other] Sem outro { $repeats }, { $size }
        }
    } dígitos diferentes só somam { $total } como { $sets }.
combinations-of-line =
    { $noted ->
        [yes] Pelos candidatos, os seus dígitos só podem ser { $sets }.
       *[no] { $held-count ->
            [0] Os seus dígitos só podem ser { $sets }.
           *[other] Como já tem { $held }, os seus dígitos só podem ser { $sets }.
        }
    }
combinations-many = Há { $count } combinações possíveis.
combinations-lacking = Nenhuma das células pode ser { $digits-as-nem }, o que deixa { $sets }.
combinations-fitting = Os candidatos só permitem { $sets }.
combinations-share = Todas essas combinações têm { $digits }.
combinations-arranged = Com { $victims }, os candidatos das outras células não completariam nenhuma dessas combinações.

forty-five-name =
    Regra do { $each }, { $shape ->
        [innies] internas
        [outies] externas
       *[both] internas e externas
    }
forty-five-look = Some as gaiolas { $houses-as-de }.
forty-five-houses =
    { $houses-count ->
        [one] { CAPITAL($houses) } tem cada dígito uma vez, logo soma { $total }.
       *[other] { CAPITAL($houses) } somam { $each } cada, o que dá { $total }.
    }
forty-five-cages =
    { $cages-count ->
        [one] A gaiola de { $cages } soma { $sum }.
       *[other] As gaiolas de { $cages } somam { $sums } = { $sum }.
    }
forty-five-all-cages = Juntas, estas gaiolas somam { $sums } = { $sum }.
forty-five-many = { $count } células
forty-five-cut =
    { $shape ->
        [innies] Isso cobre { $houses }, exceto { $innies }, onde fica o que falta:
            { $total } − { $sum } = { $difference }.
        [outies] Isso cobre { $houses } por inteiro e ainda { $outies }, onde fica o excesso:
            { $sum } − { $total } = { $difference }.
       *[both] Isso deixa de cobrir { $innies } { $houses-as-em } e, por fora, cobre { $outies }.
    }
forty-five-difference =
    { $difference ->
        [0] Os dois totais são iguais, logo a parte descoberta soma o mesmo que a parte de fora.
       *[other] Comparando { $total } com { $sum }, a parte descoberta soma { $difference } a { $more ->
            [yes] mais
           *[no] menos
        } que a parte de fora.
    }
