list-terms = { $head } + { $next }
list-added = { $head }+{ $next }
list-run = { $head }-{ $next }
times = { $weight } × { $term }
equation = { $left } = { $right }
equation-here = Aquí, { $equation }.
equation-leaving = Aquí, { $equation }, lo que deja { $total } para { $cells }.
equation-left = Al restar los números ya colocados, queda { $equation }.
equation-long = Al restar los números ya colocados, las { $count } casillas vacías deben sumar lo que falta.

sum-misfit =
    { $others-count ->
        [one] Si { $cell } fuera { $digits }, { $others } tendría que ser { $needs }, { $repeats ->
            [yes] pero eso no está entre sus candidatos o repetiría un número
           *[no] pero eso no está entre sus candidatos
        }.
       *[other] Si { $cell } fuera { $digits }, { $others } tendrían que sumar { $needs }, y sus candidatos no lo permiten.
    }
sum-unbalanced = Con { $victims }, los candidatos de las demás casillas no podrían completar la suma.

range = { going-by }, { $sides }, así que { $bound }.
range-long = Según el mínimo y el máximo que pueden valer las demás casillas, { $bound }.
range-likewise = Del mismo modo, { $bounds }.

combinations-differ = { $cells } no pueden repetir número, porque se ven entre sí.
combinations-of-sum =
    { $noted ->
        [yes] Con sus candidatos, { $size }
       *[no] { $repeats-count ->
            [0] { CAPITAL($size) }
           *[other] Sin repetir el { $repeats-as-el }, { $size }
        }
    } números distintos solo pueden sumar { $total } así: { $sets }.
combinations-of-line =
    { $noted ->
        [yes] Según los candidatos, sus números solo pueden ser { $sets }.
       *[no] { $held-count ->
            [0] Sus números solo pueden ser { $sets }.
           *[other] Ya tiene el { $held-as-el }, así que sus números solo pueden ser { $sets }.
        }
    }
combinations-many = Hay { $count } combinaciones que lo cumplen.
combinations-lacking = Ninguna de las casillas puede ser { $digits-as-ni }, lo que deja { $sets }.
combinations-fitting = Sus candidatos solo permiten { $sets }.
combinations-share = Todas esas combinaciones incluyen el { $digits-as-el }.
combinations-arranged = Con { $victims }, los candidatos de las demás casillas no podrían completar ninguna combinación así.

forty-five-name =
    Regla del { $each }, { $shape ->
        [innies] interiores
        [outies] exteriores
       *[both] interiores y exteriores
    }
forty-five-look = Suma las jaulas { $houses-as-de }.
forty-five-houses =
    { $houses-count ->
        [one] { CAPITAL($houses) } contiene cada número una vez, así que suma { $total }.
       *[other] { CAPITAL($houses) } suman { $each } cada una: { $total } en total.
    }
forty-five-cages =
    { $cages-count ->
        [one] La jaula de { $cages } suma { $sum }.
       *[other] Las jaulas de { $cages } suman { $sums } = { $sum }.
    }
forty-five-all-cages = Juntas, estas jaulas suman { $sums } = { $sum }.
forty-five-many = { $count } casillas
forty-five-cut =
    { $shape ->
        [innies] Eso cubre { $houses } salvo { $innies }, donde va lo que falta:
            { $total } − { $sum } = { $difference }.
        [outies] Eso cubre { $houses } por completo y sobresale en { $outies }, donde va lo que sobra:
            { $sum } − { $total } = { $difference }.
       *[both] Eso deja sin cubrir { $innies } en { $houses }, y sobresale en { $outies }.
    }
forty-five-difference =
    { $difference ->
        [0] Los dos totales son iguales, así que lo que queda sin cubrir suma lo mismo que lo que sobresale.
       *[other] Al comparar { $total } con { $sum }, lo que queda sin cubrir suma { $difference } { $more ->
            [yes] más
           *[no] menos
        } que lo que sobresale.
    }
