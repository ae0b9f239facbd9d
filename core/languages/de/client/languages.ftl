title = Sprache
automatic =
    .label = Automatisch
    .detail = Die Sprache dieses Browsers
made-by-model = Die Übersetzungen stammen von einem Sprachmodell, und kein Muttersprachler hat sie gelesen.
later = Die Sprache wechselt, sobald der Server erreichbar ist.
