title = Techniques
lead = Celles qui vous ont donné du mal reviennent à l’entraînement, à intervalles croissants.
jump = Vos techniques
empty =
    Résolvez une grille ou essayez un exercice : vous verrez ici les techniques que vous trouvez sans aide, et celles à
    travailler.
studying = Le coach étudie encore vos parties…
away = Le coach n’a pas répondu. Vos techniques s’afficheront dès qu’il le fera.
to-lessons = Voir les leçons
weak = À travailler
others = Les autres
none-weak = Rien à réviser
found =
    { $alone ->
        [0] { $helped ->
            [one] Trouvée avec de l’aide dans { $helped } partie, et jamais encore sans aide.
           *[other] Trouvée avec de l’aide dans { $helped } parties, et jamais encore sans aide.
        }
        [one] { $helped ->
            [0] Trouvée sans aide dans { $alone } partie.
           *[other] Trouvée sans aide dans { $alone } partie, et avec de l’aide dans { $helped }.
        }
       *[other] { $helped ->
            [0] Trouvée sans aide dans { $alone } parties.
           *[other] Trouvée sans aide dans { $alone } parties, et avec de l’aide dans { $helped }.
        }
    }
share-alone = { $share } sans aide
results = Entraînement : { $right } sur { $tried } du premier coup.
troubles =
    .hints =
        { $count ->
            [one] { $count } indice
           *[other] { $count } indices
        }
    .mistakes =
        { $count ->
            [one] { $count } erreur
           *[other] { $count } erreurs
        }
    .waits =
        { $count ->
            [one] { $count } longue hésitation
           *[other] { $count } longues hésitations
        }
due-now = À réviser
due-in =
    { $days ->
        [0] À réviser dans la journée
        [1] À réviser demain
       *[other] À réviser dans { $days } jours
    }
practise = S’entraîner
practise-own = Là où vous avez bloqué
named = { $action } : { $name }
