### The dialog in which a language is chosen.

title = Language
automatic =
    .label = Automatic
    .detail = The language of this browser
made-by-model = The translations were made by a language model, and no native speaker has read them.
later = The language will change once the server can be reached.
