title = Techniken
lead = Was dir Mühe gemacht hat, kommt in wachsenden Abständen zum Üben wieder.
jump = Deine Techniken
empty = Löse ein Rätsel oder probiere eine Übung, dann siehst du hier, welche Techniken du allein findest und welche du üben solltest.
studying = Der Coach sieht sich noch deine Spiele an …
away = Der Coach hat nicht geantwortet. Sobald er es tut, erscheinen deine Techniken.
to-lessons = Zu den Lektionen
weak = Zum Üben
others = Die übrigen
none-weak = Nichts ist zum Üben fällig
found =
    { $alone ->
        [0] { $helped ->
            [one] In { $helped } Spiel mit Hilfe gefunden, allein noch nie.
           *[other] In { $helped } Spielen mit Hilfe gefunden, allein noch nie.
        }
        [one] { $helped ->
            [0] In { $alone } Spiel allein gefunden.
           *[other] In { $alone } Spiel allein gefunden, in { $helped } mit Hilfe.
        }
       *[other] { $helped ->
            [0] In { $alone } Spielen allein gefunden.
           *[other] In { $alone } Spielen allein gefunden, in { $helped } mit Hilfe.
        }
    }
share-alone = { $share } allein
results = Übungen: { $right } von { $tried } auf Anhieb richtig.
troubles =
    .hints =
        { $count ->
            [one] { $count } Tipp
           *[other] { $count } Tipps
        }
    .mistakes = { $count } Fehler
    .waits =
        { $count ->
            [one] { $count } lange Denkpause
           *[other] { $count } lange Denkpausen
        }
due-now = Jetzt fällig
due-in =
    { $days ->
        [0] Heute noch fällig
        [1] Morgen fällig
       *[other] In { $days } Tagen fällig
    }
practise = Üben
practise-own = Wo du festhingst
named = { $action }: { $name }
