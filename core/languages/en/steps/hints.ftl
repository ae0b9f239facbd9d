### What is said in place of logic, or beside it.

wrong-digit-look = One of the digits entered in { $house } is wrong.
wrong-digit = The { $digit } in { $cell } is wrong. Take it out before you go on.
struck-truth-look = Check what is struck out in { $house }.
struck-truth = The digit that belongs in { $cell } is struck out. Bring it back before you go on.
notes-lack = The notes in { $cells } lack the digit that belongs there.
many-notes-lack = The notes in { $count } cells lack the digit that belongs there.
search-look = No technique was found here. The next step reveals { $cell }.
search =
    No logical step was found here, so this digit comes from a search by trial and error:
    { $cell } is { $digit }.
