title = Replay
about =
    { $solved ->
        [yes] { $puzzle }, gelöst in { $time }
       *[no] { $puzzle }, bisher { $time }
    }
rules = Regeln
title-of = Replay: { $name }
to-race = Zurück zum Rennen
to-game = Spiel öffnen
slider = Zug
move-of = Zug { $number } von { $total }
start = Das Rätsel vor dem ersten Zug.
no-moves = Noch keine Züge. Das Replay füllt sich im Lauf des Spiels.
you = Du
former-player = Ein früherer Spieler

did =
    { $move ->
        [value] { $name }: { $digit } eingetragen ({ $where }).
        [unvalue] { $name }: { $digit } entfernt ({ $where }).
        [pencil] { $name }: Notiz { $digit } geändert ({ $where }).
        [erase] { $name }: { $where } geleert.
        [disqualify] { $name }: { $digit } gestrichen ({ $where }).
        [disqualify_candidates] { $name }: Kandidaten gestrichen ({ $where }).
        [restore] { $name }: Kandidat { $digit } zurückgeholt ({ $where }).
        [mark] { $name }: Markierung geändert ({ $where }).
        [add_marker] { $name }: Markierungen geändert ({ $where }).
        [mark_candidate] { $name }: Farbe der { $digit } geändert ({ $where }).
        [clear_markers] { $name }: Markierungen gelöscht.
        [fill_notes] { $name }: Notizen gefüllt.
        [set_position] { $name }: bisherigen Stand übernommen.
        [restart] { $name }: Rätsel neu gestartet.
        [undo] { $name }: Zug rückgängig gemacht.
        [redo] { $name }: Zug wiederhergestellt.
        [rewind] { $name }: vor den ersten Fehler zurückgespult.
        [take_hint] { $name }: Tipp angewendet ({ $where }).
        [finish_singles] { $name }: Einer ausgefüllt ({ $where }).
       *[other] { $name }: { $where } geändert.
    }
cells =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
mistake = Fehler
hint = Tipp
show-step = Was war zu finden?
show-move = Zug zeigen
there-was = Zu finden war:
set-aside = Die falschen Ziffern, die im Gitter standen, sind ausgeblendet.
step-withheld = Das würde einen Teil der Lösung verraten. Löse erst das Rätsel und komm dann wieder.

mistakes = Fehler
hidden = Nach deinen Optionen werden falsche Ziffern nicht angezeigt.
reveal = Trotzdem zeigen
digit-in = { $digit } in { $cell }
wrong-digits = Falsch: { $digits }.
no-mistakes = Keine. Ein sauberes Spiel.
and-more = Und { $more } mehr, am Regler markiert.
time = Wo die Zeit blieb
chart = Diagramm der gefüllten Felder im Zeitverlauf: { $filled } in { $time }
chart-caption = Gefüllte Felder im Zeitverlauf
thought = { $time } ohne neue Ziffer
players = Wer was gemacht hat
tally =
    .digits =
        { $digits ->
            [one] { $digits } Ziffer
           *[other] { $digits } Ziffern
        }
    .mistakes = { $mistakes } Fehler
    .hints =
        { $hints ->
            [one] { $hints } Tipp
           *[other] { $hints } Tipps
        }
