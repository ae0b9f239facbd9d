### The words of a host who renames or removes a racer.

title = Rename or remove
rename = Rename
rename-named = Rename { $name }
name = Name in this race
holds = It holds in this race and its rematches, and they cannot change it.
own-name = Use their own name
save = Save
remove = Remove
remove-named = Remove { $name }
remove-title = Remove { $name }?
remove-detail =
    .waiting = They cannot join this race again.
    .running = They get no place, and cannot join this race again. They keep their board, as an ordinary game.
    .finished = They leave the standings for good. They keep their board, but you can no longer replay it.
removed = { $name } was removed.
