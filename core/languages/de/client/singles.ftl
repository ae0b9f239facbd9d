finish = Einer ausfüllen
cost = Zählt als Tipp
cost-while = { $sign } · 1 Tipp
offered = Es sind nur noch Einer übrig. „Einer ausfüllen“ steht in der oberen Leiste.
shared-title = Für alle ausfüllen?
shared-warning =
    { $cells ->
        [one] Das füllt noch { $cells } Feld, beendet das Spiel und zählt als Tipp.
       *[other] Das füllt die letzten { $cells } Felder, beendet das Spiel und zählt als Tipp.
    }
agree = Ausfüllen
more = Mit Einern allein lässt sich dieses Gitter nicht lösen.
