locked-places = { CAPITAL($base-as-loc) } kann die { $digit } nur in { $places } stehen.
locked-cover =
    Diese Felder liegen alle { $cover-as-loc }, und eines davon enthält die { $digit }. Also kann sie { $cover-as-loc }
    nirgends sonst stehen.
locked-cover-removing =
    Diese Felder liegen alle { $cover-as-loc }, und eines davon enthält die { $digit }. Also kann sie { $cover-as-loc }
    nirgends sonst stehen: Streiche { $gone }.
common-peers =
    So oder so kann in keinem Feld, das { $places-count ->
        [2] beide
       *[other] sie alle
    } sieht, eine { $digit } stehen: Streiche { $gone }.
