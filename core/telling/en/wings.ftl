### Wings.

cell-options = { $cell } is { $digits }.

## The XY-wing and the XYZ-wing

wing-look = Look at { $pivot }, and at the cells with two candidates that it sees.
wing-pincer = If it is { $shared }, { $cell } cannot be { $shared } and must be { $digit }.
wing-pivot = Otherwise it is { $digit } itself.

## From WXYZ up: $size cells with $width candidates, and a tip

large-wing-look = Look at { $tip }, and for { $size } cells of { $house } that share { $width } candidates.
large-wing = In { $house }, { $body } have only { $width } candidates between them: { $digits }.
large-wing-one-link =
    If it is { $taken }, none of those { $size } cells can be { $taken }, so they need all of { $rest }.
large-wing-either-way = Either way, { one-of-them }.
large-wing-two-links = Whichever it is, those { $size } cells lose that digit and need all the others.
large-wing-locked =
    So the { $width } cells hold each of the { $width } digits once, and a cell that { sees } all of a digit's
    places among them cannot have it: remove { $gone }.
