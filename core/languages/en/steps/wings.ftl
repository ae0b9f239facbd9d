### Wings.

cell-options = { $cell } is { $digits }.

## The XY-wing and the XYZ-wing

wing-look =
    { $board ->
        [plain] Look at { $pivot }, and at the cells with two candidates in its row, column and box.
       *[other] Look at { $pivot }, and at the cells with two candidates that it sees.
    }
wing-pincer = If { $pivot } is { $digit }, then { seen-are-not }, so it must be { $other }.
wing-pivot = Otherwise { $pivot } is { $digit } itself.

## From WXYZ up: $size cells with $width candidates, and a tip

large-wing-look = Look at { $tip }, and for { $size } cells of { $house } that have only { $width } candidates between them.
large-wing = The { $size } cells { $body } of { $house } have only { $width } candidates between them: { $digits }.
large-wing-seen =
    Of the { $size } cells, only { $seen } can be { $taken }, and { $tip } { sees } { $seen-count ->
        [one] it
       *[other] each of them
    }.
large-wing-one-link = So if { $tip } is { $taken }, the { $size } cells lose that digit, and must use all of { $rest }.
large-wing-either-way = That means either { $tip } is { $digit }, or { $places } is.
large-wing-two-links = So whichever { $tip } is, the { $size } cells lose that digit, and must use all the others.
large-wing-locked = Together, the { $width } cells then hold each of the { $width } digits once.
large-wing-removing = A cell that { sees } all of a digit's places among them cannot have it: remove { $gone }.
