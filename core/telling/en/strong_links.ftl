### Short chains of strong links on one digit.

strong-link-first = Suppose { are-not }. That leaves only { $end } for the { $digit } of { $house }.
strong-link-next = Then { are-not }, which leaves only { $end } for the { $digit } of { $house }.
strong-link-closing = Then { are-not }, which closes a loop.
strong-link-loop =
    Whichever way round it runs, there is { a-digit } in { $joints }.
    No cell that { sees } all of one such group can be { $digit }: remove { $gone }.
list-joints = { $head }, and one in { $next }

remote-pair-look = Follow the cells whose only candidates are { $pair }.
remote-pair =
    { $cells } have only the candidates { $pair }, and each { sees } the next,
    so the two digits alternate along them.
remote-pair-removing =
    The ends, { $ends }, therefore hold one each, and no cell that { sees } both can have either:
    remove { $gone }.
